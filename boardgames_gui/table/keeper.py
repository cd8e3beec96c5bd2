"""Decides when a table's match is saved. The Autosaver does the saving."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from boardgames_gui.core.saves import Saved
from boardgames_gui.core.sentences import Message
from boardgames_gui.table.autosaver import Autosaver
from boardgames_gui.table.clock import Time
from boardgames_gui.table.outbox import Outbox
from boardgames_gui.table.party import Party

SAVE_AFTER_MS = 30  # at one machine, so that saving takes nothing from the frame that draws a real-time move


class Keeper(QObject):
    def __init__(self, party: Party, saved: Callable[[], Saved], outbox: Outbox, time: Time) -> None:
        super().__init__()
        self.autosaver = Autosaver(time)
        self._party, self._saved, self._outbox = party, saved, outbox
        self._actions_saved, self._is_due = 0, False
        self._alarm = time.alarm(self, self.save)

    def note_change(self, is_hosted: bool) -> None:
        match = self._party.match
        assert match
        moved = match.actions != self._actions_saved
        # A host keeps quiet until a move is saved, so that a crash loses none that it answered.
        # And what is offered after a match may depend on what that has left.
        if (moved and is_hosted) or (match.outcome and match.game.conclude):
            self._outbox.hold()
            self._actions_saved = match.actions
            self.autosaver.keep(self._saved(), then=self._outbox.release)
        elif match.outcome:
            self.autosaver.keep(self._saved())
        elif moved and match.game.real_time:
            if not self._is_due:
                self._is_due = True
                self._alarm.start(SAVE_AFTER_MS)
        elif moved or match.due is None:  # while a clock runs, what time alone brings is saved each second
            self.save()

    def save(self) -> None:
        self._is_due = False
        self._alarm.stop()
        if (match := self._party.match) and not match.outcome:
            self._actions_saved = match.actions
            self.autosaver.keep(self._saved())

    def save_if_stale(self) -> None:
        if (match := self._party.match) and match.due is not None and self.autosaver.is_stale:
            self.save()

    def why_unsaved(self) -> Message | None:
        """Wait for the disk, and try once more if saving has failed. None if closing would lose nothing."""
        if self._is_due:
            self.save()
        self.autosaver.finish()
        if self.autosaver.failure and self._party.match:
            self.autosaver.keep(self._saved())
            self.autosaver.finish()
        return self.autosaver.failure
