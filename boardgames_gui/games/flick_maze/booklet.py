"""The tracks that come with the game, and the folder of one's own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import file_stem, home, resources, unused
from boardgames_gui.games.flick_maze.track.file import SUFFIX, read_track, write_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import Use

OWN_FOLDER = "tracks"
SHARES_FILE = resources() / "flick_maze" / "shares.json"  # made by packaging/measure_tracks.py
# A file's number only sets the order: the first that suits a set-up is its default.
SHIPPED = {
    path.stem.partition("-")[2]: path
    for path in sorted((resources() / "flick_maze" / "tracks").glob(f"*{SUFFIX}"))
}


@cache
def shipped_track(name: str) -> Track:
    return read_track(SHIPPED[name])


@cache
def shipped_shares() -> dict[str, dict[str, list[float]]]:
    """By track and by `way_of`, the share of flicks that score on each lane. Measuring them takes seconds."""
    return msgspec.json.decode(SHARES_FILE.read_bytes(), type=dict[str, dict[str, list[float]]])


def way_of(use: Use) -> str:
    return f"{use.style}, indirect" if use.mode == "indirect" else use.style


def own_folder() -> Path:
    return home() / OWN_FOLDER


def own_files() -> list[Path]:
    return sorted(own_folder().glob(f"*{SUFFIX}"))


def own_tracks() -> Iterator[tuple[Path, Track]]:
    """Those that can be read."""
    for path in own_files():
        with suppress(BadFile):
            yield path, read_track(path)


def keep(track: Track) -> Path:
    """Add it to one's own, under a file name that is not taken. Raises CannotSave."""
    path = unused(own_folder() / f"{file_stem(track.name)}{SUFFIX}")
    write_track(path, track)
    return path


def is_known(track: Track) -> bool:
    known = (*map(shipped_track, SHIPPED), *(own for _, own in own_tracks()))
    return any(
        len(other.pieces) == len(track.pieces) and other.plan.fingerprint == track.plan.fingerprint
        for other in known
    )
