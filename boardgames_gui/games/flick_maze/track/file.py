"""The .flicktrack file. Each piece either joins an earlier one, or says where it lies."""

from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.sentences import Message, listed
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.flick_maze.track.model import (
    MAX_PIECES,
    THEMES,
    End,
    ShortText,
    Stars,
    Theme,
    Track,
)
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Boxes, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import FARTHEST, Length, Pose
from boardgames_gui.games.flick_maze.track.shape import Opening

TRACK = Format("flick-maze-track", 2, Message("a Flick Maze track"), {1: lambda same: same})
SUFFIX = ".flicktrack"

Degrees = Literal[0, 45, 90, 135, 180, 225, 270, 315]
_DEGREES: tuple[Degrees, ...] = get_args(Degrees)


class Placement(Struct, frozen=True, omit_defaults=True):
    """A piece, as a file has it."""

    kind: Kind
    joins: int | None = None  # counting from 0
    opening: Opening = "out"  # of the piece that it joins
    by: Opening | None = None  # its own; left out, the first that it has
    at: Annotated[tuple[Length, ...], Meta(min_length=2, max_length=4)] | None = None
    heading: Degrees = 0


class TrackFile(Struct, frozen=True, kw_only=True):
    title: ShortText = ""
    author: ShortText = ""
    boxes: Boxes = "one"
    theme: Theme = THEMES[0]
    to_beat: Stars = 0
    pieces: Annotated[tuple[Placement, ...], Meta(max_length=MAX_PIECES)]


class Misfit(Exception):
    """Placements that do not make a track."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems


def read_track(path: Path) -> Track:
    """Raises BadFile. An unfinished track is no error here: see `problems`."""
    try:
        return assemble(TRACK.read(path, TrackFile))
    except Misfit as misfit:
        raise BadFile(path, misfit.problems) from None


def track_warnings(path: Path) -> list[Message]:
    return TRACK.unknown_keys(path, TrackFile)


def write_track(path: Path, track: Track) -> None:
    """Raises CannotSave."""
    write_safely(path, encode_track(track))


def encode_track(track: Track, **more: object) -> bytes:
    """One line a piece. Version 2 is only for extras, so that release 1.0 can open all that it can play."""
    file = describe(track)
    head = {
        "format": TRACK.name,
        "version": 2 if track.has_extras else 1,
        **msgspec.structs.asdict(file),
        **more,
    }
    unsaid = [("pieces", file.pieces), ("theme", THEMES[0]), ("to_beat", 0)]  # 1.0 would warn of the last two
    lines = [f'  "{key}": {_json(value)},' for key, value in head.items() if (key, value) not in unsaid]
    pieces = ",\n".join(f"    {_json(placement)}" for placement in file.pieces)
    return "\n".join(["{", *lines, '  "pieces": [', pieces, "  ]", "}", ""]).encode()


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def describe(track: Track) -> TrackFile:
    placements = []
    for index, (kind, pose) in enumerate(track.pieces):
        names = list(SHAPES[kind].openings)
        joints = [(track.plan.joints.get(End(index, name)), name) for name in names]
        if earlier := [(other, name) for other, name in joints if other and other.piece < index]:
            other, name = earlier[0]
            placements.append(Placement(kind, other.piece, other.opening, None if name == names[0] else name))
        else:
            diagonals = (pose.south_east, pose.south_west) if pose.south_east or pose.south_west else ()
            at = pose.east, pose.south, *diagonals
            placements.append(Placement(kind, at=at, heading=_DEGREES[pose.heading]))
    return TrackFile(
        title=track.title,
        author=track.author,
        boxes=track.boxes,
        theme=track.theme,
        to_beat=track.to_beat,
        pieces=tuple(placements),
    )


def assemble(file: TrackFile) -> Track:
    """Raises Misfit."""
    pieces: list[Piece] = []
    problems = []
    for index, placement in enumerate(file.pieces):
        try:
            pieces.append(_lay(placement, pieces))
        except Misfit as misfit:
            problems += [located(f"pieces[{index}]", problem) for problem in misfit.problems]
            pieces.append(Piece(placement.kind, Pose()))
    if problems:
        raise Misfit(*problems[:50])
    return Track(file.title, file.author, file.boxes, tuple(pieces), file.theme, file.to_beat)


def _lay(placement: Placement, earlier: list[Piece]) -> Piece:
    if placement.joins is None:
        if placement.at is None and earlier:
            raise Misfit(Message('it needs "joins" or "at"'))
        east, south, south_east, south_west = (*(placement.at or ()), 0, 0, 0, 0)[:4]
        return Piece(placement.kind, Pose(east, south_east, south, south_west, placement.heading // 45))
    if placement.at is not None:
        raise Misfit(Message('it can have "joins" or "at", but not both'))
    if not 0 <= placement.joins < len(earlier):
        number = str(placement.joins)[:20]
        raise Misfit(Message("it joins piece {number}, but no such piece comes before it", number=number))
    other = earlier[placement.joins]
    for kind, name in ((other.kind, placement.opening), (placement.kind, placement.by)):
        if name and name not in SHAPES[kind].openings:
            piece_name, has = (
                PARTS[SHAPES[kind].part].a,
                listed([f'"{own}"' for own in SHAPES[kind].openings]),
            )
            raise Misfit(
                Message(
                    '{piece} has no opening "{opening}", only {openings}',
                    piece=piece_name,
                    opening=name,
                    openings=has,
                )
            )
    piece = Piece.joined(placement.kind, other.opening(placement.opening), placement.by)
    if max(map(abs, piece.pose)) > FARTHEST:
        raise Misfit(Message("it lies too far away"))
    return piece
