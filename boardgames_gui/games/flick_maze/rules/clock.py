"""What time brings: signals, discs that stop and are judged, and discs that come back."""

import math
from itertools import pairwise

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.physics.course import Course
from boardgames_gui.games.flick_maze.physics.path import Cause, Path, crossing, delayed, leg_at
from boardgames_gui.games.flick_maze.physics.shot import scoring_radius
from boardgames_gui.games.flick_maze.rules import discs, moves, rounds
from boardgames_gui.games.flick_maze.rules.moves import Event, Miss
from boardgames_gui.games.flick_maze.rules.state import State

STOP_MS = 2000  # to fetch a disc from the floor
_ALOFT: dict[Cause, Miss] = {"lost": "lost", "fell": "fell"}


def due(state: State) -> int | None:
    if state.until_ms is not None or state.phase != "play":
        return state.until_ms
    stops = (math.ceil(leg.ms) for disc in state.discs if disc.on_track for leg in disc.path if not leg.speed)
    backs = (disc.back_ms for disc in state.discs if disc.back_ms is not None)
    return min((ms for ms in (*stops, *backs) if ms > state.now_ms), default=None)


def advance(state: State, now_ms: int, events: list[Event]) -> State:
    while (next_ms := due(state)) is not None and next_ms <= now_ms:
        state = _happen(replace(state, now_ms=next_ms), events)
    return state if state.phase == "over" else replace(state, now_ms=now_ms)


def _happen(state: State, events: list[Event]) -> State:
    if state.phase == "cheer":
        return rounds.end_cheer(state, events)
    if state.until_ms is None:
        state = _judge(state, events)
    else:
        events.append(moves.Signalled())
        state = replace(state, phase="play", until_ms=None, go_ms=state.now_ms)
    for index, disc in enumerate(state.discs):
        if (
            state.phase == "play"
            and disc.back_ms is not None
            and disc.back_ms <= state.now_ms
            and not state.is_halted
        ):
            state = discs.bring_back(state, index)
            if not state.variant.real_time:
                state = rounds.next_turn(state, events)
    return state


def _judge(state: State, events: list[Event]) -> State:
    now, lost = state.now_ms, []
    stopped = [
        (index, disc, leg)
        for index, disc in enumerate(state.discs)
        if disc.on_track and not (leg := leg_at(disc.path, now)).speed and math.ceil(leg.ms) == now
    ]
    for index, disc, leg in stopped:
        path = tuple(past for past in disc.path if past.ms <= now)
        if path[0].cause == "flick":
            state = state.with_player(disc.seat, trail=path)
        if scored := state.has_scored(disc, now):
            if state.variant.real_time:
                events.append(moves.Scored(disc.seat))
            else:
                state = rounds.score_in_turn(state, disc.seat, events)
        elif disc.is_goal_disc and discs.has_strayed(state, disc.seat, leg):
            events.append(moves.GoalDiscReturned(disc.seat))
        elif disc.is_goal_disc:
            continue
        elif state.variant.mode != "indirect":
            events.append(moves.Missed(disc.seat, how_it_missed(state.course, path, state.variant.strict)))
        if not (scored and state.variant.real_time):
            state = discs.take_off(state, index)
        if leg.cause == "lost":
            lost.append(index)
    return _end_or_stop(state, lost, events) if state.variant.real_time else state


def _end_or_stop(state: State, lost: list[int], events: list[Event]) -> State:
    in_ring = [disc.seat for disc in state.discs if disc.on_track and state.has_scored(disc, state.now_ms)]
    needed = 2 if state.variant.mode == "two-goal" else 1
    winners = tuple(sorted(seat for seat in set(in_ring) if in_ring.count(seat) >= needed))
    if len(winners) > 1:
        return rounds.tie_round(state, winners, events)
    if winners:
        return rounds.win_round(state, winners[0], events)
    if not lost:
        return state
    events.append(moves.Halted(state.discs[lost[0]].seat))
    held = (
        replace(
            disc,
            path=delayed(disc.path, STOP_MS),
            back_ms=disc.back_ms and (state.now_ms if index in lost else disc.back_ms) + STOP_MS,
        )
        for index, disc in enumerate(state.discs)
    )
    return replace(state, discs=tuple(held), until_ms=state.now_ms + STOP_MS)


def how_it_missed(course: Course, path: Path, strict: bool) -> Miss:
    stop, plan = path[-1], course.plan
    if stop.is_aloft:
        return _ALOFT.get(stop.cause, "jumped")
    if path[0].cause == "rest" or any(leg.cause == "rest" for leg in path[:-1]):
        return "knocked"
    piece, radius = course.enclosure_at(stop.point), scoring_radius(strict)
    if piece < 0:
        return "out"
    if any(crossing(leg, leg.length(after.ms), plan.ring, radius) for leg, after in pairwise(path)):
        return "long"
    nearing = ((plan.ring - stop.point) / complex(stop.dx, stop.dy)).real > 0
    return "wide" if piece == plan.goal and not nearing else "short"
