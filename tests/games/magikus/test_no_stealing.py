"""MG-23: a die with no black face."""

import json

import pytest
from msgspec.structs import replace

from boardgames_gui.core.compromise import compromise
from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.house_files import encode_house_rules, read_house_rules
from boardgames_gui.games.magikus.rules.moves import Refilled, Roll
from tests.games.magikus.positions import RULES, hand, loaded, position, roll
from tests.games.magikus.probe import FILES
from tests.support.program import SAMPLES

KIND = STANDARD.without_stealing()
LAST_TOADSTOOL = "R B B G / Y . G Y / B G Y G / Y . B ."
NO_GLOVE = str(SAMPLES / "house-rules-2.magikus")


def test_the_glove_becomes_a_second_wand_and_older_releases_are_told_to_update():
    setup = GAME.set_up(2, {"no-stealing": True})
    assert (setup.content.die[4:], GAME.words.notes(setup)) == (("white", "white"), [])
    assert (GAME.needs(setup), GAME.needs(GAME.set_up(2, {}))) == ((YOUNG_RULES,), ())


def test_the_shelf_fills_again_when_it_lacks_what_someone_needs():
    state = position(LAST_TOADSTOOL, ("RRR", ""), KIND, owl=0)
    step = RULES.apply(loaded(state, "red"), 0, Roll())
    assert (step.events[-1], step.state.shelf, hand(step.state, 0)) == (Refilled(0), KIND.cells, "RRRR")


def test_the_shelf_stays_as_it_is_while_nobody_needs_what_has_run_out():
    assert "red" not in roll(position(LAST_TOADSTOOL, ("RR", "R"), KIND, owl=0), "red").shelf


def test_filling_the_shelf_says_nothing_of_a_secret_recipe():
    state = position(LAST_TOADSTOOL, ("RR", "R"), KIND, ("BBBBGG", "YYYYGG"), owl=0)
    assert roll(state, "red").shelf == KIND.cells


def test_a_mat_holds_no_more_than_nine_of_a_colour():
    assert hand(roll(position(hands=("R" * 9, ""), house=KIND, owl=0), "red"), 0) == "R" * 9


@pytest.mark.parametrize("wish", ["no-stealing", "fifth-element"])
def test_of_no_stealing_and_the_bat_the_newer_choice_stands_and_says_why(wish):
    (other,) = {"no-stealing", "fifth-element"} - {wish}
    found = compromise(GAME, [2], {other: True}, {wish: True})
    assert (found.setup.options[wish], found.setup.options[other]) == (True, False)
    assert list(map(str, found.reasons)) == ["Only the stealing glove can catch the bat."]


def test_no_stealing_sends_away_the_bat_of_a_file():
    setup = GAME.set_up(2, {"house-rules": str(FILES["house-rules"][0]), "no-stealing": True})
    assert not setup.content.fifth_element


def test_a_file_with_no_glove_is_played_without_stealing():
    assert GAME.set_up(2, {"house-rules": NO_GLOVE}).options["no-stealing"] is True
    with pytest.raises(BadOption, match="no glove on its die"):
        GAME.set_up(2, {"house-rules": NO_GLOVE, "no-stealing": False})


@pytest.mark.parametrize(("house", "version"), [(STANDARD, 1), (KIND, 2)])
def test_house_rules_are_written_in_the_oldest_version_that_can_hold_them(house, version, tmp_path):
    (path := tmp_path / "ours.magikus").write_bytes(encode_house_rules(replace(house, little=(0,))))
    written, sample = (json.loads(file.read_bytes()) for file in (path, FILES["house-rules"][0]))
    assert (written["version"], written.keys(), read_house_rules(path)) == (version, sample.keys(), house)
