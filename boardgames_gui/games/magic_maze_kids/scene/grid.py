"""Where a forest's cells lie, in scene units."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.stage.items import around

RIM = 0.15  # of grass round the cells, as a share of one


def heading(direction: Direction) -> QPointF:
    return QPointF(*HEADINGS[direction])


class Grid:
    """A forest, as large as it will go in `space`."""

    def __init__(self, forest: Forest, space: QRectF, largest: float = 280) -> None:
        self.forest = forest
        across, down = forest.width + 2 * RIM, forest.height + 2 * RIM
        self.side = min(largest, space.width() / across, space.height() / down)
        self.cells = around(space.center(), self.side * forest.width, self.side * forest.height)
        self.ground = around(space.center(), self.side * across, self.side * down)

    def centre(self, cell: int) -> QPointF:
        x, y = self.forest.place(cell)
        return self.cells.topLeft() + QPointF(x + 0.5, y + 0.5) * self.side

    def square(self, cell: int, share: float = 1) -> QRectF:
        return around(self.centre(cell), self.side * share)

    def standing(self, cell: int) -> QPointF:
        """The centre of a pawn whose feet are on that cell."""
        return self.centre(cell) - QPointF(0, self.side * 0.1)

    def between(self, start: int, end: int, each_cell: int) -> list[QPointF]:
        """Evenly spaced points from one cell's edge to the other's."""
        way = self.centre(end) - self.centre(start)
        parts = round(way.manhattanLength() / self.side) * each_cell
        shares = (part / parts for part in range(1, parts) if each_cell <= 2 * part < 2 * parts - each_cell)
        return [self.centre(start) + way * share for share in shares]

    def in_cells(self, point: QPointF) -> complex:
        """A point of the scene, as the controller measures it."""
        offset = point - self.centre(0)
        return complex(offset.x(), offset.y()) / self.side

    def standing_at(self, cells: complex) -> QPointF:
        """The centre of a pawn whose feet are at one of the controller's points."""
        return self.standing(0) + QPointF(cells.real, cells.imag) * self.side
