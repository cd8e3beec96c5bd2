"""A damaged LAN message is refused or else harmless, at a host and in a guest's window alike."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from boardgames_gui.core.identity import Identity
from boardgames_gui.core.offer import Offer
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.net import messages as wire
from boardgames_gui.table import messages
from boardgames_gui.table.link import Link
from boardgames_gui.table.table import Table
from tests.games.flick_maze.tracks import track_of
from tests.robustness.mutations import damaged
from tests.support.probes import PROBES, option_sets, seatings
from tests.support.tables import chairs_of, finish, offer_of, sit_at, table_of
from tests.support.window import wait, wait_until

EVERY_GAME = pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
OTHER_REQUESTS = [
    *(messages.Undo(0, 0), messages.Pause(False), messages.HandOver(0, False), messages.Sit("Cleo")),
    *(messages.Rename(0, "Ben"), messages.Say("Hello", "yes"), messages.Point(1, 2)),
]
FOX = Identity("fox-id", "fox", "pink", ("flick-maze.aid=path",))
TRACK = code_of(track_of("slrs", "#", "#", "#"))
PARTY_REQUESTS = [
    *(messages.Sit("Cleo", FOX), messages.Stand("Cleo"), messages.Stand("Ben"), messages.Say("Hello")),
    *(messages.Vote("flick-maze"), messages.Give("flick-maze", TRACK), messages.Rename(1, "Ben")),
]


def table_for(game_id, random, time):
    game = find_game(game_id)
    options = random.choice(list(option_sets(game)))
    players = random.choice(seatings(game, options))
    return Table(
        Offer.of(game, players, options, seed=1), chairs_of("O" + "B" * (players - 1)), "normal", time
    )


def read_damaged(message, decoder, random):
    with suppress(wire.BadMessage):
        return wire.decode(damaged(wire.encode(message).encode(), random).decode(errors="replace"), decoder)


@EVERY_GAME
@pytest.mark.parametrize("cases", [150, pytest.param(20_000, marks=pytest.mark.full)])
def test_a_damaged_request_leaves_the_game_sound(game_id, cases, time):
    table, heard = None, []
    for case in range(cases):
        random = Random(case)
        if case % 300 == 0 or table.match.outcome:
            if table:
                table.close()
            table = table_for(game_id, random, time)
            guest = table.party.admit("Ben", watch=False)
            table.attach(guest.id, lambda news: heard.append(type(news)))
            table.start()
        view, probe = table.match.view(0), PROBES[game_id]
        action = random.choice(
            [*(probe.legal(view, 0, random) if view.header.may_act else ()), probe.anything(random)]
        )
        act = messages.Act(1, 0, msgspec.Raw(msgspec.json.encode(action)))
        guest.last_id = 0
        request = read_damaged(act if case % 5 else random.choice(OTHER_REQUESTS), wire.FROM_GUEST, random)
        if isinstance(request, messages.Request):
            table.receive(guest.id, request)
        if case % 3 == 0:
            table.pause(None)
            table.receive(guest.id, msgspec.structs.replace(act, id=guest.last_id + 1))
            time.pass_ms(700)
        assert list(table.match.game.rules.problems(table.match.state, table.match.setup)) == [], case
    assert messages.Answer in heard
    table.close()


class Replay(Link):
    """A guest's link, with no host behind it."""

    def open(self):
        pass

    def send(self, request):
        pass

    def host_ms(self):
        return 1_000_000

    def close(self, for_good=False):
        pass


def news_of_a_game(game_id, random, time):
    """For each of many moments: the status, the whole view, and the change that came next."""
    table, heard, moments = table_for(game_id, random, time), [], []
    watcher = table.party.admit("Ben", watch=False)
    table.attach(watcher.id, heard.append)
    table.start()
    while not table.match.outcome and len(moments) < 150:
        with table.seating() as party:
            party.hand_back(0)
        table.attach(watcher.id, heard.append)
        status, whole = heard[-2:]
        view = table.match.view(0)
        if view.header.may_act and (legal := PROBES[game_id].legal(view, 0, random)):
            action = msgspec.Raw(msgspec.json.encode(random.choice(legal)))
            table.receive(watcher.id, messages.Act(watcher.last_id + 1, 0, action))
        else:
            time.ring_next()
        changes = heard[next(n for n in range(len(heard) - 1, -1, -1) if heard[n] is whole) + 1 :]
        moments.append([status, whole, *changes])
    table.close()
    return moments


