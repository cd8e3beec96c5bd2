"""A cup is one match, whose track changes. Between tracks it waits for Ready, as a match does for lanes."""

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, Progress
from boardgames_gui.games.flick_maze.rules.state import State


def at_standings(state: State, cup: Progress) -> State:
    """With the next track laid out, or still the last."""
    stage = cup.stages[min(cup.played, TRACKS - 1)]
    lanes, has_a_lane_each = len(stage.track.plan.lanes), stage.lane is None or state.variant.real_time
    players = tuple(
        replace(player, lane=seat % lanes if has_a_lane_each else stage.lane, wins=0, last=None, trail=())
        for seat, player in enumerate(state.players)
    )
    return State(
        stage.track,
        replace(state.variant, style=stage.style),
        players,
        (state.first + bool(cup.played)) % len(players),
        "over" if cup.played == TRACKS else "lanes",
        state.now_ms,
        go_ms=state.go_ms,
        cup=replace(cup, at_standings=True),
    )


def leave_standings(state: State, cup: Progress, events: list[Event]) -> State:
    events.append(moves.TrackBegan(cup.played + 1))
    picks_lanes = cup.stages[cup.played].lane is None
    return replace(state, cup=replace(cup, at_standings=False), ready=() if picks_lanes else state.ready)


def end_track(state: State, cup: Progress, events: list[Event]) -> State:
    seats = range(len(state.players))
    cup = replace(cup, goals=(*cup.goals, tuple(player.wins for player in state.players)))
    events.append(moves.TrackEnded(cup.played, tuple(cup.points(seat, cup.played - 1) for seat in seats)))
    if cup.played == TRACKS:
        winners = cup.leaders(len(seats))
        events.append(moves.CupWon(winners if len(seats) > 1 else (), cup.total(winners[0])))
    return at_standings(state, cup)
