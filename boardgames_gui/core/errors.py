"""The failures that a person can cause. Each carries words that are fit to show them."""

from collections.abc import Iterable
from os import PathLike


class Refused(Exception):
    """A move or request that is not allowed, with a reason that a child can read."""


class BadOption(Exception):
    """A set-up that cannot be played: an unknown option, a wrong value, too many players."""


class CannotStart(Exception):
    """A window that cannot be opened, or a table that cannot be opened or joined."""


class NoQt(CannotStart):
    """Qt itself cannot run here."""


class BadFile(Exception):
    """A file that cannot be used. `problems` lists everything that is wrong with it."""

    def __init__(self, path: str | PathLike[str], problems: str | Iterable[str]) -> None:
        self.path = path
        self.problems = (problems,) if isinstance(problems, str) else tuple(problems)
        super().__init__("\n".join(f"{path}: {problem}" for problem in self.problems))


class Unreadable(BadFile):
    """A file that may well be sound, but that the system would not hand over."""


class TooNew(BadFile):
    """A file that may well be sound, but that only a newer program can read."""


class CannotSave(Exception):
    """A write that failed. Whatever was in the file before is still whole."""
