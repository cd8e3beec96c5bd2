"""The end card's way to the replay of the match that has just ended."""

from PySide6.QtCore import QSize

from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage.replays import where_now
from boardgames_gui.ui.at_table.recording import Recording
from boardgames_gui.ui.navigator import Navigator


class WatchAgainButton(Button):
    """It is greyed for the moment that the replay takes to write, and goes if there is none."""

    def __init__(self, window: Navigator, match: str) -> None:
        super().__init__(window.translator("Watch the replay"), self._watch, "replays/replay", "picture")
        zoomed(self.setIconSize, QSize(44, 36))
        self._window, self._match = window, match
        recording = window.joined.findChild(Recording) if window.joined else None
        self._kept = recording.kept if recording else {match: None}
        if recording:
            recording.settled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setEnabled(self._kept.get(self._match) is not None)
        if self._match in self._kept and not self.isEnabled():
            self.hide()

    def _watch(self) -> None:
        if path := self._kept.get(self._match):
            self._window.show_replay(where_now(path))
