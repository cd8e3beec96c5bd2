from dataclasses import replace
from statistics import median

import pytest

from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magic_maze_kids import bot
from boardgames_gui.games.magic_maze_kids.content import BOARDS
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.rules.moves import Move, Stare
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.support.tables import offer_of

LOOP = """
    o-o-o-o
    |     |
    o-P # s
      |   |
    # o-o-o
"""


def bot_games(board, players, seeds, skill="normal", **options):
    setups = (offer_of(GAME.id, players, seed, board=board, **options).setup for seed in range(seeds))
    return [simulate(GAME, setup, [skill] * players) for setup in setups]


def watch(play, seats, seconds):
    """What plain bots in these seats do in that time, while the other seats do nothing."""
    play.match.game = replace(GAME, companion=None)
    schedule, before, until = (
        Schedule(play.match, 600),
        len(play.match.moves),
        play.match.now_ms + seconds * 1000,
    )
    schedule.seat_bots(dict.fromkeys(seats, "normal"))
    while (due := schedule.next_due()) is not None and due <= until:
        schedule.step(due)
    play.match.advance(until)
    return [move.action for move in play.match.moves[before:]]


@pytest.mark.parametrize("seeds", [3, pytest.param(200, marks=pytest.mark.full)])
@pytest.mark.parametrize("board", BOARDS)
def test_normal_bots_win_every_game_in_a_median_of_under_three_minutes(board, seeds):
    for players in (2, 3, 4):
        games = bot_games(board, players, seeds)
        assert [game.setup.seed for game in games if not (game.outcome and game.outcome.won)] == []
        assert median(game.now_ms for game in games) < 180_000


def test_slow_bots_go_and_flip_the_timer_in_time():
    for game in bot_games("D", 2, 3, "easy", cards=8, dont_run_out=True):
        assert game.outcome.won
        assert game.now_ms < 300_000 or game.state.position.marker > 0
    play = shipped("D", dont_run_out=True).wait(240)
    watch(play, [0], 30)
    assert (play.position.marker, play.seconds_left > 200) == (1, True)


def test_a_bot_waits_for_a_persons_move_and_then_stares():
    play = drawn("P-o\n  |\n# s", (fetch("prince", "mushroom"),), players=2)
    assert watch(play, [1], bot.STARE_MS // 1000 - 1) == []
    assert watch(play, [1], bot.STARE_MS // 1000 + 2) == [Stare(0)]
    watch(play.go("prince", "east"), [1], 2)
    assert play.won


def test_a_bot_goes_on_the_long_way_round_that_a_person_has_started():
    play = drawn(LOOP, (fetch("prince", "mushroom"),), players=4).go("prince", "west")
    assert watch(play, [0, 1, 3], 5) and play.won
    assert [move.action.direction for move in play.match.moves[-3:]] == ["north", "east", "south"]


def test_a_bot_pulls_a_pawn_back_only_after_a_long_wait():
    play = drawn("o-P-s", (fetch("prince", "mushroom"),), players=4).go("prince", "west")
    assert watch(play, [0], bot.PULL_BACK_MS // 1000 - 1) == []
    assert watch(play, [0], bot.PULL_BACK_MS // 1000 + 2) == [Move(0, "east", 2)]


def test_a_bot_takes_up_the_mission_of_the_hero_that_a_person_moves():
    card = (fetch("prince", "mushroom"), fetch("knight", "orchid"))
    play = drawn("P-o-K-o\n|     |\ns # # r", card, players=2, any_order=True).go("knight", "east")
    assert watch(play, [1], 3)[0] == Move(1, "south", 7)


def test_bots_leave_people_time_to_talk_under_silence():
    play = drawn("P-s", (fetch("prince", "mushroom"),), players=2, challenges={"talk": "silence"})
    assert watch(play, [0], bot.TALK_MS // 1000 - 1) == []


def test_easy_bots_take_longer_than_hard_ones():
    easy, hard = (sum(game.now_ms for game in bot_games("B", 2, 3, skill)) for skill in ("easy", "hard"))
    assert easy > 1.5 * hard
