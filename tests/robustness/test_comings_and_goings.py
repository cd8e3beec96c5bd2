"""However guests come and go between games, each seat stays its owner's, and every save can be continued."""

from contextlib import suppress
from random import Random

import pytest

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.identity import COLOURS, Identity
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import read_save
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.table.messages import HandOver, Sit, Stand
from boardgames_gui.table.unfinished import unfinished_games
from tests.support.probes import option_sets, seatings
from tests.support.tables import sit_at, table_of

SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(3, 60))]
PEOPLE = {name: Identity(name, "fox", COLOURS[n % 3]) for n, name in enumerate(("Ben", "Cleo", "Dev", "Eve"))}


def unheard(news):
    pass


def any_offer(random):
    game = find_game(random.choice(CATALOGUE).id)
    options = random.choice(list(option_sets(game)))
    return Offer.of(game, random.choice(seatings(game, options)), options, seed=1)


def a_guest_does_something(table, random, tickets):
    party, (name, person) = table.party, random.choice(list(PEOPLE.items()))
    guest = party.members[random.choice(list(party.members))]
    match random.choice(["join", "leave", "drop", "sit", "stand", "hand over"]):
        case "join" if len(party.members) < 5:
            guest = party.admit(name, False, tickets.pop(name, None), person)
            table.attach(guest.id, unheard)
        case "leave" if guest.id != HOST:
            tickets[guest.asked_name] = guest.token
            party.leave(guest.id)
        case "drop" if guest.id != HOST:
            table.attach(guest.id, None if guest.send else unheard)
        case "sit" if guest.send:
            table.receive(guest.id, Sit(name, person))
        case "stand":
            table.receive(guest.id, Stand(name))
        case "hand over":
            table.receive(guest.id, HandOver(random.randrange(4), random.random() < 0.5))


def the_host_does_something(table, random):
    party, seat = table.party, random.randrange(len(table.party.chairs))
    match random.choice(["start", "start", "again", "change", "continue", "give", "bot", "borrow"]):
        case "start" if not table.playing:
            with suppress(Refused):
                table.start()
        case "again" if table.playing:
            table.play_again()
        case "change":
            table.change_game(any_offer(random))
        case "continue" if table.set_aside and not table.playing:
            table.take_up(random.choice(table.set_aside))
        case "give" if party.in_line:
            party.seat(party.in_line[0].member, seat, party.in_line[0])
        case "bot" if table.playing:
            party.hand_to_bot(seat)
        case "borrow" if table.playing:
            party.hand_to_host(seat)


def who_is_where(party):
    """Of those who are here."""
    players = [player for player in (*party.chairs, *party.bench) if party.is_here(player.member)]
    return sorted((player.member, player.person.id) for player in players if player.person)


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_is_lost_or_doubled(seed, network, time):
    random, tickets, table = Random(seed), {}, table_of("PO", time)
    network.host(table)
    sit_at(table)
    party = table.party
    for step in range(200):
        before = who_is_where(party)
        if random.random() < 0.5:
            a_guest_does_something(table, random, tickets)
        else:
            the_host_does_something(table, random)
            assert {who for _, who in before} <= {who for _, who in who_is_where(party)}, step
        table.refresh()
        assert len({*who_is_where(party)}) == len(who_is_where(party)), step
        assert len({chair.colour for chair in party.chairs}) == len(party.chairs), step
        assert not table.match or table.match.setup.players == len(party.chairs), step
    table.close()
    for path in unfinished_games():
        read_save(path, find_game)
