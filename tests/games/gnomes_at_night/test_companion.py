from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core import controls
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.games.gnomes_at_night import companion
from boardgames_gui.games.gnomes_at_night.buttons import Place
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say, Walk
from tests.games.gnomes_at_night.people import PEOPLE, beside_the_bot
from tests.games.gnomes_at_night.positions import SMALL, Play
from tests.games.gnomes_at_night.test_bot import Partner
from tests.games.gnomes_at_night.test_controller import Side
from tests.support.tables import chairs_of

SLOW, QUICK, OWN_MIND = PEOPLE.values()


def beside(card, at=0):
    return Partner(Play(mirror=False).on(SMALL, card, at), as_companion=True)


def test_it_shows_its_treasure_and_then_leaves_the_way_to_the_person_for_a_while():
    bot = beside("goblet")
    assert bot.does(companion.TAKE_OVER_MS) == [Say("mine"), PointAt(14)]
    assert bot.does(6000) == [PointAt(13), *[("south",)] * 3, ("east",), PointAt(14), Ask("east")]


def test_without_the_sand_it_waits_to_be_invited_and_hands_back_when_a_little_one_meets_a_wall():
    game = Play(mirror=False, sand=0).on(SMALL, "goblet")
    game.match.state = replace(game.state, content=GAME.little.given(game.state.content, (0,)))
    bot = Partner(game, as_companion=True)
    assert bot.does(120_000) == [Say("mine"), PointAt(14)]
    assert bot.after(Say("you-go"), ms=9000)[-1] == Ask("east")
    assert bot.after(Say("stuck"), ms=120_000) == []


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_little_one_presses_the_bot_never_leaves_her_with_no_tip(seed):
    game, random = Play(seed=seed, board="lesson" if seed % 2 else "A", sand=0), Random(seed)
    game.match.state = replace(game.state, content=GAME.little.given(game.state.content, (0,)))
    bot, her = Partner(game, as_companion=True), Side(game, 0, chairs=chairs_of("PB"))
    for _ in range(60):
        bot.does(20_000)
        if game.state.phase != "play":
            break
        tip = next(her.look().controller.tips(0))
        control = random.choice([tip.control, Say("you-go"), Place(random.randrange(25))])
        made = her.controller.press(0, control)
        bot.after(*(each.action for each in made if isinstance(each, controls.Play)), ms=0)


def test_it_takes_the_last_step_only_when_the_person_has_a_wall_in_the_way():
    bot = beside("goblet", at=13)
    assert bot.does(60_000)[-1] == Ask("east") and not bot.play.state.found
    for _ in range(12):
        if not bot.play.state.found:
            bot.after(Say("stuck"), ms=9000)
    assert bot.play.state.found[:1] == ("goblet",)


def test_it_pulls_one_step_when_asked_and_goes_where_it_is_pointed():
    bot = beside("key")
    bot.does()
    assert bot.after(Ask("east")) == [Say("stuck")]
    assert bot.after(Ask("south")) == [("south",)]
    assert bot.after(PointAt(9), ms=20_000) == [("south",), ("east",)]


def test_it_stops_as_soon_as_the_person_takes_the_gnomes():
    bot = beside("goblet")
    bot.does()
    assert bot.after(Say("you-go"), ms=1600) == [PointAt(13), ("south",)]
    assert bot.after("east", ms=companion.SUGGEST_MS) == [PointAt(14)]


@pytest.mark.parametrize("person", PEOPLE.values(), ids=PEOPLE)
def test_in_the_lesson_the_person_makes_every_finishing_step_from_either_side(person):
    tally = beside_the_bot(person, "lesson", seeds=2)
    assert (tally.score, tally.finishes) == (4, 1)


def test_a_slow_person_finishes_nearly_all_and_a_quick_one_saves_the_party():
    assert beside_the_bot(SLOW, "A", seeds=2).finishes > 0.95
    assert beside_the_bot(QUICK, "C", seeds=2).score >= 31


@pytest.mark.parametrize("board", ["new-B", pytest.param("new-D", marks=pytest.mark.full)])
def test_with_no_timer_even_another_machines_bot_finds_all_twelve_beside_it(board):
    assert beside_the_bot(OWN_MIND, board, seeds=2, sand=0).score == 12


def test_it_ends_each_walk_by_pointing_at_its_treasure_again_for_those_who_keep_only_the_last():
    bot = beside("goblet")
    pointings = [made for made in bot.does(20_000) if isinstance(made, PointAt)]
    assert pointings == [PointAt(14), PointAt(13), PointAt(14)]


def test_two_bots_with_a_card_between_them_go_a_step_at_a_time_however_quick_the_pace():
    game = Play(4, seed=1).on(SMALL, "stick", at=0)
    assert 0 not in game.state.active
    schedule = Schedule(game.match, 0)
    schedule.seat_bots(dict.fromkeys((1, 2, 3), "normal"))
    while not any(isinstance(told.event, moves.Found) for told in game.match.history):
        schedule.step(schedule.next_due())
    walks = [move for move in game.match.moves if isinstance(move.action, Walk)]
    assert {len(move.action.steps) for move in walks} == {1}
    assert min(b.at_ms - a.at_ms for a, b in pairwise(walks) if a.seat == b.seat) >= 600
