"""Where the program's resources and the user's files are."""

import os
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


def with_suffix(chosen: Path, suffix: str) -> Path:
    """A path from a save dialog, which has asked before overwriting that path but no other."""
    as_typed = chosen.suffix == suffix or chosen.exists()
    return chosen if as_typed else unused(chosen.with_name(chosen.name + suffix))


def file_stem(title: str) -> str:
    """A file name for a user's title that is safe on every system and cannot leave its folder."""
    words = "".join(letter if letter.isalnum() else " " for letter in title.lower()).split()
    stem = "-".join(words)[:40] or "untitled"
    windows_device = stem.rstrip("123456789") in {"con", "prn", "aux", "nul", "com", "lpt"}
    return f"{stem}-file" if windows_device else stem
