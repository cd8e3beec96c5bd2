"""Presses and drags, with no scene. Points are in cells."""

import pytest
from msgspec.structs import replace

from boardgames_gui.games.magic_maze_kids.buttons import GiveMouse
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.games.magic_maze_kids.sofa import Sofa

CORNER = "P-o-o\n    |\n# # o"


def test_a_dragged_pawn_keeps_to_its_line_and_lands_on_the_nearest_stop():
    sofa = Sofa(drawn(CORNER, players=2)).pull("down", 0j).pull("move", 1.25 + 3j)
    assert (sofa.carried_to, sofa.play.where("prince")) == (1.25, (0, 0))
    assert (sofa.pull("up", 1.25 + 3j).play.where("prince"), sofa.controller.held) == ((1, 0), None)


def test_a_drag_turns_a_corner_only_for_a_seat_that_holds_both_ways():
    alone, shared = (Sofa(drawn(CORNER, players=n)).pull("down", 0j).pull("move", 2 + 0.75j) for n in (1, 2))
    assert (alone.play.where("prince"), alone.carried_to) == ((2, 0), 2 + 0.75j)
    assert (shared.play.where("prince"), shared.carried_to) == ((0, 0), 2)


def test_a_pawn_that_is_pushed_into_a_portal_comes_out_of_its_twin():
    sofa = Sofa(drawn("a-W # o-a", abilities=True).go("wizard", "west")).pull("down", 0j)
    assert sofa.pull("move", -0.6).carried_to == 4
    assert sofa.pull("up", -0.6).play.where("wizard") == (4, 0)


def test_a_wobble_is_no_move_but_a_real_pull_the_wrong_way_is_told_why_not():
    sofa = Sofa(drawn(CORNER))
    assert sofa.pull("down", 0j).pull("up", 0.4j).said == []
    assert sofa.pull("down", 0j).pull("up", 1j).said == ["No path goes that way. Try another way."]


def test_the_mouse_is_handed_over_and_comes_back_when_that_seat_leaves():
    sofa = Sofa(drawn(CORNER, players=2))
    assert sofa.carry_out(sofa.controller.press(0, GiveMouse(1))).controller.seat == 1
    sofa.pull("down", 0j).seat([0])
    assert (sofa.controller.seat, sofa.controller.held) == (0, None)


def test_seats_at_a_screen_take_the_clusters_in_order():
    sofa = Sofa(drawn(CORNER, players=4), here=[0, 2])
    assert sofa.key(0, Command.EAST).key(1, Command.WEST).key(2, Command.EAST).play.where("prince") == (0, 0)
    assert [move.seat for move in sofa.play.match.moves[-2:]] == [0, 2]


def test_an_aim_lapses_when_someone_else_moves_its_pawn():
    sofa = Sofa(drawn("P-1-2-3-4\n|\no", players=2, timed=True)).key(0, Command.EAST)
    assert sofa.controller.aims == {Move(0, "east", 1): 0}
    assert sofa.key(1, Command.SOUTH).controller.aims == {}
    assert sofa.key(0, Command.DO).said[-1].startswith("Use your arrows")


def test_the_key_that_starts_play_also_steps_unless_a_lesson_hid_the_board():
    for board, way, steps in (("A", Command.WEST, True), ("tutorial-1", Command.EAST, False)):
        play = shipped(board, begin=False)
        start = play.position.at
        Sofa(play).key(0, way)
        assert (play.position.phase, play.position.at != start) == ("play", steps)


def test_a_drag_that_needs_a_neighbours_tile_says_whose_it_is():
    for here in ([0, 1], [0]):
        sofa = Sofa(drawn("P-o\n|\no", players=2), here).pull("down", 0j).pull("up", 1j)
        assert sofa.said == ["Orange has the arrow that points down. Ask Orange!"]


@pytest.mark.hasty
def test_a_double_tap_on_start_calls_no_hero():
    play = drawn("P-Q-o")
    play.match.state = replace(
        play.state, position=replace(play.position, phase="ready", ready=()), stack=(play.position.card,)
    )
    sofa = Sofa(play).key(0, Command.DO).key(0, Command.DO)
    assert (play.position.phase, sofa.controller.calls_of(0), sofa.said) == ("play", {}, [])
    play.wait(1)
    assert sofa.key(0, Command.DO).controller.calls_of(0) == {"north": 0, "east": 1}


def test_a_key_step_that_completes_a_mission_completes_it():
    assert Sofa(drawn("P-s-o", (fetch("prince", "mushroom"),))).key(0, Command.EAST).play.won
    meeting = (Mission(("prince", "wizard"), "venom"),)
    assert Sofa(drawn("P-o-o\n  |\n# W", meeting)).key(0, Command.EAST).play.won


def test_a_key_uses_an_ability_and_makes_a_good_flip_at_once():
    assert Sofa(drawn("P-G-o", abilities=True)).key(0, Command.EAST).play.where("prince") == (2, 0)
    assert Sofa(drawn("P-1-2-3-4", timed=True).wait(200)).key(0, Command.EAST).play.position.marker == 1


def test_a_flip_that_would_lose_time_asks_first_however_often_the_arrow_is_pressed():
    sofa = Sofa(drawn("2-3-4-P-1", timed=True)).key(0, Command.EAST).key(0, Command.EAST)
    assert (sofa.play.position.marker, sofa.said[-1]) == (0, "Too soon! Let more sand run down first.")
    assert sofa.key(0, Command.DO).play.position.marker == 1


def test_a_second_touch_confirms_such_a_flip():
    sofa = Sofa(drawn("2-3-4-P-1", timed=True))
    assert [sofa.touch(4 + 0j).play.position.marker for _ in range(2)] == [0, 1]


def test_touching_an_ingredient_sets_its_hero_off_towards_it_a_corner_at_a_time():
    card = (fetch("prince", "orchid"), fetch("princess", "mushroom"))
    sofa = Sofa(drawn("P-Q-o\n|   |\nr # s", card, any_order=True))
    assert [sofa.touch(2 + 1j).play.where("princess") for _ in range(2)] == [(2, 0), (2, 1)]


def test_a_touch_beyond_another_pawn_goes_up_to_it_and_then_says_to_move_it():
    sofa = Sofa(drawn("P-o-G-s", (fetch("prince", "mushroom"),))).touch(3 + 0j).touch(3 + 0j)
    assert (sofa.play.where("prince"), sofa.said) == ((1, 0), ["Move the griffin out of the way first."])


def test_a_refusal_does_not_say_to_ask_while_nobody_may_talk():
    sofa = Sofa(drawn("P-o\n|\no", players=2, challenges={"talk": "no-planning"}))
    assert sofa.key(0, Command.SOUTH).said == ["Orange has the arrow that points down."]


def test_each_gamepad_is_ready_only_for_itself():
    sofa = Sofa(shipped("A", 3, begin=False), gamepads=[0, 1, 2])
    assert sofa.key(0, Command.DO).key(0, Command.DO).key(1, Command.EAST).play.position.ready == (0, 1)
    assert sofa.key(2, Command.DO).play.position.phase == "play"
