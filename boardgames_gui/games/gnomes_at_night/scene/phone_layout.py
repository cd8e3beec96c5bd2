"""On a phone the maze runs from edge to edge, and the loot is left to the big screen."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.gnomes_at_night.scene.chart import CHART
from boardgames_gui.games.gnomes_at_night.scene.interlude import READY_HEIGHT, TILE
from boardgames_gui.games.gnomes_at_night.scene.layout import MAZE, Between, GnomeLayout, Group
from boardgames_gui.games.gnomes_at_night.scene.plans import BUTTON, Plan
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import grid, shaped_like

_BOARD = MAZE + 12  # with as much of the outer walls as must be seen
_FINGER = 46  # pixels
_GAP = 8


class _Way(NamedTuple):
    """What stands before the maze and after it: above and below, or to its left and right."""

    is_upright: bool
    before: Plan | None
    after: Plan


_WAYS = (
    _Way(True, Plan("card sand them"), Plan("us mine not-mine you-go")),
    _Way(False, None, Plan("card sand", "them", "us", "mine not-mine you-go")),
    _Way(False, Plan("card sand", "them"), Plan("us", "mine not-mine", "you-go")),
)


def arrange_round(room: QSizeF, with_sand: bool) -> GnomeLayout:
    """The largest maze, and then the largest buttons."""
    layouts = (_laid_out(room, way, with_sand) for way in _WAYS)
    return min(layouts, key=lambda layout: (round(layout.size.width()), -layout.signals.scale))


def _laid_out(room: QSizeF, way: _Way, with_sand: bool) -> GnomeLayout:
    def along(size: QSizeF) -> float:
        return size.height() if way.is_upright else size.width()

    def across(size: QSizeF) -> float:
        return along(size.transposed())

    def part(start: float, length: float) -> QRectF:
        if way.is_upright:
            return QRectF(0, start, size.width(), length)
        return QRectF(start, 0, length, size.height())

    plans = [plan if with_sand else plan.without("sand") for plan in (way.before, way.after) if plan]
    written = sum(along(plan.size) for plan in plans)
    # In a squarish room the maze gives way, until the buttons have room for a finger.
    least = _FINGER / BUTTON.width()
    side = min(across(room), max(along(room) - written * least, along(room) / 4))
    size = room * (_BOARD / side)
    spare = along(size) - _BOARD
    start = spare * along(plans[0].size) / written if way.before else 0
    areas = [part(0, start), part(start + _BOARD, spare - start)][-len(plans) :]
    scale = min(plan.scale_in(area) for plan, area in zip(plans, areas, strict=True))
    places: dict[str, QRectF] = {}
    for plan, area in zip(plans, areas, strict=True):
        places |= plan.places(area, scale)
    maze, parts = around(part(start, _BOARD).center(), MAZE), Group(places, scale)
    regions = {name: place for name, place in places.items() if name in CHART}
    return GnomeLayout(size, {"board": maze, **regions}, maze, parts, parts, _for_the_routes(parts))


def _for_the_routes(signals: Group) -> Group:
    places = signals.places
    ready = around(places["us"].center(), places["mine"].width(), places["mine"].height())
    instead = {"earlier": "mine", "later": "not-mine", "routes": "you-go", "legend": "them"}
    return Group({"ready": ready} | {name: places[old] for name, old in instead.items()}, signals.scale)


def arrange_between(room: QSizeF, is_over: bool) -> GnomeLayout:
    """For the loot or the party. The scene is smaller than a round's, so the same buttons come out larger."""
    width, height, is_upright = TILE.width(), TILE.height(), room.height() > room.width()
    size = shaped_like(room, *((570, 700) if is_upright else (850, 530)))
    middle, row = size.width() / 2, size.height() - height / 2 - _GAP
    if is_upright:
        ready, boards = QPointF(middle, row - height - 2 * _GAP), QPointF(middle, row)
        seats, routes = ready - QPointF(222, 0), ready + QPointF(222, 0)
        clear = QRectF(0, 0, size.width(), ready.y() - height / 2)
    else:
        column = size.width() - READY_HEIGHT * 1.55 - 2 * _GAP
        ready, boards = QPointF(column, row - height - 2 * _GAP), QPointF(column - 3.4 * width, row)
        seats, routes = QPointF(column, row), QPointF(column + width + _GAP, row)
        clear = QRectF(0, 0, 2 * column - size.width(), row - height / 2 + 20)
    if is_over:
        clear = QRectF(QPointF(), size)
        routes = QPointF(size.width() - width / 2 - _GAP, row)
    between = Between(
        clear,
        ready,
        grid(around(boards, 5 * width, height), 5, 1),
        around(seats, width, height),
        around(routes, width, height),
    )
    layout = arrange_round(room, with_sand=False)
    return replace(layout, size=size, regions={"board": clear}, is_over=is_over, between=between)
