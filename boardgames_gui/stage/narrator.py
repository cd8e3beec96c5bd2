"""The one voice of the window. It decides which line is worth saying now, and drops the rest."""

from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from boardgames_gui.stage import voice
from boardgames_gui.storage.settings import Settings


class Cue(IntEnum):
    """Why a line is said, from the least pressing to the most."""

    POINTED = 0  # what is under the pointer or the focus
    PROMPT = 1
    NEWS = 2  # what has just happened, and results
    LESSON = 3  # a tip, or a page of a story
    ANSWER = 4  # to a press: a refusal, a hint, or what was asked to be read


class Narrator(QObject):
    fell_silent = Signal()  # it has nothing more to say

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    @property
    def is_speaking(self) -> bool:
        return False

    def say(self, text: str, cue: Cue) -> None:
        """Returns at once, and does nothing while the voice is off."""
        if (speaker := voice.voice()) and not self._settings.now.muted:
            speaker.say(text)

    def hush(self) -> None:
        if speaker := voice.voice():
            speaker.stop()
