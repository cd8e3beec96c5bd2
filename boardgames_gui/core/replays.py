"""The replay file. It holds what one machine was shown and no moves, so later rules cannot break it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict

from boardgames_gui.core.chairs import Chairs
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.features import Needs, in_oldest_version
from boardgames_gui.core.files import Format
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import MAX_SEATS, Millis, Outcome, Seat
from boardgames_gui.core.sentences import Message

REPLAY = Format("boardgames-replay", 2, Message("a replay"), {1: dict})
SUFFIX = ".bgreplay"
MAX_STEPS = 20_000
MAX_EVENTS = 1000  # in one step, as on the network

_Word = Annotated[str, Meta(max_length=64)]
_STEPS_BEGIN = b',"steps":'
_LABEL_BYTES = 16 * 1024


class Sight(Struct, frozen=True, omit_defaults=True):
    """What one seat was shown in a step. A `seat` of None is the spectators."""

    seat: Seat | None
    view: dict[str, Any] = {}  # how it differs from the one that this seat had in the step before…
    like: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None = None  # …or from this earlier sight of the step
    events: Annotated[list[Any], Meta(max_length=MAX_EVENTS)] | None = None  # None: as in the sight before


class Step(Struct, frozen=True, omit_defaults=True):
    at_ms: Millis
    actions: Annotated[int, Meta(ge=0, le=2**53)]
    sights: Annotated[list[Sight], Meta(min_length=1, max_length=MAX_SEATS + 1)]
    cut: bool = False  # no events lead here: a move was taken back, or the game was taken up again
    chairs: Chairs | None = None  # from here on


class Label(Struct, frozen=True):
    """All of a replay but its steps. It comes first in the file, so that a list need read no further."""

    game: _Word
    shown_version: int
    match: _Word
    saved_at: Annotated[int, Meta(ge=0, le=2**35)]
    chairs: Chairs
    options: Annotated[dict[_Word, Value], Meta(max_length=64)]
    outcome: Outcome | None  # None until the game is over
    whole: bool  # False if this machine missed some of the game
    needs: Needs = ()


class Replay(Label, frozen=True, kw_only=True):
    steps: Annotated[list[Step], Meta(min_length=1, max_length=MAX_STEPS)]


def encode_replay(label: Label, steps: Sequence[Raw]) -> bytes:
    document = in_oldest_version(REPLAY.document(label))
    if label.outcome:  # a replay has no sequel, and an older release would warn of the key
        document["outcome"] = {k: v for k, v in asdict(label.outcome).items() if k != "for_next"}
    return msgspec.json.encode(document | {"steps": steps}) + b"\n"


def label_of(path: Path) -> Label | None:
    """None if the file is damaged."""
    with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(_LABEL_BYTES).partition(_STEPS_BEGIN)[0]
            return msgspec.json.decode(head + b"}", type=Label)
    with suppress(BadFile):  # another program has laid it out afresh
        return REPLAY.read(path, Label)
    return None
