"""Keeps windows off each other's files, and clears away what a killed one left behind."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import home
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.writing import TEMPORARY, writer_of

TURN_WITHIN_MS = 40_000  # Qt breaks a lock that is held for 30 s
LEFT_BEHIND_AFTER_S = 3600
HERE = ""


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # a game may be open for days
    return lock


def _is_refused(lock: QLockFile, folder: Path, within_ms: int) -> bool:
    """A full or read-only folder cannot hold a lock. Writing there will fail too, and say why."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return not lock.tryLock(within_ms) and lock.error() == QLockFile.LockError.LockFailedError


class Claim:
    """A file that only this window uses, until it lets go or dies. Taking one waits for the disk.

    Only a program that is running can keep it from this one. A lock that is empty or from another computer
    gives way, so whoever writes a claimed file must still see that it has not changed.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = _lock_for(path)
        self._lock.removeStaleLockFile()  # the system refuses this while the lock's holder lives
        self.taken = _is_refused(self._lock, path.parent, 0)

    def release(self) -> None:
        self._lock.unlock()


def open_on(path: Path) -> str | None:
    """HERE if a window has claimed the file, or the name of another computer that may have, or None."""
    if not os.path.lexists(f"{path}.lock"):
        return None
    lock = _lock_for(path)
    computer = lock.getLockInfo()[1]
    # On Windows, Qt writes the second of these.
    if computer and computer not in (QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME")):
        return computer
    return None if lock.removeStaleLockFile() else HERE


@contextmanager
def taking_turns() -> Iterator[None]:
    """Read, change and write a file inside this, and no other window comes between. Raises CannotSave."""
    lock = QLockFile(str(home() / "writing.lock"))
    # Qt waits longer after each try, so a window that writes often could keep another out for good.
    until = time.monotonic() + TURN_WITHIN_MS / 1000
    while _is_refused(lock, home(), 0):
        if time.monotonic() > until:
            raise CannotSave(
                Message(
                    "Could not save in {folder}: another window is still writing there.", folder=str(home())
                )
            )
        time.sleep(0.005)
    try:
        yield
    finally:
        lock.unlock()


def clear_leftovers() -> None:
    """Delete the locks and temporary files of programs that have gone. No other file is touched."""
    for path in _found("", "*/", pattern=TEMPORARY):
        with suppress(OSError):
            if (writer := writer_of(path)) and (_is_old(path) or _has_ended(writer)):
                path.unlink()
    for path in _found("unfinished/", "tickets/", "*-drafts/", pattern="*.*.lock"):
        with suppress(OSError):
            claimed = path.with_suffix("")
            if open_on(claimed) and not claimed.exists() and _is_old(path):
                path.unlink()


def _found(*folders: str, pattern: str) -> list[Path]:
    with suppress(OSError):
        return [path for folder in folders for path in home().glob(folder + pattern)]
    return []


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > LEFT_BEHIND_AFTER_S


def _has_ended(process: int) -> bool:
    if os.name == "posix":  # on Windows this would be a real signal
        try:
            os.kill(process, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
    return False
