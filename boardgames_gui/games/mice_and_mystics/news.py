"""What the narrator tells of a chapter: its turning points, and how things go for the mice at this screen."""

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.names import authored_line
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.words import LUCKY, MiceWords

_AS_IN_THE_LOG = (
    events.Defeated,
    events.Captured,
    events.Returned,
    events.Joined,
    events.TrapSprung,
    events.SetOff,
)


def news(event: events.Event, frame: Frame[View]) -> Message | None:
    board = frame.view.board
    match event:
        case events.Surged():
            return Message("The cheese wheel is full. Look out!")
        case events.Narrated(_, text) if board.lesson and board.lesson.text == text:
            return authored_line(text)
        case events.PageTurned() if board.page + 1 == board.end_page:
            return Message("This is the last page. Hurry!")
        case events.GoalSet(text):
            return authored_line(text)
    if own := of_our_mice(event, frame):
        return own
    return MiceWords().event(event, frame.names) if isinstance(event, _AS_IN_THE_LOG) else None


def of_our_mice(event: events.Event, frame: Frame[View]) -> Message | None:
    """All that a phone tells, or every phone in the room would say the rest at once."""
    board = frame.view.board
    ours = [mouse.id for mouse in board.party if mouse.seat in frame.here]
    we_strike = board.turn is not None and board.turn.mouse in ours
    match event:
        case events.Blocked(who) if we_strike and who.id not in ours:
            return Message("{who} blocks it.", who=who.label)
        case events.Wounded(who) if we_strike and who.id not in ours and board.find(who.id):
            return Message("A hit!")
        case events.FigureEvent(who) if who.id in ours:
            return _of_our_own(event)
    return None


def _of_our_own(event: events.FigureEvent) -> Message | None:
    who = event.who.label
    match event:
        case events.Rolled(is_lucky=True):
            return LUCKY
        case events.Missed():
            return Message("Missed!")
        case events.Wounded(_, wounds):
            return counted(
                "Ouch! {who} loses {count} heart.", "Ouch! {who} loses {count} hearts.", wounds, who=who
            )
        case events.Found(_, card):
            return Message("{who} finds: {card}!", who=who, card=card.label)
        case events.FoundNothing():
            return Message("Nothing there, this time.")
        case events.Afflicted() | events.SlippedBack():
            return MiceWords().event(event, ())
    return None
