"""Unsaved work, kept in a file of its own so that it outlives a crash."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.files import read_document
from boardgames_gui.core.paths import home
from boardgames_gui.games.flick_maze.editor.document import Document, Snapshot
from boardgames_gui.games.flick_maze.track.file import SUFFIX, read_track, write_track

WRITE_AFTER_MS = 150


def folder() -> Path:
    return home() / "track-drafts"


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # it is stale only once its process has gone
    return lock


class Draft(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._path = folder() / f"{fresh_token(6)}{SUFFIX}"
        self._lock = _lock_for(self._path)
        self._written = document.track
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=WRITE_AFTER_MS)
        self._timer.timeout.connect(self.write)
        document.changed.connect(self._changed)

    def recover(self) -> bool:
        """Take up the newest draft that no open window has: of the open file, or with none open, of any."""
        document = self._document
        for path in sorted(folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True):
            with suppress(BadFile):
                origin, track, lock = read_document(path).get("of"), read_track(path), _lock_for(path)
                if (not document.path or str(document.path) == origin) and lock.tryLock(0):
                    if isinstance(origin, str) and not document.path:
                        with suppress(BadFile):
                            document.open(read_track(Path(origin)), Path(origin))
                    self.drop()
                    self._path, self._lock = path, lock
                    document.change("Recover", Snapshot(track))
                    document.opened.emit()
                    return True
        return False

    def write(self) -> None:
        document = self._document
        if not document.is_unsaved:
            return self.drop()
        try:
            with suppress(OSError):  # then the write fails too, and says why
                folder().mkdir(parents=True, exist_ok=True)
            self._lock.isLocked() or self._lock.tryLock(0)
            write_track(self._path, document.track, of=document.path and str(document.path))
            self._failing = False
        except CannotSave as error:
            if not self._failing:
                self.failed.emit(f"{error} A crash would now lose your changes.")
            self._failing = True

    def drop(self) -> None:
        self._timer.stop()
        with suppress(OSError):
            self._path.unlink()
        self._lock.unlock()

    def _changed(self) -> None:
        if self._document.track != self._written:
            self._written = self._document.track
            self._timer.start()
