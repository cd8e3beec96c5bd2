"""Lanes, rounds and the match; and whose turn it is, in the modes that have turns."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import with_ready
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.physics.path import resting
from boardgames_gui.games.flick_maze.rules import aids, cup, moves
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.state import (
    SOLO_DISCS,
    SOLO_ROUNDS,
    Content,
    Disc,
    Replay,
    State,
)
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT

COUNTDOWN_MS = 3000
ADMIRE_MS = 700  # before the replay, and after it
LONGEST_REPLAY_MS = 1400  # of the shot itself


def new_match(setup: Setup[Content]) -> State:
    content, lanes = setup.content, len(setup.content.track.plan.lanes)
    chosen = [content.aids[min(seat, len(content.aids) - 1)] for seat in range(setup.players)]
    players = tuple(aids.new_player(seat % lanes, aid, content.variant) for seat, aid in enumerate(chosen))
    state = State(content.track, content.variant, players, setup.first)
    if content.cup:
        return cup.at_standings(state, content.cup)
    return state if lanes > 1 else begin_round(state, [])


def pick_lane(state: State, seat: Seat, lane: int, events: list[Event]) -> State:
    if state.at_standings:
        raise Refused(Message("There is no lane to pick just now."))
    if lane >= len(state.track.plan.lanes):
        raise Refused(Message("There is no such lane."))
    events.append(moves.LanePicked(seat, lane))
    for other, player in enumerate(state.players):
        if state.variant.real_time and player.lane == lane:  # a swap, of which they may want to think again
            state = state.with_player(other, lane=state.players[seat].lane)
            state = replace(state, ready=tuple(ready for ready in state.ready if ready != other))
    return state.with_player(seat, lane=lane)


def be_ready(state: State, seat: Seat, events: list[Event]) -> State:
    state = replace(state, ready=with_ready(state.ready, seat))
    if state.cup and state.at_standings and len(state.ready) == len(state.players):
        state = cup.leave_standings(state, state.cup, events)
    return begin_round(state, events) if len(state.ready) == len(state.players) else state


def begin_round(state: State, events: list[Event]) -> State:
    seats, mode = range(len(state.players)), state.variant.mode
    discs = [Disc(seat) for seat in seats for _ in range(2 if mode == "two-goal" else 1)]
    if mode == "indirect":
        discs += [
            Disc(seat, True, resting(state.joint(seat, GOAL_DISC_JOINT), state.now_ms)) for seat in seats
        ]
    state = replace(
        state, phase="play", round=state.round + 1, discs=tuple(discs), replay=None, until_ms=None
    )
    events.append(moves.RoundBegan(state.round))
    if state.variant.real_time:
        return replace(state, phase="countdown", until_ms=state.now_ms + COUNTDOWN_MS)
    if mode == "solo":
        left = SOLO_DISCS - sum(state.score_table)
        return replace(state, to_flick=(0,) * left, score_table=(*state.score_table, 0))
    order = tuple((state.first + step) % len(seats) for step in seats)
    return replace(state, contenders=order, to_flick=order, scored=())


def score_in_turn(state: State, seat: Seat, events: list[Event]) -> State:
    if state.variant.mode == "turns":
        events.append(moves.Scored(seat))
        if state.cup:
            state = state.with_player(seat, wins=state.players[seat].wins + 1)
        return replace(state, scored=(*state.scored, seat))
    events.append(moves.Scored(seat, stars=SOLO_ROUNDS + 1 - state.round))
    return replace(state, score_table=(*state.score_table[:-1], state.score_table[-1] + 1))


def next_turn(state: State, events: list[Event]) -> State:
    state = replace(state, to_flick=state.to_flick[1:])
    if state.to_flick:
        return state
    if state.cup:  # where nobody drops out, and everyone has as many flicks
        is_over = state.round >= state.cup.most
        return cup.end_track(state, state.cup, events) if is_over else begin_round(state, events)
    if state.variant.mode == "solo":
        if state.round < SOLO_ROUNDS and sum(state.score_table) < SOLO_DISCS:
            return begin_round(state, events)
        events.append(moves.Ranked(state.stars))
        return replace(state, phase="over")
    if len(state.scored) == 1:
        return win_round(state, state.scored[0], events)
    again = state.scored or state.contenders
    events.append(moves.GoAgain(again, bool(state.scored)))
    return replace(state, contenders=again, to_flick=again, scored=())


def win_round(state: State, seat: Seat, events: list[Event]) -> State:
    player = state.players[seat]
    events.append(moves.RoundWon(seat, player.wins + 1))
    state = state.with_player(seat, wins=player.wins + 1)
    if state.variant.mode in ("turns", "indirect") and (index := state.disc_in_hand(seat)) is not None:
        state = state.with_disc(index, path=player.trail)  # it has been taken off, but belongs in the replay
    end = state.now_ms if state.variant.real_time else round(player.trail[-1].ms) + 1
    flicks = [
        disc.path[0].ms for disc in state.discs if disc.seat == seat and disc.path and disc.path[0].speed
    ]
    start = min(end, max(end - LONGEST_REPLAY_MS, int(max(flicks, default=0)) + 1))
    replay = Replay(seat, max(0, start), end, state.now_ms + ADMIRE_MS)
    return replace(state, phase="cheer", replay=replay, until_ms=replay.ends_ms + ADMIRE_MS)


def tie_round(state: State, seats: tuple[Seat, ...], events: list[Event]) -> State:
    events.append(moves.Tied(seats))
    return replace(state, phase="cheer", round=state.round - 1, until_ms=state.now_ms + 3 * ADMIRE_MS)


def end_cheer(state: State, events: list[Event]) -> State:
    if state.winner is None:
        return begin_round(state, events)
    if state.cup:
        return cup.end_track(state, state.cup, events)
    events.append(moves.MatchWon(state.winner))
    return replace(state, phase="over", until_ms=None)
