"""Where everything lies, in scene units."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.stage.items import around

WIDTH, HEIGHT = 1380, 1010
BOARD = QRectF(268, 6, 1106, 846)
COLUMN = 134  # the middle of the strip on the left
PADS = QRectF(4, 858, WIDTH - 8, 148)


def picture(name: str) -> str:
    return f"{'common' if name in HEADINGS else 'magic_maze_kids'}/{name}"


def heading(direction: Direction) -> QPointF:
    return QPointF(*HEADINGS[direction])


def pad_place(seat: int, players: int) -> QRectF:
    width = min(720, PADS.width() / players)
    left = PADS.center().x() + width * (seat - players / 2)
    return QRectF(left + 4, PADS.top(), width - 8, PADS.height())


class Grid:
    """A forest, as large as it will go in `room`."""

    def __init__(self, forest: Forest, room: QRectF, largest: float = 200) -> None:
        self.forest = forest
        self.side = min(largest, room.width() / (forest.width + 0.3), room.height() / (forest.height + 0.3))
        self.cells = around(room.center(), self.side * forest.width, self.side * forest.height)
        rim = self.side * 0.15
        self.ground = self.cells.adjusted(-rim, -rim, rim, rim)

    def centre(self, cell: int) -> QPointF:
        x, y = self.forest.place(cell)
        return self.cells.topLeft() + QPointF(x + 0.5, y + 0.5) * self.side

    def square(self, cell: int, share: float = 1) -> QRectF:
        return around(self.centre(cell), self.side * share)

    def standing(self, cell: int) -> QPointF:
        """The centre of a pawn whose feet are on that cell."""
        return self.centre(cell) - QPointF(0, self.side * 0.1)

    def cell_at(self, point: QPointF) -> int | None:
        return next(
            (cell for cell in range(len(self.forest.marks)) if self.square(cell).contains(point)), None
        )
