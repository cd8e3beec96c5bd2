"""The book on the screen: its binding, the leaves that lie open, and turning them."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy

from boardgames_gui.games.mice_and_mystics.storybook.ink import BINDINGS, EDGES, LEAF, Leaf, plate
from boardgames_gui.games.mice_and_mystics.storybook.titles import volume_of
from boardgames_gui.stage import theme
from boardgames_gui.stage.motion import Ease, Player, Tween
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px

_RIM = QPointF(24, 17)  # of the binding, round the leaves
_TURN_MS, _SWIPE, _NOTCH = 380, 40, 120
_FOLD = "#7A5C2E"


class OpenBook(Button):
    """A press on either half turns that way, and so do a swipe and the wheel. Enter turns onward."""

    turned = Signal()
    laid_out = Signal()
    repeats = True

    def __init__(self, props: Props) -> None:
        super().__init__("", lambda: self.turn(1), role="tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._props, self._player = props, Player(self, lambda: props.choices.reduced_motion)
        self.leaves: Sequence[Leaf] = ()
        self._at = 0
        self._printed: dict[int, QPixmap] = {}
        self._turning: tuple[range, float] | None = None  # from these leaves, and how far it has come
        self._lit: tuple[int, QRectF] | None = None
        self._pressed_at: float | None = None
        self._wheel = 0

    @property
    def shown(self) -> range:
        first = self._at - self._at % self._across
        return range(first, min(first + self._across, len(self.leaves)))

    def bind(self, leaves: Sequence[Leaf]) -> None:
        self._player.finish()
        self.leaves, self._at, self._printed = leaves, 0, {}
        self._has_turned()

    def can_turn(self, way: int) -> bool:
        return 0 <= self.shown.start + way * self._across < len(self.leaves)

    def turn(self, way: int) -> None:
        if self.can_turn(way):
            self.open_at(self.shown.start + way * self._across)

    def open_at(self, leaf: int) -> None:
        if leaf not in (before := self.shown):
            self._player.finish()
            self._at = leaf
            self._printed = {index: each for index, each in self._printed.items() if index in before}
            for index in self.shown:  # now, so that the turn does not miss its first frames
                self._print(index)
            self._props.sounds.play("whoosh")
            self._player.play(self._turn_from(before))
            self._has_turned()

    def light(self, passage: tuple[int, QRectF] | None) -> None:
        """Mark a place on a leaf, as the one that is being read."""
        self._lit = passage
        self.update()

    def place_of(self, leaf: int, place: QRectF) -> QRectF:
        corner = self._slot(leaf - self.shown.start).topLeft()
        return QRectF(corner + place.topLeft() * self._scale, place.size() * self._scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._player.finish()
        self._printed = {}
        self.laid_out.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().x() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start is not None:
            swept = start - event.position().x()
            self.turn(1 if (swept if abs(swept) > px(_SWIPE) else start - self.width() / 2) > 0 else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel = 0 if self._turning else self._wheel - event.angleDelta().y() - event.angleDelta().x()
        if abs(self._wheel) >= _NOTCH:
            self._wheel, way = 0, 1 if self._wheel > 0 else -1
            self.turn(way)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shown:
            return
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint_binding(painter)
            if self._turning:
                return self._paint_turn(painter, *self._turning)
            for side, leaf in enumerate(self.shown):
                self._paint_leaf(painter, leaf, self._slot(side))
            if self._lit and self._lit[0] in self.shown:
                painter.setPen(QPen(QColor(theme.GOLD), 3))
                painter.setBrush(theme.tint(theme.GOLD, 26))
                painter.drawRoundedRect(
                    self.place_of(self._lit[0], self._lit[1].adjusted(-12, -9, 12, 9)), 12, 12
                )

    @property
    def _across(self) -> int:
        """One leaf at a time, where that makes it much larger."""
        return 1 if self.width() < self.height() * 1.5 else 2

    @property
    def _scale(self) -> float:
        whole = LEAF.width() * self._across + 2 * _RIM.x(), LEAF.height() + 2 * _RIM.y() + 8
        return max(0.01, min(self.width() / whole[0], self.height() / whole[1]))

    def _slot(self, side: int) -> QRectF:
        size = (LEAF * self._scale).toSize()
        left = (self.width() - size.width() * self._across) // 2 + side * size.width()
        return QRectF(left, round((self.height() - size.height()) / 2 - 3 * self._scale), *size.toTuple())

    def _has_turned(self) -> None:
        self._lit = None
        self.update()
        self.turned.emit()

    def _turn_from(self, before: range) -> Iterator[Tween]:
        def show(share: float) -> None:
            self._turning = (before, share) if share < 1 else None
            self.update()

        show(0)
        yield Tween(_TURN_MS, show, Ease.InOutSine)

    def _print(self, leaf: int) -> QPixmap:
        ratio = self.devicePixelRatioF()
        size = self._slot(0).size().toSize() * ratio
        if leaf not in self._printed or self._printed[leaf].size() != size:
            printed = self._printed[leaf] = QPixmap(size.expandedTo(QSize(1, 1)))
            printed.fill(QColor(theme.PARCHMENT))
            with QPainter(printed) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(printed.width() / LEAF.width(), printed.height() / LEAF.height())
                spine, way = (LEAF.width(), -1) if self._across == 2 and not leaf % 2 else (0, 1)
                fold = QLinearGradient(spine, 0, spine + way * 44, 0)
                for at, alpha in ((0, 130), (0.08, 70), (0.4, 22), (1, 0)):
                    fold.setColorAt(at, theme.tint(_FOLD, alpha))
                painter.fillRect(QRectF(QPointF(), LEAF), fold)
                self.leaves[leaf].paint(painter)
        return self._printed[leaf]

    def _paint_leaf(self, painter: QPainter, leaf: int, place: QRectF) -> None:
        painter.drawPixmap(place, printed := self._print(leaf), QRectF(printed.rect()))

    def _paint_binding(self, painter: QPainter) -> None:
        whole, unit = self._slot(0).united(self._slot(self._across - 1)), self._scale
        rim, edge = _RIM * unit, "white" if self.hasFocus() else theme.OUTLINE
        board = whole.adjusted(-rim.x() + 2, -rim.y() + 5 * unit, rim.x() - 2, rim.y() + 4 * unit)
        colour = BINDINGS[volume_of(self.leaves[self.shown.start].chapter)]
        plate(board, colour, 18 * unit, edge, 3 * unit)(painter)
        for under in (3, 2, 1):  # the edges of the other leaves
            step = under * 3.2 * unit
            plate(whole.adjusted(-step, step, step, step), EDGES, 4 * unit, "#B79F72", unit)(painter)

    def _paint_turn(self, painter: QPainter, before: range, share: float) -> None:
        """The leaf swings about the spine, showing its front and then its back."""
        is_onward = self.shown.start > before.start
        earlier, later = (before, self.shown) if is_onward else (self.shown, before)
        swing = math.cos(math.pi * (share if is_onward else 1 - share) * self._across / 2)
        right = self._slot(self._across - 1)
        self._paint_leaf(painter, earlier[0], self._slot(0))
        self._paint_leaf(painter, later[-1], right)
        place = QRectF(right.left(), right.top(), right.width() * swing, right.height()).normalized()
        lift = 1 - abs(swing)
        shadow = place.adjusted(*((0, 0, lift * 40, 0) if swing > 0 else (-lift * 40, 0, 0, 0)))
        painter.fillRect(shadow, theme.tint(theme.OUTLINE, round(60 * min(1, 4 * lift))))
        place.adjust(0, -lift * 10 * self._scale, 0, lift * 10 * self._scale)
        self._paint_leaf(painter, earlier[-1] if swing > 0 else later[0], place)
        painter.fillRect(place, theme.tint(_FOLD, round(70 * lift)))
