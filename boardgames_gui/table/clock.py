"""Real time, and the game time that leaves out pauses. Tests put their own Time in place of the real one."""

import time
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer

TICK_MS = 500  # while sand runs, the table looks at the clock at least this often…
ASLEEP_MS = 2500  # …so a gap this long is more than a busy moment: the machine was suspended


class Alarm(Protocol):
    def start(self, delay_ms: int, /) -> None: ...

    def stop(self) -> None: ...


class Time(Protocol):
    def now(self) -> int:
        """Milliseconds that never run backwards. On Linux and macOS they stand still during sleep."""

    def calendar(self) -> int:
        """Milliseconds that go on during sleep, but that can be set."""

    def alarm(self, owner: QObject, ring: Callable[[], None]) -> Alarm:
        """An alarm that rings once each time that it is started, for as long as `owner` lives."""


class RealTime:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def calendar(self) -> int:
        return time.time_ns() // 1_000_000

    def alarm(self, owner: QObject, ring: Callable[[], None]) -> Alarm:
        timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(ring)
        return timer


class GameClock:
    def __init__(self, time: Time, game_ms: int = 0) -> None:
        self._time = time
        self._game_ms = game_ms
        self._read_at, self._read_on = time.now(), time.calendar()
        self.running = False
        self.ticking = False  # whether someone has promised to read it every TICK_MS
        self.slept = False

    def read(self) -> int:
        now, calendar = self._time.now(), self._time.calendar()
        passed, passed_outside = now - self._read_at, calendar - self._read_on
        self._read_at, self._read_on = now, calendar
        if self.running and self.ticking and max(passed, passed_outside) > ASLEEP_MS:
            self.slept = True
        elif self.running:
            self._game_ms += passed
        return self._game_ms

    def run(self, running: bool) -> None:
        self.read()
        self.running = running
