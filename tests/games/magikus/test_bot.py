from random import Random

import pytest

from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magikus.bot import MagikusBot
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.rules.moves import PlaceBat, PlaceOwl, Roll, Steal, TakeBat
from boardgames_gui.games.magikus.rules.state import Bat
from tests.games.magikus.positions import RULES, position
from tests.support.tables import offer_of


def choices(state, skill="hard"):
    view = RULES.view(state, state.turn)
    return {MagikusBot(state.turn, skill, Random(seed)).think(view, [], 0).action for seed in range(40)}


def share_of_wins(better, worse, games, **options):
    """Each seed is played twice, with the seats swapped."""
    wins = 0
    for game in range(games):
        seed, seat = divmod(game, 2)
        skills = [worse, better] if seat else [better, worse]
        wins += simulate(GAME, offer_of(seed=seed, **options).setup, skills).outcome.winners == (seat,)
    return wins / games


def test_hard_sends_the_owl_where_the_chances_are_best_and_then_rolls():
    shelf = "R R . . / . . . . / Y B G . / . . . ."
    assert choices(position(shelf)) == {PlaceOwl(2)}
    assert choices(position(shelf, owl=2)) == {Roll()}


def test_easy_is_often_careless():
    assert len(choices(position("R R . . / . . . . / Y B G . / . . . ."), "easy")) > 4


def test_hard_robs_the_player_who_is_about_to_win_of_something_with_no_spare():
    assert choices(position(hands=("", "R", "RYYGG"), phase="black")) == {Steal(2, "red")}


def test_hard_takes_the_bat_to_win_and_blocks_the_perch_that_a_rival_needs():
    assert choices(position(hands=("RYGB", "R"), phase="black", bat=Bat(1))) == {TakeBat()}
    shelf = "R . . . / . G . . / . . Y . / . . . B"
    assert choices(position(shelf, ("", "RYB"), phase="bat", bat=Bat())) == {PlaceBat(1), PlaceBat(5)}


@pytest.mark.parametrize("games", [400, pytest.param(2000, marks=pytest.mark.full)])
def test_hard_beats_easy_in_at_least_55_percent_of_games(games):
    assert share_of_wins("hard", "easy", games) >= 0.55


@pytest.mark.full
@pytest.mark.parametrize("variant", ["fifth_element", "secret_spell"])
@pytest.mark.parametrize(("better", "worse"), [("hard", "easy"), ("hard", "normal"), ("normal", "easy")])
def test_each_skill_beats_those_below_it_in_the_variants_too(better, worse, variant):
    assert share_of_wins(better, worse, 2000, **{variant: True}) > 0.52
