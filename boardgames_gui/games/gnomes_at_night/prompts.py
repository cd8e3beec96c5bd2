"""What to tell the players to do, and the words that stand round the maze."""

from typing import NamedTuple

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import awaited_names
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, listed, sentences
from boardgames_gui.games.gnomes_at_night import hearing, verdicts
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    Ask,
    BoardPicked,
    CardTurned,
    Event,
    Fell,
    Found,
    Say,
    SeatsChanged,
    Signal,
    Signalled,
    Walked,
)
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.titles import board_title
from boardgames_gui.games.gnomes_at_night.words import SIGNALS, quoted

_PULL_ME: dict[Direction, Message] = {
    "north": Message("Pull me up!"),
    "east": Message("Pull me right!"),
    "south": Message("Pull me down!"),
    "west": Message("Pull me left!"),
}
_CHEERS = (Message("Hooray!"), Message("Well done!"), Message("Got it!"), Message("Wonderful!"))


class Banner(NamedTuple):
    text: Message | None
    seat: Seat | None = None  # whose colour it has


def prompt(frame: Frame[View]) -> Prompt:
    view = frame.view
    if view.card:
        treasure = LORE[view.card].the_name
        if len(view.sides) > 2:
            find = Message("{names}: find {treasure}", names=awaited_names(frame), treasure=treasure)
        else:
            find = Message("Find {treasure}", treasure=treasure)
        return Prompt(None, picture(view.card), find, aloud=False)  # it is `news`
    return verdicts.prompt(frame)


def treasures(count: int) -> Message:
    return counted("{count} treasure", "{count} treasures", count)


def score(view: View) -> Message:
    if view.phase == "play":
        return Message("{found} of {cards} found", found=len(view.found), cards=view.variant.cards)
    return treasures(sum(view.scores))


def wrong_treasure(view: View, cell: int) -> Message | None:
    """For a touch on one that is not the card's."""
    touched = hearing.other_treasure(view, cell)
    if not (touched and view.card):
        return None
    return Message(
        "That is {touched}. Find {treasure}!",
        touched=LORE[touched].the_name,
        treasure=LORE[view.card].the_name,
    )


def card_holder(view: View) -> Seat | None:
    """Which of this side's two players may move. A side of one needs no telling."""
    if not view.card or view.sides.count(view.header.side) < 2:
        return None
    return next((seat for seat in view.header.waiting_on if view.sides[seat] == view.header.side), None)


def banner(frame: Frame[View]) -> Banner:
    """The line above the maze."""
    view, chairs = frame.view, frame.chairs
    if heard := view.fresh_signal:
        return Banner(quoted(chairs[heard.seat].label, _spoken(heard.signal)), heard.seat)
    if view.card and len(view.sides) > 2 and not view.heard:
        return Banner(Message("{names}: your card!", names=awaited_names(frame)), card_holder(view))
    if view.legs:
        return Banner(Message("This is the way that you went"))
    return Banner(None)


def _spoken(signal: Signal) -> Message:
    if isinstance(signal, Ask):
        return _PULL_ME[signal.direction]
    return SIGNALS[signal.saying if isinstance(signal, Say) else "point"]


def news(event: Event, frame: Frame[View]) -> Message | None:
    """Only what both sides have been shown. A direction may be mirrored, so it is said only for a bot."""
    view = frame.view
    match event:
        case CardTurned(treasure, active):
            the_name = LORE[treasure].the_name
            if not active:
                return Message("Find {treasure}!", treasure=the_name)
            names = listed([frame.names[seat] for seat in active])
            return Message("{names}, find {treasure}!", names=names, treasure=the_name)
        case Found(treasure):
            return _cheer(view, treasure)
        case BoardPicked(_, board):
            return board_title(board)
        case SeatsChanged():
            return Message("You have swapped gnomes, and mazes.")
        case Walked(seat) if frame.chairs[seat].bot and hearing.was_pulled_as_asked(view):
            return _pull_news(frame, seat)
        case Fell():
            return Message("Oops! You both pulled at once, and the gnomes fell off. Take turns.")
        case Signalled(seat, kind) if view.card and not all(
            frame.chairs[s].bot for s in _listeners(view, seat)
        ):
            return _signal_news(frame, seat, kind)
    return None


def _cheer(view: View, treasure: Treasure) -> Message:
    """While the sand runs, the next card cannot wait for a story."""
    cheer, lore = _CHEERS[(len(view.found) - 1) % len(_CHEERS)], LORE[treasure]
    if view.variant.has_sand:
        return cheer
    return sentences(cheer, Message("You have {treasure}!", treasure=lore.the_name), lore.line)


def _pull_news(frame: Frame[View], puller: Seat) -> Message | None:
    """For a beginner, and only until it is plain what a pull is."""
    view, name = frame.view, frame.names[puller]
    is_first_card = not (view.found or view.scores) and frame.chair and frame.chair.is_little
    if view.variant.lesson or (is_first_card and not view.variant.has_sand):
        return Message("Whoosh! Your friend {name} pulled you through the wall.", name=name)
    return None


def _listeners(view: View, speaker: Seat) -> list[Seat]:
    return [seat for seat in view.header.waiting_on if seat != speaker]


def _signal_news(frame: Frame[View], seat: Seat, kind: str) -> Message | None:
    view, name = frame.view, frame.names[seat]
    if kind == "mine" and not view.variant.lesson:  # there the tips say it
        return Message("{name} can see it.", name=name)
    if kind == "not-mine" and not view.variant.lesson:
        return Message("{name} can’t see it.", name=name)
    if kind == "stuck":
        return Message("{name} can’t go that way. Try another.", name=name)
    if kind == "you-go":
        return Message("{name} says: you go!", name=name)
    if kind != "ask":
        return None
    direction = hearing.open_request(view, ours=False)
    if direction and frame.chairs[seat].bot:
        return _PULL_ME[direction]
    return Message("{name} needs a pull.", name=name)
