"""Items that are painted in the page's pixels, so that a size in the code is the size under a finger."""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item
from boardgames_gui.stage.spots import SpotScene

Facts = ParamSpec("Facts")

LEGIBLE = 12
_AT_WORST = 7  # for someone's own chapter, whose passages may be any length
_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignCenter.value


class Slate(Item):
    def __init__(self, pixel: float) -> None:
        super().__init__(1, 1)
        self._pixel = pixel
        self.facts: object = None
        self.painting: Callable[[QPainter, QRectF], None] = lambda painter, box: None

    @property
    def likeness(self) -> Hashable:
        """Cards and passages come back often, and to every phone."""
        try:
            hash(self.facts)
        except TypeError:
            return None
        return self.facts, self._pixel

    def draw(self, painter: QPainter) -> None:
        self.painting(painter, ink.enlarge(painter, self.box, self._pixel))


class Slates:
    """Each is known by a name, and is painted, and so sent, only when its facts or its size change."""

    def __init__(self, scene: SpotScene, pixel: float, z: float) -> None:
        self._scene, self._pixel, self._z = scene, pixel, z
        self._items: dict[Hashable, Slate] = {}
        self._wanted: set[Hashable] = set()

    def put(
        self,
        name: Hashable,
        place: QRectF,
        paint: Callable[Concatenate[QPainter, QRectF, Facts], None],
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> Slate:
        if name not in self._items:
            self._items[name] = self._scene.add(Slate(self._pixel), z=self._z)
        slate = self._items[name]
        self._wanted.add(name)
        slate.cover(place)
        if slate.facts != (wanted := (paint, facts, tuple(named.items()))):
            slate.facts = wanted
            slate.painting = lambda painter, box: paint(painter, box, *facts, **named)
            slate.update()
        return slate

    def sweep(self) -> None:
        """Throw away those that have not been `put` since the last sweep."""
        self._scene.discard([self._items.pop(name) for name in self._items.keys() - self._wanted])
        self._wanted = set()


def size_of(text: str, width: float, pixels: int, bold: bool = False) -> QRectF:
    return QFontMetricsF(theme.font(pixels, bold)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text)


def fits(text: str, place: QRectF, pixels: int = LEGIBLE, bold: bool = False) -> bool:
    """The blank above and below the letters may stick out."""
    needed = size_of(text, place.width(), pixels, bold)
    return needed.width() <= place.width() + 1 and needed.height() <= place.height() + 6


def pixels_for(text: str, place: QRectF, most: int, bold: bool) -> int:
    return next(
        (pixels for pixels in range(most, _AT_WORST, -1) if fits(text, place, pixels, bold)), _AT_WORST
    )


def write(
    painter: QPainter, place: QRectF, text: str, most: int, colour: str = theme.PARCHMENT, bold: bool = False
) -> None:
    """As large as will fit."""
    if text:
        painter.setFont(theme.font(pixels_for(text, place, most, bold), bold))
        painter.setPen(QColor(colour))
        painter.drawText(place.adjusted(-1, -3, 1, 3), _WRAPPED, text)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def square_picture(painter: QPainter, name: str, place: QRectF) -> None:
    ink.icon(painter, name, place.center(), min(place.width(), place.height()))
