"""Moving the gnomes, falling off, and signalling."""

from itertools import pairwise

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules import moves, rounds
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Event, PointAt, Say, Signal, Walk
from boardgames_gui.games.gnomes_at_night.rules.state import (
    LONGEST_LEG,
    SIGNALS_KEPT,
    Heard,
    LastWalk,
    Leg,
    State,
)

TUG_MS = 150
_OLDEST_PRESS_MS = 2000
_OPENING_SIGNALS = 4  # whose side the treasure is on, and where: these are kept for as long as its card is up


def walk(state: State, seat: Seat, action: Walk, events: list[Event]) -> State:
    side = state.sides[seat]
    if action.seen != state.pulls[side]:
        raise Refused(Message("The gnomes had just moved. Look again!"))
    face, goal = state.board.faces[side], state.board.treasures[state.cards[0]]
    steps, cells = [state.direction_for(side, step) for step in action.steps], [state.at]
    for step in steps:
        if step not in face.exits[cells[-1]]:
            raise Refused(Message("That is a wall on your side."))
        cells.append(face.exits[cells[-1]][step])
        if cells[-1] == goal:
            break

    # Presses are compared by when they were made, so that a late arrival never looks like a tug.
    pressed_ms, last = min(state.now_ms, max(action.at_ms, state.now_ms - _OLDEST_PRESS_MS)), state.last
    tug = (
        last
        and state.sides[last.seat] != side
        and last.direction != steps[0]
        and abs(pressed_ms - last.at_ms) < TUG_MS
    )
    if tug and not state.content.variant.unbreakable:
        state, corner = rounds.go_to_a_corner(state)
        events.append(moves.Fell(corner))
        return replace(
            state, walks=state.walks + 1, legs=(*state.legs[:-1], Leg(state.cards[0], (state.at,)))
        )

    events.append(moves.Walked(seat, side, tuple(cells)))
    leg = Leg(state.cards[0], (*state.legs[-1].cells, *cells[1:])[-LONGEST_LEG:])
    state = replace(
        state,
        at=cells[-1],
        last=LastWalk(seat, steps[len(cells) - 2], pressed_ms),
        walks=state.walks + 1,
        pulls=(state.pulls[0] + side, state.pulls[1] + 1 - side),
        legs=(*state.legs[:-1], leg),
    )
    return rounds.win_card(state, events) if state.at == goal else state


def signal(state: State, seat: Seat, action: Signal, events: list[Event]) -> State:
    if isinstance(action, PointAt) and action.cell >= state.board.size**2:
        raise Refused(Message("That is not on the board."))
    if isinstance(action, Say):
        events.append(moves.Signalled(seat, action.saying))
    else:
        events.append(moves.Signalled(seat, "ask" if isinstance(action, Ask) else "point"))
    heard = (
        *state.heard,
        Heard(seat, state.signal_for(state.sides[seat], action), state.now_ms, state.at, state.walks),
    )
    return replace(state, heard=_less_one(heard) if len(heard) > SIGNALS_KEPT else heard)


def _less_one(heard: tuple[Heard, ...]) -> tuple[Heard, ...]:
    """The oldest that can be spared. A child may chatter before she shows the treasure, and that is kept."""
    showings = (
        (claim, point)
        for seat in dict.fromkeys(each.seat for each in heard)
        for claim, point in pairwise(index for index, each in enumerate(heard) if each.seat == seat)
        if heard[claim].signal == Say("mine") and isinstance(heard[point].signal, PointAt)
    )
    kept = next(showings, ())
    spare = next(index for index in range(_OPENING_SIGNALS, len(heard)) if index not in kept)
    return (*heard[:spare], *heard[spare + 1 :])
