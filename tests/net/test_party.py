"""What a party needs travels only between those who understand it, and within the limits."""

import json

import pytest

from boardgames_gui.core.evening import MAX_RESULTS, Evening, Result
from boardgames_gui.core.evening import Player as Played
from boardgames_gui.core.gifts import MAX_GIFT
from boardgames_gui.core.identity import Identity
from boardgames_gui.games import find_game
from boardgames_gui.net import host as host_module
from boardgames_gui.net.messages import MAX_HOST_MESSAGE, PARTY, Player
from boardgames_gui.net.wallet import spare_tickets, ticket_for
from boardgames_gui.table.messages import CHAT_KEPT, Give, Say, Stand, Vote
from tests.support.tables import finish, guest_at, sit_at, table_of
from tests.support.window import wait_until

FOX, CAT = Identity("fox-id", "fox", "pink"), Identity("cat-id", "cat", "green")
BOTH = {"person": FOX, "others": [Player("Cleo", CAT)]}


@pytest.fixture
def host(network, time):
    table = table_of("POOO", time)
    table.wishes.find_game = find_game
    sit_at(table)
    return network.host(table)


def players(client):
    return [(chair.title, chair.person) for chair in client.status.own_players]


def test_everyone_at_a_machine_comes_in_with_one_hello_and_only_once(host, network, time):
    ben = network.guest(host, time=time, **BOTH)
    assert players(ben) == [("Ben", FOX), ("Cleo", CAT)]
    ben.link.close()
    assert players(network.guest(host, ticket=spare_tickets()[0], time=time, **BOTH)) == players(ben)


def test_one_who_has_stood_up_is_not_seated_again_by_a_blip(host, network, time):
    ben = network.guest(host, time=time, **BOTH)
    ben.link.send(Stand("Cleo"))
    wait_until(lambda: len(players(ben)) == 1)
    ben.link._lost()
    wait_until(lambda: ben.connected)
    assert players(ben) == [("Ben", FOX)]


def test_a_latecomer_is_told_of_the_next_game(host, network, time):
    with host.table.seating() as party:
        party.seat_bot(1, "easy")
    host.table.start()
    ben = network.guest(host, time=time)
    assert wait_until(lambda: ben.log.notices)[0] == "This game has begun. You play in the next one."


def test_a_guest_keeps_its_ticket_to_a_game_that_is_set_aside(host, network, time):
    ben, table = network.guest(host, time=time), host.table
    table.start()
    table.back_to_lobby()
    table.start()
    finish(table)
    wait_until(lambda: ben.outcome)
    ben.link.close(for_good=True)
    assert ticket_for("Ben", host.addresses[0]).left


def test_and_to_one_that_waits_in_the_lobby_after_another_has_been_finished(host, network, time):
    ben, cleo, table = network.guest(host, time=time), guest_at(host.table, "Cleo"), host.table
    table.start()
    table.back_to_lobby()
    table.start()
    finish(table)
    wait_until(lambda: ben.outcome)
    cleo.link.close()
    table.take_up(table.set_aside[0])
    wait_until(lambda: ben.status.missing and not ben.status.match)
    ben.link.close(for_good=True)
    assert ticket_for("Ben", host.addresses[0])


def test_two_who_come_to_a_game_that_has_begun_are_not_put_in_each_others_seats(network, time):
    sit_at(table := table_of("PPP", time))
    table.start()
    host = network.host(table)
    table.wait_for_guests()
    both = network.guest(host, time=time, **BOTH)
    assert (both.status.seats, [player.title for player in both.status.bench]) == ((), ["Ben", "Cleo"])


def test_whoever_says_hello_as_someone_who_is_here_is_told_why_they_have_no_face(host, network, time):
    network.guest(host, time=time, person=FOX)
    other = network.guest(host, "Dev", time=time, person=FOX)
    assert wait_until(lambda: other.log.notices) == ["Ben is here already."]
    assert players(other) == [("Dev", None)]


def test_the_last_of_the_chat_goes_to_those_who_can_read_it(host, network, time):
    for number in range(CHAT_KEPT + 1):
        host.table.receive(0, Say(str(number)))
        time.pass_ms(1000)
    new, old = network.wire(host).hello(understands=[PARTY]), network.wire(host).hello(name="Old")
    assert [line["text"] for line in new.wait_for("recap")["lines"]] == [str(n + 1) for n in range(CHAT_KEPT)]
    old.wait_for("room")
    old.send("say", text="Hi")
    old.wait_for("said")
    assert {message["type"] for message in old.messages} == {"welcome", "room", "said"}


def test_the_longest_evening_fits_a_message_and_travels_only_when_it_changes(host, network, time):
    word = "\x01" * 64
    played = (Played(word, "orange", True, word[:32], word[:32]),) * 4
    host.table.evening = Evening((Result(word, word, played, (0, 1, 2, 3)),) * MAX_RESULTS)
    ben = network.guest(host, time=time)
    new, old = network.wire(host).hello(understands=[PARTY]), network.wire(host).hello(name="Old")
    wait_until(lambda: len(ben.status.members) == 4)
    host.table.refresh()
    assert ben.status.evening == host.table.evening
    assert 100_000 < len(json.dumps(new.wait_for("room"))) < MAX_HOST_MESSAGE / 2
    assert max(len(json.dumps(room)) for room in (new.wait_for("room", 2), old.wait_for("room"))) < 2000
    host.table.evening = Evening()
    host.table.refresh()
    assert wait_until(lambda: ben.status.evening == Evening())


def test_a_gift_that_is_too_long_is_never_looked_at(host, network):
    wire = network.wire(host).hello()
    wire.send("give", game="flick-maze", text="F" * (MAX_GIFT + 1))
    assert f"length <= {MAX_GIFT}" in wire.wait_for("goodbye")["text"]


def test_a_host_that_does_not_know_parties_is_sent_nothing_new(host, network, time, monkeypatch):
    monkeypatch.setattr(host_module, "UNDERSTOOD", ())
    ben = network.guest(host, time=time)
    for request in (Vote("magikus"), Give("flick-maze", "?"), Stand("Ben"), Say("Hi")):
        ben.link.send(request)
    wait_until(lambda: ben.log.said)
    assert (ben.status.seats, ben.status.votes, ben.log.notices) == ((1,), (), [])
