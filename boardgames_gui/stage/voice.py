"""Reading aloud, where the system has a voice.

A speech service can take seconds to answer, so this file runs as another process, which does all the talking.
"""

import json
import sys
from functools import cache, cached_property
from threading import Thread

from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal

FLAG = "--voice"  # a frozen build has no Python to start, so it starts itself with this


def _start(*arguments: str) -> QProcess:
    app = QCoreApplication.instance()
    assert app
    process = QProcess(app)

    def dismiss() -> None:
        process.closeWriteChannel()
        if not process.waitForFinished(300):
            process.kill()
            process.waitForFinished(500)

    app.aboutToQuit.connect(dismiss)
    process.start(sys.executable, [*([FLAG] if hasattr(sys, "frozen") else ["-P", __file__]), *arguments])
    return process


class Speaker:
    def __init__(self, engine: str) -> None:
        self._engine, self._has_spoken = engine, False

    @cached_property
    def _process(self) -> QProcess:
        return _start(self._engine)

    def say(self, text: str) -> None:
        self._has_spoken = True
        self._process.write(f"{json.dumps(text)}\n".encode())

    def stop(self) -> None:
        if self._has_spoken:
            self.say("")


@cache
def _search() -> list[Speaker]:
    """Filled when the other process has found an engine."""
    found: list[Speaker] = []
    process = _start()
    process.readyReadStandardOutput.connect(
        lambda: found.extend(map(Speaker, bytes(process.readAllStandardOutput().data()).decode().split()))
    )
    return found


def voice() -> Speaker | None:
    """None until one has been found. The first call starts the search."""
    return next(iter(_search()), None)


# The other process.


class _Ear(QObject):
    said = Signal(str)
    hushed = Signal()
    ended = Signal()

    def listen(self) -> None:
        for line in sys.stdin:
            self.hushed.emit()
            if text := json.loads(line):
                self.said.emit(text)
        self.hushed.emit()
        self.ended.emit()


def serve(engine: str | None = None) -> None:
    """Print the name of an engine that works; or given one, say each line of input in place of the last."""
    from PySide6.QtTextToSpeech import QTextToSpeech

    app = QCoreApplication([])
    if engine is None:
        for name in (name for name in QTextToSpeech.availableEngines() if name != "mock"):
            speech = QTextToSpeech(name, app)
            if speech.state() != QTextToSpeech.State.Error and speech.availableVoices():
                return print(name, flush=True)
        return
    speech, ear = QTextToSpeech(engine, app), _Ear()
    ear.said.connect(speech.say)
    ear.hushed.connect(speech.stop)
    ear.ended.connect(app.quit)
    Thread(target=ear.listen, daemon=True).start()
    app.exec()


if __name__ == "__main__":
    serve(*sys.argv[1:])
