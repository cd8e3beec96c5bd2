"""A voice that writes down what it is given to say."""

import pytest
from PySide6.QtCore import QCoreApplication

from boardgames_gui.core import speech
from boardgames_gui.stage.voice import Presence, Voice


class Heard:
    """Each line ends at once, unless `is_slow`: then it lasts until `finish`."""

    def __init__(self):
        self.presence = Presence.FOUND  # what a search finds
        self.is_slow = False
        self.speaking = None
        self.volume = None
        self._lines, self._voice = [], None

    @property
    def lines(self):
        """All that has been begun."""
        count = None
        while count != len(self._lines):
            count = len(self._lines)
            for _ in range(4):
                QCoreApplication.processEvents()
        return list(self._lines)

    def take(self):
        """The same, since this was last called."""
        lines, self._lines = self.lines, []
        return lines

    def finish(self):
        self.speaking = None
        self._voice.finished.emit()

    def begin(self, voice, text, volume):
        self._voice, self.speaking = voice, text or None
        if text:
            self._lines.append(text)
            self.volume = volume
            if not self.is_slow:
                self.finish()


@pytest.fixture
def heard(monkeypatch):
    """The system has a voice. The narrator is still off until `settings.change(voice=True)`."""
    heard = Heard()
    monkeypatch.setattr(Voice, "seek", lambda voice: voice._become(heard.presence))
    monkeypatch.setattr(Voice, "say", lambda voice, text, volume: heard.begin(voice, text, volume))
    monkeypatch.setattr(speech, "DWELL_MS", 0)
    return heard


@pytest.fixture
def listener(heard, new_user):
    """A user who has turned the narrator on. Ask for `heard` too, to know what it says."""
    user = new_user()
    user.window.settings.change(voice=True)
    heard.take()
    return user
