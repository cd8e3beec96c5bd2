"""What `host --headless` and `join --bot` share: an event loop with no display, and their patience."""

import signal
import sys
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from boardgames_gui.core.crash import report
from boardgames_gui.core.sentences import Message

LOST_FOR_GOOD_S = 30


class Headless:
    def __init__(self) -> None:
        self._app = QCoreApplication.instance() or QCoreApplication([])
        self._loop = QEventLoop()
        self._status: int | None = None
        self._lost = ""
        self._patience = QTimer(
            singleShot=True, interval=LOST_FOR_GOOD_S * 1000, timerType=Qt.TimerType.PreciseTimer
        )
        self._patience.timeout.connect(
            lambda: self.fail(f"{self._lost} did not come back in {LOST_FOR_GOOD_S} s.")
        )

    def run(self) -> int:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot run inside Qt's loop
        sys.excepthook = self._crashed
        if self._status is None:
            self._loop.exec()
        return self._status or 0

    def wait_for(self, lost: str | None) -> None:
        """Fail if someone stays lost too long. None says that everyone is here."""
        self._lost = lost or ""
        if not lost:
            self._patience.stop()
        elif not self._patience.isActive():
            self._patience.start()

    def succeed(self) -> None:
        self._stop(0)

    def fail(self, why: Message | str) -> None:
        if self._status is None:
            print(f"boardgames: {why}", file=sys.stderr)
        self._stop(1)

    def _stop(self, status: int) -> None:
        if self._status is None:
            self._status = status
            self._loop.quit()

    def _crashed(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self.fail(report(error))
