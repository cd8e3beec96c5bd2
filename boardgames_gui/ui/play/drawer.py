"""Slides a widget in at the right. The board makes room for it once, and not at every step."""

from PySide6.QtCore import QEasingCurve, QPoint, QPropertyAnimation, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.stage.props import Props
from boardgames_gui.stage.zoom import zoomed

_SLIDE_MS = 200


class Drawer(QWidget):
    toggled = Signal(bool)

    def __init__(self, inside: QWidget, props: Props) -> None:
        super().__init__()
        self._inside, self._props = inside, props
        self.is_open = False
        inside.setParent(self)
        zoomed(self.setFixedWidth, 310)
        self._slide = QPropertyAnimation(inside, b"pos", self)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.finished.connect(lambda: self.setVisible(self.is_open))
        self.hide()

    def set_open(self, is_open: bool) -> None:
        if is_open == self.is_open:
            return
        self.is_open, away = is_open, QPoint(self.maximumWidth(), 0)
        self._slide.stop()
        self._slide.setStartValue(away if self.isHidden() else self._inside.pos())
        self._slide.setEndValue(QPoint() if is_open else away)
        self._slide.setDuration(0 if self._props.choices.reduced_motion else _SLIDE_MS)
        self.show()
        self._slide.start()
        self.toggled.emit(is_open)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._inside.resize(self.size())
