"""Where replays are kept. Each one's folder says whether it is starred or deleted, so none is rewritten."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import file_stem, home, newest_first
from boardgames_gui.core.replays import SUFFIX
from boardgames_gui.core.writing import copy, delete, move, write_safely
from boardgames_gui.storage.locks import taking_turns

KEPT = 100  # with no star; and as many of those that are deleted, and as many that are not finished
_STARRED = "starred"


def replays_folder() -> Path:
    return home() / "replays"


def _deleted_folder() -> Path:
    return home() / "deleted-replays"


def kept_replays() -> list[Path]:
    """The starred ones too, newest first. It opens no file."""
    return _both(replays_folder())


def deleted_replays() -> list[Path]:
    return _both(_deleted_folder())


def _both(folder: Path) -> list[Path]:
    return newest_first(folder, SUFFIX, folder / _STARRED)


def is_starred(path: Path) -> bool:
    return _lies_in(path, replays_folder() / _STARRED)


def replay_of(match: str) -> Path | None:
    return next((path for path in kept_replays() if f"-{file_stem(match)}" in path.stem), None)


def where_now(path: Path) -> Path:
    """It may have been given a star, or lost one."""
    places = (path, replays_folder() / path.name, replays_folder() / _STARRED / path.name)
    return next((place for place in places if place.exists()), path)


def draft_path(match: str, as_guest: bool) -> Path:
    """Of a game that is not over. A host and its guest may be two windows with one folder."""
    return home() / "replay-drafts" / f"{file_stem(match)}{'-guest' if as_guest else ''}{SUFFIX}"


# Each of the rest waits for the disk, and raises CannotSave.


def keep(game: str, match: str, data: bytes) -> Path:
    with taking_turns():  # or a host and its guest would choose the same name
        path = replays_folder() / _unused_name(f"{game}-{file_stem(match)}")
        write_safely(path, data)
    _forget_the_oldest(kept=path)
    for old in newest_first(_deleted_folder(), SUFFIX)[KEPT:]:
        _forget(old)
    return path


def keep_draft(path: Path, data: bytes) -> None:
    write_safely(path, data)
    _forget_the_oldest(kept=path)


def set_star(path: Path, starred: bool) -> Path:
    """Returns where it now is. A file from elsewhere is copied, and left as it is."""
    folder = replays_folder() / _STARRED if starred else replays_folder()
    if is_starred(path) or _lies_in(path, replays_folder()):
        return move(path, folder / path.name)
    kept = folder / _unused_name(file_stem(path.stem))
    copy(path, kept)
    return kept


def throw_out(path: Path) -> Path:
    return move(path, _deleted_folder() / path.relative_to(replays_folder()))


def bring_back(path: Path) -> Path:
    return move(path, replays_folder() / path.relative_to(_deleted_folder()))


def _unused_name(stem: str) -> str:
    """One that no replay has in any of the folders, so that moving it never renames it."""
    taken = {path.name for path in (*kept_replays(), *deleted_replays())}
    names = chain([stem + SUFFIX], (f"{stem}-{number}{SUFFIX}" for number in count(2)))
    return next(name for name in names if name not in taken)


def _lies_in(path: Path, folder: Path) -> bool:
    return path.parent.resolve() == folder.resolve()


def _forget_the_oldest(kept: Path) -> None:
    """Never the one that has just been written, even if the clock has been set back."""
    others = [path for path in newest_first(kept.parent, SUFFIX) if path != kept]
    for old in others[KEPT - 1 :]:
        _forget(old)


def _forget(path: Path) -> None:
    with suppress(CannotSave):  # it is tried again after the next game
        delete(path)
