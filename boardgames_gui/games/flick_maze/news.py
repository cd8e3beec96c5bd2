"""What the narrator tells of a match: how one's own flick went, and who has scored."""

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.games.flick_maze import honours
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import SOLO_ROUNDS
from boardgames_gui.games.flick_maze.rules.view import View

_MISSES: dict[moves.Miss, Message] = {
    "short": Message("Too short! Pull back more."),
    "long": Message("Too far! Pull back less."),
    "wide": Message("So close! Just beside the ring."),
    "out": Message("Too far, and right out! Pull back less."),
    "jumped": Message("Too far, and over the wall! Pull back less."),
    "lost": Message("Too far, and off the table! Pull back less."),
    "fell": Message("Plop, into the gap! It needs to be fast and straight."),
}


def news(event: moves.Event, frame: Frame[View]) -> Message | None:
    return _in_a_race(event, frame) if frame.view.state.variant.real_time else _in_turns(event, frame)


def _in_turns(event: moves.Event, frame: Frame[View]) -> Message | None:
    match event:
        case moves.Missed(seat, how) if seat in frame.here:
            return _MISSES.get(how)
        case moves.Scored(seat, stars=0):
            return Message("{name} is in the ring!", name=frame.names[seat])
        case moves.Scored(_, stars):
            return counted("In the ring! {count} star.", "In the ring! {count} stars.", stars)
        case moves.Ranked():
            return honours.ceremony(frame.view.state, frame.chairs[0])
        case moves.GoAgain(seats, scored=True):
            return Message("{names} go again.", names=listed([frame.names[seat] for seat in seats]))
        case moves.RoundBegan(number) if frame.view.state.variant.mode == "solo" and number == SOLO_ROUNDS:
            return Message("The last round!")
    return None


def _in_a_race(event: moves.Event, frame: Frame[View]) -> Message | None:
    """Discs stop every second, so only a little one's are spoken of, and in a word."""
    match event:
        case moves.Signalled():
            return Message("Go!")
        case moves.Missed(seat, how) if seat in frame.here and frame.chairs[seat].is_little:
            if how == "short":
                return Message("Too short, {name}!", name=frame.names[seat])
            if how not in ("wide", "knocked", "fell"):
                return Message("Too far, {name}!", name=frame.names[seat])
    return None
