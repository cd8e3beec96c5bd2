"""The other process, which does all the talking: a speech service can take seconds to answer, or hang.

It is given lines of JSON, each `[number, text, volume]` and each in place of the last; no text only hushes.
It prints `ready`, or `reader` if a screen reader has the floor, and then the number of each line that it
ends. With no voice for its language it just exits. It imports nothing of the app, and so starts quickly.
"""

import json
import os
import subprocess
import sys
from threading import Thread

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

RATE = -0.2  # of -1 to 1: a little slower than for grown-ups
BREATH_MS = 150  # between lines. Also, an engine may report the end of a cut line after the next has come.
_SPI_GETSCREENREADER = 0x46


class _Mouth(QObject):
    told = Signal(int, str, float)
    dismissed = Signal()

    def __init__(self, speech: QTextToSpeech) -> None:
        super().__init__()
        self._speech, self._number = speech, 0
        self._breath = QTimer(self, singleShot=True, interval=BREATH_MS)
        self._breath.timeout.connect(self._end)
        self._has_begun = False
        speech.stateChanged.connect(self._follow)
        self.told.connect(self._say)
        self.dismissed.connect(QCoreApplication.quit)

    def listen(self) -> None:
        """On a thread of its own."""
        for line in sys.stdin:
            self.told.emit(*json.loads(line))
        self.told.emit(0, "", 0)
        self.dismissed.emit()

    def _say(self, number: int, text: str, volume: float) -> None:
        if self._number:  # only then, for Speech Dispatcher would stop every other program too
            self._speech.stop()
        self._breath.stop()
        self._number, self._has_begun = number if text else 0, False
        if text:
            self._speech.setVolume(volume)
            self._speech.say(text)

    def _follow(self, state: QTextToSpeech.State) -> None:
        if state == QTextToSpeech.State.Speaking:
            self._has_begun = True
            self._breath.stop()
        elif self._has_begun or state == QTextToSpeech.State.Error:
            self._breath.start()

    def _end(self) -> None:
        if self._number:
            print(self._number, flush=True)
        self._number = 0


def best_locale(usual: QLocale, system: QLocale, available: list[QLocale]) -> QLocale | None:
    """Of that language: with the accent of the system's country if there is one, or else the usual one."""
    here = system.territory()
    return min(
        (locale for locale in available if locale.language() == usual.language()),
        key=lambda locale: (locale.territory() != here, locale.territory() != usual.territory()),
        default=None,
    )


def _find_speech(language: str, engine: str) -> QTextToSpeech | None:
    QLocale.setDefault(QLocale(language))  # an engine fails if it has no voice for the default
    engines = QTextToSpeech.availableEngines()
    for name in (name for name in engines if (name == engine if engine else name != "mock")):
        speech = QTextToSpeech(name)
        if locale := best_locale(QLocale(language), QLocale.system(), speech.availableLocales()):
            if speech.locale() != locale:  # or the voice that the user chose for the system would be lost
                speech.setLocale(locale)
            if "Caribbean" in speech.voice().name():  # Qt files this eSpeak voice first under en_US
                american = (voice for voice in speech.availableVoices() if "America" in voice.name())
                speech.setVoice(next(american, speech.voice()))
            speech.setRate(RATE)
            return speech
    return None


def _has_a_screen_reader() -> bool:
    """Qt cannot say: its accessibility is also active for touch keyboards, and on most X11 desktops."""
    if sys.platform == "win32":
        import ctypes

        is_on = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(is_on), 0)
        return bool(is_on.value)
    reader = ["VoiceOver"] if sys.platform == "darwin" else ["orca"]
    try:
        found = subprocess.run(["pgrep", "-x", "-U", str(os.getuid()), *reader], capture_output=True)
    except OSError:
        return False
    return found.returncode == 0


def serve(language: str, engine: str = "") -> None:
    app = QCoreApplication([])
    if _has_a_screen_reader():
        print("reader", flush=True)
    elif speech := _find_speech(language, engine):
        mouth = _Mouth(speech)
        print("ready", flush=True)
        Thread(target=mouth.listen, daemon=True).start()
        app.exec()


if __name__ == "__main__":
    serve(*sys.argv[1:])
