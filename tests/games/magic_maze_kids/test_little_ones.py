"""Tips, the news, and the fireflies."""

import re

import pytest

from boardgames_gui.core.controls import Play
from boardgames_gui.games.magic_maze_kids.content import BOARDS
from boardgames_gui.games.magic_maze_kids.fireflies import KEPT_MS, STALLED_MS
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.planner import Planner
from boardgames_gui.games.magic_maze_kids.rules.moves import Move, Stare
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.games.magic_maze_kids.sofa import Sofa, with_bots

MUSHROOM = (fetch("prince", "mushroom"),)
TURNING = "P-o-o\n  |\n# s"
TAUGHT = {
    "tutorial-1": {"ready", "move", "pick-up"},
    "tutorial-3": {"pick", "any-order"},
    "tutorial-4": {"creature"},
    "tutorial-5": {"meet"},
    "tutorial-7": {"jump"},
    "tutorial-8": {"tunnel"},
    "tutorial-9": {"teleport"},
    "tutorial-10": {"swim"},
    "tutorial-11": {"let-sand-run", "flip", "flip-anyway"},
    "A": {"card"},
    "D": {"place", "sand"},
}


@pytest.mark.parametrize("board", BOARDS)
def test_pressing_where_the_first_tip_points_wins_and_teaches_the_boards_rule(board):
    sofa, told = Sofa(shipped(board, begin=False)), []
    for _ in range(200):
        if not sofa.wait(3).play.won:
            told += sofa.plan().controller.tips(0)
            if (control := sofa.tip(0).control) is not None:
                assert control in [offered.id for offered in sofa.controller.controls(0)]
                sofa.carry_out(sofa.controller.press(0, control))
    assert sofa.play.won and {tip.id for tip in told} >= TAUGHT.get(board, set())
    heard = " ".join([*(str(tip.text) for tip in told), *sofa.news, *sofa.said])
    assert not re.search(r"(?i)\b(north|east|south|west|click|drag|key)\b|[():/]", heard)


def test_a_tip_says_whose_move_it_is():
    tip = Sofa(drawn(TURNING, MUSHROOM, players=2)).tip(1)
    assert (str(tip.text), tip.control) == ("Now Blue moves, with the arrow that points right.", None)


def test_steps_are_not_news_but_finds_are():
    sofa = Sofa(drawn(TURNING, MUSHROOM)).key(0, Command.EAST)
    assert sofa.news == []
    assert sofa.key(0, Command.SOUTH).news == ["You found the mushroom!", "The frog is the King again!"]


def test_fireflies_light_only_a_little_ones_step():
    for little, lit in (([1], [None, Move(0, "south", 4)]), ([], [None, None])):
        sofa = Sofa(drawn(TURNING, MUSHROOM, players=2), little=little)
        assert [sofa.plan().controller.lit, sofa.key(0, Command.EAST).plan().controller.lit] == lit


def test_a_sibling_cannot_take_the_lit_pawn_away_until_she_has_had_her_time():
    sofa = Sofa(drawn(TURNING, MUSHROOM, players=2), little=[1]).key(0, Command.EAST).plan()
    assert sofa.key(0, Command.EAST).play.where("prince") == (1, 0)
    assert sofa.said == ["Let Orange move the Prince first."]
    assert sofa.wait(KEPT_MS / 1000).key(0, Command.EAST).play.where("prince") == (2, 0)


def test_her_arrow_moves_the_lit_pawn_without_her_choosing_it():
    sofa = Sofa(drawn("# g #\n  |\nP-G-s", MUSHROOM, players=2), little=[1]).plan()
    assert sofa.key(1, Command.NORTH).play.where("griffin") == (1, 0)


def test_she_starts_with_the_mouse_and_a_click_on_her_step_only_hands_it_back():
    sofa = Sofa(drawn(TURNING, MUSHROOM, players=2), little=[1]).key(0, Command.EAST).plan()
    controller = sofa.controller
    assert controller.seat == 1
    sofa.carry_out(controller.reach_for_pad(0)).carry_out(controller.press(0, controller.lit))
    assert (controller.seat, sofa.play.won) == (1, None)


