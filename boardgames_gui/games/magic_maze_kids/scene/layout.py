"""Where everything lies in a room of any shape: the forest, the seats' pads, and the things beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, grid, shaped_like

# The sizes at which they are drawn. Each grows to fit its region.
THINGS = {
    "card": QSizeF(252, 345),
    "sand": QSizeF(252, 180),
    "talk": QSizeF(252, 96),
    "pot": QSizeF(258, 176),
}
HEAD, BUTTON = 78, 102  # the heights of a pad's top line, and of each row of its buttons

_GAP = 8
_NARROWEST_PAD, _WIDEST_PAD = 290, 720
_COLUMN = 268  # the least width that holds the things
_MOST_GROWTH = 1.7


@dataclass(frozen=True)
class MazeLayout(Layout):
    """Its regions are "board", "seat 0" and so on, and those of THINGS that the game has."""

    clearing: QRectF  # all that the forest may take. A lesson and the finale lie over it.
    rows: int  # of buttons on a pad
    scale: float  # of pads and words, which must not shrink with the forest in a narrow room

    def pad(self, seat: Seat) -> QRectF:
        return self.regions[f"seat {seat}"]


def arrange(room: QSizeF, position: Position, seats: Sequence[Seat]) -> MazeLayout:
    """The pads stand in the order of `seats`. Of two layouts with much the same forest, the earlier wins."""
    layouts = [way(room, position, seats) for way in (_pads_beside, _things_above, _pads_below)]
    widths = [layout.regions["board"].width() * layout.zoom_in(room) for layout in layouts]
    return next(layout for layout, width in zip(layouts, widths, strict=True) if width > 0.97 * max(widths))


def _pads_beside(room: QSizeF, position: Position, seats: Sequence[Seat]) -> MazeLayout:
    """For a wide room: the forest has all the height, between two flanks with pads at their feet."""
    whole = _inside(size := shaped_like(room, 1724, 864))
    left, clearing, right = _flanks(whole, position, least=332)
    rows, half = 2 if len(seats) < 3 else 1, len(seats) // 2
    scale = min(1.25, left.width() / 332) if rows == 2 else 1
    pads: list[QRectF] = []
    for flank, count in ((left, half), (right, len(seats) - half)):
        if count:
            across = count if flank.width() > count * (_NARROWEST_PAD + _GAP) else 1
            foot = _cut_foot(flank, count // across * (_pad_height(rows) * scale + _GAP) - _GAP)
            foot = around(foot.center(), min(foot.width(), across * 480), foot.height())
            pads += grid(foot, across, count // across, _GAP)
    return _layout(size, position, clearing, seats, pads, _on_both_sides(position, left, right), rows, scale)


def _pads_below(room: QSizeF, position: Position, seats: Sequence[Seat]) -> MazeLayout:
    """For a squarer room or a long forest. The things stand on one side, or on both if there is room."""
    whole = _inside(size := shaped_like(room, 1380, 990))
    foot = _cut_foot(whole, _pad_height(1))
    spare = whole.width() - Grid(position.forest, whole).ground.width()
    if spare > 2 * (_COLUMN + _GAP):
        left, clearing, right = _flanks(whole, position, least=_COLUMN)
        things = _on_both_sides(position, left, right)
    else:
        clearing = whole.adjusted(max(_COLUMN, spare * 0.8), 0, 0, 0)
        column = whole.adjusted(0, 0, -clearing.width() - _GAP, 0)
        if len(seats) < 3:  # their pads fit under the forest
            column.setBottom(foot.bottom())
            foot.setLeft(clearing.left())
        things = _stand([_things_of(position)], column)
    foot = around(foot.center(), min(foot.width(), _WIDEST_PAD * len(seats)), foot.height())
    return _layout(size, position, clearing, seats, grid(foot, len(seats), 1, _GAP), things, 1, 1)


def _things_above(room: QSizeF, position: Position, seats: Sequence[Seat]) -> MazeLayout:
    """For an upright room: the forest has all the width. Pads and things share the height that is left."""
    whole = _inside(size := shaped_like(room, 1200, 1380))
    spare = whole.height() - max(760, Grid(position.forest, whole).ground.height())
    is_tall = spare > 880
    down = 2 if is_tall and len(seats) == 4 else 1
    across, rows = len(seats) // down, 2 if is_tall and down == 1 else 1
    height = down * _pad_height(rows)
    scale = max(1, min(_MOST_GROWTH, spare * (0.48 if is_tall else 0.36) / height))
    if not is_tall:
        scale = max(1, min(scale, whole.width() / across / _NARROWEST_PAD))
    foot = _cut_foot(whole, height * scale + (down - 1) * _GAP)
    pads = sorted(grid(foot, across, down, _GAP), key=QRectF.x)
    top = min(600, max(THINGS["card"].height(), spare - foot.height() - 2 * _GAP))
    middle = [name for name in _things_of(position) if name in ("sand", "talk")]
    things = _stand(
        [["card"], *filter(None, [middle]), ["pot"]], QRectF(whole.topLeft(), QSizeF(whole.width(), top))
    )
    return _layout(size, position, whole.adjusted(0, top + _GAP, 0, 0), seats, pads, things, rows, scale)


def _layout(
    size: QSizeF,
    position: Position,
    clearing: QRectF,
    seats: Sequence[Seat],
    pads: Sequence[QRectF],
    things: dict[str, QRectF],
    rows: int,
    scale: float,
) -> MazeLayout:
    by_seat = {f"seat {seat}": pad for seat, pad in zip(seats, pads, strict=True)}
    regions = {"board": Grid(position.forest, clearing).ground, **by_seat, **things}
    return MazeLayout(size, regions, clearing, rows, scale)


def _inside(size: QSizeF) -> QRectF:
    return QRectF(QPointF(), size).adjusted(_GAP, _GAP, -_GAP, -_GAP)


def _pad_height(rows: int) -> float:
    return HEAD + rows * BUTTON


def _cut_foot(area: QRectF, height: float) -> QRectF:
    """It shortens `area`."""
    foot = area.adjusted(0, area.height() - height, 0, 0)
    area.setBottom(foot.top() - _GAP)
    return foot


def _flanks(area: QRectF, position: Position, least: float) -> tuple[QRectF, QRectF, QRectF]:
    """The left flank, the clearing and the right flank. A narrow forest still leaves room for its finale."""
    widest = area.adjusted(least + _GAP, 0, -least - _GAP, 0)
    width = min(widest.width(), max(900, Grid(position.forest, widest).ground.width()))
    clearing = around(area.center(), width, area.height())
    beyond = clearing.right() + _GAP - area.left()
    return area.adjusted(0, 0, -beyond, 0), clearing, area.adjusted(beyond, 0, 0, 0)


def _things_of(position: Position) -> list[str]:
    has = {"sand": position.board.timed, "talk": position.challenges.talk != "free"}
    return [name for name in THINGS if has.get(name, True)]


def _on_both_sides(position: Position, left: QRectF, right: QRectF) -> dict[str, QRectF]:
    """The card is on the left and the timer on the right. The pot goes where there is more room."""
    on_left, on_right = ["card"], [name for name in _things_of(position) if name in ("sand", "talk")]
    is_left_emptier = left.height() - _height_of(on_left) > right.height() - _height_of(on_right)
    (on_left if on_right and is_left_emptier else on_right).append("pot")
    return _stand([on_left], left) | _stand([on_right], right)


def _height_of(names: Sequence[str]) -> float:
    return sum(THINGS[name].height() for name in names)


def _stand(columns: Sequence[Sequence[str]], area: QRectF) -> dict[str, QRectF]:
    """Columns of things, all as large as they will go, and evenly spaced."""
    places = {}
    for names, cell in zip(columns, grid(area, len(columns), 1), strict=True):
        height = _height_of(names)
        scale = min(_MOST_GROWTH, cell.width() / _COLUMN, (cell.height() - _GAP * (len(names) - 1)) / height)
        top, between = cell.top(), (cell.height() - height * scale) / len(names)
        for name in names:
            size = THINGS[name] * scale
            places[name] = QRectF(QPointF(cell.center().x() - size.width() / 2, top + between / 2), size)
            top += size.height() + between
    return places
