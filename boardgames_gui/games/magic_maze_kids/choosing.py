"""The order in which a seat's "choose" key visits the pawns.

It goes by where they stand and what the card says, and never by a plan.
"""

import math
from functools import lru_cache

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.estimate import At, routes_alone
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.solver import Goal


def pawn_order(position: Position, seat: Seat, mission: Mission | None) -> list[int]:
    """The mission's heroes, and then outwards from their way. Those that the seat cannot move come last."""
    forest, hand = position.forest, position.hands[seat]
    heroes = [pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero]
    if position.phase != "play":
        return heroes
    if mission:
        goal = Goal.of(forest, mission)
    else:
        goal = Goal(tuple(heroes), frozenset([position.marker_cell or 0]))
    order = _outwards(forest, position.board.abilities, position.at, goal)
    return sorted(order, key=lambda pawn: not any(position.way(pawn, way).stops for way in hand))


@lru_cache(maxsize=1)  # every seat at the screen asks after every step
def _outwards(forest: Forest, abilities: bool, at: At, goal: Goal) -> list[int]:
    journeys = [
        (routes_alone(forest, abilities, hero, at[hero]), routes_alone(forest, abilities, hero, end))
        for hero in goal.pawns
        for end in goal.cells or {at[other] for other in goal.pawns if other != hero}
    ]

    def by_way_of(cell: int) -> tuple[int, int]:
        """The moves, and then the spaces, that a hero would take through an empty forest."""
        halves = ((there[cell], on[cell]) for there, on in journeys)
        return min(
            ((a.moves + b.moves, a.cells.bit_count() + b.cells.bit_count()) for a, b in halves),
            default=(0, 0),
        )

    def rank(pawn: int) -> tuple[bool, tuple[int, int], float]:
        apart = min(math.dist(forest.place(at[pawn]), forest.place(at[hero])) for hero in goal.pawns)
        return pawn not in goal.pawns, by_way_of(at[pawn]), apart

    return sorted(range(len(at)), key=rank)
