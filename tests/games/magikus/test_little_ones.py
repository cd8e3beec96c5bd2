"""The lucky star, the tips, and what the voice says."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.games.magikus.draft_recipe import DraftRecipe
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.ids import Brick
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.moves import Roll, Steal, Take
from boardgames_gui.games.magikus.rules.view import veiled
from boardgames_gui.games.magikus.scene.plans import LOW_MAT, SQUAT_MAT, TALL_MAT
from boardgames_gui.games.magikus.tips import tips
from tests.games.magikus.measures import CHILD, first_seat_wins, outcome_of
from tests.games.magikus.positions import RULES, colours, hand, loaded, play, position, roll
from tests.support.tables import chairs_of

HOUSE = replace(STANDARD, little=(0,))


def hers(hands=("", ""), house=HOUSE, **fields):
    return position(hands=hands, house=house, owl=0, **fields)  # the owl sees R B B G


def test_finding_nothing_gives_one_more_go_and_only_one():
    state = roll(hers(), "yellow")
    assert (state.turn, state.phase, state.second_go) == (0, "owl", True)
    state = roll(state, "yellow")
    assert (state.turn, state.second_go) == (1, False)
    assert roll(state, "yellow").turn == 0  # nobody else has a star


def test_a_spare_is_kept_and_gives_another_go_but_something_new_does_not():
    state = roll(hers(("R", "G")), "red")
    assert (hand(state, 0), state.turn) == ("RR", 0)
    assert roll(hers(("R", "G")), "green").turn == 1
    assert play(roll(hers(("R", "R")), "black"), Steal(1, "red")).turn == 0


def test_the_star_sleeps_while_she_is_ahead():
    assert roll(hers(("R", "")), "yellow").turn == 1


def test_with_secret_recipes_the_star_never_sleeps():
    assert roll(hers(("RG", ""), recipes=("YYYYGG", "BBBBGG")), "yellow").turn == 0


@pytest.mark.parametrize(
    ("bricks", "chosen", "recipe"),
    [("RRRYYG", [], "RRYG"), ("RRRRYG", [0, 1, 2, 3], "RRYG"), ("RRRRRR", [], "RRRR")],
)
def test_the_hand_leads_to_a_mixed_recipe(bricks, chosen, recipe):
    view = RULES.view(hers(recipes=("YYYYGG", "BBBBGG")), 0)
    frame = Frame({0: replace(view, phase="recipes")}, 0, chairs_of("PP"))
    draft = DraftRecipe(0, colours(bricks), 4, list(chosen))
    while isinstance(control := next(tips(frame, draft)).control, Brick):
        draft.toggle(control.index)
    assert draft.recipe == colours(recipe)


def test_a_spare_brick_takes_the_place_of_the_commonest_on_a_full_scroll():
    draft = DraftRecipe(0, colours("RYYYGB"), 4, [0, 1, 2, 3])
    draft.toggle(4)
    assert draft.recipe == colours("RYYG")


def test_the_star_says_nothing_of_a_secret_recipe():
    turns = {roll(hers(recipes=(own, "YYYYGG")), "red").turn for own in ("RRRRGG", "BBBBGG")}
    assert turns == {1}


def test_the_star_saves_the_candle_for_one_go():
    house = replace(GAME.set_up(2, {"together": "easy"}).content, little=(0,))
    state = roll(hers(house=house), "yellow")
    assert (state.candle, roll(state, "yellow").candle) == (7, 6)


def test_the_log_the_voice_and_the_records_tell_of_the_star():
    names = chairs_of("PP")
    frame = Frame({0: RULES.view(hers(), 0)}, 0, names)
    missed = RULES.apply(loaded(hers(), "yellow"), 0, Roll()).events[-1]
    assert str(GAME.words.event(missed, frame.names)).endswith("The lucky star gives Ada another go.")
    assert str(GAME.controller(None).news(missed, frame)) == "The owl sees no moon. Lucky star!"
    assert outcome_of({}, [CHILD, "normal"], 0, little=(0,)).aids == ((GAME.little.id,), ())


def test_the_star_brings_a_child_who_picks_at_random_to_about_an_even_chance():
    alone, helped = (first_seat_wins(GAME.little.gentle, [CHILD, "normal"], 150, who) for who in ((), (0,)))
    assert alone < 0.3 and 0.4 < helped < 0.6


@pytest.mark.parametrize("plan", [TALL_MAT, SQUAT_MAT, LOW_MAT])
def test_the_star_keeps_clear_of_the_chick_and_the_scroll(plan):
    chick = QRectF(plan.badge.center(), plan.badge.bottomRight())
    assert plan.place.contains(plan.star) and not any(map(plan.star.intersects, (chick, plan.scroll)))


def test_the_hand_goes_by_her_secret_recipe_unless_it_is_veiled():
    view = RULES.view(hers(("RGB", ""), recipes=("GGRBYY", "YYYYGG"), phase="take", face="white"), 0)
    pointed = [
        next(tips(Frame({0: seen}, 0, chairs_of("PP")), None)).control for seen in (view, veiled(view))
    ]
    assert pointed == [Take(3), Take(0)]


@pytest.mark.parametrize(
    "options",
    [{}, {"no-stealing": True}, {"together": "hard"}, {"fifth-element": True, "secret-spell": True}],
    ids=str,
)
def test_following_the_first_tip_plays_a_whole_game(options):
    for seed in range(3):
        match = Match(GAME, replace(GAME.set_up(4, options), seed=seed))
        controller = GAME.controller(SimpleNamespace(helps_of=lambda chair: ()))
        for _ in range(2000):
            if match.outcome:
                break
            seat = match.state.waiting_on[0]
            controller.follow(Frame({seat: match.view(seat)}, seat, chairs_of("PPPP")))
            tip = next(iter(controller.tips(seat)))
            assert tip.control in [control.id for control in controller.controls(seat) if control.enabled]
            for response in controller.press(seat, tip.control):
                if hasattr(response, "action"):
                    match.act(seat, response.action)
        assert match.outcome
