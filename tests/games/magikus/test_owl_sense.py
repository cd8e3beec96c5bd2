"""Touching what you want, and being told when the owl should move."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boardgames_gui.core.controls import Changed, Objection, Play, Remark
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.ids import MagikusControl, Want
from boardgames_gui.games.magikus.prompts import MOVE_THE_OWL
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.moves import PickBrick, PlaceOwl, Roll
from boardgames_gui.games.magikus.rules.state import Bat
from tests.games.magikus.positions import RULES, loaded, position
from tests.support.tables import chairs_of

TOGETHER = GAME.set_up(2, {"together": "easy"}).content
TOP_ROW_GONE = ". . . . / Y R G Y / B G Y G / Y R B R"


def at(state):
    controller = GAME.controller(SimpleNamespace(helps_of=lambda chair: ()))
    controller.follow(Frame({0: RULES.view(state, 0)}, 0, chairs_of("PP")))
    return controller


@pytest.mark.parametrize(("hand", "perch"), [("Y", 0), ("G", 4)])  # the top row, or the left column
def test_touching_an_ingredient_sends_the_owl_to_the_better_of_its_lines(hand, perch):
    assert list(at(position(hands=(hand, ""))).press(0, Want(0))) == [Play(0, PlaceOwl(perch))]


def test_touching_keeps_off_the_bats_branch():
    state = position(hands=("Y", ""), house=replace(STANDARD, fifth_element=True), bat=Bat(1, 0))
    assert list(at(state).press(0, Want(0))) == [Play(0, PlaceOwl(4))]


def test_touching_what_the_owl_already_sees_asks_for_the_roll():
    (response,) = at(position(owl=0, owl_placed=True)).press(0, Want(1))
    assert isinstance(response, Remark) and "roll" in str(response.text)


def test_an_owl_dropped_on_what_it_already_sees_goes_home():
    responses = at(position(owl=0, owl_placed=True)).drop(0, MagikusControl.BIRD, Want(1))
    assert list(map(type, responses)) == [Changed, Remark]


def test_in_the_draft_touching_an_ingredient_picks_its_brick():
    state = RULES.start(GAME.set_up(2, {"secret-spell": True}))
    assert list(at(state).press(0, Want(1))) == [Play(0, PickBrick("blue"))]


@pytest.mark.parametrize("placed", [False, True])
def test_where_the_owl_sees_nothing_needed_the_prompt_and_the_hand_move_it(placed):
    controller = at(position(hands=("RGB", ""), owl=0, owl_placed=placed))
    assert controller.prompt(controller.frame).text == MOVE_THE_OWL
    assert next(iter(controller.tips(0))).control in map(PlaceOwl, (1, 2, 3, 4, 6, 7))


@pytest.mark.parametrize(("hand", "is_offered"), [("Y", True), ("RG", False)])
def test_just_rolling_is_offered_only_where_no_branch_is_better(hand, is_offered):
    controller = at(position(hands=(hand, ""), owl=0))
    assert ("just roll" in str(controller.prompt(controller.frame).text)) == is_offered


@pytest.mark.parametrize("recipe", ["YYYYGG", "RRRRGG"])
def test_with_secret_recipes_only_an_empty_line_is_spoken_of(recipe):
    recipes = (recipe, "BBBBGG")
    full, empty = at(position(recipes=recipes, owl=0)), at(position(TOP_ROW_GONE, recipes=recipes, owl=0))
    assert full.prompt(full.frame).text != MOVE_THE_OWL == empty.prompt(empty.frame).text


@pytest.mark.parametrize("little", [(0,), ()])
def test_together_nobody_can_burn_the_candle_on_a_hopeless_branch(little):
    state = position(TOP_ROW_GONE, ("RB", "BG"), replace(TOGETHER, little=little), owl=0)
    assert list(at(state).press(0, Roll())) == [Objection(MOVE_THE_OWL)]
    assert Roll() not in [control.id for control in at(state).controls(0) if control.enabled]


def test_the_voice_blames_a_hopeless_branch_and_not_the_die():
    step = RULES.apply(loaded(position(TOP_ROW_GONE, ("RB", "BG"), TOGETHER, owl=0), "blue"), 0, Roll())
    controller = at(step.state)
    assert "From that branch" in str(controller.news(step.events[1], controller.frame))
