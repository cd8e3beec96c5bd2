"""What the signals about this card mean just now, to the side whose view it is."""

from itertools import pairwise

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say, Signal
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View

HANDS_OVER = (Say("you-go"), Say("stuck"))


def is_ours(view: View, seat: Seat) -> bool:
    """A spectator looks on from the front."""
    return view.sides[seat] == (view.header.side or 0)


def partner(view: View) -> Seat:
    """Whoever may move on the other side, during a round."""
    return next((seat for seat in view.header.waiting_on if not is_ours(view, seat)), 0)


def said(view: View, ours: bool) -> list[Signal]:
    return [heard.signal for heard in view.heard if is_ours(view, heard.seat) == ours]


def fresh(view: View) -> list[Heard]:
    """Those since the gnomes last moved. A guest's own step counts before the host has answered."""
    return [heard for heard in view.heard if (heard.walks, heard.cell) == (view.walks, view.at)]


def open_request(view: View, ours: bool) -> Direction | None:
    """The pull that this side, or the other, has asked for. It stands until it is answered or replaced."""
    for heard in reversed(fresh(view)):
        if isinstance(heard.signal, Ask):
            return heard.signal.direction if is_ours(view, heard.seat) == ours else None
        if heard.signal == Say("stuck"):
            break
    return None


def is_shut_to_both(view: View, direction: Direction) -> bool:
    """Whether a pull that way was asked for from here, and the answer was a wall."""
    return any(
        (ask.signal, reply.signal) == (Ask(direction), Say("stuck")) and ask.seat != reply.seat
        for ask, reply in pairwise(fresh(view))
    )


def was_pulled_as_asked(view: View) -> bool:
    """Whether the latest step was the other side's answer to this one."""
    asks = [heard for heard in view.heard if isinstance(heard.signal, Ask) and heard.walks == view.walks - 1]
    return bool(asks and view.last and is_ours(view, asks[-1].seat) and not is_ours(view, view.last.seat))


def own_treasure(view: View) -> int | None:
    """Where the card's treasure lies, if that is on this face."""
    return view.face.treasures.get(view.card) if view.card and view.own else None


def other_treasure(view: View, cell: int) -> Treasure | None:
    """The one that still lies there on this face, unless it is the card's."""
    gone = {*view.home, *view.found, view.card}
    return next((name for name, at in view.face.treasures.items() if at == cell and name not in gone), None)


def treasure_shown(view: View) -> Heard | None:
    """The other side's pointing that came straight after its "mine"."""
    theirs = [heard for heard in view.heard if not is_ours(view, heard.seat)]
    for claim, point in pairwise(theirs if own_treasure(view) is None else ()):
        if claim.signal == Say("mine") and isinstance(point.signal, PointAt):
            return point
    return None


def treasure(view: View) -> int | None:
    """Where it is, if this side sees it or has been shown."""
    shown = treasure_shown(view)
    return shown.signal.cell if shown and isinstance(shown.signal, PointAt) else own_treasure(view)


def is_at_the_treasure(view: View, heard: Heard) -> bool:
    return isinstance(heard.signal, PointAt) and heard.signal.cell == treasure(view)


def has_shown_the_treasure(view: View) -> bool:
    """Whether this side has said "mine", and then pointed at it."""
    cell = own_treasure(view)
    return cell is not None and (Say("mine"), PointAt(cell)) in pairwise(said(view, ours=True))


def is_ringed(view: View) -> bool:
    """Whether one side has shown the other where the treasure is."""
    return bool(treasure_shown(view)) or has_shown_the_treasure(view)


def pointed_at(view: View) -> Heard | None:
    """The latest pointing, until the gnomes are known to have got there."""
    visited = {view.at}
    for heard in reversed(view.heard):
        if isinstance(heard.signal, PointAt):
            return None if heard.signal.cell in visited else heard
        visited.add(heard.cell)
    return None


def destination(view: View) -> int | None:
    """The treasure; or while that is not known, what the other side is pointing at."""
    heard = pointed_at(view)
    if (
        treasure(view) is None
        and heard
        and isinstance(heard.signal, PointAt)
        and not is_ours(view, heard.seat)
    ):
        return heard.signal.cell
    return treasure(view)


def is_on_its_way(view: View, pointing: Heard) -> bool:
    """A bot points at where it is going, and gives that up if anybody else says or does anything."""
    has_the_gnomes = pointing == view.fresh_signal or (view.last and view.last.seat == pointing.seat)
    return pointing == view.heard[-1] and bool(has_the_gnomes)


def invitations(view: View, person: Seat) -> tuple[Signal, ...]:
    """What has a bot lead. It only guesses, so at a wall it hands back to a little one's fireflies."""
    return (Say("you-go"),) if person in view.variant.little else HANDS_OVER


def is_leading(view: View, bot: Seat) -> bool:
    """Then its next move comes in a moment. The tips wait for that, so the bot goes by this too."""
    if not is_ringed(view):
        return False
    heard = view.heard[-1]
    if heard.seat != bot:
        return heard == view.fresh_signal and heard.signal in invitations(view, heard.seat)
    pointed_here = {each.seat for each in view.heard if each.signal == PointAt(view.at)}
    if pointed_here - {bot}:  # it has gone where it was sent
        return False
    if isinstance(heard.signal, Ask):
        return (view.at, view.walks) == (
            beside(heard.cell, heard.signal.direction, view.size),
            heard.walks + 1,
        )
    if is_at_the_treasure(view, heard):  # again, at the end of a walk
        return heard == view.fresh_signal and [h.signal for h in view.heard[-2:-1]] == [PointAt(view.at)]
    return isinstance(heard.signal, PointAt) and is_on_its_way(view, heard)
