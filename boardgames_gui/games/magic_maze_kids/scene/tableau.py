"""A picture from the story, with figures that act in it: for the book's pages and the finale alike."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, Sprite, pen
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, grow
from boardgames_gui.stage.spots import SpotScene

SIZE = QSizeF(1200, 680)  # of every setting. Places are given in its units.


class Setting(Item):
    """It has a renderer of its own, so that nothing of it is kept once it is gone."""

    def __init__(self, name: str, place: QRectF) -> None:
        super().__init__(1, 1)
        self.cover(place)
        self._svg = QSvgRenderer(str(art.file_of(picture(name))))

    def draw(self, painter: QPainter) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(self.box.adjusted(3, 3, -3, -3), 24, 24)
        painter.setClipPath(frame)
        self._svg.render(painter, art.placed(SIZE, self.box, cover=True))
        painter.setClipping(False)
        painter.strokePath(frame, pen(theme.OUTLINE, 6))


class Tableau:
    def __init__(self, scene: SpotScene, setting: str, place: QRectF, z: float) -> None:
        """The setting covers `place`, so a narrow one shows only its middle."""
        self.scene, self._z = scene, z
        self._whole = art.placed(SIZE, place, cover=True)
        self.scale = self._whole.width() / SIZE.width()
        self._items: list[Item] = [scene.add(Setting(setting, place), z=z)]

    def at(self, across: float, down: float) -> QPointF:
        return self._whole.topLeft() + QPointF(across, down) * self.scale

    def put(self, name: str, width: float, across: float, down: float) -> Sprite:
        """In front of whatever was put before."""
        sprite = Sprite(name if "/" in name else picture(name), width * self.scale)
        self._items.append(
            self.scene.add(sprite, self.at(across, down), self._z + 1 + len(self._items) / 100)
        )
        return sprite

    def walk(self, figures: Sequence[Sprite], across: float, ms: int) -> Tween:
        """They come skipping from so far to the side, to where they stand now."""
        ends, steps = [figure.pos() for figure in figures], round(ms / 330)

        def show(share: float) -> None:
            for figure, end in zip(figures, ends, strict=True):
                up = 22 * abs(math.sin(share * steps * math.pi))
                figure.setPos(end + QPointF(across * (1 - share), -up) * self.scale)
                figure.setOpacity(min(1, share * 5))

        show(0)
        return Tween(ms, show, Ease.Linear)

    def hop(self, figures: Sequence[Sprite], height: float = 40, ms: int = 400) -> Tween:
        starts = [figure.pos() for figure in figures]

        def show(share: float) -> None:
            for figure, start in zip(figures, starts, strict=True):
                figure.setPos(start - QPointF(0, height * self.scale * 4 * share * (1 - share)))

        return Tween(ms, show, Ease.Linear)

    def transform(self, figure: Sprite, *into: Sprite) -> Script:
        """One turns into the other behind a puff of smoke."""
        for sprite in into:
            sprite.hide()
        puff = self.put("poof", 440, 0, 0)
        puff.setPos(max(figure, into[0], key=lambda sprite: sprite.box.width()).pos())
        yield appear(puff, 300)
        figure.hide()
        for sprite in into:
            sprite.show()
        yield Tween(350)
        yield fade(puff, 0, 400)
        self.take_away([puff])

    def take_away(self, items: Iterable[Item]) -> None:
        gone = list(items)
        self.scene.discard(gone)
        self._items = [item for item in self._items if item not in gone]

    def discard(self) -> None:
        self.take_away(self._items)


def appear(sprite: Sprite, ms: int = 350) -> Tween:
    sprite.setScale(0.2)
    return grow(sprite, 1, ms)


def sway(sprite: Sprite, degrees: float, ms: int, times: int = 2) -> Tween:
    upright = sprite.rotation()
    return Tween(
        ms,
        lambda share: sprite.setRotation(upright + degrees * math.sin(share * times * math.tau)),
        Ease.Linear,
    )
