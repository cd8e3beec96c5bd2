"""Keeps a table's match saved, in the background. What happens during one write goes into the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.saves import Saved
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.storage.worker import Worker
from boardgames_gui.table.clock import Time
from boardgames_gui.table.save_file import SaveFile

SAVE_EVERY_MS = 1000  # while a clock runs

Then = Callable[[], object] | None


class Autosaver(QObject):
    trouble = Signal(Message)  # once each time that saving stops working

    def __init__(self, time: Time) -> None:
        super().__init__()
        self._time = time
        self._saved_at = 0
        self._file = SaveFile()
        self._worker = Worker()
        self.failure: Message | None = None  # why the last write failed, and what that leaves

    @property
    def is_stale(self) -> bool:
        return self._time.now() - self._saved_at >= SAVE_EVERY_MS

    def keep(self, saved: Saved, then: Then = None) -> None:
        """Save a match, or conclude one that is over. `then` is called once that is done, or has failed."""
        self._saved_at = self._time.now()
        self.keep_in(self._file, saved, then)

    def keep_in(self, file: SaveFile, saved: Saved, then: Then = None) -> None:
        over, still = saved.match.outcome is not None, replace(saved, match=saved.match.copy())
        work = partial(file.conclude if over else file.write, still)
        self._worker.do(work, partial(self._kept, file, over, then), about=file)

    def change_file(self, file: SaveFile) -> SaveFile:
        """Returns the one that was in use, which no other window can open until it is released."""
        old, self._file, self.failure = self._file, file, None
        return old

    def release(self, file: SaveFile) -> None:
        self._worker.do(file.release)

    def finish(self) -> None:
        """Wait here for the disk."""
        self._worker.finish()

    def _kept(self, file: SaveFile, over: bool, then: Then, error: CannotSave | None) -> None:
        was_failing = self.failure is not None
        failure = sentences(error.message, _what_is_kept(file, over)) if error else None
        if file is self._file:
            self.failure = failure
        if failure and not was_failing:
            self.trouble.emit(failure if over else sentences(failure, Message("You can play on.")))
        if then:
            then()


def _what_is_kept(file: SaveFile, over: bool) -> Message:
    if over:
        return Message("The end of this game is not kept.")
    if file.has_a_save:
        return Message("The last save is whole, but lacks what has happened since.")
    return Message("This game has not been saved at all.")
