"""What `host --headless` and `join --bot` share: an event loop with no display, and their patience."""

import signal
import sys
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from boardgames_gui.core.crash import report
from boardgames_gui.core.sentences import Message

LOST_FOR_GOOD_S = 30
ASLEEP_FOR_GOOD_S = 1800  # a phone is put down far more lightly


class Headless:
    def __init__(self, draws: bool = False) -> None:
        """One that `draws` does so for phones, into memory, if the system has Qt's libraries for that."""
        self._app = QCoreApplication.instance() or (draws and drawing_app()) or QCoreApplication([])
        self.can_draw = self._app.inherits("QApplication")
        self._loop = QEventLoop()
        self._status: int | None = None
        self._lost = ""
        self._patience = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._patience.timeout.connect(
            lambda: self.fail(f"{self._lost} did not come back in {self._patience.interval() / 1000:g} s.")
        )

    def run(self) -> int:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot run inside Qt's loop
        sys.excepthook = self._crashed
        if self._status is None:
            self._loop.exec()
        return self._status or 0

    def wait_for(self, lost: str | None, are_phones: bool = False) -> None:
        """Fail if someone stays lost too long. None says that everyone is here."""
        self._lost, wait_ms = lost or "", int(1000 * (ASLEEP_FOR_GOOD_S if are_phones else LOST_FOR_GOOD_S))
        if not lost:
            self._patience.stop()
        elif not self._patience.isActive() or self._patience.interval() != wait_ms:
            self._patience.start(wait_ms)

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


def drawing_app() -> QCoreApplication | None:
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError:
        return None
    # Windows always has a desktop, and only its own platform knows its fonts.
    return QApplication(["boardgames", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
