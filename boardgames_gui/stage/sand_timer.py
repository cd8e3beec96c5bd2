"""An hourglass whose sand follows the game's clock."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item
from boardgames_gui.stage.motion import Tween

LEVELS = 150  # it is redrawn only when the sand has sunk by one of these
_LOW = "#F0654F"


def _glass() -> QPainterPath:
    """The inside of common/hourglass.svg, in that picture's units."""
    path = QPainterPath(QPointF(30, 22))
    path.lineTo(98, 22)
    path.lineTo(98, 40)
    path.cubicTo(98, 70, 69, 82, 69, 96)
    path.cubicTo(69, 110, 98, 122, 98, 152)
    path.lineTo(98, 170)
    path.lineTo(30, 170)
    path.lineTo(30, 152)
    path.cubicTo(30, 122, 59, 110, 59, 96)
    path.cubicTo(59, 82, 30, 70, 30, 40)
    return path


class SandTimer(Item):
    def __init__(self, width: float) -> None:
        super().__init__(width, width * 1.5)
        self._look = LEVELS, False, False

    @property
    def share_left(self) -> float:
        return self._look[0] / LEVELS

    def show_sand(self, left_ms: int, full_ms: int, running: bool, low: bool = False) -> None:
        look = round(LEVELS * min(1, max(0, left_ms / full_ms))), running and left_ms > 0, low
        if look != self._look:
            self._look = look
            self.update()

    def turn_over(self) -> Tween:
        """It ends upright, so it can show the sand that it has after the flip all along."""
        return Tween(400, lambda share: self.setRotation(180 * (share - 1)))

    def draw(self, painter: QPainter) -> None:
        _, running, low = self._look
        painter.translate(self.box.topLeft())
        painter.scale(self.box.width() / 128, self.box.width() / 128)
        # The top bulb narrows downwards and the bottom one upwards, so heights do not go with amounts.
        top, bottom = 62 * self.share_left**0.6, 62 * (1 - self.share_left) ** 1.15 * 0.72
        sand = QPainterPath()
        sand.setFillRule(Qt.FillRule.WindingFill)
        sand.addRect(QRectF(0, 96 - top, 128, top))
        sand.addRect(QRectF(0, 170 - bottom, 128, bottom))
        if running:
            sand.addRect(QRectF(62.5, 96, 3, 74))
        painter.fillPath(sand.intersected(_glass()), QColor(_LOW if low else theme.GOLD))
        art.paint(painter, "common/hourglass", QRectF(0, 0, 128, 192))
