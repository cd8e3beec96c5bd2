"""Moving a pawn, and what its stop sets off."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.rules import sand
from boardgames_gui.games.magic_maze_kids.rules.forest import RIVER
from boardgames_gui.games.magic_maze_kids.rules.missions import change, gather
from boardgames_gui.games.magic_maze_kids.rules.moves import Event, Move, Moved
from boardgames_gui.games.magic_maze_kids.rules.pieces import name_of
from boardgames_gui.games.magic_maze_kids.rules.state import LastMove, Position, State


def why_not_move(position: Position, seat: Seat, move: Move) -> str | None:
    forest, way = position.forest, position.way(move.pawn, move.direction)
    here, figure = position.at[move.pawn], forest.pawns[move.pawn]
    if move.direction not in position.hands[seat]:
        return f"You do not hold {move.direction}. Ask whoever does."
    if move.to in way.stops:
        return None
    if way.stops or move.to != here:
        return f"{_capital(name_of(figure.kind))} cannot get there now. Someone may have been quicker."
    if way.blocker is not None:
        return f"{_capital(name_of(forest.pawns[way.blocker].kind))} is in the way."
    if (here, move.direction) in forest.paths:
        return f"{_capital(name_of(figure.kind))} stays on its own colour."
    ahead = forest.beside(here, move.direction)
    return (
        "That is the river."
        if ahead is not None and forest.marks[ahead] == RIVER
        else "No path goes that way."
    )


def move_pawn(state: State, seat: Seat, move: Move, events: list[Event]) -> State:
    position = state.position
    if reason := why_not_move(position, seat, move):
        raise Refused(reason)
    figure, ability = position.forest.pawns[move.pawn], position.way(move.pawn, move.direction).ability
    counts = position.counts(move.pawn, move.to)
    events.append(Moved(seat, move.pawn, figure.kind, move.direction, ability))
    state = change(
        state,
        at=position.with_pawn(move.pawn, move.to),
        last=LastMove(seat, move.pawn, move.direction, ability, counts is not None),
        lead=move.pawn if figure.is_hero else position.lead,
        talk_window=False,
    )
    state = gather(state, events)  # first, so that a move which both wins and ends the time is a win
    if state.position.phase == "play" and counts == "time":
        state = sand.flip(state, events)
    return state


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