@EVERY_GAME
@pytest.mark.parametrize("cases", [8, pytest.param(1000, marks=pytest.mark.full)])
def test_damaged_news_is_refused_or_else_drawn(game_id, cases, user, time, qtbot):
    drawn = 0
    for case in range(cases):
        random = Random(case)
        if case % 150 == 0:
            moments = news_of_a_game(game_id, random, time)
        story = list(random.choice(moments))
        spoilt = random.choice([*range(len(story)), 1])
        while (news := read_damaged(story[spoilt], wire.FROM_HOST, random)) is None:
            pass
        story[spoilt] = news
        joined = user.window.try_table(Replay())
        with qtbot.capture_exceptions() as tracebacks:
            for news in story:
                if joined.client.connected or news is story[0]:
                    joined.client.link.received.emit(news)
            if user.is_on("Play"):
                user.settle()
                user.window.grab()
                drawn += 1
            wait(1)  # for the old pages to be deleted
        for _, error, _ in tracebacks:
            raise AssertionError(f"case {case}") from error
        user.window.follower.leave(for_good=True)
    assert drawn


def party_of_three(network, time, heard):
    table = table_of("POB", time)
    table.wishes.find_game = find_game
    network.host(table)
    sit_at(table)
    for name in ("Dev", "Ben"):
        table.attach(table.party.admit(name, watch=False).id, heard.append)
    return table


@pytest.mark.parametrize("cases", [600, pytest.param(50_000, marks=pytest.mark.full)])
def test_damaged_wishes_leave_a_party_that_can_play(cases, network, time):
    table = party_of_three(network, time, heard := [])
    for case in range(cases):
        random = Random(case)
        request = random.choice(PARTY_REQUESTS)
        request = read_damaged(request, wire.FROM_GUEST, random) if case % 3 else request
        if isinstance(request, messages.Request):
            table.receive(random.choice([1, 2]), request)
        if case % 20 == 0:
            table.pause(None)
            random.choice([table.play_again, table.back_to_lobby, table.back_to_lobby])()
        elif case % 50 == 5 and table.set_aside:
            table.take_up(random.choice(table.set_aside))
        time.pass_ms(500)
        chairs = table.party.chairs
        assert len({chair.colour for chair in chairs}) == len(chairs), case
        assert not table.match or table.match.setup.players == len(chairs), case
        while heard:
            wire.decode(wire.encode(heard.pop()), wire.FROM_HOST)


@pytest.mark.parametrize("cases", [8, pytest.param(2000, marks=pytest.mark.full)])
def test_damaged_news_of_a_party_is_refused_or_else_shown(cases, user, network, time, qtbot):
    table = party_of_three(network, time, heard := [])
    table.start()
    finish(table)
    table.play_again()
    table.change_game(offer_of("flick-maze", 1, mode="solo"))
    for request in PARTY_REQUESTS:
        table.receive(2, request)
    table.attach(2, heard.append)
    story = heard[-2:]
    assert all((story[0].bench, story[0].votes, story[0].gifts, story[0].set_aside, story[1].lines))
    for case in range(cases):
        random = Random(case)
        while (spoilt := read_damaged(story[case % 4 // 3], wire.FROM_HOST, random)) is None:
            pass
        joined = user.window.try_table(Replay())
        with qtbot.capture_exceptions() as tracebacks:
            for news in (*story, spoilt):
                joined.client.link.received.emit(news)
            user.window.grab()
            wait(1)
        for _, error, _ in tracebacks:
            raise AssertionError(f"case {case}") from error
        user.window.follower.leave(for_good=True)


@pytest.mark.parametrize("cases", [30, pytest.param(1000, marks=pytest.mark.full)])
def test_a_host_outlives_damaged_greetings(cases, network, time):
    host = network.host(table_for("magikus", Random(0), time))
    hello = wire.encode(
        wire.Hello(wire.PROTOCOL, "Ben", host.code, person=FOX, others=(wire.Player("Cleo"),))
    ).encode()
    for case in range(cases):
        stranger = network.wire(host)
        stranger.write(stranger.frame(damaged(hello, Random(case))))
        wait_until(lambda stranger=stranger: stranger.poll() or stranger.messages or stranger.closed)
        stranger.socket.close()
        for member in list(host.table.party.members)[1:]:
            host.remove(member)
    assert network.guest(host).connected
