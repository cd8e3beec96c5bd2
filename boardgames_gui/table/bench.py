"""Those who would like to play and have no seat: how they get onto the party's bench, and off it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair, in_own_colours
from boardgames_gui.core.errors import BadFile, BadOption, Refused
from boardgames_gui.core.identity import Identity
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.table.member import NAMELESS, Member
from boardgames_gui.table.party import Party

MAX_AT_ONE_MACHINE = 2 * MAX_SEATS


def bring(party: Party, member: Member, name: str, person: Identity | None) -> Seat | None:
    """One more player at a member's machine. With no seat free they wait on the bench. Raises Refused.

    A person who is there already is brought up to date instead.
    """
    player, own = member.player(name, person), party.players_of(member.id)
    if known := next((other for other in own if other.is_of(person)), None):
        return _become(party, member, known, player)
    if double := party.playing_as(person):
        raise Refused(here_already(double))
    if person and (known := next((other for other in own if _stands_for(other, member, player)), None)):
        return _become(party, member, known, player)
    if free := party.for_newcomers if person else party.for_anyone:
        party.seat(member.id, free[0], player if player.name or person else None)
        return free[0]
    if party.free and not person:
        raise Refused(Message("That seat holds secrets, so only the host can give it."))
    if not (player.name and party.attended):
        raise Refused(Message("No seat is free."))
    if len(own) >= MAX_AT_ONE_MACHINE:
        raise Refused(Message("No more can play at one computer."))
    party.bench = [other for other in party.bench if not _stands_for(other, member, player)] + [player]
    member.wants_a_seat = True
    party.tell_apart()
    return None


def here_already(player: Chair) -> Message:
    return Message("{name} is here already.", name=player.label)


def _become(party: Party, member: Member, old: Chair, new: Chair) -> Seat | None:
    """One of a member's players gets another name and person, and keeps their place."""
    if old == party.players_of(member.id)[0]:
        member.asked_name = new.name
    if old not in party.chairs:
        party.bench[party.bench.index(old)] = new
        party.tell_apart()
        return None
    seat = party.chairs.index(old)
    party.put(seat, replace(old, name=new.name, person=new.person))
    return seat


def _stands_for(chair: Chair, member: Member, player: Chair) -> bool:
    """Whether it is only the place that this machine got before anyone said who they are."""
    is_nameless = not chair.name or bool(re.fullmatch(rf"{NAMELESS}( \d+)?", chair.name))
    is_plain = chair.member == member.id and not (chair.person or chair.bot)
    return is_plain and (is_nameless or chair.name.casefold() == player.name.casefold())


def stand(party: Party, member: Member, name: str) -> None:
    """One of a member's players does not want to play after all. Raises Refused."""
    seats = [seat for seat in party.own_seats(member.id) if party.chairs[seat].title == name]
    if waiting := [player for player in party.bench if (player.member, player.title) == (member.id, name)]:
        party.take_off_the_bench(waiting[0])
    elif not seats:
        raise Refused(Message("That is not your seat."))
    elif party.match:
        raise Refused(Message("This game has begun, so its seats stay as they are."))
    else:
        party.vacate(seats[0])
    if staying := party.players_of(member.id):
        member.asked_name = staying[0].name
        party.tell_apart()


def fill_free_seats(party: Party) -> None:
    for player, seat in zip(party.in_line, party.free, strict=False):
        party.seat(player.member or HOST, seat, player)


def seat_for_next_game(party: Party, offer: Offer) -> None:
    """As many seats as the offer allows, of which bots keep only those that nobody is waiting for."""
    party.fit(_most_seats(offer))
    for player in party.in_line:
        away = [
            seat
            for seat, chair in enumerate(party.chairs)
            if not (party.is_here(chair.member) or chair.borrowed)
        ]
        # Someone who has come back on another machine must not be waited for at the old one.
        own = [s for s in away if party.chairs[s].title == player.title and party.is_here(player.member)]
        bots = [seat for seat in reversed(away) if party.chairs[seat].bot]
        if seats := own or party.free or bots:
            if own:
                party.vacate(own[0])
            party.seat(player.member or HOST, seats[0], player)
    party.chairs = in_own_colours(party.chairs)


def for_any_number(offer: Offer, chairs: Sequence[Chair]) -> Offer:
    """A saved game knows only its own set-up. If its options lead to the same, others can join in."""
    setup = offer.setup
    if offer.options is None:
        options = {name: value for name, value in setup.options.items() if value is not None}
        with suppress(BadOption, BadFile):
            afresh = Offer.of(offer.game, setup.players, options, setup.first, setup.seed)
            is_alike = afresh.with_helps_of(chairs).setup == offer.with_helps_of(chairs).setup
            return afresh if is_alike else offer
    return offer


def _most_seats(offer: Offer) -> int:
    for seats in range(offer.players[1], offer.setup.players, -1):
        with suppress(BadOption, BadFile):
            return offer.for_players(seats, 0).setup.players
    return offer.setup.players
