"""Shows that a player has a gamepad, and which."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.zoom import ZOOM, zoomed


class GamepadBadge(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._shown: tuple[int, str] | None = None
        zoomed(self.setFixedSize, 56, 44)
        self.hide()

    def show_for(self, place: int | None, chair: Chair) -> None:
        """With no place it is put away."""
        self._shown = None if place is None else (place + 1, chair.picture)
        self.setVisible(place is not None)
        if place is not None:
            name = self._tr("Gamepad {number} is {name}’s.", number=place + 1, name=chair.label)
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        number, picture = self._shown
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(ZOOM.factor, ZOOM.factor)
            art.paint(painter, "common/gamepad", QRectF(0, -5, 44, 44))
            art.paint(painter, picture, QRectF(28, 16, 28, 28))
            painter.setFont(theme.font(14))
            painter.setPen(QColor(theme.PARCHMENT))
            painter.drawText(QRectF(12, 26, 18, 18), Qt.AlignmentFlag.AlignCenter, str(number))
