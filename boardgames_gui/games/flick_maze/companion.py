"""A bot that plays against people. It never misses on purpose, but it gives them time."""

from collections.abc import Generator, Sequence
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.bot import FlickBot, look
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.path import resting
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.rules.clock import STOP_MS
from boardgames_gui.games.flick_maze.rules.discs import BACK_AFTER_MS
from boardgames_gui.games.flick_maze.rules.moves import Action, Event, Halted, RoundBegan
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT
from boardgames_gui.games.flick_maze.windup import AIMS_MS, dithering

SHAKE_WHEN_AHEAD = 9.0  # of an easy bot
DRAW_MS = 2500  # for a person to pull back and catch the beat by keys, which is the slowest way
SMALL_CHILDS_DRAW_MS = 4000  # for whoever is shown the whole path
_LOST_BY_A_STOP_MS = STOP_MS + BEAT_MS  # the beat must be found again


class Companion(FlickBot):
    """In a race, unless it is hard, it holds any flick that could win until people have had time for two.

    An easy one also wobbles more while it is ahead, so that they can catch up.
    """

    def __init__(self, seat: Seat, skill: Skill, random: Random, people: frozenset[Seat]) -> None:
        super().__init__(seat, skill, random)
        self._people = people
        self._reckoning: Generator[None, None, int] | None = None
        self._holds_until: int | None = None  # in this round

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        state = view.state
        if state.phase == "play" and state.variant.real_time and self._skill != "hard":
            self._follow(state, events)
            if self._is_reckoning():
                return Thought(wake_ms=now_ms)
            if now_ms < (until_ms := self._not_before(state) - AIMS_MS):
                some_shot = replace(first_shot(state.variant.style), power=0.5)
                return dithering(self._seat, some_shot, now_ms, until_ms)
        return super().think(view, events, now_ms)

    def _follow(self, state: State, events: Sequence[Event]) -> None:
        """One that sits down in mid-round counts from the last signal, which can only be too generous."""
        if self._holds_until is None or any(isinstance(event, RoundBegan) for event in events):
            self._holds_until, self._reckoning = state.go_ms, _two_flicks_ms(state, self._people)
            return
        lost_ms = _LOST_BY_A_STOP_MS * sum(isinstance(event, Halted) for event in events)
        if self._reckoning or state.go_ms - lost_ms < self._holds_until:
            self._holds_until += lost_ms

    def _is_reckoning(self) -> bool:
        if self._reckoning and self._holds_until is not None:
            try:
                next(self._reckoning)
            except StopIteration as end:
                self._reckoning, self._holds_until = None, self._holds_until + end.value
        return self._reckoning is not None

    def _not_before(self, state: State) -> int:
        """Of two goals the first wins nothing, so that flick need not wait."""
        is_first_of_two = state.variant.mode == "two-goal" and not any(
            disc.on_track for disc in state.discs if disc.seat == self._seat
        )
        return 0 if is_first_of_two else self._holds_until or 0

    def _flicks_at(self, state: State, now_ms: int) -> int:
        if not state.variant.real_time:
            return now_ms + AIMS_MS  # long enough to be watched
        return max(super()._flicks_at(state, now_ms), self._not_before(state))

    def _shake(self, state: State) -> float:
        lead = state.players[self._seat].wins - max(state.players[seat].wins for seat in self._people)
        return SHAKE_WHEN_AHEAD if self._skill == "easy" and lead > 0 else super()._shake(state)


def _two_flicks_ms(state: State, people: frozenset[Seat]) -> Generator[None, None, int]:
    """For the slowest of them to draw, watch their lane's best shot, and get the disc back; twice."""
    style, longest = state.variant.style, 0.0
    for seat in people:
        target = state.joint(seat, GOAL_DISC_JOINT) if state.variant.mode == "indirect" else None
        shot = (yield from look(state, seat, target)).best or replace(first_shot(style), power=1)
        lying = [] if target is None else [resting(target, 0)]
        paths = crowd.join(state.course, lying, shot.start(state.launch(seat), style))
        draw_ms = SMALL_CHILDS_DRAW_MS if state.players[seat].aid == "path" else DRAW_MS
        longest = max(longest, draw_ms + max(path[-1].ms for path in paths) + BACK_AFTER_MS)
    return round(2 * longest)
