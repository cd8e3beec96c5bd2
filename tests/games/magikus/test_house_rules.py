from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.rules.house import STANDARD, house_problems
from boardgames_gui.games.magikus.rules.house_files import HOUSE_RULES, read_house_rules
from boardgames_gui.games.magikus.rules.pieces import COLOURS, FACES
from boardgames_gui.games.magikus.workshop import edits
from boardgames_gui.games.magikus.workshop.trial import GAMES, Trial
from tests.games.magikus.positions import colours
from tests.games.magikus.probe import FILES

PANTRY = FILES["house-rules"][0]


def test_a_file_changes_the_shelf_the_die_the_recipe_and_the_variants():
    setup = GAME.set_up(2, {"house-rules": str(PANTRY)})
    state = GAME.rules.start(setup)
    assert (len(state.shelf), state.shelf[6], len(state.house.perches)) == (15, None, 8)
    assert (state.players[0].recipe, state.bat is not None) == (colours("RRB"), True)
    games = [simulate(GAME, replace(setup, seed=seed), ["easy"] * 2) for seed in range(10)]
    rolled = {told.event.face for game in games for told in game.history if hasattr(told.event, "face")}
    assert rolled == {"red", "yellow", "white", "black"}


def test_house_rules_are_described_by_name_and_never_by_path():
    setup = GAME.set_up(2, {"house-rules": str(PANTRY)})
    assert setup.options == {
        "together": "off",
        "no-stealing": False,
        "fifth-element": True,
        "secret-spell": False,
        "house-rules": "Grandma’s pantry",
    }
    assert list(map(str, GAME.words.notes(setup))) == [
        "House rules: Grandma’s pantry",
        "The shelf is 3 by 5, with 4 toadstools, 4 moons, 3 leaves and 3 crystals.",
        "The die's faces are 1 red, 1 yellow, 2 white and 2 black.",
        "The recipe is 2 toadstools and 1 crystal.",
    ]
    assert GAME.words.notes(GAME.set_up(2, {"fifth-element": True})) == []


def test_an_option_that_is_given_overrules_the_file():
    assert not GAME.set_up(2, {"house-rules": str(PANTRY), "fifth-element": False}).content.fifth_element


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"die": (*COLOURS, "white", "white"), "fifth_element": True}, "bat needs a black face"),
        ({"die": ("red", "red", "green", "blue", "black", "black")}, "needs a yellow face or a white one"),
        ({"recipe": ("red",) * 5}, "asks for 5 toadstools, but the shelf has 4"),
        (
            {"shelf": ("R Y G B", "R Y G B", "R Y G B", "R Y G R"), "secret_spell": True},
            "may ask for 4 crystals",
        ),
        ({"recipe": ("red",), "die": ("red",) * 5 + ("black",), "secret_spell": True}, "needs a blue face"),
        ({"recipe": ("red",) * 6, "secret_spell": True}, "everyone would know it"),
        ({"recipe": ()}, "1 to 6 ingredients"),
        ({"die": ("white", "black")}, "needs 6 faces"),
        ({"shelf": ()}, "2 to 6 rows"),
        ({"shelf": ("R Y G B R Y G",) * 2}, "2 to 6 columns"),
        ({"shelf": ("R Y G B", "R Y")}, "Row 2 of the shelf has 2 places"),
        ({"shelf": ("R Y G B", "R Y X B")}, "Row 2 of the shelf has 'X'"),
    ],
)
def test_rules_that_could_leave_no_winner_are_refused_with_the_reason(change, reason, tmp_path):
    HOUSE_RULES.write(tmp_path / "rules.magikus", replace(STANDARD, **change))
    with pytest.raises(BadFile, match=reason):
        read_house_rules(tmp_path / "rules.magikus")


def test_a_colour_that_is_not_needed_needs_no_face():
    assert house_problems(replace(STANDARD, recipe=("red",), die=("red",) * 5 + ("black",))) == []


def test_a_variant_that_the_shelf_cannot_supply_is_refused(tmp_path):
    HOUSE_RULES.write(tmp_path / "small.magikus", replace(STANDARD, shelf=("R Y", "G B")))
    with pytest.raises(BadOption, match="cannot be played as a secret spell"):
        GAME.set_up(2, {"house-rules": str(tmp_path / "small.magikus"), "secret-spell": True})


@settings(max_examples=60)
@given(
    shelf=st.integers(2, 6).flatmap(
        lambda n: st.lists(st.text("RYGB.", min_size=n, max_size=n), min_size=3, max_size=6)
    ),
    die=st.lists(st.sampled_from(FACES), min_size=4, max_size=4),
    recipe=st.lists(st.sampled_from(COLOURS), min_size=1, max_size=2),
    variants=st.tuples(st.booleans(), st.booleans()),
    players=st.integers(2, 4),
)
def test_any_rules_that_are_accepted_can_be_won(shelf, die, recipe, variants, players):
    house = type(STANDARD)("Any", tuple(shelf), (*die, "white", "black"), tuple(recipe), *variants)
    assume(not house_problems(house))
    assert simulate(GAME, Setup(players, {}, house), ["hard", "normal", "easy", "hard"][:players]).outcome


def test_a_bigger_shelf_keeps_what_was_there_and_stocks_the_rest_evenly():
    bigger = edits.resize(STANDARD, 6, 6)
    assert [row[:7] for row in bigger.shelf[:4]] == list(STANDARD.shelf)
    assert Counter(bigger.cells) == dict.fromkeys(COLOURS, 9)
    assert edits.resize(bigger, 4, 4) == STANDARD


def test_the_trial_tells_a_lopsided_game_from_a_fair_one():
    def tried(house):
        trial = Trial(GAME, house, players=2)
        for _ in trial.run():
            pass
        return trial

    quick = tried(replace(STANDARD, recipe=("red",), die=("white",) * 5 + ("black",)))
    assert str(quick.fairness).startswith("The first player is favoured")
    assert quick.first_won > 0.85 * GAMES
    assert str(quick.length).startswith("A game takes about 1 minute (")
    assert "no clear difference" in str(tried(replace(STANDARD, fifth_element=True)).fairness)
