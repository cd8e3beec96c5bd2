"""Unsaved work, kept in a file of its own so that it outlives a crash or a logout."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.files import read_document
from boardgames_gui.core.paths import newest_first
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.writing import delete, stamp_of, write_safely
from boardgames_gui.storage.locks import HERE, Claim, open_on
from boardgames_gui.storage.worker import Worker


class Abandoned(NamedTuple):
    """A draft that no open window has."""

    path: Path
    of: Path | None  # the file that was being changed…
    of_stamp: str | None  # …as it was then


def abandoned_drafts(folder: Path, suffix: str) -> Iterator[Path]:
    """Newest first."""
    return (path for path in newest_first(folder, suffix) if open_on(path) != HERE)


def about_draft(path: Path) -> Abandoned:
    """Raises BadFile."""
    document = read_document(path)
    of, of_stamp = document.get("of"), document.get("of_stamp")
    if not isinstance(of, str) or "\0" in of:
        return Abandoned(path, None, None)
    with suppress(OSError, UnicodeEncodeError):
        if "of_stamp" not in document and Path(of).stat().st_mtime <= path.stat().st_mtime:
            of_stamp = stamp_of(Path(of))  # release 1.0 wrote none
    return Abandoned(path, Path(of), of_stamp if isinstance(of_stamp, str) else None)


class Draft(QObject):
    failed = Signal(Message)  # once each time that writing stops working

    def __init__(self, folder: Path, suffix: str) -> None:
        super().__init__()
        self._folder, self._suffix = folder, suffix
        self._claim: Claim | None = None  # the worker's, while it is busy
        self._worker = Worker()
        self.failure: CannotSave | None = None  # of the last write

    def take_over(self, path: Path) -> bool:
        """Go on in an abandoned draft's file, unless another window has been quicker."""
        self.let_go()
        claim = Claim(path)
        self._claim = None if claim.taken else claim
        return not claim.taken

    def write(self, encode: Callable[[], bytes]) -> None:
        self._worker.do(partial(self._write, encode), self._written, about=self)

    def drop(self) -> None:
        self._worker.do(self._drop, about=self)

    def let_go(self) -> None:
        """Leave whatever has been written for the next editor to find."""
        self._worker.finish()
        self._release()

    def _write(self, encode: Callable[[], bytes]) -> None:
        self._claim = self._claim or Claim(self._folder / f"{fresh_token(6)}{self._suffix}")
        write_safely(self._claim.path, encode())

    def _written(self, error: CannotSave | None) -> None:
        if error and not self.failure:
            self.failed.emit(sentences(error.message, Message("A crash would now lose your changes.")))
        self.failure = error

    def _drop(self) -> None:
        if self._claim:
            delete(self._claim.path)
            self._release()

    def _release(self) -> None:
        if self._claim:
            self._claim.release()
            self._claim = None
