"""The inside of each part of the wizard's room, for whatever place the layout gives it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import COLOURS, Colour
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import fit, grid

MOST_GROWTH = 1.35  # of whatever stands round the shelf, which must stay the biggest thing


def drawn_into(area: QRectF, drawn: QSizeF, most: float = MOST_GROWTH) -> QTransform:
    """Takes a drawing of that size to the middle of the area, as large as it will go."""
    scale = min(most, area.width() / drawn.width(), area.height() / drawn.height())
    corner = area.center() - QPointF(drawn.width(), drawn.height()) * scale / 2
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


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


# The shelf.

_PERCH, _HEADROOM = 0.8, 0.08  # in cells. A bird stands a little taller than its perch's place.
_WOODWORK = QSizeF(46, 82)  # round the cells, with a little air


@dataclass(frozen=True)
class ShelfPlan:
    """The cells and perches of a shelf of any size."""

    rows: int
    columns: int
    grid: QRectF

    @classmethod
    def standing(cls, house: HouseRules, foot: QPointF, side: float) -> "ShelfPlan":
        """With the middle of its foot there."""
        width, height = side * house.columns, side * house.rows
        cells = QRectF(foot.x() - width / 2, foot.y() - 44 - height, width, height)
        return cls(house.rows, house.columns, cells)

    @classmethod
    def inside(cls, house: HouseRules, area: QRectF) -> "ShelfPlan":
        side = cls.side_for(house, area.size())
        foot = QPointF(side * _PERCH / 2, cls.size_for(house, side).height() / 2 - 4)
        return cls.standing(house, area.center() + foot, side)

    @staticmethod
    def size_for(house: HouseRules, side: float) -> QSizeF:
        """Of the whole, with a bird on every perch."""
        return QSizeF(house.columns + _PERCH, house.rows + _PERCH + _HEADROOM) * side + _WOODWORK

    @staticmethod
    def side_for(house: HouseRules, size: QSizeF) -> float:
        inner = size - _WOODWORK
        return min(
            inner.width() / (house.columns + _PERCH), inner.height() / (house.rows + _PERCH + _HEADROOM)
        )

    @property
    def side(self) -> float:
        return self.grid.width() / self.columns

    @property
    def cells(self) -> range:
        return range(self.rows * self.columns)

    @property
    def perches(self) -> range:
        return range(self.rows + self.columns)

    @property
    def top(self) -> QRectF:
        return QRectF(self.grid.left() - 22, self.grid.top() - 38, self.grid.width() + 44, 40)

    @property
    def foot(self) -> QRectF:
        return QRectF(self.grid.left() - 22, self.grid.bottom() - 2, self.grid.width() + 44, 46)

    @property
    def row_perches(self) -> QRectF:
        size = self.side * _PERCH
        return QRectF(self.grid.left() - 16 - size, self.grid.top(), size, self.grid.height())

    @property
    def column_perches(self) -> QRectF:
        size = self.side * _PERCH
        return QRectF(self.grid.left(), self.grid.top() - 30 - size, self.grid.width(), size)

    def cell(self, cell: int) -> QRectF:
        (row, column), side = divmod(cell, self.columns), self.side
        return QRectF(self.grid.left() + column * side, self.grid.top() + row * side, side, side)

    def ingredient(self, cell: int) -> QRectF:
        return around(self.cell(cell).center() + QPointF(0, self.side * 0.02), self.side * 0.86)

    def line(self, perch: int) -> QRectF:
        if perch < self.rows:
            return grid(self.grid, 1, self.rows)[perch]
        return grid(self.grid, self.columns, 1)[perch - self.rows]

    def perch(self, perch: int) -> QRectF:
        middle, size = self.line(perch).center(), self.side * _PERCH
        if perch < self.rows:
            return around(QPointF(self.row_perches.center().x(), middle.y()), size)
        return around(QPointF(middle.x(), self.column_perches.center().y()), size)

    def sitter(self, perch: int) -> QPointF:
        """The centre of a bird on that perch."""
        return self.perch(perch).center() - QPointF(0, self.side * 0.12)


# A player's mat.


@dataclass(frozen=True)
class MatPlan:
    place: QRectF
    badge: QRectF
    name: QRectF
    scroll: QRectF
    slots: tuple[QRectF, ...]  # in the order of COLOURS
    bat: QRectF
    star: QRectF  # a little one's. Her name makes room for it
    cauldron: QRectF | None = None  # with none, it has the bat's place in a game that has no bat

    def slot(self, colour: Colour) -> QRectF:
        return self.slots[COLOURS.index(colour)]

    def inside(self, area: QRectF) -> "MatPlan":
        move = drawn_into(area, self.place.size()).mapRect
        return MatPlan(
            move(self.place),
            move(self.badge),
            move(self.name),
            move(self.scroll),
            tuple(map(move, self.slots)),
            move(self.bat),
            move(self.star),
            move(self.cauldron) if self.cauldron else None,
        )


TALL_MAT = MatPlan(
    place=QRectF(0, 0, 280, 436),
    badge=QRectF(15, 13, 58, 58),
    name=QRectF(78, 18, 192, 48),
    scroll=QRectF(8, 74, 264, 172),
    slots=tuple(grid(QRectF(12, 254, 164, 164), 2, 2, 4)),
    bat=QRectF(178, 252, 92, 76),
    star=QRectF(210, 13, 58, 58),
    cauldron=QRectF(178, 330, 92, 92),
)
SQUAT_MAT = MatPlan(
    place=QRectF(0, 0, 284, 340),
    badge=QRectF(12, 16, 54, 54),
    name=QRectF(66, 22, 136, 42),
    scroll=QRectF(10, 78, 264, 172),
    slots=tuple(grid(QRectF(11, 260, 262, 64), 4, 1, 2)),
    bat=QRectF(202, 11, 72, 66),
    star=QRectF(164, 20, 44, 44),
)
LOW_MAT = MatPlan(
    place=QRectF(0, 0, 352, 206),
    badge=QRectF(46, 14, 68, 68),
    name=QRectF(12, 83, 138, 42),
    scroll=QRectF(154, 8, 186, 121),
    slots=tuple(grid(QRectF(8, 130, 268, 67), 4, 1)),
    bat=QRectF(277, 130, 67, 67),
    star=QRectF(6, 8, 44, 44),
)


# Everyone's place, when they brew together.


@dataclass(frozen=True)
class HearthPlan:
    place: QRectF
    faces: QRectF  # in a row
    scroll: QRectF
    cauldron: QRectF

    def moved(self, to_scene: QTransform) -> "HearthPlan":
        return HearthPlan(*map(to_scene.mapRect, (self.place, self.faces, self.scroll, self.cauldron)))


TALL_HEARTH = HearthPlan(
    place=TALL_MAT.place,
    faces=QRectF(10, 12, 260, 68),
    scroll=QRectF(6, 90, 268, 176),
    cauldron=QRectF(47, 253, 186, 186),
)


# The die's tray, and what else belongs to nobody.

TRAY_ROW, TRAY_COLUMN = QSizeF(450, 140), QSizeF(180, 400)


@dataclass(frozen=True)
class TrayPlan:
    tray: QRectF
    owl: QRectF  # where each bird waits until it is first moved
    bat: QRectF
    pile: tuple[QRectF, ...]  # the bricks lie here before the tray does, in the order of COLOURS

    @classmethod
    def inside(cls, area: QRectF) -> "TrayPlan":
        inner = area.adjusted(12, 8, -12, -12)
        if area.width() > area.height():
            move, pile = drawn_into(area, TRAY_ROW).mapRect, grid(inner, 4, 1, 14)
            places = QRectF(122, 4, 206, 131), QRectF(4, 14, 112, 112), QRectF(334, 14, 112, 112)
        else:
            move, pile = drawn_into(area, TRAY_COLUMN).mapRect, grid(inner, 1, 4, 14)
            places = QRectF(2, 280, 176, 112), QRectF(34, 146, 112, 112), QRectF(34, 10, 112, 112)
        tray, owl, bat = map(move, places)
        return cls(tray, owl, bat, tuple(fit(QSizeF(156, 128), place) for place in pile))

    @property
    def die(self) -> QRectF:
        return around(self.tray.center() - QPointF(0, self.tray.height() * 0.06), self.tray.width() * 0.5)

    def brick(self, colour: Colour) -> QRectF:
        return self.pile[COLOURS.index(colour)]
