"""The settings, sounds and voice that a phone's scene is given in place of the window's."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from boardgames_gui.core.settings import Choices
from boardgames_gui.core.speech import Cue
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.sound import Sounds
from boardgames_gui.stage.voice import GRACE_MS, LETTER_MS, Presence, Voice
from boardgames_gui.storage.settings import Settings

Send = Callable[[Tagged], None]


class Sound(Tagged, frozen=True):
    name: str


class Speak(Tagged, frozen=True):
    """In place of the last line. The page answers `spoken`."""

    number: int
    text: str


class PhoneSettings(Settings):
    """They are in no file: the page remembers its own."""

    def __init__(self, hosts: Choices) -> None:
        self._watchers = []
        self.now = Choices(dice_roll_themselves=hosts.dice_roll_themselves, voice=False)

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        self._announce()

    def catch_up(self) -> None:
        pass


class PhoneSounds(Sounds):
    def __init__(self, settings: Settings, send: Send) -> None:
        super().__init__(settings)
        self._send = send

    def play(self, name: str) -> None:
        self._send(Sound(name if "/" in name else f"common/{name}"))


class PhoneVoice(Voice):
    def __init__(self, owner: QObject, language: str, send: Send) -> None:
        super().__init__(owner, language)
        self._send, self.presence = send, Presence.MISSING
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.finished)

    def set_found(self, is_found: bool) -> None:
        if is_found != (self.presence is Presence.FOUND):
            self._become(Presence.FOUND if is_found else Presence.MISSING)

    def say(self, text: str, volume: float) -> None:
        self._number += 1
        self._send(Speak(self._number, text))
        self._patience.start(GRACE_MS + LETTER_MS * len(text))

    def stop(self) -> None:
        self.say("", 0)
        self._patience.stop()

    def note_spoken(self, number: int) -> None:
        if number == self._number and self._patience.isActive():
            self._patience.stop()
            self.finished.emit()


class PhoneNarrator(Narrator):
    """Several voices in one room must not all say the same."""

    def __init__(self, settings: Settings, voice: Voice, is_heard_anyway: Callable[[Cue], bool]) -> None:
        super().__init__(settings, voice=voice)
        self._is_heard_anyway = is_heard_anyway

    def say(self, text: str, cue: Cue, holds: Callable[[], object] | None = None, whom: str = "") -> None:
        if cue is not Cue.POINTED and not self._is_heard_anyway(cue):
            super().say(text, cue, holds, whom)
