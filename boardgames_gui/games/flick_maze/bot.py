"""The computer's play. It finds a good shot with the solver, and then misses as a person would."""

from collections.abc import Generator, Sequence
from copy import copy
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.analysis import (
    FINE,
    ROUGH,
    UNSTEADY_AIM,
    Findings,
    Task,
    survey,
    unsteady_power,
)
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.path import leg_at
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot
from boardgames_gui.games.flick_maze.rules.discs import joints_behind
from boardgames_gui.games.flick_maze.rules.moves import Action, Event, Flick, MoveBack
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT
from boardgames_gui.games.flick_maze.windup import winding_up

# As many times a person's unsteadiness, and how long it takes over a flick in a race.
SHAKE = {"easy": 3.0, "normal": 1.7, "hard": 0.9}
TAKES_MS = {"easy": 3600, "normal": 2300, "hard": 1300}
IN_TURN_MS = 500  # longer than any plan's slices, so that when it flicks never depends on work that is shared
WORTH_MOVING_BACK = 1.3

Plan = Generator[None, None, Shot | MoveBack | None]


class Adviser:
    """Gives hints: the best shot, with no shake and no waiting."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._plan: Plan | None = None

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if view.state.phase == "lanes":
            return Thought(Ready())
        self._plan = self._plan or _plan(view.state, self._seat, now_ms)
        try:
            next(self._plan)
        except StopIteration as end:
            self._plan = None
            return Thought(
                Flick(end.value, now_ms, exact=False) if isinstance(end.value, Shot) else end.value
            )
        return Thought(wake_ms=now_ms)


class FlickBot:
    def __init__(self, seat: Seat, skill: Skill, random: Random) -> None:
        self._adviser, self._seat, self._skill, self._random = Adviser(seat), seat, skill, random
        self._acts_at: int | None = None
        self._planned: Thought[Action] | None = None
        self._signal = 0

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        state = view.state
        if state.phase == "lanes":
            return Thought(Ready())
        if self._acts_at is None or state.go_ms != self._signal:
            self._acts_at, self._signal = self._flicks_at(state, now_ms), state.go_ms
            self._adviser, self._planned = Adviser(self._seat), None
        if not self._planned:
            thought = self._adviser.think(view, events, now_ms)
            if thought.wake_ms is not None:
                return thought
            self._planned = thought
        if now_ms < self._acts_at and isinstance(planned := self._planned.action, Flick):
            # It shows the flick that it will make, not the best one. A copy leaves its chance unspent.
            coming = self._shaken(planned.shot, state, copy(self._random))
            return winding_up(self._seat, coming, now_ms, self._acts_at)
        if now_ms < self._acts_at:
            return Thought(wake_ms=self._acts_at)
        action, self._acts_at = self._planned.action, None
        if isinstance(action, Flick):
            return Thought(Flick(self._shaken(action.shot, state, self._random), now_ms, exact=False))
        return Thought(action, wake_ms=now_ms)

    def _flicks_at(self, state: State, now_ms: int) -> int:
        if not state.variant.real_time:
            return now_ms + IN_TURN_MS
        return now_ms + round(TAKES_MS[self._skill] * self._random.uniform(0.6, 1.4))

    def _shake(self, state: State) -> float:
        return SHAKE[self._skill]

    def _shaken(self, shot: Shot, state: State, random: Random) -> Shot:
        shake, gauss = self._shake(state), random.gauss
        aim, power = (
            gauss(shot.aim, shake * UNSTEADY_AIM),
            gauss(shot.power, shake * unsteady_power(shot.power)),
        )
        return replace(shot, aim=round(aim, 2), power=round(power, 4)).allowed(state.variant.style)


def _plan(state: State, seat: Seat, now_ms: int) -> Plan:
    if (index := state.goal_disc(seat)) is None:
        best = (yield from look(state, seat)).best or replace(first_shot(state.variant.style), power=0.5)
        return (yield from _among_discs(state, seat, best, now_ms))
    disc = state.discs[index]
    if not disc.on_track or leg_at(disc.path, now_ms).speed:
        return None
    lies_at, start = disc.path[-1].point, state.joint(seat, GOAL_DISC_JOINT)
    here = yield from look(state, seat, lies_at, FINE if lies_at == start else ROUGH)
    if GOAL_DISC_JOINT in joints_behind(state, seat, now_ms):
        afresh = yield from look(state, seat, start)
        if afresh.share > here.share * WORTH_MOVING_BACK:
            return MoveBack(GOAL_DISC_JOINT)
    return here.best or replace(first_shot(state.variant.style), power=0.5)


def look(
    state: State, seat: Seat, target: complex | None = None, step: float = FINE
) -> Generator[None, None, Findings]:
    variant = state.variant
    return survey(
        Task(state.track.pieces, state.lane(seat).launch, variant.style, variant.strict, target, step)
    ).slices()


def _among_discs(state: State, seat: Seat, best: Shot, now_ms: int) -> Generator[None, None, Shot]:
    """With discs in the ring, it tries a few powers: to lie beside its own, or to push others out."""
    lying = [disc for disc in state.discs if disc.on_track and state.has_scored(disc, now_ms)]
    paths = [(leg_at(disc.path, now_ms),) for disc in lying]
    worth: dict[Shot, int] = {}
    for change in (0, -0.015, 0.015, -0.03, 0.03, 0.08) if lying else ():
        shot = replace(best, power=best.power + change).allowed(state.variant.style)
        ends = crowd.join(state.course, paths, shot.start(state.launch(seat), state.variant.style, now_ms))
        owners = zip((*(disc.seat for disc in lying), seat), ends, strict=True)
        worth[shot] = sum(
            (3 if owner == seat else -1) * state.is_in_ring(path[-1].point) for owner, path in owners
        )
        yield
    return max(worth, key=worth.__getitem__, default=best)
