"""Finds what no real match could have led to, in a state from a file or a view from another machine."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import gt

from msgspec.structs import replace

from boardgames_gui.core.errors import located
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.rules.clock import due
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, Progress
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, SOLO_ROUNDS, Content, State, Variant
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import Problem, Use, track_problems

_LONGEST_WAIT_MS = 60_000


def state_problems(state: State, setup: Setup[Content]) -> list[Message]:
    track, variant, cup = setup.content.track, setup.content.variant, setup.content.cup
    if cup and state.cup:
        if problems := list(_stage_problems(cup, variant, setup.players)):
            return problems
        stage = cup.stages[min(state.cup.played, TRACKS - 1)]
        track, variant = stage.track, replace(variant, style=stage.style)
    begun_as = state.cup and replace(state.cup, goals=(), at_standings=True)
    if (state.track, state.variant, begun_as) != (track, variant, cup):
        return [Message("its track and options are not those of the set-up")]
    return list(position_problems(state, setup.players)) or list(_clock_problems(state))


def position_problems(state: State, players: int) -> Iterator[Message]:
    variant, seats = state.variant, range(players)
    # A later release may measure shots differently, and must still open this match.
    if unfit := _unfit(state.track, Use(variant.mode, variant.style, players)):
        yield from (located("track", problem.with_its_place) for problem in unfit[:20])
        return
    named = [state.first, *state.ready, *state.contenders, *state.to_flick, *state.scored]
    named += [state.replay.seat] if state.replay else []
    is_solo = players == 1 and not state.cup
    if len(state.players) != players or max(named) >= players or is_solo != (variant.mode == "solo"):
        yield Message("it names a seat where nobody sits")
    if state.cup:
        yield from _cup_problems(state, state.cup, players)
    if state.phase == "play" and not variant.real_time and not state.to_flick:
        yield Message("it is nobody's turn")
    lanes = [player.lane for player in state.players]
    if max(lanes) >= len(state.track.plan.lanes) or (variant.real_time and len(set(lanes)) < len(lanes)):
        yield Message("the players' lanes are not those of the track")
    kinds = {"two-goal": (False, False), "indirect": (False, True)}.get(variant.mode, (False,))
    has_discs = state.phase != "lanes" and not state.at_standings
    boxed = Counter((seat, kind) for seat in seats for kind in kinds if has_discs)
    if Counter((disc.seat, disc.is_goal_disc) for disc in state.discs) != boxed:
        yield Message("discs have been lost or added")
    paths = [*(disc.path for disc in state.discs), *(player.trail for player in state.players)]
    if not all(map(_is_sound, paths)):
        yield Message("a disc's path is out of order, or never stops")
    if state.replay and not 0 <= state.replay.to_ms - state.replay.from_ms <= _LONGEST_WAIT_MS:
        yield Message("the replay is wrong")


@lru_cache(maxsize=4)  # every view of a match has the same track
def _unfit(track: Track, use: Use) -> list[Problem]:
    return track_problems(track, use, try_shots=False)


def _cup_problems(state: State, cup: Progress, players: int) -> Iterator[Message]:
    is_over, wins = cup.played == TRACKS, [player.wins for player in state.players]
    if (
        is_over != (state.phase == "over")
        or (cup.at_standings and state.phase not in ("lanes", "over"))
        or (is_over and not cup.at_standings)
        or cup.most != state.variant.rounds
        or any(len(goals) != players or max(goals) > cup.most for goals in (*cup.goals, wins))
        or (state.phase == "lanes" and any(wins))
    ):
        yield Message("the standings do not fit the cup")
    elif not state.variant.real_time and state.phase not in ("lanes", "over"):
        flicked = [
            state.round - (seat in state.to_flick and seat not in state.scored) for seat in range(players)
        ]
        if state.phase != "play" or state.round > cup.most or any(map(gt, wins, flicked)):
            yield Message("there are more goals or flicks than the cup allows")
    if cup.at_standings:
        yield from _stage_problems(cup, state.variant, players)


def _stage_problems(cup: Progress, variant: Variant, players: int) -> Iterator[Message]:
    if len(cup.stages) != TRACKS:
        yield Message("a cup has {count} tracks", count=TRACKS)
    for index, stage in enumerate(cup.stages):
        unfit = track_problems(stage.track, Use(variant.mode, stage.style, players), try_shots=False)
        yield from (located(f"stages[{index}]", problem.with_its_place) for problem in unfit[:4])
        if (stage.lane or 0) >= len(stage.track.plan.lanes):
            yield Message("the players' lanes are not those of the track")


def _is_sound(path: Path) -> bool:
    times = [leg.ms for leg in path if leg.dx or leg.dy]
    return not path or (len(times) == len(path) and times == sorted(times) and not path[-1].speed)


def _clock_problems(state: State) -> Iterator[Message]:
    variant, playing, next_ms = state.variant, state.phase == "play", due(state)
    timed = state.phase in ("countdown", "cheer")
    if (state.until_ms is None) == timed and not (playing and variant.real_time):
        yield Message("the clock does not fit the part of the round")
    if state.phase == "countdown" and not variant.real_time:
        yield Message("only real-time rounds have a countdown")
    times = [next_ms, *(disc.back_ms for disc in state.discs if playing)]
    if state.go_ms > state.now_ms or not all(
        0 < ms - state.now_ms < _LONGEST_WAIT_MS for ms in times if ms is not None
    ):
        yield Message("the clock is wrong")
    if playing and next_ms is None and not any(map(state.may_flick, range(len(state.players)))):
        yield Message("nobody can flick")
    if any(disc.is_goal_disc and disc.in_hand for disc in state.discs):
        yield Message("a goal disc is missing from the track")
    if state.phase == "lanes" and (
        state.round or state.score_table or len(set(state.ready)) == len(state.players)
    ):
        yield Message("everyone has been ready, but the match has not begun")
    if playing and not variant.real_time:
        yield from _turn_problems(state)
    if variant.mode == "solo":
        if (
            state.phase == "cheer"
            or sum(state.score_table) > SOLO_DISCS
            or state.round != len(state.score_table)
        ):
            yield Message("the score table is wrong")
    elif (state.winner is not None) != (state.phase == "over" and not state.cup) and state.phase != "cheer":
        yield Message("the rounds won do not fit the match")


def _turn_problems(state: State) -> Iterator[Message]:
    out = [disc for disc in state.discs if not disc.in_hand]
    if any(disc.seat != state.to_flick[0] for disc in out):
        yield Message("a disc is on the track out of turn")
    judged = any(disc.back_ms is not None for disc in out)
    if state.variant.mode == "solo":
        if (
            not 1 <= state.round <= SOLO_ROUNDS
            or sum(state.score_table) + len(state.to_flick) - judged > SOLO_DISCS
        ):
            yield Message("there are too many discs left to flick")
    elif not state.contenders or not all(state.players[seat].trail for seat in state.scored):
        yield Message("the round's players are wrong")
    elif len({*state.scored, *state.to_flick[judged:]}) < len(state.scored) + len(state.to_flick[judged:]):
        yield Message("someone has two turns")
