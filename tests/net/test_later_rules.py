"""Only a set-up that uses later rules is closed to older releases, and they are told to update."""

import dataclasses
import json

import pytest

from boardgames_gui.core.errors import Refused, TooNew
from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.match import Match
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.games import find_game
from tests.support.tables import chairs_of, offer_of, sit_at, table_of
from tests.support.window import wait_until


def needing(*needs):
    offer = offer_of("magikus", players=2)
    return dataclasses.replace(offer, game=dataclasses.replace(offer.game, needs=lambda setup: needs))


@pytest.fixture
def host(network, time):
    table = table_of("PO", time)
    sit_at(table)
    return network.host(table)


def test_an_old_guest_is_told_to_update_and_takes_no_seat(host, network, time):
    host.table.change_game(needing(YOUNG_RULES))
    goodbye = network.wire(host).hello().wait_for("goodbye")
    assert goodbye["reason"] == "version" and "Update the program on this computer" in goodbye["text"]
    ben = network.guest(host, time=time)
    assert (ben.status.seats, ben.status.needs) == ((1,), (YOUNG_RULES,))


def test_an_old_guest_who_is_seated_stays_and_the_game_waits_for_another_choice(host, network):
    table, wire = host.table, network.wire(host).hello()
    wire.wait_for("room")
    table.play_again(needing(YOUNG_RULES))
    assert not table.playing
    with pytest.raises(Refused, match="too new for"):
        table.start()
    table.play_again(needing())
    assert wire.wait_for("update") and not wire.of_type("goodbye")


def test_an_old_guest_who_knocked_before_the_game_changed_is_told_to_update(host, network):
    wire = network.wire(host).hello(code=None)
    wait_until(lambda: host.knocks)
    host.table.change_game(needing(YOUNG_RULES))
    host.answer(host.knocks[0], let_in=True)
    assert wire.wait_for("goodbye")["reason"] == "version"


def saved_with(path, *needs):
    offer = needing(*needs)
    write_save(path, Saved(Match(offer.game, offer.setup), tuple(chairs_of("PP"))))
    return path


@pytest.mark.parametrize(("needs", "version"), [((), 1), ((YOUNG_RULES,), 2)])
def test_a_save_is_written_in_the_oldest_version_that_can_hold_it(needs, version, tmp_path):
    path = saved_with(tmp_path / "game.bgsave", *needs)
    document = json.loads(path.read_bytes())
    assert (document["version"], "needs" in document) == (version, bool(needs))
    assert read_save(path, find_game).match.setup.players == 2


def test_a_save_with_rules_from_a_later_release_says_to_update(tmp_path):
    with pytest.raises(TooNew, match="'moon-rules' is not known: update the program"):
        read_save(saved_with(tmp_path / "game.bgsave", "moon-rules"), find_game)
