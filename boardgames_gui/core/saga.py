"""A story that runs over many matches, and that set-up starts or goes on with unasked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Records
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message


class HalfPlayed(NamedTuple):
    """A saved game."""

    path: Path
    match: str
    chairs: Sequence[Chair]


class Shelf(Protocol):
    """This machine's stories, as they were when it was made. Each is named by a value for the option."""

    @property
    def new(self) -> str:
        """One that has no file until it is played."""

    @property
    def troubles(self) -> Sequence[Message]:
        """Of those that cannot be opened."""

    def likely(self, chairs: Sequence[Chair]) -> str:
        """The one that these players were last in, or else the new one."""

    def as_now(self, story: Value) -> Value:
        """Its file, if it was new and has got one since."""

    def half_played(self, setup: Setup[Any]) -> HalfPlayed | None: ...

    def is_finished(self, setup: Setup[Any]) -> bool: ...


@dataclass(frozen=True)
class Saga:
    option: str  # which names a story's file. Its `FileKind` has the page on which it is read.
    shelf: Callable[[People, Records], Shelf]
    is_new: Callable[[Value], bool]
    # Gives a new story its file, at the host, as its first match is saved. Raises CannotSave.
    begin: Callable[[Setup[Any]], None]
