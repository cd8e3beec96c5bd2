"""The order in which a seat's "choose" key visits the pawns.

It goes by where they stand and what the card says, and never by a plan.
"""

import math

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.estimate import routes_alone
from boardgames_gui.games.magic_maze_kids.rules.moving import legal_moves
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.solver import Goal


def pawn_order(position: Position, seat: Seat) -> list[int]:
    """The mission's heroes, and then outwards from their way. Those that the seat cannot move come last."""
    forest, at = position.forest, position.at
    heroes = [pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero]
    goals = [Goal.of(forest, mission) for mission in position.open_missions]
    if position.phase != "play":
        return heroes
    goal = min(goals, key=lambda goal: position.lead not in goal.pawns, default=None)
    goal = goal or Goal(tuple(heroes), frozenset([position.marker_cell or 0]))

    def by_way_of(cell: int, hero: int, end: int) -> tuple[int, int]:
        """The moves, and then the spaces, that the hero would take through an empty forest."""
        routes = [
            routes_alone(forest, position.board.abilities, hero, start)[cell] for start in (at[hero], end)
        ]
        return sum(route.moves for route in routes), sum(route.cells.bit_count() for route in routes)

    def rank(pawn: int) -> tuple[bool, bool, tuple[int, int], float]:
        by_way_of_it = min(
            (
                by_way_of(at[pawn], hero, end)
                for hero in goal.pawns
                for end in goal.cells or {at[other] for other in goal.pawns if other != hero}
            ),
            default=(0, 0),
        )
        apart = min(math.dist(forest.place(at[pawn]), forest.place(at[hero])) for hero in goal.pawns)
        return not legal_moves(position, seat, pawn), pawn not in goal.pawns, by_way_of_it, apart

    return sorted(range(len(at)), key=rank)
