"""The sand timer and the time marker."""

from msgspec.structs import replace

from boardgames_gui.games.magic_maze_kids.rules.missions import change, gather, lay_on_top
from boardgames_gui.games.magic_maze_kids.rules.moves import Event, Flipped, Lost, SandRanOut, Won
from boardgames_gui.games.magic_maze_kids.rules.pieces import TIME_SPACES
from boardgames_gui.games.magic_maze_kids.rules.state import State


def flip(state: State, events: list[Event]) -> State:
    """A hero has stopped on the marker."""
    position = state.position
    left = max(1, position.sand_after_flip(state.now_ms))
    events.append(Flipped(left))
    state = _move_marker(state, left, events)
    if position.next_flip_wins:
        events.append(Won(king=False))
        return change(state, phase="won")
    return state


def run(state: State, now_ms: int, events: list[Event]) -> State:
    while (ends := due(state)) is not None and ends <= now_ms:
        state = _run_out(replace(state, now_ms=ends), events)
    return state if state.position.phase in ("won", "lost") else replace(state, now_ms=now_ms)


def due(state: State) -> int | None:
    return state.position.sand_ends_ms if state.position.phase == "play" else None


def _run_out(state: State, events: list[Event]) -> State:
    position = state.position
    if position.challenges.dont_run_out:
        events.append(Lost("sand"))
        return change(state, phase="lost")
    if position.board.won_by_flips:
        events.append(SandRanOut("start-again"))
        at = tuple(figure.start for figure in position.forest.pawns)
        return change(
            state, phase="ready", ready=(), at=at, marker=0, sand_ends_ms=None, last=None, talk_window=True
        )
    if position.next_flip_loses:
        return _move_marker(state, 0, events)

    events.append(SandRanOut("another-card" if state.box else "same-card"))
    card = position.card
    if state.box:
        index, chance = state.chance.pick(range(len(state.box)))
        card, box = state.box[index], (*state.box[:index], *state.box[index + 1 :])
        state = replace(state, stack=(position.card, *state.stack), box=box, chance=chance)
    return gather(_move_marker(lay_on_top(state, card), position.challenges.sand_ms, events), events)


def _move_marker(state: State, sand_ms: int, events: list[Event]) -> State:
    position = state.position
    marker = (position.marker + 1) % TIME_SPACES
    state = change(state, marker=marker, sand_ends_ms=state.now_ms + sand_ms, talk_window=True)
    if position.next_flip_loses:
        events.append(Lost("marker"))
        return change(state, phase="lost")
    return state
