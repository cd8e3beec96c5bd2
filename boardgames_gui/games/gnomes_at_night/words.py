"""Gnomes at Night in sentences. None of them says anything about a wall."""

from collections.abc import Sequence

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import PRESS_READY
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message, counted, in_context, listed, sentences
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.lore import LORE, verdict
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.state import Content
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.titles import board_title

SIGNALS = {
    "mine": Message("I can see it!"),
    "not-mine": Message("I can’t see it!"),
    "you-go": Message("You go!"),
    "i-go": Message("I’ll go!"),
    "stuck": Message("I can’t go that way!"),
    "ask": Message("Pull me this way!"),
    "point": Message("Over here!"),
}
_ASK_TO_BE_PULLED: dict[Direction, Message] = {
    "north": Message("Walk up into the wall, to ask for a pull."),
    "east": Message("Walk right into the wall, to ask for a pull."),
    "south": Message("Walk down into the wall, to ask for a pull."),
    "west": Message("Walk left into the wall, to ask for a pull."),
}
_HOW_TO_SAY: dict[moves.Saying, Message] = {
    "mine": Message("Show your friend where the treasure is."),
    "not-mine": Message("Tell your friend that you cannot see the treasure."),
    "you-go": Message("Tell your friend to lead the way."),
    "i-go": Message("Point at your own gnome, to say that you will lead."),
    "stuck": Message("Try the footprints. If you cannot go there, your friend is told."),
}
_STEPS: dict[Direction, Message] = {
    "north": in_context("step of a route", "up"),
    "east": in_context("step of a route", "right"),
    "south": in_context("step of a route", "down"),
    "west": in_context("step of a route", "left"),
}


def quoted(name: Message, words: Message) -> Message:
    return Message("{name}: “{words}”", name=name, words=words)


def how_to_signal(signal: moves.Say | moves.Ask) -> Message:
    if isinstance(signal, moves.Say):
        return _HOW_TO_SAY[signal.saying]
    return _ASK_TO_BE_PULLED[signal.direction]


def _how_to_walk(steps: Sequence[Direction]) -> Message:
    """Three steps are as many as a child can keep in mind."""
    first, *rest = (_STEPS[step] for step in steps[:3])
    if not rest:
        return Message("Go {first}.", first=first)
    if len(rest) == 1:
        return Message("Go {first}, then {second}.", first=first, second=rest[0])
    return Message("Go {first}, then {second}, then {third}.", first=first, second=rest[0], third=rest[1])


class GnomeWords:
    def event(self, event: moves.Event, names: Sequence[Message]) -> Message:
        match event:
            case moves.RoundBegan(number, corner):
                return Message("Round {number} starts at corner {corner}.", number=number, corner=corner + 1)
            case moves.CardTurned(treasure, active):
                find = Message("Find {treasure}.", treasure=LORE[treasure].the_name)
                if not active:
                    return find
                whose = listed([names[seat] for seat in active])
                return sentences(find, Message("This card is for {names}.", names=whose))
            case moves.Walked(seat, _, cells):
                return counted(
                    "{name} moves the gnomes {count} step.",
                    "{name} moves the gnomes {count} steps.",
                    len(cells) - 1,
                    name=names[seat],
                )
            case moves.Signalled(seat, kind):
                return quoted(names[seat], SIGNALS[kind])
            case moves.Fell(corner):
                return Message(
                    "You both pulled at once! The gnomes fall off, and climb back at corner {corner}.",
                    corner=corner + 1,
                )
            case moves.Found(treasure):
                lore = LORE[treasure]
                return sentences(Message("You have {treasure}!", treasure=lore.the_name), lore.line)
            case moves.RoundEnded(score):
                return counted(
                    "The round is over, with {count} treasure found.",
                    "The round is over, with {count} treasures found.",
                    score,
                )
            case moves.BoardPicked(seat, board):
                return Message("{name} picks: {board}.", name=names[seat], board=board_title(board))
            case moves.SeatsChanged(seat):
                return Message("{name} changes the seats.", name=names[seat])
            case moves.Judged(total):
                return sentences(Message("That makes {total} of 36.", total=total), verdict(total))

    def actor(self, event: moves.Event) -> Seat | None:
        if isinstance(event, moves.Walked | moves.Signalled | moves.BoardPicked | moves.SeatsChanged):
            return event.seat
        return None

    def advice(self, action: moves.Action, view: View, names: Sequence[Message]) -> Message:
        match action:
            case moves.Walk(steps):
                return _how_to_walk(steps)
            case moves.Say("stuck") if not hearing.open_request(view, ours=False):
                return how_to_signal(moves.Say("you-go"))
            case moves.Say() | moves.Ask():
                return how_to_signal(action)
            case moves.PointAt():
                return Message("Point at the treasure.")
        return PRESS_READY

    def notes(self, setup: Setup[Content]) -> Sequence[Message]:
        return []
