"""Where everything stands in the wizard's room, in scene units."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.stage.items import around

WIDTH, HEIGHT = 1320, 900
MAT_WIDTH, MAT_HEIGHT = 280, 436

MIDDLE = WIDTH / 2
TRAY = QPointF(MIDDLE + 52, 822)
DIE = TRAY + QPointF(0, -8)
OWL_HOME = TRAY + QPointF(-235, -4)
BAT_HOME = TRAY + QPointF(225, -4)


class ShelfPlan:
    """The cells and perches of a shelf of any size, standing with the middle of its foot at `foot`."""

    def __init__(self, house: HouseRules, foot: QPointF, largest: float = 524) -> None:
        self.house = house
        self.side = min(150, largest / max(house.rows, house.columns))
        width, height = self.side * house.columns, self.side * house.rows
        self.grid = QRectF(foot.x() - width / 2, foot.y() - 44 - height, width, height)
        self.top = QRectF(self.grid.left() - 22, self.grid.top() - 38, width + 44, 40)
        self.foot = QRectF(self.grid.left() - 22, self.grid.bottom() - 2, width + 44, 46)

    def cell(self, cell: int) -> QRectF:
        row, column = divmod(cell, self.house.columns)
        return QRectF(
            self.grid.left() + column * self.side, self.grid.top() + row * self.side, self.side, self.side
        )

    def ingredient(self, cell: int) -> QRectF:
        return around(self.cell(cell).center() + QPointF(0, self.side * 0.02), self.side * 0.86)

    def line(self, perch: int) -> QRectF:
        cells = self.house.line(perch)
        return self.cell(cells[0]).united(self.cell(cells[-1]))

    def perch(self, perch: int) -> QRectF:
        line, size = self.line(perch), self.side * 0.92
        if perch < self.house.rows:
            return around(QPointF(line.left() - 16 - size / 2, line.center().y() + 2), size)
        return around(QPointF(line.center().x(), self.top.top() + 8 - size / 2), size)

    def sitter(self, perch: int) -> QPointF:
        """The centre of a bird on that perch."""
        return self.perch(perch).center() - QPointF(0, self.side * 0.14)


def mat_place(seat: int, players: int) -> QRectF:
    """Seats go clockwise, from the lower left."""
    left, right, upper, lower = 8, WIDTH - MAT_WIDTH - 8, 10, HEIGHT - MAT_HEIGHT - 8
    level = 270
    corners = {
        2: [(left, level), (right, level)],
        3: [(left, lower), (left, upper), (right, level)],
        4: [(left, lower), (left, upper), (right, upper), (right, lower)],
    }
    return QRectF(*corners[players][seat], MAT_WIDTH, MAT_HEIGHT)


def in_rows(count: int, area: QRectF) -> list[QRectF]:
    """Squares for up to six things, as big as one or two rows of `area` allow."""
    across = count if count <= 3 else (count + 1) // 2
    rows = 1 if count <= 3 else 2
    side = min(area.width() / max(1, across), area.height() / rows, area.height() * 0.75)
    step = min(side * 1.3, area.width() / max(1, across))
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        offset = QPointF((column - (in_row - 1) / 2) * step, (row - (rows - 1) / 2) * side)
        places.append(around(area.center() + offset, side))
    return places
