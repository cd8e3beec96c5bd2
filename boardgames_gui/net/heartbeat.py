"""The beat on which each end of a connection looks whether the other has fallen silent."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from boardgames_gui.net.messages import BEAT_MS
from boardgames_gui.table.clock import RealTime

_real = RealTime()


class Heartbeat(QTimer):
    """`beat` is given the time. After this program `was_held_up`, what came may just be unread."""

    def __init__(self, owner: QObject, beat: Callable[[int], None]) -> None:
        super().__init__(owner, interval=BEAT_MS)
        self._beat, self._beat_at = beat, _real.now()
        self.was_held_up = False
        self.timeout.connect(self._ring)

    def _ring(self) -> None:
        now = _real.now()
        self.was_held_up, self._beat_at = now - self._beat_at > 3 * BEAT_MS, now
        self._beat(now)
