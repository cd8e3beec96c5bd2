"""The one voice of the window. core/speech.py decides which line is worth saying now."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.speech import Cue, Floor, Line, for_the_ear
from boardgames_gui.stage.voice import Presence, Voice
from boardgames_gui.storage.settings import Settings

__all__ = ["Cue", "Narrator"]

_SILENT = Presence.MISSING, Presence.SCREEN_READER


class Narrator(QObject):
    fell_silent = Signal()  # it has nothing more to say. This follows whenever `is_speaking` has been true.
    changed = Signal()  # whether it is on, or has a voice
    passed_on = Signal(str)  # a line that it does not say, and that a screen reader gets no other way

    def __init__(self, settings: Settings, language: str = "en", voice: Voice | None = None) -> None:
        super().__init__()
        self._settings = settings
        self._floor = Floor()
        self._owes_silence = self._awaits_a_tip = False
        self._switches = self._read_switches()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self.voice = voice or Voice(self, language)
        self.voice.finished.connect(self._line_ended)
        self.voice.changed.connect(self._voice_changed)
        settings.watch(self._follow_the_settings)

    @property
    def is_speaking(self) -> bool:
        """Or is about to."""
        return self._floor.is_busy

    @property
    def is_on(self) -> bool:
        """Whether what it is given to `say` will be heard, as far as is known."""
        return bool(self._settings.now.voice) and self._is_audible

    @property
    def is_muted(self) -> bool:
        return self._settings.now.muted or not self._settings.now.volume

    @property
    def has_voice(self) -> bool:
        """False until one has been found: see `wake`."""
        return self.voice.presence is Presence.FOUND

    def wake(self) -> None:
        """Look for a voice, unless that has been done, so that it is there for the first line."""
        if self.voice.presence is Presence.UNKNOWN:
            self.voice.seek()

    def say(self, text: str, cue: Cue, holds: Callable[[], object] | None = None, whom: str = "") -> None:
        """Returns at once, and does nothing while the voice is off.

        If the line has to wait, it does so for as long as it `holds`, or else for a few seconds.
        `whom` is the name in a prompt.
        """
        if cue is Cue.LESSON and not self.is_on:
            self.passed_on.emit(text)
        if self._settings.now.voice:
            self._offer(Line(for_the_ear(text), cue, _now_ms(), holds, for_the_ear(whom)))

    def read(self, text: str) -> None:
        """What was asked to be read: at once, from its start, and even while the voice is off."""
        self.hush()
        self._offer(Line(for_the_ear(text), Cue.ANSWER, _now_ms()))
        if not self._is_audible:
            self.passed_on.emit(text)

    def is_waiting_with(self, cue: Cue) -> bool:
        return any(line.cue is cue for line in self._floor.waiting)

    def withdraw(self, cue: Cue) -> None:
        """The last line with this cue is no longer true."""
        if self._floor.is_busy:
            self._floor.withdraw(cue)
            self._timer.start(0)

    def hush(self) -> None:
        if self._floor.speaking:
            self.voice.stop()
        self._floor.clear()
        if self._owes_silence:
            self._timer.start(0)

    def close(self) -> None:
        self.hush()
        self._timer.stop()
        self.voice.close()

    @property
    def _is_audible(self) -> bool:
        return not self.is_muted and self.voice.presence not in _SILENT

    def _offer(self, line: Line) -> None:
        if self._is_audible:
            self.wake()
        if self._is_audible and line.text:
            self._floor.offer(line)
            self._awaits_a_tip |= line.cue is Cue.PROMPT
            self._owes_silence |= self._floor.is_busy
            self._timer.start(0)  # so that the lines of one moment are weighed together

    def _go_on(self) -> None:
        if self._awaits_a_tip:  # which comes one turn of the event loop after its prompt
            self._awaits_a_tip = False
            return self._timer.start(0)
        now = _now_ms()
        if self.has_voice and (line := self._floor.take_next(now)):
            self.voice.say(line.text, self._settings.now.volume / 100)
        if (due := self._floor.next_due_ms(now)) is not None:
            self._timer.start(int(due - now) + 1)
        if self._owes_silence and not self._floor.is_busy:
            self._owes_silence = False
            self.fell_silent.emit()

    def _line_ended(self) -> None:
        self._floor.finish()
        self._timer.start(0)

    def _voice_changed(self) -> None:
        if self.voice.presence in _SILENT:
            self._floor.clear()
        self._line_ended()
        self.changed.emit()

    def _read_switches(self) -> tuple[bool | None, bool]:
        return self._settings.now.voice, self.is_muted

    def _follow_the_settings(self) -> None:
        before, self._switches = self._switches, self._read_switches()
        if self._switches != before:
            if self.is_on:
                self.wake()
            else:
                self.hush()
            self.changed.emit()


def _now_ms() -> float:
    return time.monotonic() * 1000
