"""The button that starts play. It is the same in every game, so that a child who cannot read knows it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around, pen


class GoButton(Item):
    def __init__(self, text: str, height: float = 84) -> None:
        super().__init__(height * 3.1, height)
        self.text = text

    def draw(self, painter: QPainter) -> None:
        height = self.box.height()
        painter.setPen(pen(theme.OUTLINE, 4))
        painter.setBrush(QColor(theme.GOLD))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), 20, 20)
        art.paint(painter, "common/play", around(QPointF(self.box.left() + height * 0.58, 0), height * 0.72))
        painter.setFont(theme.font(round(height * 0.55)))
        painter.drawText(self.box.adjusted(height * 0.8, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, self.text)
