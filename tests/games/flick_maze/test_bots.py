"""Bots give people time in a race, and play every track."""

from contextlib import suppress

import pytest

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.clock import STOP_MS
from boardgames_gui.games.flick_maze.validator import REAL_TIME
from tests.games.flick_maze.positions import DUEL, OPEN_BACK, Play, sliding
from tests.games.flick_maze.races import Race
from tests.support.tables import offer_of

PERSONS_DRAW_MS = 2500
RACES = sorted(REAL_TIME)


def two_flicks_ms(**options):
    """Played out under the rules: how long until a person has had their disc back from a best shot, twice."""
    play = Play(**options).wait(PERSONS_DRAW_MS).flick(0)
    state = play.state
    stops_ms = max(disc.path[-1].ms for disc in state.discs if disc.path)
    return 2 * (stops_ms - state.go_ms + 800) - 1


def set_ups(modes):
    for track in booklet.SHIPPED:
        for mode in modes:
            with suppress(BadOption):
                yield offer_of(GAME.id, 1 if mode == "solo" else 2, track=track, mode=mode).setup


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("skill", ["easy", "normal"])
def test_no_bot_wins_a_round_before_a_person_has_had_time_for_two_flicks(mode, skill):
    least = two_flicks_ms(built=DUEL, mode=mode)
    for seed in range(3):
        race = Race(Play(built=DUEL, mode=mode, rounds=2), skill, seed)
        for _ in range(1 if skill == "easy" else 2):  # an easy one that is ahead may take minutes
            winner, ms = race.run()
            assert winner == 1 and ms > least


@pytest.mark.full
def test_that_holds_in_every_race_on_every_track():
    for setup in set_ups(RACES):
        options = {"track": setup.options["track"], "mode": setup.options["mode"]}
        least = two_flicks_ms(**options)
        for seed in range(10):
            assert Race(Play(**options), "normal", seed).run(most_ms=least)[0] is None, options


def test_a_hard_bot_does_not_wait():
    times = [Race(Play(built=DUEL, mode="one-goal"), "hard", seed).run()[1] for seed in range(5)]
    assert min(times) < 3500


def test_the_first_of_two_goals_need_not_wait():
    race = Race(Play(built=DUEL, mode="two-goal"), "normal")
    assert race.until(lambda state: state.players[1].last).match.now_ms - race.match.state.go_ms < 4000


def test_a_bot_that_waits_is_seen_to_dither():
    race, seen = Race(Play(built=DUEL, mode="one-goal"), "normal"), set()
    race.until(lambda state: seen.add(race.schedule.stances[1]) or state.players[1].last)
    assert len(seen) > 8


def first_flick_ms(race):
    signal = race.match.state.go_ms
    return race.until(lambda state: state.players[1].last).match.now_ms - signal


def test_a_stop_is_not_counted_as_time_to_flick_and_stops_cannot_hold_a_bot_for_ever():
    shots = iter([sliding(1500), *[Shot(power=0.1)] * 9])
    options = {"built": OPEN_BACK, "mode": "one-goal"}
    once = Race(Play(**options), "normal", draw_ms=1000, shot=lambda: next(shots))
    assert first_flick_ms(once) > two_flicks_ms(**options) + STOP_MS
    assert len(once.play.told(moves.Halted)) == 1
    again = Race(Play(**options), "normal", draw_ms=PERSONS_DRAW_MS, shot=lambda: sliding(1500))
    assert first_flick_ms(again) < 30_000 and len(again.play.told(moves.Halted)) >= 2


def test_a_small_child_is_given_longer():
    usual, child = (
        first_flick_ms(Race(Play(built=DUEL, mode="one-goal", aid=aid), "normal"))
        for aid in ("direction", "path")
    )
    assert child > usual + 2000


@pytest.mark.full
@pytest.mark.parametrize("mode", ["one-goal", "two-goal"])
def test_a_better_bot_wins_more_races_against_a_person(mode):
    def rounds_won(skill):
        races = (Race(Play(mode=mode), skill, seed, PERSONS_DRAW_MS) for seed in range(200))
        return sum(race.run()[0] == 1 for race in races)

    assert rounds_won("easy") < rounds_won("normal") < 100 < rounds_won("hard")


@pytest.mark.full
def test_bots_finish_a_match_on_every_track_in_every_mode():
    for setup in set_ups([*RACES, "turns", "solo"]):
        outcome = simulate(GAME, setup, ["normal"] * setup.players).outcome
        assert outcome and outcome.score != 0, setup.options
