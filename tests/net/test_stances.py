"""What a seat is seen to do before it moves: it reaches every other screen, and nothing keeps it."""

import pytest

from boardgames_gui.core.ready import Ready
from boardgames_gui.net import host as host_module
from boardgames_gui.net.messages import PARTY, STANCES
from boardgames_gui.table.messages import STANCE_EVERY_MS, Say, Show
from tests.support.tables import guest_at, sit_at, table_of
from tests.support.window import wait_until

PULLED = (0, 4, -1, 5, 140)


@pytest.fixture
def party(qtbot, time):
    table = table_of("PO", time, game="flick-maze", mode="one-goal")
    ada, ben, gran = sit_at(table), guest_at(table, "Ben"), guest_at(table, "Gran", watch=True)
    table.start()
    return table, ada, ben, gran


def test_a_stance_reaches_everyone_else_and_whoever_comes_later(party):
    table, ada, ben, gran = party
    ben.show(1, PULLED)
    late = guest_at(table, "Late", watch=True)
    assert [client.stances for client in (ada, gran, late, ben)] == [{1: PULLED}] * 3 + [{}]


def test_a_stance_is_no_move_and_leaves_the_chat_its_allowance(party, time, monkeypatch):
    table, ada, ben, _ = party
    saves, updates = [], len(ada.log.progress)
    monkeypatch.setattr(table.autosaver, "keep", saves.append)
    for step in range(100):
        ben.show(1, (step,))
    ben.link.send(Say("Hi"))
    assert (saves, len(ada.log.progress), table.match.actions, ben.log.notices) == ([], updates, 0, [])
    assert [said.text for said in ada.log.said] == ["Hi"]


def test_of_a_rush_of_stances_only_the_first_and_the_newest_are_passed_on(party, time):
    _, ada, ben, _ = party
    seen = []
    ada.stance_changed.connect(lambda seat: seen.append(ada.stances[seat]))
    for step in range(100):
        ben.show(1, (step,))
    time.pass_ms(STANCE_EVERY_MS)
    assert seen == [(0,), (99,)]


def test_nobody_can_show_a_stance_for_anothers_seat(party, time):
    _, ada, ben, gran = party
    ben.link.send(Show(0, PULLED))
    gran.link.send(Show(1, PULLED))
    time.pass_ms(STANCE_EVERY_MS)
    assert (ada.stances, ben.stances, gran.stances) == ({}, {}, {})


def test_a_stance_does_not_wait_for_a_move_to_be_saved(network, time, monkeypatch):
    table = table_of("PO", time, game="flick-maze", mode="one-goal")
    network.host(table)
    ada, ben = sit_at(table), guest_at(table, "Ben")
    table.start()
    monkeypatch.setattr(table.autosaver, "keep", lambda saved, then=None: None)
    ada.act(0, Ready())
    ben.show(1, PULLED)
    assert ada.is_waiting(0) and ada.stances == {1: PULLED}


def test_a_lost_guests_pull_is_let_go_and_shown_again_when_they_are_back(party, time):
    _, ada, ben, _ = party
    ben.show(1, PULLED)
    ben.link.close()
    ben.link.dropped.emit()
    time.pass_ms(STANCE_EVERY_MS)
    assert ada.stances == {1: ()}
    ben.link.open()
    ben.show(1, PULLED)
    time.pass_ms(STANCE_EVERY_MS)
    assert ada.stances == {1: PULLED}


def test_a_guest_that_loses_the_host_and_a_new_match_forget_all_stances(party):
    table, ada, ben, gran = party
    ada.show(0, PULLED)
    assert ben.stances == gran.stances == {0: PULLED}
    gran.link.dropped.emit()
    table.play_again()
    assert ben.stances == gran.stances == {}


def test_only_a_guest_that_understands_stances_is_sent_any(network, time):
    table = table_of("POO", time, game="flick-maze")
    host, ada = network.host(table), sit_at(table)
    new = network.wire(host).hello(understands=[STANCES])
    old = network.wire(host).hello(name="Old", understands=[PARTY])
    wait_until(lambda: not table.party.free)
    table.start()
    ada.show(0, PULLED)
    ada.link.send(Say("Hi"))
    old.wait_for("said")
    assert new.wait_for("show") == {"type": "show", "seat": 0, "stance": list(PULLED)}
    assert not old.of_type("show")
    new.send("show", seat=1, stance=[0] * 9)
    assert new.wait_for("goodbye")["reason"] == "bad-message"


def test_an_older_host_is_sent_no_stances(network, time, monkeypatch):
    monkeypatch.setattr(host_module, "UNDERSTOOD", (PARTY,))
    table = table_of("PO", time, game="flick-maze")
    ada, ben = sit_at(table), network.guest(network.host(table))
    table.start()
    wait_until(lambda: ben.views)
    ben.show(1, PULLED)
    ben.link.send(Say("Hi"))
    assert wait_until(lambda: ada.log.said) and ada.stances == {}
