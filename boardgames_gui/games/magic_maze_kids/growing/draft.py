"""One try at a forest. It has all that its level needs, but may be ugly, too easy or too hard."""

from itertools import product
from random import Random

from boardgames_gui.games.magic_maze_kids.growing.dens import dig_dens
from boardgames_gui.games.magic_maze_kids.growing.lanes import lay_lanes, plant_trees
from boardgames_gui.games.magic_maze_kids.growing.levels import Level
from boardgames_gui.games.magic_maze_kids.growing.plot import Place, Plot, Unfit, apart, round_about
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.forest import BLANK, CLOCKS, HERO_MARKS, RIVER, TREES, TUNNELS


def draft(like: Board, level: Level, random: Random) -> Plot:
    """Raises Unfit."""
    plot = Plot(like.forest.width, like.forest.height, random.choice(level.rivers))
    dig_dens(plot, level.dens, like.timed, random)
    _build_bridges(plot, level, random)
    if like.abilities:
        _dig_hidden_path(plot, random)
    for mark in level.portals:
        _open_portals(plot, mark, random)
    plant_trees(plot, level.trees, like.timed, random)
    lay_lanes(plot, level.loops, random)
    if like.timed:
        _set_clocks(plot, random)
    _stand_heroes(plot, sum(figure.is_hero for figure in like.forest.pawns), random)
    return plot


def _one_of(choices: list[tuple[Place, ...]], random: Random) -> tuple[Place, ...]:
    if not choices:
        raise Unfit
    return random.choice(choices)


def _build_bridges(plot: Plot, level: Level, random: Random) -> None:
    y, (least, most) = plot.river, level.bridges_apart
    sites = [
        (x, y) for x in range(1, plot.width - 1) if plot.is_open((x, y - 1)) and plot.is_open((x, y + 1))
    ]
    pair = _one_of([pair for pair in product(sites, sites) if least <= apart(*pair) <= most], random)
    for (x, _), mark in zip(pair, level.bridges, strict=True):
        plot.marks[x, y] = mark
        plot.sealed.add((x, y))
        for bank in (x, y - 1), (x, y + 1):
            plot.join((x, y), bank)
            plot.porches.add(bank)


def _dig_hidden_path(plot: Plot, random: Random) -> None:
    """It goes under a tree on each bank and the river between, so that its stones cover no lane."""
    y = plot.river
    north, south = (
        [
            (x, y + 2 * way)
            for x in range(1, plot.width - 1)
            if plot.is_free((x, y + way)) and plot.is_free((x, y + 2 * way))
        ]
        for way in (-1, 1)
    )
    bridges = [x for x in range(plot.width) if plot.paths[x, y]]
    pairs: list[tuple[Place, ...]] = [
        (one, other)
        for one, other in product(north, south)
        if abs(one[0] - other[0]) <= 2 and all((x < one[0]) == (x < other[0]) for x in bridges)
    ]
    for (x, end), way, arrow in zip(_one_of(pairs, random), (1, -1), "v^", strict=True):
        plot.marks[x, end], plot.marks[x, end + way] = TUNNELS[0], TREES
        plot.arrows[2 * x, 2 * end + way] = arrow


def _open_portals(plot: Plot, mark: str, random: Random) -> None:
    """`a` is at the top and the bottom, and `b` at the sides. Twins are on different banks."""
    right, bottom = plot.width - 1, plot.height - 1
    pairs: list[tuple[Place, ...]]
    if mark == "a":
        pairs = [((x, 0), (twin, bottom)) for x in range(3, right - 2) for twin in (x, right - x)]
    else:
        pairs = [((0, y), (right, bottom - y)) for y in range(1, bottom)]
    for place in _one_of([pair for pair in pairs if all(_has_room(plot, end) for end in pair)], random):
        plot.marks[place] = mark


def _has_room(plot: Plot, place: Place) -> bool:
    """A portal beside a stairway or the river is a jumble of signs."""
    beside = (plot.marks.get(near, BLANK) for near in round_about(place))
    return plot.is_free(place) and not any(mark in TUNNELS + RIVER for mark in beside)


def _set_clocks(plot: Plot, random: Random) -> None:
    """Clockwise from the lower right, and never on a bend, where a hero could not help stopping."""
    right, bottom = plot.width - 1, plot.height - 1
    for mark, corner in zip(CLOCKS, ((right, bottom), (0, bottom), (0, 0), (right, 0)), strict=True):
        sites: list[tuple[Place, ...]] = [
            (place,)
            for place in plot.marked(BLANK)
            if place[1] == corner[1] and apart(place, corner) <= 3 and _is_quiet(plot, place)
        ]
        plot.marks[_one_of(sites, random)[0]] = mark


def _is_quiet(plot: Plot, place: Place) -> bool:
    return plot.is_straight(place) and all(plot.marks[other] == BLANK for other in plot.paths[place])


def _stand_heroes(plot: Plot, heroes: int, random: Random) -> None:
    """Towards the middle, half on each bank, not beside another pawn, and with no head off the top."""
    marks, middle = list(HERO_MARKS)[:heroes], plot.width // 2
    for index, mark in enumerate(random.sample(marks, heroes)):
        aim = middle + (0 if heroes == 2 else (-1, 1)[index // 2] * 2), plot.river + (-2, 2)[index % 2]
        places = [
            place
            for place in plot.marked(BLANK)
            if place[1]
            and plot.is_open(place)
            and not any(plot.marks.get(near, "").isupper() for near in round_about(place))
        ]
        if not places:
            raise Unfit
        plot.marks[min(places, key=lambda place: apart(place, aim) + 2 * random.random())] = mark
