"""Does a job often enough to look live, however often it is asked for."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from boardgames_gui.table.clock import Time


class Throttle(QObject):
    """At once after a rest, and otherwise when `every_ms` have passed. So the last asking is never lost."""

    def __init__(self, owner: QObject, time: Time, every_ms: int, job: Callable[[], None]) -> None:
        super().__init__(owner)
        self._time, self._every_ms, self._job = time, every_ms, job
        self._next_ms = time.now()
        self._alarm = time.alarm(self, self._run)

    def ask(self) -> None:
        if (wait_ms := self._next_ms - self._time.now()) > 0:
            self._alarm.start(wait_ms)
        else:
            self._run()

    def stop(self) -> None:
        self._alarm.stop()

    def _run(self) -> None:
        self._alarm.stop()
        self._next_ms = self._time.now() + self._every_ms
        self._job()
