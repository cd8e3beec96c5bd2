import pytest
from msgspec.structs import replace

from boardgames_gui.core.stickers import Seen
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.state import Bat
from tests.games.magikus.positions import EMPTY, RULES, loaded, position, roll
from tests.support.stickers import spotted
from tests.support.tables import chairs_of, offer_of

REDS = "R . . . / . R . . / . . R . / . . . R"  # the owl sees one from every perch
SECRETS = ("RRYGBB", "BBBBYY")


def rolling(face, shelf=REDS, **fields):
    return RULES.apply(loaded(position(shelf, owl=0, **fields), face), 0, moves.Roll())


def won(step):
    return [spotted(GAME, step, seat) for seat in range(len(step.state.players))]


@pytest.mark.parametrize(
    ("face", "stickers"),
    [("red", {"owl-post"}), ("blue", {"empty-claws"}), ("white", {"owl-post", "wand"}), ("black", set())],
)
def test_a_roll_wins_a_sticker_for_the_roller_alone(face, stickers):
    assert won(rolling(face)) == [stickers, set()]


def test_a_wand_that_goes_by_on_an_empty_shelf_is_no_magic():
    state = loaded(position(EMPTY, hands=("R", "R")), "white", "black")
    assert won(RULES.apply(state, 0, moves.Roll())) == [set(), set()]


def test_a_theft_gives_the_thief_and_the_victim_one_each():
    state = roll(position(hands=("", "", "B"), owl=0), "black")
    assert won(RULES.apply(state, 0, moves.Steal(2, "blue"))) == [{"glove"}, set(), {"robbed"}]


@pytest.mark.parametrize(("hand", "wins"), [("RR", True), ("RB", False), ("BBB", False)])
def test_triplets_take_a_third_of_the_same(hand, wins):
    mine, theirs = won(rolling("red", hands=(hand, "RRR")))
    assert ("triplets" in mine) == wins and not theirs


def test_the_third_may_be_stolen():
    state = roll(position(hands=("BB", "B"), owl=0), "black")
    assert won(RULES.apply(state, 0, moves.Steal(1, "blue")))[0] == {"glove", "triplets"}


def test_the_bat_goes_to_whoever_takes_it():
    state = roll(position(owl=0, bat=Bat(1)), "black")
    assert won(RULES.apply(state, 0, moves.TakeBat())) == [{"bat"}, set()]


def test_a_secret_is_the_recipe_and_not_the_bricks():
    state = RULES.start(offer_of(secret_spell=True).setup)
    while state.phase == "bricks":
        step = RULES.apply(state, state.turn, RULES.view(state, state.turn).legal[0])
        assert won(step) == [set(), set()]
        state = step.state
    assert won(RULES.apply(state, 1, RULES.view(state, 1).legal[0])) == [set(), {"secret"}]


def test_only_the_winner_brews():
    assert won(rolling("red", hands=("YGB", "YGB"))) == [{"owl-post", "brewed"}, set()]


def test_everyone_who_finishes_under_house_rules_gets_the_house():
    house = replace(STANDARD, recipe=("red", "red"))
    assert won(rolling("red", house=house)) == [{"owl-post"}, set()]
    assert all("our-house" in ids for ids in won(rolling("red", house=house, hands=("R", ""))))


@pytest.mark.parametrize(
    ("kinds", "skill", "seat", "wins"),
    [
        ("PB", "hard", 0, True),
        ("PB", "normal", 0, False),
        ("PP", "hard", 0, False),
        ("PPB", "hard", 1, False),
    ],
)
def test_outwitting_takes_a_win_over_a_hard_bot(kinds, skill, seat, wins):
    state, events = (step := rolling("red", hands=("YGB", "", "")[: len(kinds)])).state, step.events
    chairs = [replace(chair, skill=skill) for chair in chairs_of(kinds)]
    seen = Seen(seat, RULES.view(state, seat), events, events, RULES.outcome(state), {}, chairs)
    assert ("outwitted" in {sticker.id for sticker in GAME.highlights.spot(seen)}) == wins


@pytest.mark.parametrize(
    ("variants", "wins"),
    [({"bat": Bat(0), "recipes": SECRETS}, True), ({"bat": Bat(0)}, False), ({"recipes": SECRETS}, False)],
)
def test_a_grand_wizard_wins_with_both_variants(variants, wins):
    mine, theirs = won(rolling("red", hands=("RYG" if "recipes" in variants else "YGB", ""), **variants))
    assert "brewed" in mine and ("grand-wizard" in mine) == wins and not theirs


def test_the_wand_and_the_win_are_big_moments():
    marks = [GAME.highlights.big_moment(event) for event in rolling("white", hands=("YGB", "")).events]
    assert marks == ["magikus/die-white", None, "common/crown"]
