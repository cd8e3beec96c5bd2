"""The button that starts play. It is the same in every game, so that a child who cannot read knows it."""

from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Item, around, pen
from boardgames_gui.stage.spots import Spot


class ReadyButton(Item):
    def __init__(self, scene: BoardScene[Any, Any], at: QPointF, z: float, height: float = 84) -> None:
        super().__init__(height * 3.1, height)
        self._board = scene
        self.text = ""
        scene.add(self, at, z).hide()

    def show_control(self, seat: Seat | None, control: Control | None) -> list[Spot]:
        """With None it is put away. Returns its spot, if it has one."""
        self.setVisible(control is not None)
        if not control:
            return []
        if (text := self._board.props.tr(control.label)) != self.text:
            self.text = text
            self.update()
        return [self._board.spot_for(seat, control, self.place, piece=self)]

    def draw(self, painter: QPainter) -> None:
        height = self.box.height()
        painter.setPen(pen(theme.OUTLINE, 4))
        painter.setBrush(QColor(theme.GOLD))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), 20, 20)
        art.paint(painter, "common/play", around(QPointF(self.box.left() + height * 0.58, 0), height * 0.72))
        painter.setFont(theme.font(round(height * 0.55)))
        painter.drawText(self.box.adjusted(height * 0.8, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, self.text)
