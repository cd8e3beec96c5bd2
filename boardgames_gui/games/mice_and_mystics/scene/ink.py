"""Small pictures and words, for items that paint several of each."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around, pen

_LARGEST_KEPT = 200  # pixels
_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignCenter.value


def icon(painter: QPainter, name: str, at: QPointF, size: float) -> None:
    """A small one comes from pixels that are kept, as the same few are drawn again and again."""
    to_pixels = painter.deviceTransform()
    pixels = to_pixels.mapRect(around(at, size)).toRect()  # whole ones, or it would blur
    if pixels.width() > _LARGEST_KEPT:
        art.paint(painter, name, around(at, size))
    elif not pixels.isEmpty():
        side = round(to_pixels.mapRect(around(at, size)).width())
        drawn = art.pixmap(name, QSize(side, side), 1)
        place = to_pixels.inverted()[0].mapRect(QRectF(drawn.rect().translated(pixels.topLeft())))
        painter.drawPixmap(place, drawn, QRectF(drawn.rect()))


def enlarge(painter: QPainter, place: QRectF, size: float) -> QRectF:
    """All that is painted from now on is so many times as large. Returns `place` in the new units."""
    painter.scale(size, size)
    return QRectF(place.topLeft() / size, place.size() / size)


def words(
    painter: QPainter,
    place: QRectF,
    text: str,
    pixels: float,
    colour: str = theme.PARCHMENT,
    bold: bool = True,
) -> None:
    """Wrapped, and made smaller until they fit. At worst they are cut off at the edge."""
    painter.setPen(QColor(colour))  # with no pen, Qt measures nothing
    for size in range(round(pixels), round(pixels * 0.55) - 1, -2):
        painter.setFont(theme.font(max(1, size), bold))
        if place.adjusted(-1, -1, 1, 1).contains(painter.boundingRect(place, _WRAPPED, text)):
            break
    painter.drawText(place, _WRAPPED, text)


def plate(
    painter: QPainter,
    place: QRectF,
    fill: QColor | str,
    radius: float,
    edge: str | None = theme.OUTLINE,
    line: float = 3,
) -> None:
    painter.setPen(pen(edge, line) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(place, radius, radius)


class Panel(Item):
    """It is drawn again only when the facts that it shows change."""

    def __init__(self, fill: str = theme.PANEL) -> None:
        super().__init__(1, 1)
        self.marks: object = None
        self._paint: Callable[[QPainter, QRectF], None] = lambda painter, place: None
        self._fill, self._edge = fill, theme.RAISED

    def show_facts(
        self, facts: object, paint: Callable[[QPainter, QRectF], None], edge: str = theme.RAISED
    ) -> None:
        """`paint` is given the panel's place in the scene."""
        if (facts, edge) != self.marks:
            self.marks, self._paint, self._edge = (facts, edge), paint, edge
            self.update()

    def draw(self, painter: QPainter) -> None:
        line = 2 if self._edge == theme.RAISED else 5
        plate(painter, self.box.adjusted(3, 3, -3, -3), self._fill, 16, self._edge, line)
        painter.translate(-self.pos())
        self._paint(painter, self.place)
