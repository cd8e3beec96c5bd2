import pytest

from boardgames_gui.core.paths import resources
from boardgames_gui.core.rules import Step
from boardgames_gui.games.flick_maze import stickers
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.track.file import write_track
from tests.games.flick_maze.positions import DUEL, FEEBLE, OPEN_BACK, Play, pushing, sliding
from tests.support.stickers import spotted, won_by

TO_THE_MIDDLE = 475
LEAP = Shot(aim=60, power=1)


def by_flick(play, seat, shot):
    return won_by(play.match, lambda: play.flick(seat, shot).settle())


def by_turns(play, results):
    return won_by(play.match, lambda: play.turns(results))


def test_a_feeble_flick_wins_its_player_the_first_sticker_and_no_other():
    won = by_flick(Play(built=DUEL), 0, FEEBLE)
    assert won == [{"flick"}, set()]


def test_a_bounce_counts_even_if_the_disc_then_misses():
    won = by_flick(Play(built=DUEL), 0, Shot(aim=30, power=0.3))
    assert won == [{"flick", "boing"}, set()]


@pytest.mark.parametrize(
    ("past_the_middle", "more"),
    [(36, set()), (6, {"goal"}), (4, {"goal", "bullseye"}), (-4, {"goal", "bullseye"})],
)
def test_a_goal_stops_in_the_ring_and_a_bullseye_in_its_very_middle(past_the_middle, more):
    won = by_flick(Play(built=DUEL), 0, sliding(TO_THE_MIDDLE + past_the_middle))
    assert won == [{"flick", *more}, set()]


def test_the_champion_wins_the_match_and_not_only_a_round():
    play = Play(rounds=2)
    won = by_turns(play, "Gm mG")
    assert "champion" not in won[0] | won[1]
    won = by_turns(play, "mG")
    assert ["champion" in own for own in won] == [False, True]


@pytest.mark.parametrize(("mode", "counts"), [("turns", True), ("one-goal", False)])
def test_a_jump_counts_only_where_it_stops_nobody(mode, counts):
    won = by_flick(Play(built=OPEN_BACK, mode=mode), 0, LEAP)
    assert ["flying" in own for own in won] == [counts, False]


def test_sliding_off_the_table_is_no_jump():
    play = Play(built=OPEN_BACK)
    assert "flying" not in by_flick(play, 0, sliding(700))[0]
    assert play.told(moves.Missed) == [moves.Missed(0, "lost")]


@pytest.mark.parametrize(
    ("options", "more"),
    [({}, set()), ({"style": "launcher"}, {"launcher"}), ({"track": "loop-the-loop"}, {"loop"})],
)
def test_the_launcher_and_the_loop_each_need_a_goal(options, more):
    won = by_turns(Play(**options), "mG")
    assert [own & {"launcher", "loop", "home-made"} for own in won] == [set(), more]


def test_crossing_another_lane_is_no_loop():
    won = by_turns(Play(track="crossroads"), "G")
    assert "goal" in won[0] and "loop" not in won[0]


def test_a_goal_on_a_track_from_a_file_is_home_made(tmp_path):
    write_track(path := tmp_path / "mine.flicktrack", DUEL)
    won = by_turns(Play(track=str(path)), "mG")
    assert ["home-made" in own for own in won] == [False, True]


def test_there_is_room_for_two_only_when_both_lie_in_the_ring_together():
    play = Play(built=DUEL, mode="two-goal")
    won = by_flick(play, 0, sliding(490))
    assert won == [{"flick", "goal"}, set()]
    won = by_flick(play, 0, sliding(455))
    assert won == [{"flick", "goal", "twins"}, set()]


@pytest.mark.parametrize(("distance", "more"), [(70, set()), (210, {"goal", "nudge"})])
def test_a_goal_disc_must_be_pushed_all_the_way(distance, more):
    won = by_flick(Play(built=DUEL, mode="indirect"), 0, pushing(distance))
    assert won == [{"flick", *more}, set()]


@pytest.mark.parametrize(("flicks", "counts"), [("GGGGGGGG", True), ("GGGGGGGm G", False)])
def test_a_superstar_never_misses_and_playing_alone_makes_no_champion(flicks, counts):
    play = Play(1)
    won = by_turns(play, flicks)
    assert play.match.outcome
    assert won[0] & {"superstar", "champion"} == ({"superstar"} if counts else set())


def test_events_that_do_not_fit_the_view_raise_nothing():
    odd = (moves.Scored(0), moves.Missed(0, "lost"), moves.Scored(3), moves.RoundWon(3, 9))
    assert spotted(GAME, Step(Play().state, odd), 0) == {"goal"}


@pytest.mark.parametrize(
    ("players", "flicks", "pictures"),
    [
        (2, "GG Gm Gm", ["flick_maze/rounds"] * 2 + ["common/crown"]),
        (1, "GGGGGGGm G", ["common/star"] * 8 + ["flick_maze/rank-4"]),
    ],
)
def test_a_replay_marks_the_rounds_and_the_end_or_in_solo_each_goal(players, flicks, pictures):
    told = Play(players).turns(flicks).told(object)
    assert list(filter(None, map(stickers.big_moment, told))) == pictures


def test_all_twelve_are_drawn():
    drawn = {f"flick_maze/{path.stem}" for path in (resources() / "flick_maze/art").glob("sticker-*.svg")}
    assert {sticker.picture for sticker in stickers.HIGHLIGHTS.stickers} == drawn and len(drawn) == 14
