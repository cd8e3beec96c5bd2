"""Aim against power, with the flicks that score lit. Choosing a point plays that flick."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Translator, in_context
from boardgames_gui.games.flick_maze.analysis import WIDEST, Findings
from boardgames_gui.games.flick_maze.drawing import RED
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.zoom import ZOOM, px, zoomed

_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class ShotMap(QWidget):
    chosen = Signal(object)  # a Shot

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.findings: Findings | None = None
        self._cursor = Shot()
        self.setAccessibleName(tr("Map of aim against power"))
        self.setToolTip(tr("Gold flicks score. Click one to see it."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        zoomed(self.setMinimumHeight, 96)
        zoomed(self.setMaximumHeight, 340)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_findings(self, findings: Findings | None, spot: Shot) -> None:
        """`spot` is where flicks start if none was found to score."""
        if findings is not self.findings:
            self.findings, self._cursor = findings, (findings and findings.best) or replace(spot, power=0.5)
            self.update()

    def place_of(self, aim: float, power: float) -> QPointF:
        plot = self._plot
        return QPointF(
            plot.center().x() + aim / WIDEST * plot.width() / 2, plot.bottom() - power * plot.height()
        )

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*map(px, (3, 3, -3, -20)))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, windows, align = self._plot, self.findings.windows if self.findings else (), Qt.AlignmentFlag
        with QPainter(self) as painter:
            painter.setPen(pen(theme.PARCHMENT if self.hasFocus() else theme.RAISED, px(2)))
            painter.setBrush(QColor(theme.NIGHT))
            painter.drawRect(plot)
            painter.setPen(pen(theme.RAISED, px(1)))
            painter.drawLine(self.place_of(0, 0), self.place_of(0, 1))
            step = 2 * WIDEST / max(1, len(windows) - 1)
            for number, column in enumerate(windows):
                aim = number * step - WIDEST
                for least, most in column:
                    lit = QRectF(self.place_of(aim - step / 2, most), self.place_of(aim + step / 2, least))
                    painter.fillRect(lit.adjusted(0, 0, 0.5, 0.7).intersected(plot), QColor(theme.GOLD))
            painter.setFont(theme.font(px(13), bold=False))
            painter.setPen(QColor(theme.MUTED))
            inside = plot.adjusted(*map(px, (5, 2, -5, -2)))
            for power, end in (
                (self._tr(in_context("power", "Strong")), align.AlignTop),
                (self._tr(in_context("power", "Soft")), align.AlignBottom),
            ):
                painter.fillRect(painter.boundingRect(inside, end, power), theme.tint(theme.NIGHT, 215))
                painter.drawText(inside, end, power)
            for words, side in (
                (self._tr("{angle}° left", angle=WIDEST), align.AlignLeft),
                (self._tr("Aim"), align.AlignHCenter),
                (self._tr("{angle}° right", angle=WIDEST), align.AlignRight),
            ):
                painter.drawText(self.rect().adjusted(px(4), 0, -px(4), 0), align.AlignBottom | side, words)
            if self.findings:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, width in (("#FFFFFF", 5), (RED, 2.5)):
                    painter.setPen(pen(colour, width * ZOOM.factor))
                    painter.drawEllipse(self.place_of(self._cursor.aim, self._cursor.power), px(7), px(7))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot, at = self._plot, event.position()
        self._point_at(
            (at.x() - plot.center().x()) / plot.width() * 2 * WIDEST, (plot.bottom() - at.y()) / plot.height()
        )
        self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._point_at(self._cursor.aim + step[0], self._cursor.power + step[1] / 100)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        else:
            event.ignore()

    def _point_at(self, aim: float, power: float) -> None:
        self._cursor = replace(self._cursor, aim=min(WIDEST, max(-WIDEST, aim)), power=min(1, max(0, power)))
        self.update()

    def _choose(self) -> None:
        if self.findings:
            self.chosen.emit(self._cursor)
