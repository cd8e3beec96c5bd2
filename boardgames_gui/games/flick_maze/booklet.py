"""The tracks that come with the game, and the folder of one's own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import file_stem, home, newest_first, resources, unused
from boardgames_gui.games.flick_maze.track.file import SUFFIX, read_track, write_track
from boardgames_gui.games.flick_maze.track.model import Track

OWN_FOLDER = "tracks"
# A file's number only sets the order: the first that suits a set-up is its default.
SHIPPED = {
    path.stem.partition("-")[2]: path
    for path in sorted((resources() / "flick_maze" / "tracks").glob(f"*{SUFFIX}"))
}


@cache
def shipped_track(name: str) -> Track:
    return read_track(SHIPPED[name])


def own_folder() -> Path:
    return home() / OWN_FOLDER


def own_files() -> list[Path]:
    """By name, with 2 before 10."""
    files = own_folder().glob(f"*{SUFFIX}")
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem))


def own_tracks() -> Iterator[tuple[Path, Track]]:
    """Those that can be read, newest first."""
    for path in newest_first(own_folder(), SUFFIX):
        with suppress(BadFile):
            yield path, read_track(path)


def titles_like(title: str) -> Iterator[str]:
    """Of one's own tracks whose files are named after it."""
    for path in own_folder().glob(f"{file_stem(title)}*{SUFFIX}"):
        with suppress(BadFile):
            yield read_track(path).title


def keep(track: Track) -> Path:
    """Add it to one's own, under a file name that is not taken. Raises CannotSave."""
    path = unused(own_folder() / f"{file_stem(track.name)}{SUFFIX}")
    write_track(path, track)
    return path


def is_a_copy(own: Track, given: Track) -> bool:
    """Whatever it has been renamed to. Another designer's track is another, even with the same shape."""
    return (own.author, own.theme) == (given.author, given.theme) and are_alike(own, given)


def adopt(track: Track) -> Path:
    """Keep someone else's, unless there is a copy. That gets its score, if higher. Raises CannotSave."""
    for path, own in own_tracks():
        if is_a_copy(own, track):
            if own.to_beat < track.to_beat:
                write_track(path, replace(own, to_beat=track.to_beat))
            return path
    return keep(track)


def are_alike(one: Track, other: Track) -> bool:
    return len(one.pieces) == len(other.pieces) and one.plan.fingerprint == other.plan.fingerprint
