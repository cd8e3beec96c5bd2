import json
from itertools import count

import pytest

from boardgames_gui.games.magikus.rules.moves import MakeRecipe, PickBrick
from boardgames_gui.net import host as host_module
from boardgames_gui.net import messages
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.messages import Pause
from tests.fireflies.rules import Carry
from tests.games.magikus.positions import colours
from tests.support.program import ROOT
from tests.support.tables import sit_at, table_of
from tests.support.window import wait, wait_until

pytestmark = pytest.mark.usefixtures("with_fireflies")


def test_no_secret_is_in_any_byte_sent_to_a_guest_or_a_spectator(network, time, monkeypatch):
    def overheard(recipe, seed):
        """Every byte that each is sent while the host makes this recipe, with the random names made even."""
        table = table_of("PO", time, secret_spell=True, seed=seed)
        host, ada = network.host(table), sit_at(table)
        guest = network.wire(host).hello()
        guest.wait_for("room")
        spectator = network.wire(host).hello(watch=True)
        spectator.wait_for("room")
        table.start()
        ids = count(1)
        for seat, bricks in ((0, "RRR"), (1, "BBB"), (0, "YYG"), (1, "GGR")):
            for colour in colours(bricks):
                before = table.match.actions
                if seat:
                    guest.send("act", id=next(ids), seat=1, action={"type": "pick-brick", "colour": colour})
                else:
                    ada.act(0, PickBrick(colour))
                wait_until(lambda before=before: table.match.actions > before)
        ada.act(0, MakeRecipe(colours(recipe)))
        guest.send("act", id=next(ids), seat=1, action={"type": "make-recipe", "bricks": colours("BBBG")})
        streams = []
        for wire in (guest, spectator):
            assert wire.wait_for("update", 15)["sights"][0]["view"]["phase"] == "owl"
            wait(20)
            wire.poll()
            frames = wire.received.partition(b"\r\n\r\n")[2]
            for name in (wire.messages[0]["token"], host.id, table.match.id):
                frames = frames.replace(name.encode(), b"?")
            others = [m.token for m in table.party.members.values() if m.token != wire.messages[0]["token"]]
            assert not any(secret.encode() in wire.received for secret in (str(seed), host.code, *others))
            streams.append(frames)
        return streams

    monkeypatch.setattr(host_module.Caller, "ping", lambda caller: None)
    guest, spectator = overheard("RRRY", seed=123456789)
    assert [guest, spectator] == overheard("RYYG", seed=987654321)
    assert b"recipe-chosen" in guest
    assert b"recipe-chosen" not in spectator


def test_every_action_is_answered_and_a_repeat_acts_once_even_after_reconnecting(network):
    table = table_of("BO", game="fireflies", pace="slow")
    host = network.host(table)
    wire = network.wire(host).hello()
    token = wire.wait_for("welcome")["token"]
    table.start()
    carry = {"type": "carry", "way": 1}
    for number, seat, action in ((1, 1, carry), (1, 1, carry), (2, 0, carry), (3, 1, {"type": "cheat"})):
        wire.send("act", id=number, seat=seat, action=action)
    wire.wait_for("answer", 4)
    assert [(a["id"], a["refused"] is None) for a in wire.of_type("answer")] == [
        (1, True),
        (1, True),
        (2, False),
        (3, False),
    ]

    again = network.wire(host).hello(code=None, token=token)
    assert (again.wait_for("room")["last_id"], wire.wait_for("goodbye")["reason"]) == (3, "replaced")
    again.send("act", id=1, seat=1, action=carry)
    again.wait_for("answer")
    assert [move.seat for move in table.match.moves].count(1) == 1


def test_a_guests_own_move_shows_at_once_and_settles_if_the_host_disagrees(network):
    table = table_of("PO", game="fireflies")
    host, ada = network.host(table), sit_at(table)
    relay = network.relay(host)
    guest = network.guest(relay.address)
    table.start()
    wait_until(lambda: guest.views)

    relay.stalled = True
    guest.act(1, Carry(1))
    assert (guest.log.progress[-1].views[1].lantern, table.match.state.lantern) == (4, 3)
    relay.stalled = False
    wait_until(lambda: not guest.is_waiting(1))
    assert {progress.views[1].lantern for progress in guest.log.progress[1:]} == {4}

    relay.stalled = True
    guest.act(1, Carry(1))
    ada.link.send(Pause(True))
    relay.stalled = False
    assert wait_until(lambda: guest.log.refusals) == ["The game is paused."]
    assert guest.log.progress[-1].views[1].lantern == 4


def test_a_guests_clock_agrees_with_the_hosts_across_a_slow_link(network):
    class AnotherMachine(RealTime):
        def now(self):
            return super().now() + 86_400_000

    table = table_of("PO", game="fireflies")
    host, ada = network.host(table), sit_at(table)
    guest = network.guest(network.relay(host, delay_ms=lambda: 120).address, time=AnotherMachine())
    table.start()
    wait_until(lambda: guest.views)
    assert wait_until(lambda: abs(guest.game_ms() - ada.game_ms()) <= 50)
    assert ada.game_ms() > 120


def test_the_documented_messages_are_the_real_ones():
    lines = [
        line
        for line in (ROOT / "docs" / "protocol.md").read_text("utf-8").splitlines()
        if line[:2] in ("> ", "< ")
    ]
    for line in lines:
        messages.decode(line[2:], messages.FROM_GUEST if line[0] == ">" else messages.FROM_HOST)
    every = {
        kind.__struct_config__.tag
        for decoder in (messages.FROM_GUEST, messages.FROM_HOST)
        for kind in decoder.type.__args__
    }
    assert {json.loads(line[2:])["type"] for line in lines} == every
