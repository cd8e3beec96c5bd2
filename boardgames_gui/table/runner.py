"""Gives a match's schedule a real clock, and sleeps until something is due."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.match import Match
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.table.clock import TICK_MS, GameClock, Time
from boardgames_gui.table.messages import Reading


class Runner(QObject):
    ticked = Signal()  # sand has run
    woke = Signal()  # the machine was suspended; that time is not counted

    def __init__(self, schedule: Schedule, time: Time) -> None:
        super().__init__()
        self.schedule = schedule
        self._time = time
        self._clock = GameClock(time, schedule.match.now_ms)
        self._alarm = time.alarm(self, self._ring)

    @property
    def match(self) -> Match:
        return self.schedule.match

    @property
    def running(self) -> bool:
        return self._clock.running

    def reading(self) -> Reading:
        return Reading(self._clock.read(), self._time.now(), self._clock.running)

    def run(self, running: bool) -> None:
        self._clock.run(running)
        self.sleep()

    def set_pace(self, pace: str) -> None:
        self.schedule.set_pace(pace_ms(pace, self.match.game.real_time))

    def notice_sleep(self) -> bool:
        """Say so if the machine has just woken."""
        self._clock.read()
        slept, self._clock.slept = self._clock.slept, False
        if slept:
            self.woke.emit()
        return slept

    def catch_up(self) -> None:
        self.schedule.advance(self._clock.read())

    def act(self, seat: Seat, action: Any) -> None:
        """Play at the time of the last `catch_up`. Raises Refused."""
        self.schedule.act(seat, action, self.match.now_ms)

    def sleep(self) -> None:
        """Set the alarm for whatever comes next. Call it after any change to the schedule."""
        now, due = self._clock.read(), self.schedule.next_due()
        self._clock.ticking = self.match.due is not None
        if due is None or not self._clock.running:
            self._alarm.stop()
        else:
            self._alarm.start(max(0, min(due - now, TICK_MS) if self._clock.ticking else due - now))

    def _ring(self) -> None:
        if not self.notice_sleep():
            self.schedule.step(self._clock.read())
            self.ticked.emit()
        self.sleep()
