"""In the prompt bar: a numbered bead for each part of a long match, with this one the largest."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.controls import Steps
from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around, pen
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.widgets import named, set_tip
from boardgames_gui.stage.zoom import px, zoomed

_BEAD, _APART = 32, 26


class StepMarks(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.steps: Steps | None = None
        self.hide()

    def show_steps(self, steps: Steps | None) -> None:
        if steps == self.steps:
            return
        self.steps = steps
        self.setVisible(steps is not None)
        if steps:
            zoomed(self.setFixedSize, _APART * steps.parts + _BEAD - _APART, _BEAD + 4)
            set_tip(named(self, self._tr(steps.text)), self._tr(steps.text))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (steps := self.steps):
            return
        edge = px(_BEAD - _APART) / 2
        middles = [
            cell.center() for cell in grid(QRectF(self.rect()).adjusted(edge, 0, -edge, 0), steps.parts, 1)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.RAISED, px(4)))
            painter.drawLine(middles[0], middles[-1])
            for step, middle in enumerate(middles):
                self._paint_bead(painter, middle, step, steps.now)

    def _paint_bead(self, painter: QPainter, middle: QPointF, step: int, now: int) -> None:
        bead = around(middle, px(_BEAD - 2 if step == now else 14))
        painter.setPen(pen(theme.OUTLINE if step <= now else theme.MUTED, px(2)))
        painter.setBrush(QColor(theme.GOLD if step <= now else theme.PANEL))
        painter.drawEllipse(bead)
        if step == now:
            painter.setFont(theme.font(px(20)))
            painter.drawText(bead, Qt.AlignmentFlag.AlignCenter, str(step + 1))
