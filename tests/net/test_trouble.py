import json
import signal
import socket
from random import Random

import pytest

from boardgames_gui.core.saves import read_save
from boardgames_gui.games import find_game
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.messages import BEAT_MS, SILENCE_MS
from boardgames_gui.net.wallet import spare_tickets
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.linked_bot import LinkedBot
from boardgames_gui.table.messages import Pause
from boardgames_gui.table.table import Table
from boardgames_gui.table.unfinished import unfinished_games
from tests.fireflies.rules import Carry
from tests.support import program
from tests.support.network import CODE
from tests.support.tables import sit_at, table_of
from tests.support.window import wait, wait_until

pytestmark = pytest.mark.usefixtures("with_fireflies")


@pytest.fixture
def party(network):
    """A timed game, with Ben at the far end of a relay."""
    table = table_of("PO", game="fireflies")
    host, ada = network.host(table), sit_at(table)
    relay = network.relay(host)
    ben = network.guest(relay.address)
    table.start()
    wait_until(lambda: ben.views)
    return host, relay, ada, ben


def test_a_guest_that_falls_silent_is_waited_for_and_comes_back_by_itself(party):
    host, relay, ada, ben = party
    assert SILENCE_MS + BEAT_MS <= 3000
    relay.stalled = True
    ben.act(1, Carry(1))
    wait_until(lambda: ada.status.paused and not ben.connected)
    assert ada.status.paused == "Waiting for Ben."
    relay.cut()
    relay.stalled = False
    wait_until(lambda: ben.connected and not ada.status.paused and not ben.status.paused)
    assert (ben.status.seats, host.table.match.actions, ben.views[1].lantern) == ((1,), 0, 3)


def test_a_guest_finds_its_table_again_at_another_address(party):
    host, relay, _, ben = party
    relay.close()
    assert wait_until(lambda: ben.link.address == host.addresses[0] and ben.connected)
    assert ben.status.seats == (1,)


def test_a_guest_that_restarts_gets_its_own_seat_with_its_ticket(party, network):
    host, _, ada, ben = party
    assert spare_tickets() == []
    ben.link.close()
    wait_until(lambda: ada.status.missing)
    assert network.guest(host, "Ben").status.seats == ()  # the name and the code are not enough
    assert network.guest(host, code=None, ticket=spare_tickets()[0]).status.seats == (1,)


def test_a_guest_that_leaves_frees_a_seat_with_no_secrets_for_whoever_comes_next(network):
    table = table_of("PO")
    host, ada = network.host(table), sit_at(table)
    ben = network.guest(host)
    table.start()
    wait_until(lambda: ben.views)
    ben.link.close(for_good=True)
    wait_until(lambda: ada.status.chairs[1].is_open)
    assert (spare_tickets(), network.guest(host, "Cleo").status.seats) == ([], (1,))


def test_after_the_host_is_killed_continue_reopens_the_table_with_no_accepted_move_lost(network):
    with program.start("host", "magikus", "--headless", "--port", 0, "--code", CODE) as process:
        try:
            told = json.loads(process.stdout.readline())
            ben, cleo = (
                network.guest(Address(told["address"], told["port"]), name) for name in ("Ben", "Cleo")
            )
            wait_until(lambda: ben.views)
            ben.act(0, PlaceOwl(6))
            wait_until(lambda: ben.views[0].owl == 6)
        finally:
            process.send_signal(signal.SIGKILL)
    wait_until(lambda: not ben.connected and not cleo.connected)

    (path,) = unfinished_games()
    saved = read_save(path, find_game)
    table = Table.resume(saved, path)
    host = network.host(table, port=None, code=None, reopen=saved.hosting)
    table.start()
    wait_until(
        lambda: ben.connected and cleo.connected and cleo.log.progress[-1].whole and not table.party.missing
    )
    assert (host.code, host.addresses[0].port) == (CODE, told["port"])
    assert (ben.status.seats, cleo.status.seats, table.match.state.owl) == ((0,), (1,), 6)
    ben.link.send(Pause(False))
    ben.act(0, PlaceOwl(2))
    assert wait_until(lambda: cleo.views[1].owl == 2)


def test_a_copy_for_sharing_holds_no_way_into_the_table(party):
    table = party[0].table
    assert table.saved().hosting.passes[0].name == "Ben"
    shared = table.saved(for_sharing=True)
    assert (shared.hosting, {chair.member for chair in shared.chairs}) == (None, {0})


def test_a_guest_that_never_reads_is_dropped_and_the_others_play_on(network, time, monkeypatch):
    table = table_of("PO", time)
    host, ada = network.host(table), sit_at(table)
    ben = network.guest(host, time=time)
    slow = network.wire(host).hello(watch=True)
    slow.wait_for("room")
    slow.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    monkeypatch.setattr(
        table.autosaver, "keep", lambda saved, then=lambda: None: then()
    )  # thousands of saves would only slow this down
    table.start()
    for number in range(10_000):
        ada.act(0, PlaceOwl(number % 8))
        ada.undo()
        time.ms += 100
        if number % 50 == 0:
            slow.send("ping", sent=0)
            wait(5)
            if not ada.status.members[2].connected:
                break
    assert [member.connected for member in ada.status.members] == [True, True, False]
    ada.act(0, PlaceOwl(7))
    assert wait_until(lambda: ben.views[1].owl == 7)


@pytest.mark.parametrize(("game", "seed"), [("magikus", 1), ("fireflies", 2)])
def test_everyone_agrees_on_the_result_through_a_relay_that_delays_stalls_and_cuts(network, game, seed):
    random = Random(seed)
    table = table_of("OOB", pace="instant", game=game, seed=seed)
    host = network.host(table)
    relays = [network.relay(host, delay_ms=lambda: random.randrange(25)) for _ in range(3)]
    guests = [network.guest(relay.address, f"Guest {n}") for n, relay in enumerate(relays)]
    host._beacon.close()  # so that nobody finds a way round the relays
    _bots = [LinkedBot(guest, "hard", "instant", RealTime(), Random(seed)) for guest in guests]
    table.start()

    cuts = 0
    for actions in range(2, 2000, 3):
        wait_until(lambda actions=actions: table.match.actions >= actions or table.match.outcome)
        if table.match.outcome:
            break
        relay = random.choice(relays)
        relay.stalled, until = True, RealTime().now() + random.randrange(200)
        wait_until(lambda until=until: RealTime().now() > until)
        if actions % 2 == 0:
            relay.cut()
            cuts += 1
        relay.stalled = False
    wait_until(lambda: all(guest.outcome for guest in guests))
    assert cuts >= 2
    assert [(guest.outcome, guest.actions) for guest in guests] == [
        (table.match.outcome, table.match.actions)
    ] * 3
