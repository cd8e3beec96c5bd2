"""The line that a replay is dragged along, with its big moments on it as pictures."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSlider

from boardgames_gui.stage import art, theme
from boardgames_gui.stage.widgets import NOT_FOR_GAMEPADS, set_tip
from boardgames_gui.stage.zoom import px, zoomed

HEIGHT, _MARK, _GROOVE, _KNOB = 36, 36, 10, 14
_UNSEEN = "#6C5E93"
_DRAG_AFTER = 8  # so that a wobbly tap on a picture is still a tap


class Mark(NamedTuple):
    position: int
    picture: str
    step: int
    words: str


class Timeline(QSlider):
    """A slider, so that a screen reader can move it. Whoever owns it keeps its `value`."""

    chosen = Signal(int)  # the step of a picture that was tapped

    def __init__(self, name: str, length: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, length)
        self.setSingleStep(max(1, length // 100))
        self.setPageStep(max(1, length // 10))
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty(NOT_FOR_GAMEPADS, True)  # the cross could never leave it sideways
        zoomed(self.setFixedHeight, HEIGHT)
        self._marks: Sequence[Mark] = ()
        self.pictured: list[Mark] = []
        self._pressed: tuple[Mark, float] | None = None
        self._pointed_at: Mark | None = None

    def show_marks(self, marks: Sequence[Mark]) -> None:
        self._marks = marks
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """For the picture of the last, and then of the rarest. The others are dots."""
        counts = Counter(mark.picture for mark in self._marks)
        self.pictured = []
        for mark in [*self._marks[-1:], *sorted(self._marks[:-1], key=lambda mark: counts[mark.picture])]:
            x = self.x_of(mark.position)
            if all(abs(x - self.x_of(other.position)) >= px(_MARK) for other in self.pictured):
                self.pictured.append(mark)
        self.update()

    def x_of(self, position: int) -> float:
        return px(_MARK) / 2 + (self.width() - px(_MARK)) * position / max(1, self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        x = event.position().x()
        if mark := self._mark_at(x):
            self._pressed = mark, x
        else:
            self._drag_to(x)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if self.isSliderDown() or (self._pressed and abs(x - self._pressed[1]) > px(_DRAG_AFTER)):
            self._drag_to(x)
        elif (mark := self._mark_at(x)) != self._pointed_at:
            self._point_at(mark)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        self.setSliderDown(False)
        if pressed:
            self.chosen.emit(pressed[0].step)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, now = self.height() / 2, self.x_of(self.value())
        start, end = QPointF(self.x_of(0), middle), QPointF(self.x_of(self.maximum()), middle)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, to in ((_UNSEEN, end), (theme.GOLD, QPointF(now, middle))):
                painter.setPen(QPen(QColor(colour), px(_GROOVE), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, to)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PARCHMENT))
            for x in {round(self.x_of(mark.position)) for mark in self._marks}:
                painter.drawEllipse(QPointF(x, middle), px(2.5), px(2.5))
            for mark in self.pictured:
                self._paint_mark(painter, mark)
            painter.setPen(QPen(QColor(theme.OUTLINE), px(2)))
            painter.setBrush(QColor("white" if self.hasFocus() else theme.GOLD))
            knob = QRectF(now - px(_KNOB) / 2, px(1), px(_KNOB), self.height() - px(2))
            painter.drawRoundedRect(knob, px(_KNOB) / 2, px(_KNOB) / 2)

    def _paint_mark(self, painter: QPainter, mark: Mark) -> None:
        centre, radius = QPointF(self.x_of(mark.position), self.height() / 2), px(_MARK) / 2 - px(1)
        edge = theme.GOLD if mark.position <= self.value() else theme.RAISED
        painter.setPen(QPen(QColor("white" if mark == self._pointed_at else edge), px(2)))
        painter.setBrush(QColor(theme.PARCHMENT))
        painter.drawEllipse(centre, radius, radius)
        side = px(_MARK - 6)
        drawn = art.pixmap(mark.picture, QSize(side, side), self.devicePixelRatioF())
        painter.drawPixmap((centre - QPointF(side, side) / 2).toPoint(), drawn)

    def _mark_at(self, x: float) -> Mark | None:
        return next(
            (mark for mark in self.pictured if abs(self.x_of(mark.position) - x) <= px(_MARK) / 2), None
        )

    def _point_at(self, mark: Mark | None) -> None:
        self._pointed_at = mark
        set_tip(self, mark.words if mark else "")
        self.update()

    def _drag_to(self, x: float) -> None:
        self._pressed = None
        self.setSliderDown(True)
        self.setValue(round(self.maximum() * max(0, min(1, (x - self.x_of(0)) / (self.width() - px(_MARK))))))
