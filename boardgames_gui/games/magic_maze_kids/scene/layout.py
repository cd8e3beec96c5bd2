"""Where everything lies, in scene units."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.stage.items import around

WIDTH, HEIGHT = 1380, 1010
BOARD = QRectF(268, 6, 1106, 846)
COLUMN = 134  # the middle of the strip on the left
PANELS = QRectF(4, 858, WIDTH - 8, 148)


def heading(direction: Direction) -> QPointF:
    return QPointF(*HEADINGS[direction])


def panel_place(seat: int, players: int) -> QRectF:
    width = min(720, PANELS.width() / players)
    left = PANELS.center().x() + width * (seat - players / 2)
    return QRectF(left + 4, PANELS.top(), width - 8, PANELS.height())


class Grid:
    """A forest, as large as it will go in `space`."""

    def __init__(self, forest: Forest, space: QRectF, largest: float = 200) -> None:
        self.forest = forest
        self.side = min(largest, space.width() / (forest.width + 0.3), space.height() / (forest.height + 0.3))
        self.cells = around(space.center(), self.side * forest.width, self.side * forest.height)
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

    def in_cells(self, point: QPointF) -> complex:
        """A point of the scene, as the controller measures it."""
        offset = point - self.centre(0)
        return complex(offset.x(), offset.y()) / self.side

    def standing_at(self, cells: complex) -> QPointF:
        """The centre of a pawn whose feet are at one of the controller's points."""
        return self.standing(0) + QPointF(cells.real, cells.imag) * self.side
