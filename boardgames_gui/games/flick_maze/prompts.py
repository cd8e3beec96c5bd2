"""What to tell the players to do, and how each of them stands."""

from collections.abc import Container

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import PRESS_READY, waiting_for
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, in_context, sentences
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.fairy import has_a_fairy
from boardgames_gui.games.flick_maze.rules.state import SOLO_ROUNDS, State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.words import IN_THE_RING

_RACES = {
    "one-goal": Message("Be the first to stop in the ring!"),
    "two-goal": Message("Get both of your discs in the ring!"),
    "indirect": Message("Knock your white disc into the ring!"),
}
_PULL = {
    "finger": Message("Pull your disc back, and let go"),
    "launcher": Message("Pull the lever back, and let go"),
}
_PULL_ON_THE_BEAT = Message("Pull back, and let go when the rings meet")
_PRESS_ON_THE_BEAT = Message("Hold the stick back, and press when the rings meet")
_WAIT_THEN_BEAT = Message("Pull back. After the flag, flick when the rings meet")
_WAIT_THEN_PULL = {
    "finger": Message("Pull your disc back, and wait for the flag"),
    "launcher": Message("Pull the lever back, and wait for the flag"),
}
_HOLD_AND_PRESS = Message("Hold the stick back, and press to flick")
_WAIT_THEN_PRESS = Message("Hold the stick back, and press when the flag waves")


def prompt(frame: Frame[View], with_sticks: Container[Seat | None]) -> Prompt:
    """How to flick is said only until everyone here has done it. The shell says the result."""
    state = frame.view.state
    is_new = any(state.players[seat].last is None for seat in frame.here)
    match state.phase:
        case "lanes" if frame.awaited:
            return Prompt(None, "flick_maze/track", sentences(Message("Pick a lane."), PRESS_READY))
        case "lanes":
            return Prompt(None, "flick_maze/track", waiting_for(frame), aloud=False)
        case "over" if (winner := state.winner) is not None:
            won = Message("{player} wins the match!", player=frame.names[winner])
            return Prompt(winner, "flick_maze/rounds", won, aloud=False)
        case "over":
            stars = counted("You have {count} star!", "You have {count} stars!", state.stars)
            return Prompt(None, "flick_maze/rounds", stars, aloud=False)
        case "cheer" if state.replay:
            won = Message("{player} wins the round!", player=frame.names[state.replay.seat])
            return Prompt(state.replay.seat, "flick_maze/rounds", won)
        case "cheer":
            return Prompt(None, "flick_maze/replay", Message("At the very same moment! Play the round again"))
        case "countdown" if frame.here and all(_sways(frame, seat) for seat in frame.here):
            return Prompt(None, "flick_maze/stop", _WAIT_THEN_BEAT, is_new)
        case "countdown" if frame.here and all(seat in with_sticks for seat in frame.here):
            return Prompt(None, "flick_maze/stop", _WAIT_THEN_PRESS, is_new)
        case "countdown":
            return Prompt(None, "flick_maze/stop", _WAIT_THEN_PULL[state.variant.style], is_new)
    if state.is_halted:
        return Prompt(None, "flick_maze/stop", Message("Stop! A disc fell off the table"))
    if state.variant.real_time:
        return Prompt(None, f"flick_maze/mode-{state.variant.mode}", _RACES[state.variant.mode], is_new)
    return _in_turn(frame, state.to_flick[0], with_sticks)


def _in_turn(frame: Frame[View], seat: Seat, with_sticks: Container[Seat | None]) -> Prompt:
    state = frame.view.state
    style, is_first = state.variant.style, state.players[seat].last is None
    if seat in with_sticks:
        picture, how = "flick_maze/stick", _HOLD_AND_PRESS
    else:
        picture, how = f"flick_maze/style-{style}", _PULL[style]
    if _sways(frame, seat):
        how = _PRESS_ON_THE_BEAT if seat in with_sticks else _PULL_ON_THE_BEAT
    is_under_way = state.variant.mode == "turns" and state.disc_in_hand(seat) is None
    if seat not in frame.views or is_under_way:
        return Prompt(seat, picture, Message("{player} is flicking…", player=frame.names[seat]), aloud=False)
    if state.variant.mode == "solo":
        when = Message("Round {number} of {rounds}.", number=state.round, rounds=SOLO_ROUNDS)
        return Prompt(seat, picture, sentences(when, how), is_first)
    return Prompt(seat, picture, how if is_first else Message("Your turn to flick"), state.may_flick(seat))


def _sways(frame: Frame[View], seat: Seat) -> bool:
    return not (frame.view.state.players[seat].exact or has_a_fairy(frame.chairs[seat]))


def status_of(state: State, seat: Seat) -> Message | None:
    if state.phase == "lanes":
        return in_context("status", "Ready") if seat in state.ready else Message("Choosing a lane…")
    if state.variant.mode != "turns" or state.phase != "play":
        return None
    if seat not in state.contenders:
        return Message("Out of this round")
    if seat in state.scored:
        return IN_THE_RING
    return None if seat in state.to_flick else Message("Missed")


def discs_in(count: int) -> Message:
    """How a seat stands in two-goal."""
    return Message("{count} of 2 in", count=count)


def about_lane(lane: int, difficulty: Difficulty | None) -> Message:
    match difficulty:
        case "easy":
            return Message("Lane {number}, which is easy.", number=lane + 1)
        case "medium":
            return Message("Lane {number}, which is medium.", number=lane + 1)
        case "hard":
            return Message("Lane {number}, which is hard.", number=lane + 1)
    return Message("Lane {number}.", number=lane + 1)
