"""Changing files so that nothing is half written, and nothing is replaced unseen."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from boardgames_gui.core.errors import CannotSave, cause_of
from boardgames_gui.core.hashing import blake2b
from boardgames_gui.core.paths import unused
from boardgames_gui.core.sentences import Message

T = TypeVar("T")

TEMPORARY = ".*.tmp"
RETRY_AFTER_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)


def patiently(change: Callable[[], T]) -> T:
    """Windows refuses to touch a file that a virus scanner or a backup has open, but seldom for long."""
    for delay in RETRY_AFTER_S:
        with suppress(PermissionError):
            return change()
        time.sleep(delay)
    return change()


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file in one step, or raise CannotSave and leave it as it was."""
    try:
        target = Path(os.path.realpath(path))
        temporary = target.with_name(f".{target.name[:50]}.{os.getpid()}.tmp")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: temporary.replace(target))
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
    except OSError as error:
        raise CannotSave(
            Message("Could not save in {folder}: {cause}.", folder=str(path.parent), cause=cause_of(error))
        ) from error
    except UnicodeEncodeError:
        raise CannotSave(
            Message("Could not save as {path}: this system cannot spell that name.", path=str(path))
        ) from None


def writer_of(temporary: Path) -> int | None:
    """The process that made a temporary file of `write_safely`."""
    number = temporary.stem.rpartition(".")[2]
    return int(number) if number.isdecimal() and len(number) < 10 else None


def delete(path: Path) -> None:
    """Raises CannotSave."""
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise CannotSave(
            Message("Could not delete {file}: {cause}.", file=path.name, cause=cause_of(error))
        ) from error


def move(source: Path, wanted: Path) -> Path:
    """To `wanted`, or beside it if that is taken. Raises CannotSave."""
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        return patiently(lambda: source.rename(unused(wanted)))
    except OSError as error:
        raise CannotSave(
            Message("Could not move {file}: {cause}.", file=source.name, cause=cause_of(error))
        ) from error


def copy(source: Path, target: Path) -> None:
    """Raises CannotSave."""
    try:
        data = source.read_bytes()
    except OSError as error:
        raise _cannot_read(source, error) from error
    write_safely(target, data)


def stamp(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


def stamp_of(path: Path) -> str | None:
    """What tells later whether a file has changed. Take it before reading the file, never after."""
    with suppress(OSError):
        return _read_stamp(path)
    return None


def has_changed(path: Path, known: str | None) -> bool:
    """Whether writing there would replace something other than what had that stamp. Raises CannotSave."""
    try:
        return os.path.exists(path) and (known is None or _read_stamp(path) != known)
    except OSError as error:
        raise _cannot_read(path, error) from error


def _cannot_read(path: Path, error: OSError) -> CannotSave:
    return CannotSave(
        Message(
            "Could not save, because {file} cannot be read: {cause}.", file=path.name, cause=cause_of(error)
        )
    )


def _read_stamp(path: Path) -> str | None:
    return stamp(patiently(path.read_bytes)) if path.is_file() else None