def test_fireflies_never_lead_to_a_flip_that_leaves_no_sand():
    play = shipped("tutorial-11").go("dragon", "west")
    for way in ("east", "south", "east", "north"):
        play.go("princess", way)
    play.go("princess", "east", 1).go("princess", "south").go("princess", "east").go("princess", "south")
    sofa = Sofa(play, little=[0])
    assert sofa.plan().controller.lit is None
    assert sofa.wait(45).controller.lit.to == sofa.play.position.marker_cell


def test_touching_nothing_but_the_orchid_wins_tutorial_2_with_the_finishing_move():
    for players, seat in ((2, 0), (2, 1), (4, 1), (4, 2)):
        sofa = with_bots(shipped("tutorial-2", players, begin=False), seat, little=True).wait(3)
        sofa.key(0, Command.DO)
        for _ in range(12):
            sofa.wait(3).plan().touch(3 + 1j)
        assert sofa.finishers == [seat]


def test_touching_any_of_the_fireflies_makes_her_step():
    sofa = Sofa(drawn("# g #\n  |\n# g #\n  |\nP-G-s", MUSHROOM, players=2), here=[1], little=[1]).plan()
    assert sofa.touch(1 + 0j).play.where("griffin") == (1, 1)


def test_the_prompt_follows_the_hero_that_is_being_moved():
    card = (fetch("prince", "orchid"), fetch("princess", "mushroom"))
    sofa = Sofa(drawn("P-Q-o\n|   |\nr # s", card, any_order=True)).touch(2 + 1j)
    assert str(sofa.controller.prompt(sofa.controller.frame).text) == "Take the Princess to the mushroom"


def test_the_prompt_stays_while_a_hero_only_makes_way():
    card = (fetch("prince", "orchid"), fetch("princess", "mushroom"))
    sofa = Sofa(drawn("P-Q-r\n  |\n# o-s", card, any_order=True)).touch(2 + 1j)
    assert sofa.play.where("princess") == (1, 1)
    assert str(sofa.controller.prompt(sofa.controller.frame).text) == "Take the Prince to the orchid"


def test_a_hint_is_the_step_that_the_fireflies_show():
    sofa, plain = with_bots(shipped("A", 2), 1, little=True), []
    while not sofa.wait(3).play.won:
        controller, view = sofa.controller, sofa.controller.frame.view
        hint = thought_out(controller.adviser, view)
        if lit := controller.lit:
            assert hint == lit
            plain.append(thought_out(Planner(), view) == lit)
            sofa.carry_out(controller.press(1, lit))
    assert not all(plain)


def thought_out(bot, view):
    while (thought := bot.think(view, (), 0)).wake_ms is not None:
        pass
    return thought.action


HIDDEN = "Q-o-s\n  |\n# o-P"


def with_the_prince_on_the_mushroom(**seated):
    play = drawn(HIDDEN, (fetch("princess", "mushroom"),))
    for way in ("west", "north", "east"):
        play.go("prince", way, 1)
    return Sofa(play, **seated)


def test_tapping_whoever_hides_the_ingredient_takes_a_little_one_there():
    sofa = with_the_prince_on_the_mushroom(little=[0])
    for _ in range(5):
        if 2 in (at := sofa.plan().play.position.at) and not sofa.play.won:
            assert at[0] == 2
            sofa.pull("down", 2 + 0j).pull("up", 2 + 0j)
        else:
            sofa.touch(2 + 0j)
    assert sofa.play.won


def test_anyone_else_who_taps_there_is_told_who_is_on_it():
    sofa = with_the_prince_on_the_mushroom().pull("down", 2 + 0j).pull("up", 2 + 0j)
    assert sofa.said == ["Move the Prince off the mushroom first."]


