"""The box of pieces. A click adds one at the tip, and a drag carries it to the table."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message, Translator, counted, in_context
from boardgames_gui.games.flick_maze.drawing import Fit, paint_pieces, plain
from boardgames_gui.games.flick_maze.editor.edits import left_in_box
from boardgames_gui.games.flick_maze.track.model import Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import theme
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px, zoomed

# In the order of their keys, 1 to 9.
TITLES: dict[Kind, Message] = {
    "straight": in_context("piece", "Straight"),
    "crossing": in_context("piece", "Crossing"),
    "left-45": in_context("piece", "Bend left"),
    "right-45": in_context("piece", "Bend right"),
    "left-90": in_context("piece", "Turn left"),
    "right-90": in_context("piece", "Turn right"),
    "launch": in_context("piece", "Launch"),
    "goal": in_context("piece", "Goal"),
    "block": in_context("piece", "Block"),
}


class PieceButton(Button):
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)

    repeats = True

    def __init__(self, tr: Translator, kind: Kind, key: int) -> None:
        super().__init__(tr(TITLES[kind]), role="tile")
        self._tr, self.kind, self._key = tr, kind, key
        self.left: int | None = None
        self._pressed_at = QPoint()
        self._dragging = False
        self.setToolTip(tr("{piece}: click, drag, or press {key}", piece=TITLES[kind], key=key))
        zoomed(self.setMinimumSize, 84, 58)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_left(self, left: int | None) -> None:
        stock = Message("No limit") if left is None else counted("{count} left", "{count} left", left)
        self.setAccessibleDescription(self._tr(stock))
        if left != self.left:
            self.left = left
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        piece, room = Piece(self.kind, Pose()), QRectF(self.rect()).adjusted(*map(px, (8, 9, -8, -20)))
        zoom, (first, last) = min(room.width(), room.height()) / 150, plan_of((piece,)).bounds
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self.left == 0 else 1)
            paint_pieces(painter, [piece], Fit(plain(room.center()) - (first + last) / 2 * zoom, zoom), False)
            painter.setOpacity(1)
            painter.setFont(theme.font(px(13)))
            words, align = self.rect().adjusted(*map(px, (7, 4, -7, -4))), Qt.AlignmentFlag
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(words, align.AlignTop | align.AlignLeft, str(self._key))
            painter.setPen(QColor(theme.PARCHMENT))
            painter.drawText(words, align.AlignBottom | align.AlignHCenter, self._tr(TITLES[self.kind]))
            painter.setFont(theme.font(px(15)))
            painter.setPen(QColor(theme.GOLD))
            painter.drawText(
                words, align.AlignTop | align.AlignRight, "" if self.left is None else f"×{self.left}"
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._dragging = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = (
            event.position().toPoint() - self._pressed_at
        ).manhattanLength() > QApplication.startDragDistance()
        self._dragging |= far and bool(event.buttons() & Qt.MouseButton.LeftButton)
        if self._dragging:
            self.dragged.emit(self.mapToGlobal(event.position().toPoint()))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self.dropped.emit(self.mapToGlobal(event.position().toPoint()))
        super().mouseReleaseEvent(event)  # a wobble that ends on the button is still a click


class Box(QWidget):
    clicked = Signal(str)
    dragged = Signal(str, QPoint)
    dropped = Signal(QPoint)

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self.buttons = {kind: PieceButton(tr, kind, key) for key, kind in enumerate(TITLES, 1)}
        zoomed(self.setMaximumHeight, 620)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        zoomed(self.grid.setSpacing, 5)
        for index, (kind, button) in enumerate(self.buttons.items()):
            self.grid.addWidget(button, *divmod(index, 2))
            button.clicked.connect(lambda _=False, kind=kind: self.clicked.emit(kind))
            button.dragged.connect(partial(self.dragged.emit, kind))
            button.dropped.connect(self.dropped)

    def show_stock(self, track: Track) -> None:
        for kind, button in self.buttons.items():
            left = int(track.plan.goal is None) if kind == "goal" else left_in_box(track, SHAPES[kind].part)
            button.show_left(None if left is None else max(0, left))
