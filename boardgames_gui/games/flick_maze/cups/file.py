"""The .flickcup file. It holds its tracks whole, so it needs no other file."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.flick_maze.cups.model import MOST_PIECES, Cup
from boardgames_gui.games.flick_maze.rules.scoring import EMBLEMS, TRACKS, Emblem
from boardgames_gui.games.flick_maze.track.file import Misfit, TrackFile, assemble, describe
from boardgames_gui.games.flick_maze.track.model import ShortText

CUP = Format("flick-maze-cup", 1, Message("a Flick Maze cup"))
SUFFIX = ".flickcup"


class CupFile(Struct, frozen=True, kw_only=True):
    title: ShortText = ""
    author: ShortText = ""
    emblem: Emblem = EMBLEMS[0]
    tracks: Annotated[tuple[TrackFile, ...], Meta(max_length=TRACKS)]


def read_cup(path: Path) -> Cup:
    """Raises BadFile. An unfinished cup is no error here: see `cup_problems`."""
    file, tracks, problems = CUP.read(path, CupFile), [], []
    for index, track in enumerate(file.tracks):
        try:
            if len(track.pieces) > MOST_PIECES:
                raise Misfit(Message("it has more than {most} pieces", most=MOST_PIECES))
            tracks.append(assemble(track))
        except Misfit as misfit:
            problems += [located(f"tracks[{index}]", problem) for problem in misfit.problems]
    if problems:
        raise BadFile(path, problems)
    return Cup(file.title, file.author, file.emblem, tuple(tracks))


def cup_warnings(path: Path) -> list[Message]:
    return CUP.unknown_keys(path, CupFile)


def write_cup(path: Path, cup: Cup) -> None:
    """Raises CannotSave."""
    write_safely(path, encode_cup(cup))


def encode_cup(cup: Cup, **more: object) -> bytes:
    """One line a track."""
    file = CupFile(title=cup.title, author=cup.author, emblem=cup.emblem, tracks=())
    head = [f'  "{key}": {_json(value)},' for key, value in CUP.document(file, **more).items()][:-1]
    tracks = ",\n".join(f"    {_json(describe(track))}" for track in cup.tracks)
    return "\n".join(["{", *head, '  "tracks": [', tracks, "  ]", "}", ""]).encode()


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
