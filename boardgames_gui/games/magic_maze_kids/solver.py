"""Finds moves that finish a mission or reach a space, whoever holds the directions.

It is a weighted A* over where all the pawns stand. Its plans are short, though not always the shortest.
"""

from collections.abc import Collection, Generator, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.games.magic_maze_kids.estimate import At, estimate_for
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission

Plan = tuple[Move, ...]
Search = Generator[None, None, Plan | None]

MOVES_A_SLICE = 16  # a few milliseconds
MAX_POSITIONS = 60_000
_GREED = 2


@dataclass(frozen=True)
class Goal:
    """One of `pawns` stops on one of `cells`; or with no cells, two pawns meet."""

    pawns: tuple[int, ...]
    cells: frozenset[int] = frozenset()

    @classmethod
    def of(cls, forest: Forest, mission: Mission) -> "Goal":
        cells = frozenset(cell for cell, grown in forest.grows.items() if grown == mission.ingredient)
        return cls(tuple(map(forest.pawn, mission.heroes)), cells)


@dataclass(frozen=True)
class Problem:
    forest: Forest
    abilities: bool
    at: At
    goal: Goal
    shun: int | None = None  # a space on which no hero may stop
    not_first: tuple[int, Direction] | None = None  # a pawn and a direction that the plan must not open with
    first_by: Collection[Direction] = DIRECTIONS  # those with which it may open
    last_by: Collection[Direction] = DIRECTIONS  # and end
    most_positions: int = MAX_POSITIONS


def search(problem: Problem) -> Search:
    """Yields now and then, so that its caller can let the window draw."""
    plan = yield from _search(problem, only_blockers=True)
    return plan if plan is not None else (yield from _search(problem, only_blockers=False))


def _search(problem: Problem, only_blockers: bool) -> Search:
    estimate = estimate_for(problem.forest, problem.abilities, problem.goal.pawns, problem.goal.cells)
    order = count()
    came_by: dict[At, tuple[At, int, Direction] | None] = {problem.at: None}
    waiting = [(0, 0, 0, 0, problem.at)]
    while waiting and len(came_by) < problem.most_positions:
        _, _, _, moves, at = heappop(waiting)
        if estimate(at) == 0:
            return _trace(came_by, at)
        last = came_by[at]
        useful = [*problem.goal.pawns, *estimate.in_the_way(at), *([last[1]] if last else [])]
        for pawn, direction, stop in _moves(problem, at, useful if only_blockers else range(len(at))):
            after = (*at[:pawn], stop, *at[pawn + 1 :])
            may_open = direction in problem.first_by and (pawn, direction) != problem.not_first
            if after in came_by or not (moves or may_open):
                continue
            if (left := estimate(after)) or direction in problem.last_by:
                came_by[after] = at, pawn, direction
                heappush(waiting, (moves + 1 + _GREED * left, left, next(order), moves + 1, after))
                if len(came_by) % MOVES_A_SLICE == 0:
                    yield
    return None


def _moves(problem: Problem, at: At, pawns: Iterable[int]) -> Iterator[tuple[int, Direction, int]]:
    """The moves of these pawns and of whichever block them. Any other is nearly always a waste."""
    forest = problem.forest
    movers = list(dict.fromkeys(pawns))
    for pawn in movers:  # which grows
        shun = problem.shun if forest.pawns[pawn].is_hero else None
        for direction in DIRECTIONS:
            stops, _, blocker = way(forest, at, pawn, direction, problem.abilities)
            if blocker is not None and blocker not in movers:
                movers.append(blocker)
            for stop in stops:
                if stop != shun:
                    yield pawn, direction, stop


def _trace(came_by: dict[At, tuple[At, int, Direction] | None], at: At) -> Plan:
    plan = []
    while step := came_by[at]:
        plan.append(Move(step[1], step[2], at[step[1]]))
        at = step[0]
    return tuple(reversed(plan))
