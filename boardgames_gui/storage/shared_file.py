"""A file that every window changes, and that the app can do without."""

import os
import time
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.errors import BadFile, CannotSave, TooNew, Unreadable
from boardgames_gui.core.files import Format
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.writing import move
from boardgames_gui.storage.locks import taking_turns
from boardgames_gui.storage.worker import Worker

T = TypeVar("T", bound=Struct)

READ_AGAIN_AFTER_S = 0.05  # on Windows, a file cannot be read in the moment that another window replaces it


class SharedFile(QObject, Generic[T]):
    """A change is made to the file as it is at the time of writing, so it never undoes another window's.

    Only a damaged file is set aside. One that is newer, or cannot be read just now, is left as it is, and
    changes wait in memory until they can be written.
    """

    trouble = Signal(Message)

    def __init__(self, path: Path, file: Format, kind: type[T], indent: bool = True) -> None:
        super().__init__()
        self._path, self._format, self._kind, self._indent = path, file, kind, indent
        self._last_read = kind()
        self.has_been_read = False
        self._unwritten: list[Callable[[T], T]] = []
        self._worker = Worker()
        self._told: Message | None = None

    def read(self) -> T:
        """With this window's changes in it, written or not."""
        notes: list[Message] = []
        try:
            try:
                self._last_read = self._load()
            except BadFile as error:
                if isinstance(error, Unreadable | TooNew):
                    raise self._left_alone(error) from None
                with taking_turns():
                    self._last_read = self._load_or_set_aside(notes)
            self.has_been_read = True
        except CannotSave as error:
            notes.append(error.message)
        if notes:
            self._tell(sentences(*notes))
        return _changed(self._last_read, self._unwritten)

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` runs on another thread, and perhaps twice."""
        self._unwritten.append(edit)
        self.write()

    def write(self) -> None:
        """Write whatever is waiting, in the background."""
        if edits := list(self._unwritten):
            notes: list[Message] = []
            work = partial(self._write, edits, notes)
            self._worker.do(work, partial(self._written, edits, notes), about=self)

    def _write(self, edits: list[Callable[[T], T]], notes: list[Message]) -> None:
        with taking_turns():
            self._format.write(self._path, _changed(self._load_or_set_aside(notes), edits), self._indent)

    def _written(self, edits: list[Callable[[T], T]], notes: list[Message], error: CannotSave | None) -> None:
        if error:
            notes.append(error.message)
        else:
            self._last_read = _changed(self._last_read, [edit for edit in edits if edit in self._unwritten])
            self._unwritten = [edit for edit in self._unwritten if edit not in edits]
            self._told = None
        if notes:
            self._tell(sentences(*notes))

    def _load(self) -> T:
        if not os.path.lexists(self._path):
            return self._kind()
        try:
            return self._format.read(self._path, self._kind)
        except Unreadable:
            time.sleep(READ_AGAIN_AFTER_S)
            return self._format.read(self._path, self._kind)

    def _load_or_set_aside(self, notes: list[Message]) -> T:
        """Raises CannotSave."""
        try:
            return self._load()
        except (Unreadable, TooNew) as error:
            raise self._left_alone(error) from None
        except BadFile as error:
            name = self._path.name
            kept = move(self._path, self._path.with_name(f"{name}.damaged")).name
            notes.append(
                Message(
                    "{name} is damaged ({problem}). It is kept as {kept}, and starts afresh.",
                    name=name,
                    problem=error.problems[0],
                    kept=kept,
                )
            )
            return self._kind()

    def _left_alone(self, error: BadFile) -> CannotSave:
        return CannotSave(
            Message(
                "{name} cannot be used, because {problem}. It is left as it is, and until it can be used "
                "nothing is added to it.",
                name=self._path.name,
                problem=error.problems[0],
            )
        )

    def _tell(self, text: Message) -> None:
        if text != self._told:
            self._told = text
            self.trouble.emit(text)


def _changed(value: T, edits: list[Callable[[T], T]]) -> T:
    return reduce(lambda value, edit: edit(value), edits, value)
