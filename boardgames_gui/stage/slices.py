"""Long work on the window's thread, done a little at a time so that no frame waits for it."""

import time
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

SLICE_S = 0.003


class Slices(QObject):
    """Runs a generator that yields every millisecond or so. Newer work takes the place of older."""

    worked = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._steps: Iterator[object] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterable[object], at_once_s: float = 0) -> None:
        """With `at_once_s`, work that takes no longer than that is done before this returns."""
        self._steps = iter(steps)
        self._timer.start()
        if at_once_s:
            self._work(at_once_s)

    def stop(self) -> None:
        self._steps = None
        self._timer.stop()

    def _work(self, seconds: float = SLICE_S) -> None:
        steps, until, unfinished = self._steps, time.perf_counter() + seconds, False
        try:
            unfinished = any(time.perf_counter() > until or self._steps is not steps for _ in steps or ())
        finally:
            if not unfinished and self._steps is steps:
                self.stop()
        self.worked.emit()
