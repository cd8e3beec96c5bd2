import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadOption, Refused
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.path import place_at
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.clock import STOP_MS
from boardgames_gui.games.flick_maze.rules.state import rank_of
from boardgames_gui.games.flick_maze.rules.view import predict
from boardgames_gui.games.flick_maze.words import RANKS
from tests.games.flick_maze.positions import DUEL, FEEBLE, OPEN_BACK, Play, pushing, sliding
from tests.support.tables import offer_of


def settled_options(players, **options):
    return offer_of("flick-maze", players, **options).setup.options


def test_the_set_up_chooses_mode_track_style_and_rounds_and_one_player_means_solo():
    state = Play(2, mode="two-goal", track="windmill", style="launcher", rounds=3).state
    assert (state.track.title, state.variant.mode, state.variant.style) == (
        "Windmill",
        "two-goal",
        "launcher",
    )
    assert (state.variant.rounds, settled_options(1)["mode"]) == (3, "solo")
    with pytest.raises(BadOption, match="two players or more"):
        settled_options(1, mode="one-goal")


@pytest.mark.parametrize("mode", ["one-goal", "two-goal", "indirect"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_no_track_one_is_picked_with_a_lane_each_from_two_boxes_if_need_be(mode, players):
    track = Play(players, mode=mode).state.track
    assert (len(track.plan.lanes), track.boxes) == (players, "one" if players == 2 else "two")


def test_a_long_track_takes_the_launcher_and_refuses_the_finger():
    assert settled_options(2, track="sea-serpent")["style"] == "launcher"
    with pytest.raises(BadOption, match="No shot was found that can score with the finger"):
        settled_options(2, track="sea-serpent", style="finger")


def test_players_choose_who_gets_which_lane_and_in_a_race_that_is_a_swap():
    play = Play(mode="one-goal", track="big-and-little", wait=True)
    play.match.act(1, Ready())
    play.match.act(0, moves.PickLane(1))
    assert ([player.lane for player in play.state.players], play.state.ready) == ([1, 0], ())


def test_a_finger_flicks_from_anywhere_on_the_launch_piece_and_a_launcher_only_from_the_back_but_harder():
    front = Shot(across=1, along=1, power=1)
    by_finger = Play(built=DUEL).flick(0, front).state.discs[0].path[0]
    assert by_finger.point == pytest.approx(-295 + 13j)
    with pytest.raises(Refused, match="launcher cannot"):
        Play(built=DUEL, style="launcher").flick(0, front)
    launched = Play(built=DUEL, style="launcher").flick(0, replace(front, along=0)).state.discs[0].path[0]
    assert launched.point == pytest.approx(-405 + 13j) and launched.speed > by_finger.speed


def test_discs_bounce_off_each_other():
    play = Play(built=DUEL, mode="one-goal").flick(0, sliding(600)).flick(1, sliding(600))
    assert [disc.path[-1].x < 70 for disc in play.state.discs] == [True, False]


@pytest.mark.parametrize(
    ("past_the_centre", "strict", "scores"),
    [
        (-36, False, False),
        (-34, False, True),
        (34, False, True),
        (36, False, False),
        (24, True, False),
        (22, True, True),
    ],
)
def test_a_goal_is_a_disc_at_rest_with_its_centre_in_the_ring_or_all_of_it_if_strict(
    past_the_centre, strict, scores
):
    play = Play(built=DUEL, strict=strict).flick(0, sliding(475 + past_the_centre)).settle()
    assert bool(play.told(moves.Scored)) == scores


def test_passing_through_the_ring_is_no_goal_and_the_disc_comes_back():
    play = Play(built=DUEL, mode="one-goal").flick(0, sliding(540))
    with pytest.raises(Refused, match="until your disc is back"):
        play.flick(0)
    play.settle()
    assert (play.told(moves.Missed), play.state.discs[0].in_hand) == ([moves.Missed(0, "long")], True)


def test_a_disc_leaves_the_track_by_an_opening_or_a_jump_and_the_table_by_its_edge():
    def miss(shot, **options):
        return Play(built=OPEN_BACK, **options).flick(0, shot).settle().told(moves.Missed)[0].how

    assert [miss(sliding(580)), miss(sliding(700)), miss(Shot(aim=60, power=1))] == ["out", "lost", "lost"]
    assert Play(built=OPEN_BACK).flick(0, Shot(aim=60, power=1)).state.discs[0].path[1].cause == "jump"


def test_the_first_to_the_agreed_number_of_rounds_wins_the_match():
    play = Play(rounds=2).turns("Gm mG")
    assert (play.match.outcome, [player.wins for player in play.state.players]) == (None, [1, 1])
    assert play.turns("mG").match.outcome.winners == (1,)


def test_no_flick_counts_before_the_signal_even_if_it_arrives_after_it():
    play = Play(mode="one-goal", wait=True)
    for seat in (0, 1):
        play.match.act(seat, Ready())
    with pytest.raises(Refused, match="Too early"):
        play.wait(2999).flick(0)
    with pytest.raises(Refused, match="Too early"):
        play.wait(1).match.act(0, moves.Flick(FEEBLE, at_ms=2990))
    for _ in range(2):
        play.flick(0, FEEBLE).flick(1, FEEBLE).settle()
    assert len(play.told(moves.Flicked)) == 4


def test_everyone_stops_and_moving_discs_freeze_until_a_lost_disc_is_back():
    play = Play(built=OPEN_BACK, mode="one-goal").flick(0, sliding(900)).wait(200).flick(1, sliding(475))
    state = play.until(lambda state: state.is_halted).state
    places = [
        place_at(state.discs[1].path, state.disc_ms(state.now_ms + ms)) for ms in (0, STOP_MS, STOP_MS + 50)
    ]
    assert places[0] == places[1] != places[2]
    with pytest.raises(Refused, match="Stop!"):
        play.wait(STOP_MS - 1).flick(0)
    assert play.wait(1).state.may_flick(0) and play.settle().told(moves.RoundWon) == [moves.RoundWon(1, 1)]


def test_in_one_goal_the_first_disc_at_rest_in_the_ring_wins_the_round():
    play = Play(built=DUEL, mode="one-goal").flick(1, sliding(455)).wait(5).flick(0, sliding(455)).settle()
    assert play.told(moves.RoundWon) == [moves.RoundWon(1, 1)]


def test_in_two_goals_both_discs_must_lie_in_the_ring_and_one_that_is_knocked_out_goes_back():
    play = Play(built=DUEL, mode="two-goal").flick(0, sliding(490)).settle()
    assert play.told(moves.Scored) and not play.told(moves.RoundWon)
    play.flick(1, sliding(700)).settle()
    assert moves.Missed(0, "knocked") in play.told(moves.Missed)
    assert [disc.in_hand for disc in play.state.discs[:2]] == [True, True]
    play = Play(built=DUEL, mode="two-goal").flick(0, sliding(490)).settle().flick(0, sliding(455)).settle()
    assert play.told(moves.RoundWon) == [moves.RoundWon(0, 1)]


def goal_disc_x(play, seat=0):
    return play.state.discs[play.state.goal_disc(seat)].path[-1].x


def test_in_indirect_play_the_goal_disc_starts_at_the_second_joint_and_only_it_can_score():
    play = Play(built=DUEL, mode="indirect")
    assert (goal_disc_x(play, 0), goal_disc_x(play, 1)) == (-140, 280)
    play.match.act(0, moves.MoveBack(0))
    play.flick(0, replace(sliding(420), along=0, across=1, aim=0)).settle()
    assert not play.told(moves.Scored)
    play = Play(built=DUEL, mode="indirect").flick(0, pushing(210)).settle()
    assert play.told(moves.RoundWon) == [moves.RoundWon(0, 1)]


def test_a_flick_disc_in_the_ring_counts_for_nothing_in_indirect_play():
    state = Play(built=DUEL, mode="indirect").state
    lying = Play(built=DUEL, mode="one-goal").flick(0, sliding(475)).state.discs[0]
    assert not state.has_scored(lying, 10**6) and state.has_scored(replace(lying, is_goal_disc=True), 10**6)


def test_the_goal_disc_stays_where_it_stops_and_may_be_moved_back_but_not_forward():
    play = Play(built=DUEL, mode="indirect").flick(0, pushing(70)).settle()
    assert (goal_disc_x(play), play.state.may_flick(0)) == (pytest.approx(-70, abs=0.01), True)
    with pytest.raises(Refused, match="pale spot behind it"):
        play.match.act(0, moves.MoveBack(2))
    play.match.act(0, moves.MoveBack(0))
    assert goal_disc_x(play) == -280


def test_a_goal_disc_that_stops_in_another_lane_or_off_the_track_returns_to_its_start():
    for track in (DUEL, OPEN_BACK):
        play = Play(built=track, mode="indirect").flick(0, pushing(320)).settle()
        assert (play.told(moves.GoalDiscReturned), goal_disc_x(play)) == ([moves.GoalDiscReturned(0)], -140)


def test_a_goal_disc_scores_for_its_owner_whoever_pushed_it():
    play = Play(built=DUEL, mode="indirect").flick(0, pushing(260)).settle()  # through the ring, to x = 120
    play.flick(1, pushing(136 + 50 / 0.81)).settle()
    assert play.told(moves.RoundWon) == [moves.RoundWon(0, 1)]


def test_goals_at_the_very_same_moment_replay_the_round():
    play = Play(built=DUEL, mode="one-goal").flick(0, sliding(455)).flick(1, sliding(455)).settle()
    assert (play.told(moves.Tied), play.told(moves.RoundWon), play.state.round) == (
        [moves.Tied((0, 1))],
        [],
        1,
    )


def test_turns_go_clockwise_from_the_starting_player_and_each_disc_is_taken_off_again():
    play = Play(3, first=1)
    with pytest.raises(Refused, match="not your turn"):
        play.flick(0)
    play.turns("Gm")
    assert all(disc.in_hand for disc in play.state.discs)
    assert [event.seat for event in play.turns("m").told(moves.Flicked)] == [1, 2, 0]


def test_a_lone_scorer_wins_the_round_and_otherwise_all_or_only_the_scorers_go_again():
    play = Play(3).turns("mmm")
    assert play.state.to_flick == (0, 1, 2)
    assert play.turns("GmG").state.to_flick == (0, 2)
    assert play.turns("mm").state.to_flick == (0, 2)
    assert play.turns("mG").told(moves.RoundWon) == [moves.RoundWon(2, 1)]


def test_solo_flicks_each_remaining_disc_once_a_round_for_fewer_stars_each_round():
    play = Play(1).turns("GGmmmmmm Gmmmmm Gmmmm Gmmm Gm")
    assert ([event.stars for event in play.told(moves.Scored)], play.match.outcome) == (
        [5, 5, 4, 3, 2, 1],
        None,
    )
    assert play.turns("m").match.outcome.score == 20


def test_solo_ends_early_when_all_eight_have_scored():
    assert Play(1).turns("G" * 8).match.outcome.score == 40


def test_every_eight_stars_is_a_rank():
    assert [str(RANKS[rank_of(stars)]) for stars in (0, 7, 8, 15, 16, 23, 24, 31, 32, 39, 40)] == [
        *(rank for rank in ("Rising", "Decent", "Good", "Very Good", "Excellent") for _ in range(2)),
        "Awesome Flicker",
    ]


def test_the_aid_is_set_seat_by_seat_and_the_outcome_notes_the_most_that_each_had():
    play = Play(rounds=1, aid="direction,bounce")
    play.match.act(1, moves.SetAid("path"))
    play.turns("mm").match.act(1, moves.SetAid("direction"))
    assert play.turns("Gm").match.outcome.aids == ((), ("aid-path",))


def test_a_guest_predicts_the_very_path_that_the_host_gives():
    play = Play(built=DUEL, mode="one-goal").wait(70)
    guess = predict(play.match.view(0), 0, moves.Flick(sliding(300), play.match.now_ms, exact=False))
    assert guess.state == play.flick(0, sliding(300)).match.view(0).state


@pytest.mark.parametrize("mode", ["turns", "one-goal", "two-goal", "indirect"])
def test_a_hard_bot_beats_an_easy_one_in_every_mode(mode):
    setups = [offer_of("flick-maze", seed=seed, mode=mode).setup for seed in range(12)]
    assert sum(simulate(GAME, setup, ["easy", "hard"]).outcome.winners == (1,) for setup in setups) >= 10