def test_her_arrowheads_and_her_pad_show_the_lit_pawn_until_she_picks_another():
    sofa = Sofa(drawn("# g #\n  |\nP-G-s", MUSHROOM), little=[0]).plan()
    controller = sofa.controller
    assert controller.reach_of(0) == [controller.lit]
    assert "magic_maze_kids/griffin" in [control.picture for control in controller.pad_controls(0)]
    assert str(sofa.tip(0).text).endswith("Move the griffin up, to make room.")
    assert sofa.key(0, Command.CHOOSE).plan().controller.pawn_of(0) == 0


def test_while_sand_runs_only_the_next_step_is_taught():
    tips = Sofa(shipped("D"), little=[0]).plan().controller.tips(0)
    assert {tip.control is None for tip in tips} == {False}


def test_a_bot_does_not_call_her_while_the_guide_is_still_talking():
    sofa = with_bots(drawn(TURNING, MUSHROOM, players=2), 0, little=True)
    assert sofa.wait(30).news == []
    assert sofa.wait(20).news == ["Blue, it is your move!"]


def test_she_is_told_her_arrows_and_her_ability_is_named():
    sofa = with_bots(shipped("tutorial-10", 2, begin=False), 0).play_slowly(0)
    assert sofa.news[0] == "Blue, your arrows point up and down."
    assert "The Princess swims!" in sofa.news


def test_low_sand_is_told_twice_and_then_what_came_of_it():
    sofa = Sofa(shipped("D"))
    told = [second for second in range(300) if sofa.controller.sand_news(second * 1000)]
    assert told == [226, 271]
    assert "an extra card" in sofa.wait(301).news[0]


def test_a_touch_beside_the_hero_that_she_has_just_moved_is_not_for_the_lit_one():
    sofa = Sofa(drawn("o-o-P #\n|\no-o-Q-s", (fetch("princess", "mushroom"),)), little=[0])
    sofa.carry_out(sofa.controller.press(0, Move(0, "west", 1))).plan()
    assert sofa.controller.lit.pawn == 1
    assert (sofa.touch(0j).play.where("prince"), sofa.play.where("princess")) == ((0, 0), (2, 1))


def test_touching_what_comes_later_on_the_card_says_what_comes_first():
    sofa = Sofa(drawn("r-Q-o\n    |\n# P-s", (fetch("princess", "orchid"), fetch("prince", "mushroom"))))
    assert sofa.touch(2 + 1j).said == ["First take the Princess to the orchid."]
    assert (sofa.play.where("princess"), sofa.play.where("prince")) == ((1, 0), (1, 1))


@pytest.mark.hasty
def test_the_second_half_of_a_double_tap_is_not_told_off():
    sofa = Sofa(drawn("# g #\n  |\nP-G-s", MUSHROOM), little=[0]).plan()
    assert sofa.key(0, Command.NORTH).key(0, Command.NORTH).said == []
    assert sofa.key(0, Command.NORTH).said == ["No path goes that way. Try another way."]


def test_after_a_hint_the_arrow_moves_the_pawn_that_it_named():
    sofa = Sofa(drawn("# g #\n  |\nP-G-s", MUSHROOM)).plan()
    sofa.controller.suggest(0, sofa.controller.next_step.move)
    assert sofa.key(0, Command.NORTH).play.where("griffin") == (1, 0)


@pytest.mark.parametrize("stares", [True, False])
def test_she_is_shown_a_move_of_her_own_when_a_bot_will_not_make_its_step(stares):
    sofa = Sofa(drawn("P-o\n| |\no-s", MUSHROOM, players=2), bots=[1], little=[0])
    sofa.schedule.seat_bots({})
    assert sofa.tip(0).id == "friend"
    assert not sofa.controller.next_step.give_up_waiting(STALLED_MS - 1)
    if stares:
        sofa.carry_out([Play(1, Stare(0))])
    else:
        assert sofa.controller.next_step.give_up_waiting(STALLED_MS)
    assert sofa.tip(0).control == sofa.controller.lit == Move(0, "east", 1)
