"""Reading aloud, where the system has a voice.

Asking a speech service for its voices can take seconds, so this file runs as another process to do that.
"""

import sys
from functools import cache, cached_property
from typing import Any

from PySide6.QtCore import QCoreApplication, QProcess


class Speaker:
    def __init__(self, engine: str) -> None:
        self._engine, self._has_spoken = engine, False

    @cached_property
    def _speech(self) -> Any:
        from PySide6.QtTextToSpeech import QTextToSpeech

        return QTextToSpeech(self._engine, QCoreApplication.instance())

    def say(self, text: str) -> None:
        self._has_spoken = True
        self._speech.say(text)

    def stop(self) -> None:
        if self._has_spoken:
            self._speech.stop()


@cache
def _search() -> list[Speaker]:
    """Filled when the other process has found an engine."""
    found: list[Speaker] = []
    app = QCoreApplication.instance()
    assert app
    process = QProcess(app)

    def heard() -> None:
        found.extend(map(Speaker, bytes(process.readAllStandardOutput().data()).decode().split()))

    def give_up() -> None:
        process.kill()
        process.waitForFinished(500)

    process.readyReadStandardOutput.connect(heard)
    app.aboutToQuit.connect(give_up)
    process.start(sys.executable, ["-P", __file__])
    return found


def voice() -> Speaker | None:
    """None until one has been found. The first call starts the search."""
    return next(iter(_search()), None)


def _name_an_engine() -> None:
    from PySide6.QtTextToSpeech import QTextToSpeech

    app = QCoreApplication([])
    for engine in (name for name in QTextToSpeech.availableEngines() if name != "mock"):
        speech = QTextToSpeech(engine, app)
        if speech.state() != QTextToSpeech.State.Error and speech.availableVoices():
            return print(engine, flush=True)


if __name__ == "__main__":
    _name_an_engine()
