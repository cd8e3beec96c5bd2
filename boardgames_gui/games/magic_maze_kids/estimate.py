"""The solver's guess at how many moves are left: the way for the heroes, and clearing that way."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.paths import way

At = tuple[int, ...]

_OFF_THE_BOARD = -1
_MOST_KEPT = 4096
_CORNERED = 5  # the guess for a pawn that cannot leave the way until a hero backs off


class Route(NamedTuple):
    moves: int
    cells: int  # a bit for each that it passes over or stops on

    def crosses(self, cell: int) -> bool:
        return bool(self.cells >> cell & 1)


def _spread(forest: Forest, abilities: bool, at: list[int], pawn: int) -> Iterator[tuple[int, Route]]:
    """Each space that one pawn can reach while the rest stand still, nearest first."""
    routes, edge = {at[pawn]: Route(0, 0)}, [at[pawn]]
    for at[pawn] in edge:  # which grows
        so_far = routes[at[pawn]]
        yield at[pawn], so_far
        for direction in DIRECTIONS:
            cells = so_far.cells
            for stop in way(forest, at, pawn, direction, abilities).stops:
                cells |= 1 << stop
                if stop not in routes:
                    routes[stop] = Route(so_far.moves + 1, cells)
                    edge.append(stop)


@lru_cache(maxsize=128)
def routes_alone(forest: Forest, abilities: bool, pawn: int, start: int) -> dict[int, Route]:
    at = [start if other == pawn else _OFF_THE_BOARD for other in range(len(forest.pawns))]
    return dict(_spread(forest, abilities, at, pawn))


class Estimate:
    """For one of `pawns` to stop on one of `cells`; or with no cells, for two pawns to meet."""

    def __init__(
        self, forest: Forest, abilities: bool, pawns: tuple[int, ...], cells: frozenset[int]
    ) -> None:
        self._forest, self._abilities, self._pawns, self._cells = forest, abilities, pawns, cells
        self._route = lru_cache(_MOST_KEPT)(self._find_route)
        self._clearing = lru_cache(_MOST_KEPT)(self._count_clearing)

    def __call__(self, at: At) -> int:
        heroes = tuple(at[pawn] for pawn in self._pawns)
        in_the_way = self.in_the_way(at)
        return self._route(heroes).moves + sum(self._clearing(heroes, pawn, at[pawn]) for pawn in in_the_way)

    def in_the_way(self, at: At) -> list[int]:
        route = self._route(tuple(at[pawn] for pawn in self._pawns))
        return [pawn for pawn, cell in enumerate(at) if route.crosses(cell) and pawn not in self._pawns]

    def _find_route(self, heroes: At) -> Route:
        forest, abilities = self._forest, self._abilities
        if self._cells:  # every move can be reversed, so it is as far there as back
            pairs = [
                (pawn, cell, end)
                for pawn, cell in zip(self._pawns, heroes, strict=True)
                for end in self._cells
            ]
            routes = [(routes_alone(forest, abilities, pawn, end)[cell], end) for pawn, cell, end in pairs]
            best, end = min(routes, key=lambda found: found[0].moves)
            return Route(best.moves, best.cells | 1 << end)
        one, other = (
            routes_alone(forest, abilities, *hero) for hero in zip(self._pawns, heroes, strict=True)
        )
        _, here, there = min((one[a].moves + other[b].moves, a, b) for (a, _), b in forest.paths.items())
        return Route(one[here].moves + other[there].moves, one[here].cells | other[there].cells)

    def _count_clearing(self, heroes: At, pawn: int, cell: int) -> int:
        standing = {**dict(zip(self._pawns, heroes, strict=True)), pawn: cell}
        at = [standing.get(other, _OFF_THE_BOARD) for other in range(len(self._forest.pawns))]
        ways_off = _spread(self._forest, self._abilities, at, pawn)
        return next(
            (route.moves for stop, route in ways_off if not self._route(heroes).crosses(stop)), _CORNERED
        )


@lru_cache(maxsize=4)
def estimate_for(forest: Forest, abilities: bool, pawns: tuple[int, ...], cells: frozenset[int]) -> Estimate:
    """Every bot at a table plans the same mission, so they share what has been worked out."""
    return Estimate(forest, abilities, pawns, cells)
