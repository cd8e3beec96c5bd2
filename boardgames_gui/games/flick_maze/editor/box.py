"""The box of pieces. A click adds one at the tip, and a drag carries it to the table."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message, Translator, counted, in_context, sentences
from boardgames_gui.games.flick_maze.drawing import Fit, paint_pieces, plain
from boardgames_gui.games.flick_maze.editor.edits import left_in_box
from boardgames_gui.games.flick_maze.track.model import THEMES, Theme, Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import keyboard, theme
from boardgames_gui.stage.widgets import Button, Text, column
from boardgames_gui.stage.zoom import px, zoomed


class Stocked(NamedTuple):
    key: str
    title: Message
    does: Message


# In the order of the menus. A bumper has one place in the box, since it is only flipped.
PRINTED_BOX: dict[Kind, Stocked] = {
    "straight": Stocked("1", in_context("piece", "Straight"), Message("A straight makes the lane longer.")),
    "crossing": Stocked("2", in_context("piece", "Crossing"), Message("A crossing lets two ways cross.")),
    "left-45": Stocked(
        "3", in_context("piece", "Bend left"), Message("This bend goes a little to the left.")
    ),
    "right-45": Stocked(
        "4", in_context("piece", "Bend right"), Message("This bend goes a little to the right.")
    ),
    "left-90": Stocked(
        "5", in_context("piece", "Turn left"), Message("This turn goes round a corner to the left.")
    ),
    "right-90": Stocked(
        "6", in_context("piece", "Turn right"), Message("This turn goes round a corner to the right.")
    ),
    "launch": Stocked("7", in_context("piece", "Launch"), Message("Each lane starts with a launch piece.")),
    "goal": Stocked("8", in_context("piece", "Goal"), Message("Every lane ends at the goal.")),
    "block": Stocked("9", in_context("piece", "Block"), Message("A block shuts a side of the goal.")),
}
EXTRAS_BOX: dict[Kind, Stocked] = {
    "left-bumper": Stocked(
        "Z", in_context("piece", "Bumper"), Message("A bumper bounces the disc away. Aim past it!")
    ),
    "felt": Stocked("X", in_context("piece", "Felt"), Message("Felt slows the disc down.")),
    "booster": Stocked(
        "C", in_context("piece", "Booster"), Message("A booster pushes the disc the way it points.")
    ),
    "gate": Stocked("V", in_context("piece", "Gate"), Message("A gate is narrow. Aim for the middle!")),
    "fork": Stocked("B", in_context("piece", "Fork"), Message("A fork splits the lane, and joins it again.")),
    "ramp": Stocked(
        "N", in_context("piece", "Ramp"), Message("A fast disc jumps the ramp’s gap. A slow one falls in.")
    ),
}
STOCKED = PRINTED_BOX | EXTRAS_BOX
NEEDS_AN_UPDATE = Message("A friend needs an up-to-date Boardgames for a track with extras.")
_ROWS: tuple[Kind, ...] = (  # left stays beside right
    *("straight", "left-45", "right-45"),
    *("crossing", "left-90", "right-90"),
    *("launch", "goal", "block"),
)
_ACROSS = 3


def paint_one(painter: QPainter, kind: Kind, room: QRectF, table: Theme) -> None:
    """Short pieces are all to one scale. A long one is as large as will fit."""
    piece = Piece(kind, Pose())
    first, last = plan_of((piece,)).bounds
    size = last - first
    zoom = min(room.width() / max(165, size.real), room.height() / max(125, size.imag))
    paint_pieces(painter, [piece], Fit(plain(room.center()) - (first + last) / 2 * zoom, zoom), False, table)


def icon_of(kind: Kind, table: Theme = "parlour") -> QIcon:
    drawn = QPixmap(64, 64)
    drawn.fill(Qt.GlobalColor.transparent)
    with QPainter(drawn) as painter:
        paint_one(painter, kind, QRectF(drawn.rect()), table)
    return QIcon(drawn)


class PieceButton(Button):
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)
    turned = Signal()  # by the right button, in the middle of a drag
    wheeled = Signal(int)  # likewise
    looked_at = Signal(object)  # what the piece does, or None on looking away

    repeats = True

    def __init__(self, tr: Translator, kind: Kind) -> None:
        self._stocked = stocked = STOCKED[kind]
        super().__init__(tr(stocked.title), role="tile")
        self._tr, self.kind = tr, kind
        self.left: int | None = None
        self._table = THEMES[0]
        self._pressed_at = QPoint()
        self._dragging = False
        self.setToolTip(tr(stocked.does))
        zoomed(self.setMinimumSize, 66, 50)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_left(self, left: int | None, table: Theme) -> None:
        stock = Message("No limit") if left is None else counted("{count} left", "{count} left", left)
        self.setAccessibleDescription(self._tr(sentences(stock, self._stocked.does)))
        if (left, table) != (self.left, self._table):
            self.left, self._table = left, table
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(*map(px, (6, 9, -6, -19)))
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self.left == 0 else 1)
            paint_one(painter, self.kind, room, self._table)
            painter.setOpacity(1)
            painter.setFont(theme.font(px(12)))
            words, align = self.rect().adjusted(*map(px, (7, 2, -6, -4))), Qt.AlignmentFlag
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(words, align.AlignTop | align.AlignLeft, keyboard.printed_on(self._stocked.key))
            painter.setPen(QColor(theme.PARCHMENT))
            name_place = self.rect().adjusted(0, 0, 0, -px(3))
            painter.drawText(
                name_place, align.AlignBottom | align.AlignHCenter, self._tr(self._stocked.title)
            )
            painter.setFont(theme.font(px(14)))
            painter.setPen(QColor(theme.GOLD))
            painter.drawText(
                words, align.AlignTop | align.AlignRight, "" if self.left is None else f"×{self.left}"
            )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit(self._stocked.does)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.looked_at.emit(None)
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._dragging:
            self.wheeled.emit(event.angleDelta().y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            if self._dragging:
                self.turned.emit()
            return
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
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            self.dropped.emit(self.mapToGlobal(event.position().toPoint()))
        super().mouseReleaseEvent(event)  # a wobble that ends on the button is still a click


class Box(QWidget):
    clicked = Signal(str)
    dragged = Signal(str, QPoint)
    dropped = Signal(QPoint)
    turned = Signal()
    wheeled = Signal(int)
    looked_at = Signal(object)

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self.buttons = {kind: PieceButton(tr, kind) for kind in (*_ROWS, *EXTRAS_BOX)}
        zoomed(self.setMaximumHeight, 520)
        printed, extras = QGridLayout(), QGridLayout()
        for grid, kinds in ((printed, _ROWS), (extras, tuple(EXTRAS_BOX))):
            zoomed(grid.setSpacing, 4)
            for index, kind in enumerate(kinds):
                grid.addWidget(self.buttons[kind], *divmod(index, _ACROSS))
        self.note = Text(tr(NEEDS_AN_UPDATE), "aside")
        layout = column(printed, Text(tr("Extras"), "small"), extras, self.note, spacing=3)
        layout.setStretch(0, 3)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        for kind, button in self.buttons.items():
            button.turned.connect(self.turned)
            button.wheeled.connect(self.wheeled)
            button.looked_at.connect(self.looked_at)
            button.clicked.connect(lambda _=False, kind=kind: self.clicked.emit(kind))
            button.dragged.connect(partial(self.dragged.emit, kind))
            button.dropped.connect(self.dropped)

    def show_stock(self, track: Track) -> None:
        for kind, button in self.buttons.items():
            left = int(track.plan.goal is None) if kind == "goal" else left_in_box(track, SHAPES[kind].part)
            button.show_left(None if left is None else max(0, left), track.theme)
