"""The .flicktrack file. Each piece either joins an earlier one, or says where it lies."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import Format
from boardgames_gui.core.text import listed
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.flick_maze.track.model import MAX_PIECES, End, Track, Words
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Boxes, Kind, Opening, Piece
from boardgames_gui.games.flick_maze.track.pose import FARTHEST, Length, Pose

TRACK = Format("flick-maze-track", 1, "a Flick Maze track")
SUFFIX = ".flicktrack"


class Entry(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    joins: int | None = None  # counting from 0
    opening: Opening = "out"  # of the piece that it joins
    by: Opening | None = None  # its own; left out, the first that it has
    at: Annotated[tuple[Length, ...], Meta(min_length=2, max_length=4)] | None = None
    heading: Literal[0, 45, 90, 135, 180, 225, 270, 315] = 0


class TrackFile(Struct, frozen=True, kw_only=True):
    title: Words = ""
    author: Words = ""
    boxes: Boxes = "one"
    pieces: Annotated[tuple[Entry, ...], Meta(max_length=MAX_PIECES)]


class Misfit(Exception):
    """Entries that do not make a track. Its arguments are the problems."""


def read_track(path: Path) -> Track:
    """Raises BadFile. An unfinished track is no error here: see `problems`."""
    try:
        return assemble(TRACK.read(path, TrackFile))
    except Misfit as misfit:
        raise BadFile(path, misfit.args) from None


def track_warnings(path: Path) -> list[str]:
    return TRACK.unknown_keys(path, TrackFile)


def write_track(path: Path, track: Track) -> None:
    """Raises CannotSave."""
    write_safely(path, encode_track(track))


def encode_track(track: Track, **more: object) -> bytes:
    """One line a piece."""
    file = describe(track)
    head = {"format": TRACK.name, "version": TRACK.version, **msgspec.structs.asdict(file), **more}
    lines = [f'  "{key}": {_json(value)},' for key, value in head.items() if key != "pieces"]
    pieces = ",\n".join(f"    {_json(entry)}" for entry in file.pieces)
    return "\n".join(["{", *lines, '  "pieces": [', pieces, "  ]", "}", ""]).encode()


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def describe(track: Track) -> TrackFile:
    entries = []
    for index, (kind, pose) in enumerate(track.pieces):
        names = list(SHAPES[kind].openings)
        joints = [(track.plan.joints.get(End(index, name)), name) for name in names]
        if earlier := [(other, name) for other, name in joints if other and other.piece < index]:
            other, name = earlier[0]
            entries.append(Entry(kind, other.piece, other.opening, None if name == names[0] else name))
        else:
            diagonals = (pose.south_east, pose.south_west) if pose.south_east or pose.south_west else ()
            entries.append(Entry(kind, at=(pose.east, pose.south, *diagonals), heading=45 * pose.heading))  # type: ignore[arg-type]
    return TrackFile(title=track.title, author=track.author, boxes=track.boxes, pieces=tuple(entries))


def assemble(file: TrackFile) -> Track:
    """Raises Misfit."""
    pieces: list[Piece] = []
    problems = []
    for index, entry in enumerate(file.pieces):
        try:
            pieces.append(_lay(entry, pieces))
        except Misfit as misfit:
            problems.append(f"pieces[{index}]: {misfit}")
            pieces.append(Piece(entry.kind, Pose()))
    if problems:
        raise Misfit(*problems[:50])
    return Track(file.title, file.author, file.boxes, tuple(pieces))


def _lay(entry: Entry, earlier: list[Piece]) -> Piece:
    if entry.joins is None:
        if entry.at is None and earlier:
            raise Misfit('it needs "joins" or "at"')
        east, south, south_east, south_west = (*(entry.at or ()), 0, 0, 0, 0)[:4]
        return Piece(entry.kind, Pose(east, south_east, south, south_west, entry.heading // 45))
    if entry.at is not None:
        raise Misfit('it can have "joins" or "at", but not both')
    if not 0 <= entry.joins < len(earlier):
        raise Misfit(f"it joins piece {str(entry.joins)[:20]}, but no such piece comes before it")
    other = earlier[entry.joins]
    for kind, name in ((other.kind, entry.opening), (entry.kind, entry.by)):
        if name and name not in SHAPES[kind].openings:
            has = listed([f'"{own}"' for own in SHAPES[kind].openings])
            raise Misfit(f'a {SHAPES[kind].part} has no opening "{name}", only {has}')
    piece = Piece.joined(entry.kind, other.opening(entry.opening), entry.by)
    if max(map(abs, piece.pose)) > FARTHEST:
        raise Misfit("it lies too far away")
    return piece
