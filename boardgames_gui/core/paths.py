"""Where the program's resources and the user's files are."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path


@cache
def resources() -> Path:
    """The resources folder: inside the package in a wheel or a frozen build, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "resources"
    return inside if inside.is_dir() else package.parent / "resources"


def home() -> Path:
    """The folder for everything that a user keeps. It may not exist yet."""
    if moved := os.environ.get("BOARDGAMES_HOME"):
        return typed_path(moved).absolute()
    import platformdirs

    return platformdirs.user_data_path("boardgames", appauthor=False)


def typed_path(text: object) -> Path:
    return Path(os.path.expanduser(str(text)))  # unlike Path's own, this leaves an unknown "~name" alone


def unused(path: Path) -> Path:
    """`path`, or the first of `name-2.ext`, `name-3.ext`… that is not taken."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate


def newest_first(folder: Path, suffix: str, *more_folders: Path) -> list[Path]:
    """It opens no file, so a long list is quick."""
    found = []
    for each in (folder, *more_folders):
        with suppress(OSError), os.scandir(each) as entries:
            for entry in entries:
                if entry.name.endswith(suffix):
                    with suppress(OSError):  # another window may just have deleted it
                        found.append((-entry.stat(follow_symlinks=False).st_mtime_ns, entry.name, each))
    return [each / name for _, name, each in sorted(found)]


def with_suffix(chosen: Path, suffix: str) -> Path:
    """A path from a save dialog, which has asked before overwriting that path but no other."""
    as_typed = chosen.suffix == suffix or chosen.exists()
    return chosen if as_typed else unused(chosen.with_name(chosen.name + suffix))


def file_stem(title: str) -> str:
    """A file name for a user's title that is safe on every system and cannot leave its folder."""
    spelling = sys.getfilesystemencoding()
    letters = title.lower().encode(spelling, "ignore").decode(spelling)
    words = "".join(letter if letter.isalnum() else " " for letter in letters).split()
    stem = "-".join(words)[:40] or "untitled"
    windows_device = stem.rstrip("123456789") in {"con", "prn", "aux", "nul", "com", "lpt"}
    return f"{stem}-file" if windows_device else stem
