"""A touch on a space sets a pawn off towards it, as far as the first corner."""

from collections.abc import Sequence

from boardgames_gui.core.directions import DIRECTIONS, OPPOSITE, Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.rules.state import Position

_OFF_THE_BOARD = -1


def heroes_for(position: Position, cell: int) -> list[int]:
    """Those whom the card sends to that space."""
    forest, missions = position.forest, position.open_missions
    return [forest.pawn(one.heroes[0]) for one in missions if forest.grows.get(cell) == one.ingredient]


def pawn_for(position: Position, chosen: int, cell: int) -> int:
    """An ingredient on the card calls its own hero, and a space that a creature cannot reach calls a hero."""
    forest, called = position.forest, heroes_for(position, cell)
    if called and chosen not in called:
        return called[0]
    return chosen if cell in forest.pawns[chosen].area else position.lead or 0


def nearest_for(position: Position, pawns: Sequence[int], cell: int) -> int | None:
    """Of those that one move would take there, the one with the least far to go."""
    ways = [(pawn, position.way(pawn, direction).stops) for pawn in pawns for direction in DIRECTIONS]
    steps = {pawn: stops.index(cell) for pawn, stops in ways if cell in stops}
    return min(steps, key=steps.__getitem__, default=None)


def comes_later(position: Position, cell: int) -> bool:
    """The card asks for what grows there, but not yet."""
    waiting = (mission for mission, done in zip(position.card, position.done, strict=True) if not done)
    is_on_the_card = any(mission.ingredient == position.forest.grows.get(cell) for mission in waiting)
    return is_on_the_card and not heroes_for(position, cell)


def to_the_next_turn(position: Position, pawn: int, direction: Direction) -> Move:
    """As far as there is nothing to decide. A pawn that cannot go that way stays, for the rules to refuse."""
    stops = position.way(pawn, direction).stops or (position.at[pawn],)
    sides = [side for side in DIRECTIONS if side not in (direction, OPPOSITE[direction])]
    turns = (stop for stop in stops if any((stop, side) in position.forest.paths for side in sides))
    ends = (stop for stop in stops if position.counts(pawn, stop) == "mission")
    return Move(pawn, direction, min([*turns, *ends, stops[-1]], key=stops.index))


def move_towards(position: Position, seat: Seat, pawn: int, cell: int) -> Move | None:
    """It may be someone else's, or be blocked, so that the player can be told. None if no way leads there."""
    if move := _first_move(position, seat, position.at, pawn, cell):
        return move
    alone = [at if other == pawn else _OFF_THE_BOARD for other, at in enumerate(position.at)]
    if not (move := _first_move(position, seat, alone, pawn, cell)):
        return None
    stops = position.way(pawn, move.direction).stops or (position.at[pawn],)
    return move if move.to in stops else Move(pawn, move.direction, stops[-1])


def _first_move(position: Position, seat: Seat, others: Sequence[int], pawn: int, cell: int) -> Move | None:
    """Of the way with the fewest moves, while the other pawns stand still. The seat's own win a tie."""
    directions = sorted(DIRECTIONS, key=lambda direction: direction not in position.hands[seat])
    at, edge = list(others), [others[pawn]]
    began_with: dict[int, Move | None] = {at[pawn]: None}
    for at[pawn] in edge:  # which grows
        for direction in directions:
            for stop in way(position.forest, at, pawn, direction, position.board.abilities).stops:
                if stop not in began_with:
                    began_with[stop] = began_with[at[pawn]] or Move(pawn, direction, stop)
                    edge.append(stop)
    return began_with.get(cell)
