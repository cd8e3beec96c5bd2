"""Moving a pawn, and what its stop sets off."""

from msgspec.structs import replace

from boardgames_gui.core.directions import OPPOSITE, Direction
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules import sand
from boardgames_gui.games.magic_maze_kids.rules.forest import BRIDGES, RIVER
from boardgames_gui.games.magic_maze_kids.rules.missions import change, gather
from boardgames_gui.games.magic_maze_kids.rules.moves import Event, Move, Moved
from boardgames_gui.games.magic_maze_kids.rules.names import CAPITALISED_NAMES, DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability
from boardgames_gui.games.magic_maze_kids.rules.state import LastMove, Position, State, is_met


def legal_moves(position: Position, seat: Seat, pawn: int) -> list[Move]:
    hand = position.hands[seat]
    return [Move(pawn, direction, stop) for direction in hand for stop in position.way(pawn, direction).stops]


def leap_of(position: Position, move: Move) -> Ability | None:
    """The ability by which the move leaps to its space. None is a walk."""
    return position.way(move.pawn, move.direction).ability


def turns_after(position: Position, seat: Seat, move: Move) -> list[Direction]:
    """The paths that lead off to the side where a walk ends, and that the same seat may take."""
    if leap_of(position, move):
        return []
    straight = (move.direction, OPPOSITE[move.direction])
    return [
        turn
        for turn in position.hands[seat]
        if turn not in straight and (move.to, turn) in position.forest.paths
    ]


def why_not_move(position: Position, seat: Seat, move: Move) -> Message | None:
    forest, way = position.forest, position.way(move.pawn, move.direction)
    here, name = position.at[move.pawn], CAPITALISED_NAMES[forest.pawns[move.pawn].kind]
    if move.direction not in position.hands[seat]:
        direction = DIRECTION_NAMES[move.direction]
        return Message("A friend has the arrow that points {direction}. Ask them!", direction=direction)
    if move.to in way.stops:
        return None
    if way.stops or move.to != here:
        return Message("{pawn} cannot get there now. Someone may have been quicker.", pawn=name)
    if way.blocker is not None:
        return Message("Move {pawn} out of the way first.", pawn=NAMES[forest.pawns[way.blocker].kind])
    if (here, move.direction) in forest.paths:
        return Message("{pawn} stays on its own colour.", pawn=name)
    ahead = forest.beside(here, move.direction)
    if ahead is not None and forest.marks[ahead] == RIVER:
        if forest.marks[here] in BRIDGES:
            return Message("That is the river. Go along the bridge.")
        return Message("That is the river. Look for a bridge.")
    return Message("No path goes that way. Try another way.")


def show_meaning(state: State, seat: Seat, move: Move | None) -> State:
    """Each seat has at most one: its own, or one that it is asked for."""
    position = state.position
    moves = (move,) if move and can_be_made(position, move) else ()
    hand = position.hands[position.holder(moves[0].direction) if moves else seat]
    return replace(state, meant=(*(meant for meant in state.meant if meant.direction not in hand), *moves))


def can_be_made(position: Position, move: Move) -> bool:
    """By whoever holds its direction. The move may name a pawn that is not there."""
    seat = position.holder(move.direction)
    return (
        position.phase == "play" and move.pawn < len(position.at) and not why_not_move(position, seat, move)
    )


def loses_time(position: Position, move: Move, now_ms: int) -> bool:
    """A step that also completes a mission is held up only if it would lose the game."""
    if not can_be_made(position, move) or position.counts(move.pawn, move.to) != "time":
        return False
    at = position.with_pawn(move.pawn, move.to)
    completes = any(is_met(position.forest, at, mission) for mission in position.open_missions)
    return position.flip_is_bad(now_ms) and (position.next_flip_loses or not completes)


def move_pawn(state: State, seat: Seat, move: Move, events: list[Event]) -> State:
    position = state.position
    if reason := why_not_move(position, seat, move):
        raise Refused(reason)
    figure, ability = position.forest.pawns[move.pawn], leap_of(position, move)
    counts = position.counts(move.pawn, move.to)
    events.append(Moved(seat, move.pawn, figure.kind, move.direction, ability))
    state = change(
        replace(state, meant=()),
        at=position.with_pawn(move.pawn, move.to),
        last=LastMove(seat, move.pawn, move.direction, ability, counts is not None),
        lead=move.pawn if figure.is_hero else position.lead,
        talk_window=False,
    )
    state = gather(state, events)  # first, so that a move which both wins and ends the time is a win
    if state.position.phase == "play" and counts == "time":
        state = sand.flip(state, events)
    return state
