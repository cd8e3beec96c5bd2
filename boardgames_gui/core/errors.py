"""The failures that a person can cause. Each carries words that are fit to show them."""

from collections.abc import Iterable
from os import PathLike

from boardgames_gui.core.sentences import Message, lines, separated


class Explained(Exception):
    """A screen shows its `message`. As a string it is English, for the command line."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Refused(Explained):
    """A move or request that is not allowed, with a reason that a child can read."""


class BadOption(Explained):
    """A set-up that cannot be played: an unknown option, a wrong value, too many players."""


class CannotStart(Explained):
    """A window that cannot be opened, or a table that cannot be opened or joined."""


class NoQt(CannotStart):
    """Qt itself cannot run here."""


class BadFile(Explained):
    """A file that cannot be used. `problems` lists everything that is wrong with it."""

    def __init__(self, path: str | PathLike[str], problems: Message | Iterable[Message]) -> None:
        self.path = path
        self.problems = (problems,) if isinstance(problems, Message) else tuple(problems)
        super().__init__(lines(*(located(str(path), problem) for problem in self.problems)))

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {problem}" for problem in self.problems)  # however many there are


class Unreadable(BadFile):
    """A file that may well be sound, but that the system would not hand over."""


class TooNew(BadFile):
    """A file that may well be sound, but that only a newer program can read."""


class CannotSave(Explained):
    """A write that failed. Whatever was in the file before is still whole."""


def located(place: str, problem: Message) -> Message:
    """A problem after its place in a file, such as "chairs[1].name", which is never translated."""
    return separated(": ", (place, problem))


def cause_of(error: OSError) -> str:
    """In the system's own words."""
    return error.strerror or str(error)
