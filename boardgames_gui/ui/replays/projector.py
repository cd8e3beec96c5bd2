"""Plays a reel to a board, in place of a table's client."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.reel import Reel, Viewer
from boardgames_gui.core.rules import AnyView, Outcome
from boardgames_gui.table.client import Progress
from boardgames_gui.table.clock import Time
from boardgames_gui.table.messages import Reading, TableStatus

TICK_MS = 40
_REST_MS = 400  # after a turn has been acted out, to see what came of it
_NOBODY = -1  # as a member, who therefore holds no seat
# The least and the most that a step lasts.
_IN_TURNS_MS, _AGAINST_THE_CLOCK_MS, _BY_ITSELF_MS = (500, 1200), (1, 3000), (1, 10_000)


class Moment(NamedTuple):
    step: int
    picture: str
    event: Any


class Projector(QObject):
    """A MatchSource. A `position` is in milliseconds of the replay, whose idle stretches are shortened."""

    progressed = Signal(object)  # a Progress
    changed = Signal()  # whether it plays, how fast, or through whose eyes
    moved = Signal()
    broke = Signal(object)  # the BadFile of a step that cannot be shown

    connected = True

    def __init__(self, owner: QObject, reel: Reel, time: Time) -> None:
        """Raises BadFile."""
        super().__init__(owner)
        self.reel, self._time = reel, time
        self.starts = [0, *accumulate(self._lengths())]  # of each step
        self.eyes: Viewer = reel.viewers[0]
        self.step, self.playing, self.speed = 0, False, 1.0
        self.is_ready: Callable[[], bool] = lambda: True  # whether the board has acted out the last step
        self.history: dict[Viewer, list[Any]] = {}
        self.views = self._views_at(0)
        self._position, self._read_at = 0.0, 0
        self._alarm = time.alarm(self, self._tick)

    @property
    def game(self) -> AnyGame:
        return self.reel.game

    @property
    def outcome(self) -> Outcome | None:
        return self.reel.replay.outcome if self.is_at_the_end else None

    @property
    def status(self) -> TableStatus:
        return TableStatus(
            you=_NOBODY,
            last_id=0,
            game=self.game.id,
            options=self.reel.replay.options,
            notes=(),
            chairs=self.reel.chairs[self.step],
            first=0,
            members=(),
            match=self.reel.replay.match,
            shared=False,
            paused=None,
            missing=(),
            clock=Reading(running=self.playing),
        )

    def game_ms(self) -> int:
        passed = min(self._now(), self._next_start) - self.starts[self.step]
        return self.reel.steps[self.step].at_ms + round(passed)

    @property
    def position(self) -> int:
        return round(self._position)

    @property
    def is_at_the_end(self) -> bool:
        return self.step == len(self.starts) - 1

    def big_moments(self) -> list[Moment]:
        """As these eyes saw them. A step has at most one: its last."""
        if not (highlights := self.game.highlights):
            return []
        found = {
            step: Moment(step, picture, event)
            for step in range(len(self.starts))
            for event in self.reel.events(step, self.eyes)
            if (picture := highlights.big_moment(event))
        }
        return list(found.values())

    def play(self, playing: bool) -> None:
        """From the end, it begins again."""
        if playing and self.is_at_the_end:
            self.seek(0)
        self._position = min(self._now(), max(self._position, self._next_start - 1))
        self.playing, self._read_at = playing and not self.is_at_the_end, self._time.now()
        if self.playing:
            self._alarm.start(TICK_MS)
        else:
            self._alarm.stop()
        self.changed.emit()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def look_through(self, eyes: Viewer) -> None:
        self.eyes = eyes
        self.seek(self.position)
        self.changed.emit()

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.starts[-1]))
        self._go_to(bisect_right(self.starts, position) - 1, position, acted=False)

    def act_out(self, step: int) -> None:
        """Go there, and show how it came about."""
        if step and step - 1 != self.step:
            self.seek(self.starts[step - 1])
        self._go_to(step, self.starts[step], acted=step - 1 == self.step)

    def step_by(self, way: int) -> None:
        """To the nearest step in which these eyes saw something happen, and stop there."""
        self.play(False)
        last, step = len(self.starts) - 1, self.step + way
        while 0 < step < last and not (self.reel.events(step, self.eyes) or self.reel.steps[step].cut):
            step += way
        if way < 0:
            self.seek(self.starts[max(0, step)])
        elif step <= last:
            self.act_out(step)

    def _lengths(self) -> Iterator[int]:
        for waits, (step, following) in zip(self.reel.waits, pairwise(self.reel.steps), strict=False):
            by_the_clock = _AGAINST_THE_CLOCK_MS if waits else _BY_ITSELF_MS
            least, most = by_the_clock if self.game.real_time else _IN_TURNS_MS
            yield max(least, min(following.at_ms - step.at_ms, most))

    @property
    def _next_start(self) -> int:
        return self.starts[self.step if self.is_at_the_end else self.step + 1]

    def _now(self) -> float:
        return self._position + ((self._time.now() - self._read_at) * self.speed if self.playing else 0)

    def _tick(self) -> None:
        # After a long hold-up it goes on from where it was, and does not rush through what it missed.
        position = min(self._now(), self._position + 5 * TICK_MS * self.speed)
        until = self._time.now() + TICK_MS
        while self.playing and position >= self._next_start and self.is_ready():
            self._go_to(self.step + 1, self._next_start, acted=True)
            if self._time.now() > until:  # it falls behind, rather than hold the window
                position = self._position
        if self.playing:
            if not self.is_ready():
                position = min(position, self._next_start - _REST_MS)
            self._position, self._read_at = position, self._time.now()
            self._alarm.start(min(round((self._next_start - position) / self.speed) + 1, TICK_MS))
            self.moved.emit()

    def _go_to(self, step: int, position: int, acted: bool) -> None:
        try:
            views = self._views_at(step)
        except BadFile as error:
            self.play(False)
            return self.broke.emit(error)
        acted = acted and not self.reel.steps[step].cut
        self.step, self.views, self._position, self._read_at = step, views, position, self._time.now()
        events: dict[Viewer, list[Any]] = {None: self.reel.events(step, self.eyes) if acted else []}
        self.progressed.emit(Progress(views, events, whole=not acted))
        self.moved.emit()
        if self.playing and self.is_at_the_end:
            self.play(False)

    def _views_at(self, step: int) -> dict[Viewer, AnyView]:
        """A seat's view is shown as a spectator's is, so that the board offers nobody a move."""
        view: Any = self.reel.view(step, self.eyes)
        return {None: self.game.looking_on(replace(view, header=replace(view.header, may_act=False)))}
