"""Where everything lies: the maze as large as the room allows, and the tally and buttons in what is left."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.gnomes_at_night.scene import plans
from boardgames_gui.games.gnomes_at_night.scene.chart import CHART
from boardgames_gui.games.gnomes_at_night.scene.plans import Plan
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, shaped_like

MAZE, RIM = 796, 22
_BANNER = 28  # above the rim
_WIDTH, _HEIGHT = MAZE + 2 * RIM, MAZE + 2 * RIM + _BANNER
_SMALL_ROOM = 500  # pixels. In a smaller one the maze gives way a little, so that the words can be read.


class Group(NamedTuple):
    """Parts that stand together, and how many times their written size they are drawn."""

    places: Mapping[str, QRectF]
    scale: float

    def pixels(self, written: float) -> int:
        return round(written * self.scale)


class Between(NamedTuple):
    """The places of the buttons on the loot and the party."""

    clear: QRectF  # of the buttons
    ready: QPointF
    boards: list[QRectF]  # the four levels, and the new maze
    seats: QRectF
    routes: QRectF


@dataclass(frozen=True)
class GnomeLayout(Layout):
    maze: QRectF
    tally: Group
    signals: Group
    choices: Group  # for looking at the routes, where the signals were
    is_over: bool = False  # the party has the whole scene, with no row of buttons
    is_a_television: bool = False  # it shows a round with no maze
    between: Between | None = None  # where the usual places will not do

    @property
    def shelf(self) -> tuple[QRectF, int] | None:
        """Its place, and the slots in a row. A phone leaves it to the big screen."""
        places = self.tally.places
        return next(
            ((places[name], across) for name, across in plans.SHELVES.items() if name in places), None
        )

    def cell(self, cell: int, size: int, share: float = 1) -> QRectF:
        side = self.maze.width() / size
        return around(
            self.maze.topLeft() + QPointF(cell % size + 0.5, cell // size + 0.5) * side, side * share
        )


class _Areas(NamedTuple):
    size: QSizeF
    board: QRectF  # the maze with its rim and banner
    tally: QRectF
    buttons: QRectF


def arrange(room: QSizeF, with_sand: bool) -> GnomeLayout:
    scale = min(1.3, max(1, _SMALL_ROOM / min(room.width(), room.height())))
    # The smallest scene is shown largest. Of those that tie, the later has the larger buttons.
    areas = min(reversed(list(_arrangements(room, scale))), key=lambda each: round(each.size.width()))
    maze = QRectF(areas.board.left() + RIM, areas.board.top() + RIM + _BANNER, MAZE, MAZE)
    tally = _largest([plan if with_sand else plan.without("sand") for plan in plans.TALLIES], areas.tally)
    signals = _largest(plans.SIGNALS, areas.buttons)
    choices = _largest(plans.CHOICES, areas.buttons)
    regions = {"score" if name in plans.SHELVES else name: place for name, place in tally.places.items()}
    regions |= {name: place for name, place in signals.places.items() if name in CHART}
    return GnomeLayout(areas.size, {"board": maze, **regions}, maze, tally, signals, choices)


def _largest(options: Sequence[Plan], area: QRectF) -> Group:
    """The first that is nearly as large as any."""
    best = max(plan.scale_in(area) for plan in options)
    plan = next(plan for plan in options if plan.scale_in(area) > 0.9 * best)
    return Group(plan.places(area, plan.scale_in(area)), plan.scale_in(area))


def _arrangements(room: QSizeF, scale: float) -> Iterator[_Areas]:
    column, strip = plans.TALLY_COLUMN.size.width() * scale, plans.TALLY_STRIP.size.height() * scale
    yield _in_a_corner(room, column, plans.ONE_ROW.size * scale)
    yield _side_by_side(room, column, plans.TWO_COLUMNS.size.width() * scale)
    for buttons in (plans.ONE_ROW, plans.TWO_ROWS):
        yield _stacked(room, strip, buttons.size * scale)


def _in_a_corner(room: QSizeF, tally_width: float, buttons: QSizeF) -> _Areas:
    """For half of a screen: the tally on the left, and the buttons under both."""
    size = shaped_like(room, max(tally_width + _WIDTH, buttons.width()), _HEIGHT + buttons.height())
    spare_across, spare_down = size.width() - tally_width - _WIDTH, size.height() - _HEIGHT - buttons.height()
    board = QRectF(tally_width + spare_across * 0.85, spare_down / 3, _WIDTH, _HEIGHT)
    tally = QRectF(0, board.top(), board.left(), _HEIGHT).adjusted(spare_across / 8, _BANNER, 0, 0)
    return _Areas(size, board, tally, QRectF(0, board.bottom(), size.width(), size.height() - board.bottom()))


def _side_by_side(room: QSizeF, tally_width: float, buttons_width: float) -> _Areas:
    size = shaped_like(room, tally_width + _WIDTH + buttons_width, _HEIGHT)
    sides = size.width() - _WIDTH
    board = QRectF(min(sides / 2, sides - buttons_width), (size.height() - _HEIGHT) / 2, _WIDTH, _HEIGHT)
    margin = (sides - tally_width - buttons_width) / 24
    tally = QRectF(0, board.top(), board.left(), _HEIGHT)
    buttons = QRectF(board.right(), board.top(), size.width() - board.right(), _HEIGHT)
    return _Areas(size, board, *(area.adjusted(margin, _BANNER, -margin, -RIM) for area in (tally, buttons)))


def _stacked(room: QSizeF, tally_height: float, buttons: QSizeF) -> _Areas:
    size = shaped_like(room, max(_WIDTH, buttons.width()), tally_height + _HEIGHT + buttons.height())
    spare = size.height() - tally_height - _HEIGHT - buttons.height()
    board = QRectF((size.width() - _WIDTH) / 2, tally_height + spare * 0.4, _WIDTH, _HEIGHT)
    tally = QRectF(0, 0, size.width(), board.top())
    return _Areas(size, board, tally, QRectF(0, board.bottom(), size.width(), size.height() - board.bottom()))
