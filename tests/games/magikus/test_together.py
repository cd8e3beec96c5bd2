"""Everyone brews one spell before the candle burns down."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadOption, Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.games.magikus.companion import STIRS_AFTER_MS
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.levels import AIMS, LEVELS
from boardgames_gui.games.magikus.rehearsal import wins_by_candle
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.house_files import encode_house_rules
from boardgames_gui.games.magikus.rules.moves import Burnt, Missed, Roll, Stir, Take
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from tests.games.magikus.measures import first_seat_wins
from tests.games.magikus.positions import RULES, hand, legal, loaded, play, position, roll
from tests.games.magikus.probe import FILES

SETUP = GAME.set_up(2, {"together": "easy"})  # two of each, and seven stripes
HOUSE = SETUP.content


def brewing(hands=("", ""), **fields):
    return position(hands=hands, house=HOUSE, **{"owl": 0, **fields})  # the owl sees R B B G


def nearly_done():
    return roll(brewing(("RYYG", "GBB")), "red")


def test_what_the_spell_needs_goes_in_and_the_candle_stands():
    state = roll(brewing(), "red")
    assert (hand(state, 0), state.candle, state.turn) == ("R", 7, 1)


@pytest.mark.parametrize(("face", "enough"), [("yellow", False), ("red", True)])
def test_a_roll_that_brings_nothing_needed_burns_a_stripe(face, enough):
    step = RULES.apply(loaded(brewing(("R", "R")), face), 0, Roll())
    assert step.events[1:] == (Missed(0, face, enough=enough), Burnt(0, 6))
    assert step.state.shelf == HOUSE.cells


def test_the_wand_takes_only_what_is_needed():
    state = roll(brewing(("R", "R")), "white")
    assert legal(state) == [Take(1), Take(2), Take(3)]
    with pytest.raises(Refused, match="does not need that"):
        play(state, Take(0))


def test_the_cat_fetches_what_is_needed_from_anywhere():
    state = roll(brewing(("RRGG", "BB")), "black")
    assert legal(state) == [Take(cell) for cell in (4, 7, 10, 12)]
    assert RULES.apply(state, 0, Take(12)).events[0].by_cat


def test_the_shelf_fills_again_when_it_lacks_what_the_spell_needs():
    state = brewing(shelf="R B B G / Y . G Y / B G Y G / Y . B .")
    assert roll(state, "red").shelf == HOUSE.cells


def test_anyone_may_stir_a_whole_spell_and_then_all_win():
    state = nearly_done()
    assert (RULES.outcome(state), state.waiting_on) == (None, (0, 1))
    assert RULES.outcome(RULES.apply(state, 1, Stir()).state) == Outcome((0, 1), won=True)


def test_all_lose_when_the_last_stripe_burns():
    state = roll(brewing(candle=1), "yellow")
    assert (RULES.outcome(state), state.waiting_on) == (Outcome((), won=False), ())


@pytest.mark.parametrize("change", [{"candle": 8}, {"candle": 0}, {"phase": "stir"}, {"phase": "black"}])
def test_a_save_that_no_game_could_lead_to_is_refused(change):
    assert not list(RULES.problems(brewing(), SETUP))
    assert list(RULES.problems(brewing(**change), SETUP))


@pytest.mark.parametrize("other", [{"fifth-element": True}, {"secret-spell": True}, {"no-stealing": False}])
def test_there_is_no_bat_no_secret_and_no_stealing(other):
    with pytest.raises(BadOption, match="when you brew together"):
        GAME.set_up(2, {"together": "easy", **other})


def test_house_rules_give_their_shelf_die_and_recipe():
    options = {"together": "easy", "house-rules": str(FILES["house-rules"][0])}
    house = GAME.set_up(2, options).content
    assert (house.spell, house.columns, house.fifth_element) == (("red", "red", "blue") * 2, 5, False)
    assert first_seat_wins(options, ["normal"] * 2, 10) > 0.5


def with_house_rules(folder, level, **changes):
    (path := folder / "ours.magikus").write_bytes(
        encode_house_rules(replace(STANDARD, name="Ours", **changes))
    )
    return {"together": level, "house-rules": str(path)}


@pytest.mark.parametrize(
    ("level", "changes"),
    [
        (
            "hard",
            {"die": ("red", "yellow", "green", "blue", "black", "black"), "recipe": COLOURS + COLOURS[:2]},
        ),
        ("medium", {"recipe": ("blue",), "shelf": ("R B", "Y G")}),
        pytest.param("easy", {"die": ("red",) * 3 + COLOURS[1:]}, marks=pytest.mark.full),
    ],
)
def test_house_rules_get_a_candle_that_suits_them(level, changes, tmp_path):
    options = with_house_rules(tmp_path, level, **changes)
    setup = GAME.set_up(2, options)
    rehearsed = wins_by_candle(setup.content, setup.content.spell)[setup.content.candle]
    assert rehearsed == pytest.approx(AIMS[level], abs=0.1)
    assert first_seat_wins(options, ["normal"] * 2, 200) == pytest.approx(rehearsed, abs=0.1)
    assert str(GAME.words.notes(setup)[-1]).startswith("With a candle of")


def test_the_rehearsal_agrees_with_the_benchmark():
    wins = wins_by_candle(STANDARD, HOUSE.spell)
    assert (wins[7], wins[5]) == pytest.approx((0.894, 0.724), abs=0.04)


@pytest.mark.parametrize(
    ("changes", "things", "stripes", "verdict"),
    [
        ({"die": ("black",) * 5 + ("white",), "shelf": ("R R", "R R"), "recipe": ("red",)}, 2, 1, "easier"),
        ({"die": ("blue",) * 5 + ("red",), "recipe": ("red",) * 4}, 4, 24, "harder"),
    ],
)
def test_where_no_candle_suits_the_table_is_told(changes, things, stripes, verdict, tmp_path):
    setup = GAME.set_up(2, with_house_rules(tmp_path, "easy", **changes))
    assert (len(setup.content.spell), setup.content.candle) == (things, stripes)
    assert f"No candle suits this die and recipe, so the game is {verdict}" in str(
        GAME.words.notes(setup)[-1]
    )


@pytest.mark.parametrize(
    ("level", "won", "then"),
    [
        ("easy", True, "medium"),
        ("hard", False, "medium"),
        ("hard", True, None),
        ("easy", False, None),
        ("off", None, None),
    ],
)
def test_a_win_leads_to_a_shorter_candle_and_a_loss_to_a_taller(level, won, then):
    sequel = GAME.sequel({"together": level}, Outcome((), won))
    assert (sequel and sequel.options["together"]) == then


@pytest.mark.parametrize(
    ("players", "level"),
    [
        pytest.param(players, level, marks=() if players == 2 + index else pytest.mark.full)
        for players in (2, 3, 4)
        for index, level in enumerate(LEVELS)
    ],
)
def test_normal_bots_win_about_nine_seven_and_five_times_in_ten(players, level):
    aim = {"easy": 0.9, "medium": 0.7, "hard": 0.5}[level]
    assert first_seat_wins({"together": level}, ["normal"] * players, 150) == pytest.approx(aim, abs=0.1)


def beside_a_person(state):
    schedule = Schedule(match := Match(GAME, SETUP, state), 600)
    schedule.seat_bots({0: "normal"})
    while not match.moves:
        schedule.step(schedule.next_due())
    return match


def test_a_bot_leaves_the_stirring_to_people_unless_they_have_walked_away():
    match = beside_a_person(nearly_done())
    assert match.outcome.won and match.now_ms >= STIRS_AFTER_MS
    assert GAME.bot(0, "normal", Random(0)).think(RULES.view(nearly_done(), 0), (), 0).action == Stir()


def test_after_an_undo_a_bot_waits_afresh_to_stir():
    bot, whole = GAME.companion(0, "normal", Random(0), frozenset({1})), RULES.view(nearly_done(), 0)
    bot.think(whole, (), 0)
    bot.think(RULES.view(brewing(turn=1), 0), (), 1000)
    assert bot.think(whole, (), STIRS_AFTER_MS).action is None


def test_beside_a_person_a_bot_waits_for_the_last_roll_to_be_seen():
    assert beside_a_person(replace(brewing(), owl=None)).now_ms == 4 * 600
