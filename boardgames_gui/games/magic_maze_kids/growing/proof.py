"""Proves that every mission and time space can be reached, wherever the heroes start.

1. Every move can be taken back, so whatever can be reached once can be reached for ever.
2. Heroes start outside the creatures' areas, so the creatures can always back into their nooks.
3. If that leaves the blank spaces joined, the heroes can walk to any of them. If it also leaves a lay-by,
   they can get there in any order. So all starts lead to one another, and any hero can stand in for any.
4. So it is enough that the solver, from one start and with no abilities, takes one hero to each ingredient
   and time space, and brings two together.
"""

from collections.abc import Generator, Iterator
from itertools import combinations

from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.pieces import HEROES
from boardgames_gui.games.magic_maze_kids.solver import Goal, Problem, search

_MOST_SLICES = 60  # for one goal. What takes the solver longer would keep bots and hints thinking too.


def prove(forest: Forest) -> Generator[None, None, bool]:
    goals = [Goal((0,), frozenset([cell])) for cell in (*forest.grows, *forest.clocks)] + [Goal((0, 1))]
    is_proved = _leaps_lead_back(forest) and _starts_are_alike(forest)
    for goal in goals:
        is_proved = is_proved and (yield from _solve(forest, goal))
    return is_proved


def _leaps_lead_back(forest: Forest) -> bool:
    """Walks and the Prince's jump always do. A leap is made only where there is no path to walk."""
    leaps = {
        (kind, here, there)
        for (kind, here, way), (there, _) in forest.leaps.items()
        if (here, way) not in forest.paths
    }
    return len(leaps) == len(forest.leaps) and all((kind, to, start) in leaps for kind, start, to in leaps)


def _starts_are_alike(forest: Forest) -> bool:
    clear = set(forest.spaces)
    for creature in (figure for figure in forest.pawns if not figure.is_hero):
        nooks = (cell for cell in sorted(creature.area & clear) if len(_beside(forest, cell, clear)) == 1)
        clear.discard(next(nooks, creature.start))
    reached = [min(forest.blanks)]
    for cell in reached:  # which grows
        reached += _beside(forest, cell, clear).difference(reached)
    return forest.blanks <= set(reached) and any(_is_a_lay_by(forest, cell, clear) for cell in reached)


def _beside(forest: Forest, cell: int, clear: set[int]) -> set[int]:
    return clear.intersection(forest.paths.get((cell, way)) for way in DIRECTIONS)


def _is_a_lay_by(forest: Forest, fork: int, clear: set[int]) -> bool:
    """One hero can step aside here, with room on either hand for all the others to pass."""
    return any(
        not set(one) & set(other) and _beside(forest, fork, clear).difference(one, other)
        for one, other in combinations(_lanes(forest, (fork,), clear), 2)
    )


def _lanes(forest: Forest, so_far: tuple[int, ...], clear: set[int]) -> Iterator[tuple[int, ...]]:
    if len(so_far) == len(HEROES):
        yield so_far[1:]
        return
    for cell in _beside(forest, so_far[-1], clear).difference(so_far):
        yield from _lanes(forest, (*so_far, cell), clear)


def _solve(forest: Forest, goal: Goal) -> Generator[None, None, bool]:
    searching = search(Problem(forest, False, tuple(figure.start for figure in forest.pawns), goal))
    try:
        for _ in range(_MOST_SLICES):
            yield
            next(searching)
    except StopIteration as done:
        return done.value is not None
    return False
