"""Bots beside people."""

from dataclasses import replace
from itertools import pairwise

import pytest

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magic_maze_kids.bot import MazeBot
from boardgames_gui.games.magic_maze_kids.buttons import Ask
from boardgames_gui.games.magic_maze_kids.content import TUTORIALS
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Stare
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.games.magic_maze_kids.sofa import with_bots

MUSHROOM = (fetch("prince", "mushroom"),)
EITHER_WAY = "P-o\n| |\no-s"
ALL_THE_BOTS = "P-o-s\n  | |\n# o-o"  # whoever holds north could finish, but east alone will do
TABLES = [(players, seat) for players in (2, 3, 4) for seat in range(players)]


def made(sofa, kind=Move):
    return [move for move in sofa.play.match.moves if isinstance(move.action, kind)]


@pytest.mark.parametrize("board", TUTORIALS)
def test_a_slow_partner_makes_every_tutorials_leap_flip_and_finishing_move_from_any_seat(board):
    for players, seat in TABLES:
        sofa = with_bots(shipped(board, players, begin=False), seat).play_slowly(seat)
        assert sofa.play.won and set(sofa.finishers) == {seat}
        assert set(sofa.leapers) == ({seat} if sofa.play.position.board.abilities else set())


def test_board_d_is_won_with_a_slow_partner_who_sometimes_goes_astray():
    assert with_bots(shipped("D", 2, begin=False), 0).play_slowly(0, astray=0.1).play.won


def test_a_person_chooses_between_two_ways_round_from_either_seat():
    for seat in (0, 1):
        sofa = with_bots(shipped("tutorial-2", 2), seat).wait(15)
        assert made(sofa) == []
        assert made(sofa.play_slowly(seat))[0].seat == seat


def test_it_shows_each_move_for_a_second_before_making_it_and_never_hurries():
    sofa = with_bots(shipped("A", 4), 0).play_slowly(0)
    moves = sofa.play.match.moves
    for before, move in pairwise(moves):
        if isinstance(move.action, Move) and move.seat != 0:
            assert (before.action, before.seat) == (Choose(move.action.pawn, move.action), move.seat)
            assert move.at_ms - before.at_ms >= 1000
    assert len(made(sofa)) > 20


def test_what_is_meant_is_seen_by_all_until_a_pawn_moves_but_not_while_pointing_is_forbidden():
    for talk, is_seen in (("silence", True), ("no-communication", False), ("no-planning", False)):
        play = drawn("P-o-o\n  |\n# s", MUSHROOM, players=2, challenges={"talk": talk}).go(
            "prince", "east", 1
        )
        play.match.act(0, Choose(0, move := Move(0, "east", 2)))
        assert play.match.view(1).meant == ((move,) if is_seen else ())
        assert play.go("prince", "west").match.view(1).meant == ()


def test_a_move_that_cannot_be_made_is_not_shown():
    play = drawn(EITHER_WAY, MUSHROOM, players=2)
    for move in (Move(11, "east", 1), Move(0, "east", 200)):
        play.match.act(0, Choose(0, move))
        assert play.state.meant == ()


def test_a_touch_that_needs_its_direction_asks_it_to_go_that_way():
    sofa = with_bots(drawn("o-P-o\n|   |\no-o-s", MUSHROOM, players=2), 1).touch(0j).wait(2)
    assert sofa.play.where("prince") == (0, 0)


@pytest.mark.parametrize("by", ["key", "tile", "touch"])
def test_whoever_asks_for_the_other_way_round_goes_that_way_and_still_finishes(by):
    sofa = with_bots(shipped("tutorial-2", 2), 0, little=True).wait(3).plan()
    if by == "touch":
        sofa.touch(2 + 2j)
    else:
        sofa.carry_out(sofa.controller.press(0, Command.SOUTH if by == "key" else Ask("south")))
    assert sofa.said[0].endswith(", go down, please!")
    sofa.play_slowly(0)
    assert [move.action.direction for move in made(sofa)] == ["south", "east", "north", "west"]
    assert sofa.finishers == [0]


def test_it_is_not_asked_for_what_cannot_be_done_or_would_waste_the_sand():
    sofa = with_bots(drawn("2-3-4-P\n      |\n# # # 1", players=2, timed=True), 0)
    sofa.key(0, Command.NORTH).key(0, Command.SOUTH)
    assert sofa.said == ["No path goes that way. Try another way.", "Too soon! Let more sand run down first."]
    assert made(sofa, Choose) == []


def test_it_finishes_by_itself_only_when_the_person_has_walked_away():
    sofa = with_bots(drawn(ALL_THE_BOTS, MUSHROOM, players=2), 1).wait(50)
    assert not sofa.play.won and sofa.news == ["Orange, it is your move!"]
    assert sofa.wait(30).play.won


def test_two_stares_tell_it_to_get_on():
    sofa = with_bots(drawn(ALL_THE_BOTS, MUSHROOM, players=2), 1).wait(8)
    for _ in range(2):
        sofa.carry_out(sofa.controller.press(1, Stare(0)))
    assert sofa.wait(5).play.won


@pytest.mark.parametrize("board", ["tutorial-2", "tutorial-5", "tutorial-11", "B"])
def test_a_game_is_won_where_the_person_is_another_machines_plain_bot(board):
    def mixed(seat, skill, random):
        return GAME.companion(seat, skill, random, frozenset([0])) if seat else MazeBot(seat, skill, random)

    for players in (2, 3, 4):
        setup = shipped(board, players, begin=False).match.setup
        assert simulate(replace(GAME, bot=mixed), setup, ["normal"] * players).outcome.won


def test_it_deals_a_tutorial_once_and_never_undoes_a_persons_deal():
    sofa = with_bots(shipped("tutorial-1", 2, begin=False), 0).wait(3)
    assert sofa.play.position.hands[0] == ("north", "south")
    for action in (Deal(), Ready()):
        sofa.carry_out(sofa.controller.press(0, action)).wait(3)
    assert (sofa.play.position.hands[0], len(made(sofa, Deal))) == (("west", "east"), 2)


def test_a_deal_that_is_asked_for_must_be_a_fair_one():
    with pytest.raises(Refused, match="cannot be shared like that"):
        shipped("A", 2, begin=False).match.act(0, Deal((("north", "east"), ("south", "west"))))
