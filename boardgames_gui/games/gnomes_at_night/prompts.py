"""What to tell the players to do, and the words that stand round the maze."""

from typing import NamedTuple

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import awaited_names
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, listed, sentences
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.lore import LORE, verdict
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    Ask,
    CardTurned,
    Event,
    Fell,
    Say,
    Signal,
    Signalled,
)
from boardgames_gui.games.gnomes_at_night.rules.pieces import ROUNDS
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.words import SIGNALS, quoted

_PULL_ME: dict[Direction, Message] = {
    "north": Message("Pull me up!"),
    "east": Message("Pull me right!"),
    "south": Message("Pull me down!"),
    "west": Message("Pull me left!"),
}


class Banner(NamedTuple):
    text: Message | None
    seat: Seat | None = None  # whose colour it has


def prompt(frame: Frame[View]) -> Prompt:
    view = frame.view
    if view.phase == "over":
        return Prompt(None, picture("queen-pleased"), _result(view))
    if view.card:
        treasure = LORE[view.card].the_name
        if len(view.sides) > 2:
            find = Message("{names}: find {treasure}", names=awaited_names(frame), treasure=treasure)
        else:
            find = Message("Find {treasure}", treasure=treasure)
        return Prompt(None, picture(view.card), find, aloud=False)  # it is `news`
    if len(view.header.waiting_on) == len(view.sides):
        press = Message("{round}: press Ready", round=round_name(view))
    else:
        press = Message("{round}: {names}, press Ready", round=round_name(view), names=awaited_names(frame))
    return Prompt(None, "common/play", sentences(_last_round(view), press))


def _last_round(view: View) -> Message | None:
    if not view.scores:
        return None
    if (found := view.scores[-1]) == view.variant.cards:
        return Message("You found them all!")
    return counted("Time’s up! You found {count}.", "Time’s up! You found {count}.", found)


def _result(view: View) -> Message:
    if view.variant.practice:
        return Message("Now try it with the timer!")
    if view.variant.untimed:
        return Message("You found them all!")
    total = sum(view.scores)
    return sentences(Message("{total} of 36.", total=total), verdict(total))


def round_name(view: View) -> Message:
    if view.variant.practice:
        return Message("Practice")
    if view.variant.lesson:
        return Message("First lesson")
    return Message("Round {number} of {rounds}", number=min(ROUNDS, len(view.scores) + 1), rounds=ROUNDS)


def treasures(count: int) -> Message:
    return counted("{count} treasure", "{count} treasures", count)


def score(view: View) -> Message:
    if view.phase == "play":
        return Message("{found} of {cards} found", found=len(view.found), cards=view.variant.cards)
    return treasures(sum(view.scores))


def team_of(view: View) -> list[Seat]:
    return [seat for seat, side in enumerate(view.sides) if side == view.header.side]


def this_side(frame: Frame[View]) -> Message | None:
    team = [frame.names[seat] for seat in team_of(frame.view)]
    return Message("This side: {names}", names=listed(team)) if team else None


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
    if view.phase == "over":
        return Banner(verdict(sum(view.scores)) if view.variant.has_sand else Message("Well done!"))
    if view.phase == "ready" and view.legs:
        return Banner(Message("This is the way that you went"))
    if view.phase == "ready":
        return Banner(Message("Each side sees only its own maze"))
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
        case Fell():
            return Message("Oops! You both pulled at once, and the gnomes fell off. Take turns.")
        case Signalled(seat, kind) if view.card and not all(
            frame.chairs[s].bot for s in _listeners(view, seat)
        ):
            return _signal_news(frame, seat, kind)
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
