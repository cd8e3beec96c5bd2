import pytest

from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.rules.moves import Stare
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.support.stickers import won_by, won_in_a_bot_game
from tests.support.tables import offer_of

MUSHROOM, POOP = fetch("prince", "mushroom"), fetch("prince", "poop")
CLOCKS = "P-1-2-3-4"


def going(play, kind, direction, spaces=0):
    """What the seat that holds the direction wins, and then what each of the others does."""
    mover = play.position.holder(direction)
    won = won_by(play.match, lambda: play.go(kind, direction, spaces))
    return [won.pop(mover), *won]


def test_first_steps_go_to_whoever_moves_a_hero():
    assert going(drawn("P-o-o", players=2), "prince", "east") == [{"first-steps"}, set()]


def test_moving_a_creature_is_a_sticker_of_its_own():
    assert going(drawn("P-G-g", players=2), "griffin", "east") == [{"shoo"}, set()]


def test_teamwork_goes_to_the_two_who_moved_one_hero_in_turn():
    play = drawn("P-o\n  |\n# o", players=4).go("prince", "east")
    won = won_by(play.match, lambda: play.go("prince", "south"))
    pair = {play.position.holder("east"), play.position.holder("south")}
    assert {seat for seat, ids in enumerate(won) if "teamwork" in ids} == pair


@pytest.mark.parametrize(("players", "second"), [(1, "prince"), (4, "knight")])
def test_it_is_no_teamwork_alone_or_with_two_heroes(players, second):
    play = drawn("P-o-K\n  | |\n# o o", players=players).go("prince", "east")
    assert not any("teamwork" in ids for ids in going(play, second, "south"))


def test_the_stare_goes_to_the_one_who_stares():
    match = drawn("P-o", players=2).match
    assert won_by(match, lambda: match.act(1, Stare(0))) == [set(), {"stare"}]


@pytest.mark.parametrize(("spaces", "shared"), [(1, set()), (2, {"basket"}), (3, {"basket", "poop"})])
def test_everyone_shares_what_is_fetched(spaces, shared):
    play = drawn("P-o-s-p", (MUSHROOM, POOP), players=2, any_order=True)
    assert going(play, "prince", "east", spaces) == [{"first-steps"} | shared, shared]


def test_the_king_is_saved_by_the_last_card():
    play = drawn("P-s-p", (MUSHROOM,), (POOP,), players=2)
    assert not any("king" in ids for ids in going(play, "prince", "east", 1))
    assert all("king" in ids for ids in going(play, "prince", "east", 1))


def test_a_tutorial_has_no_king_to_save():
    won = won_in_a_bot_game(offer_of(GAME.id, 2, board="tutorial-1"))
    assert won[0] == won[1] == {"first-steps", "basket", "teamwork"}


@pytest.mark.parametrize(
    ("players", "talk", "wins"),
    [(2, "silence", True), (2, "no-planning", True), (2, "free", False), (1, "silence", False)],
)
def test_a_hush_takes_company_and_a_rule_of_silence(players, talk, wins):
    play = drawn("P-s", (MUSHROOM,), players=players, challenges={"talk": talk})
    assert ["hush" in ids for ids in going(play, "prince", "east")] == [wins] * players


def test_a_splash_takes_a_swim():
    play = shipped("tutorial-10", players=2)
    assert going(play, "princess", "east") == [{"first-steps"}, set()]
    mine, theirs = going(play, "princess", "south")
    assert "splash" in mine - theirs


def test_a_whoosh_takes_a_step_through_the_portal():
    play = drawn("a-W-o-o-a", players=2, abilities=True)
    assert going(play, "wizard", "west") == [{"first-steps"}, set()]
    assert going(play, "wizard", "west") == [{"first-steps", "portal"}, set()]


@pytest.mark.parametrize(("waited", "wins"), [(270, True), (269, False)])
def test_just_in_time_is_the_last_half_minute(waited, wins):
    play = drawn(CLOCKS, players=2, timed=True).wait(waited)
    assert ["just-in-time" in ids for ids in going(play, "prince", "east", 1)] == [wins, wins]


def test_a_flip_that_loses_is_not_in_time():
    play = drawn(CLOCKS, timed=True, challenges={"limited_time": True, "first_marker": 3}).wait(290)
    assert going(play, "prince", "east") == [{"first-steps"}] and play.position.phase == "lost"


def test_letting_the_sand_run_out_wins_nothing():
    play = drawn(CLOCKS, timed=True)
    assert won_by(play.match, lambda: play.wait(301)) == [set()]


def test_the_deep_forest_is_board_d_and_no_other_with_a_timer():
    assert "deep-forest" in won_in_a_bot_game(offer_of(GAME.id, 1, board="D"), "hard")[0]
    assert going(drawn(f"s-{CLOCKS}", (MUSHROOM,), timed=True), "prince", "west") == [
        {"first-steps", "basket", "king"}
    ]


def test_a_find_and_the_king_are_big_moments():
    play = drawn("P-s", (MUSHROOM,)).go("prince", "east")
    marks = [mark for told in play.match.history if (mark := GAME.highlights.big_moment(told.event))]
    assert marks == ["magic_maze_kids/mushroom", "magic_maze_kids/king"]
