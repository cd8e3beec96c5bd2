"""A card with pictures on its face, which can be turned over."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from boardgames_gui.stage import art
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween


class Mark(NamedTuple):
    """A picture on a card's face. `place` is measured from the card's centre."""

    picture: str
    place: QRectF
    opacity: float = 1


class Card(Sprite):
    def __init__(self, front: str, back: str, width: float) -> None:
        super().__init__(back, width)
        self._front, self._back = front, back
        self.marks: tuple[Mark, ...] | None = None

    def show_face(self, marks: Sequence[Mark] | None) -> None:
        """With None it lies face down, and holds nothing of its face."""
        marks = None if marks is None else tuple(marks)
        self.setTransform(QTransform())
        if marks != self.marks:
            self.marks = marks
            self.picture = self._back if marks is None else self._front
            self.update()

    def flip(self, marks: Sequence[Mark] | None) -> Script:
        yield Tween(160, lambda share: self._narrow(1 - share), Ease.InSine)
        self.show_face(marks)
        self._narrow(0)
        yield Tween(160, self._narrow, Ease.OutSine)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        for mark in self.marks or ():
            painter.setOpacity(mark.opacity)
            self.put(painter, mark.picture, art.fitted(mark.picture, mark.place))

    def _narrow(self, share: float) -> None:
        self.setTransform(QTransform.fromScale(max(0.02, share), 1))
