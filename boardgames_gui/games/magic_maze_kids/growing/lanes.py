"""The paths of a new forest. All open ground is joined up, and hedges then part it into lanes."""

from random import Random

from boardgames_gui.games.magic_maze_kids.growing.plot import Place, Plot, Unfit, apart, round_about
from boardgames_gui.games.magic_maze_kids.rules.forest import BLANK, TREES


def plant_trees(plot: Plot, count: int, inside_a_ring: bool, random: Random) -> None:
    """Where the ground is most open, since a tree parts lanes more prettily than a hedge does."""
    for _ in range(count):
        trees = plot.marked(TREES)
        places = [
            place
            for place in plot.marks
            if plot.is_free(place) and not (inside_a_ring and plot.is_on_the_rim(place))
        ]
        choices = [
            place
            for place in random.sample(places, min(8, len(places)))
            if all(apart(place, tree) > 1 for tree in trees) and _is_walked_round(plot, place)
        ]
        if choices:
            plot.plant(max(choices, key=lambda place: sum(map(plot.is_open, _ring_round(place)))))


def _ring_round(place: Place) -> list[Place]:
    steps = (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)
    return [(place[0] + across, place[1] + down) for across, down in steps]


def _is_walked_round(plot: Plot, place: Place) -> bool:
    """Its open neighbours are in one run, so a tree here cuts nothing off."""
    ring = list(map(plot.is_open, _ring_round(place)))
    return sum(here and not ring[index - 1] for index, here in enumerate(ring)) <= 1


def lay_lanes(plot: Plot, loops: int, random: Random) -> None:
    for place in filter(plot.is_open, plot.marks):
        for other in filter(plot.is_open, round_about(place)[1:3]):
            plot.join(place, other)
    _trim(plot)
    ashore = [place for place in plot.spaces if place[1] != plot.river]
    if len(plot.bank_of(ashore[0]) | plot.bank_of(ashore[-1])) < len(ashore):
        raise Unfit
    yards = list(plot.squares())
    for sides in random.sample(yards, len(yards)):
        if all(one in plot.paths[other] for one, other in sides):
            beside = {side for yard in plot.squares() if yard != sides for side in yard}
            plot.part(*max(sides, key=lambda side: _merit(plot, *side) + (side in beside) + random.random()))
    _break_loops(plot, loops, random)
    _trim(plot)


def _merit(plot: Plot, one: Place, other: Place) -> float:
    """Of a hedge between these. It should leave long lanes, and none that leads nowhere."""
    plot.part(one, other)
    ends = sum(0.7 * plot.is_straight(end) - 4 * (len(plot.paths[end]) == 1) for end in (one, other))
    plot.join(one, other)
    return ends


def _break_loops(plot: Plot, loops: int, random: Random) -> None:
    ashore = [place for place in plot.spaces if place[1] != plot.river]
    sides = [(one, other) for one in ashore for other in plot.paths[one] if one < other]
    sides = [(one, other) for one, other in sides if other[1] != plot.river]
    spare = len(sides) - (len(ashore) - 2) - loops
    forks = [side for side in sides if all(plot.is_open(end) and len(plot.paths[end]) > 2 for end in side)]
    for one, other in random.sample(forks, len(forks)):
        if spare > 0 and len(plot.paths[one]) > 2 and len(plot.paths[other]) > 2:
            plot.part(one, other)
            if other in plot.bank_of(one):
                spare -= 1
            else:
                plot.join(one, other)


def _trim(plot: Plot) -> None:
    """Trees grow over every lane that leads to nothing."""
    ends = plot.marked(BLANK)
    for place in ends:  # which grows
        if plot.marks[place] == BLANK and len(plot.paths[place]) < 2:
            if place in plot.porches:
                raise Unfit
            ends += plot.paths[place]
            plot.plant(place)
