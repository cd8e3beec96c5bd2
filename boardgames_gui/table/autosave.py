"""The folder of unfinished games. Each is locked by the window that plays it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from PySide6.QtCore import QLockFile

from boardgames_gui.core.chairs import Chairs
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import MAX_BYTES, read_document
from boardgames_gui.core.paths import home

SUFFIX = ".bgsave"


def unfinished_folder() -> Path:
    return home() / "unfinished"


class Claim:
    """A file that only this process may write, until it lets go or dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)  # a game may be open for days; only a dead process loses its lock
        # A full or read-only folder cannot hold a lock. Writing there will fail too, and say why.
        self.taken = not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError

    def release(self, delete: bool = False) -> None:
        if delete:
            with suppress(OSError):
                self.path.unlink()
        self._lock.unlock()


class Glance(msgspec.Struct, frozen=True):
    """As much of a saved game as the library shows."""

    game: str
    saved_at: Annotated[int, msgspec.Meta(ge=0, le=2**35)]
    chairs: Chairs
    match: str
    actions: int
    hosting: dict[str, object] | None = None


class Unfinished(NamedTuple):
    path: Path
    glance: Glance | None  # None if the file is damaged


def unfinished_games() -> list[Unfinished]:
    """The games that no window has open, newest first."""
    games = [Unfinished(path, _glance(path)) for path in _unclaimed()]
    return sorted(games, key=lambda game: (-game.glance.saved_at if game.glance else 0, game.path))


def _unclaimed() -> list[Path]:
    paths = []
    with suppress(OSError):
        for path in unfinished_folder().glob(f"*{SUFFIX}"):
            if Path(f"{path}.lock").exists():
                claim = Claim(path)
                claim.release()
                if claim.taken:
                    continue
            paths.append(path)
    return paths


def _glance(path: Path) -> Glance | None:
    # The program's own files take the quick way, so that a long list does not slow the start.
    with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
        if path.is_file() and path.stat().st_size <= MAX_BYTES:
            return msgspec.json.decode(path.read_bytes(), type=Glance)
    with suppress(BadFile, msgspec.ValidationError):
        return msgspec.convert(read_document(path), Glance)
    return None
