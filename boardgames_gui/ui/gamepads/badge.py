"""Shows that a player has a gamepad. It lights up at each press, so that anyone can find their own."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.zoom import ZOOM, zoomed

_LIT_MS = 400


class GamepadBadge(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._shown: tuple[int, str] | None = None
        zoomed(self.setFixedSize, 56, 44)
        self._lit = QTimer(self, singleShot=True, interval=_LIT_MS)
        self._lit.timeout.connect(self.update)
        self.hide()

    @property
    def is_lit(self) -> bool:
        return self._lit.isActive()

    def light_up(self) -> None:
        if not self.is_lit:
            self.update()
        self._lit.start()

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
            if self.is_lit:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.GOLD))
                painter.drawRoundedRect(QRectF(0, 0, 56, 44), 10, 10)
            art.paint(painter, "common/gamepad", QRectF(0, -5, 44, 44))
            art.paint(painter, picture, QRectF(28, 16, 28, 28))
            painter.setFont(theme.font(14))
            painter.setPen(QColor(theme.OUTLINE if self.is_lit else theme.PARCHMENT))
            painter.drawText(QRectF(12, 26, 18, 18), Qt.AlignmentFlag.AlignCenter, str(number))
