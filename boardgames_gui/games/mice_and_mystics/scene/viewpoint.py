"""How a screen sees the room. A phone looks down on it more steeply, so that a stone is a finger deep."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.scene import floor

HEADROOM = 30


@dataclass(frozen=True)
class Viewpoint:
    """It gives the places of `floor.py` in the scene. Figures keep their own shapes."""

    stretch: float = 1  # of the picture, downwards
    cut: float = 0  # from the top of its wall
    lettering: float = 1  # how much larger words and dice are drawn
    headroom: float = HEADROOM  # by which a figure stands higher than its share of the stone

    @property
    def from_the_picture(self) -> QTransform:
        return QTransform(1, 0, 0, self.stretch, 0, -self.cut * self.stretch)

    @property
    def room(self) -> QRectF:
        return QRectF(0, 0, floor.SIZE.width(), (floor.SIZE.height() - self.cut) * self.stretch)

    def surface(self, face: TileFace, space: str) -> QPainterPath:
        return self.from_the_picture.map(floor.surface(face, space))

    def footprint(self, face: TileFace, letter: str) -> QRectF:
        return self.from_the_picture.mapRect(floor.footprint(face, letter).boundingRect())

    def standing_room(self, face: TileFace, space: str) -> QRectF:
        return self.from_the_picture.mapRect(floor.standing_room(face, space))

    def centre_of(self, face: TileFace, space: str) -> QPointF:
        return self.from_the_picture.map(floor.centre_of(face, space))


AS_DRAWN = Viewpoint()
