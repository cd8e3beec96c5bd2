"""A track as a short code that survives being sent in a message.

After "FLICK" come symbols of Crockford's base 32: how many follow, the track, and four of a CRC-32. A
theme or a score to beat comes after that, in a second part of the same form, which release 1.0 passes over.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import get_args

import msgspec

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.file import Misfit, Placement, TrackFile, assemble, describe
from boardgames_gui.games.flick_maze.track.model import MAX_PIECES, THEMES, Track
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, PRINTED, Boxes
from boardgames_gui.games.flick_maze.track.shape import Opening
from boardgames_gui.games.flick_maze.track.symbols import BadCode as BadCode
from boardgames_gui.games.flick_maze.track.symbols import (
    number,
    read_number,
    read_text,
    spelled,
    symbols_in,
    text_symbols,
    unwrap,
    wrap,
)

VERSION = 2  # with extras
LONGEST_TEXT = 200_000
CUP_START = re.compile(r"flick[\W_]{0,3}cup(?P<dash>\s{0,3}[-–—])?", re.IGNORECASE)

# These orders are part of the format.
_BOXES: tuple[Boxes, ...] = get_args(Boxes)
_OPENINGS: tuple[Opening, ...] = get_args(Opening)
_FOLLOWS, _JOINS, _LIES = range(3)
_EXTRA = 3 * len(PRINTED)  # and the next two, one for each of those forms


def code_of(track: Track) -> str:
    return spelled("FLICK", symbols_of_track(track))


def symbols_of_track(track: Track) -> list[int]:
    symbols = [
        2 if track.has_extras else 1,
        _BOXES.index(track.boxes),
        *text_symbols(track.title),
        *text_symbols(track.author),
    ]
    for index, placement in enumerate(describe(track).pieces):
        symbols += _placement(index, placement)
    symbols = wrap(symbols)
    if (track.theme, track.to_beat) != (THEMES[0], 0):
        symbols += wrap([THEMES.index(track.theme), *number(track.to_beat)])
    return symbols


def track_from(text: str) -> Track:
    """The first code in any text. Raises BadCode."""
    if not text.strip():
        raise BadCode(Message("There is no code here: it is empty."))
    if len(text) > LONGEST_TEXT:
        raise BadCode(Message("This is far too long to be a track code."))
    # A message may well speak of Flick Maze before it comes to the code.
    starts = list(islice(re.finditer(r"flick\s*[-–—]|flick", text, re.IGNORECASE), 8))
    starts.sort(key=lambda start: len(start[0]) == len("flick"))
    errors = []
    for start in starts:
        try:
            return track_in(symbols_in(text[start.end() :]))
        except BadCode as error:
            errors.append(error)
    if any(start["dash"] for start in CUP_START.finditer(text)):
        raise BadCode(Message("This is the code of a whole cup. Open it on the page of cups."))
    raise errors[0] if errors else BadCode(Message("This is not a track code. Those begin with FLICK."))


def track_in(symbols: list[int]) -> Track:
    """Raises BadCode."""
    payload, rest = unwrap(symbols)
    return _read(payload, _trimmings(rest))


def _trimmings(rest: list[int]) -> dict[str, object]:
    """What follows a code may just as well be the rest of a message."""
    with suppress(BadCode, StopIteration, IndexError):
        symbols = iter(unwrap(rest)[0])
        return {"theme": THEMES[next(symbols)], "to_beat": read_number(symbols)}
    return {}


def _read(payload: list[int], trimmings: dict[str, object]) -> Track:
    symbols = iter(payload)
    try:
        if next(symbols) > VERSION:
            raise BadCode(Message("This code was made by a newer version: update the program."))
        head = {"boxes": _BOXES[next(symbols)], "title": read_text(symbols), "author": read_text(symbols)}
        pieces = [
            _read_placement(n, first, symbols) for n, first in enumerate(islice(symbols, MAX_PIECES + 1))
        ]
        return assemble(msgspec.convert({**head, **trimmings, "pieces": pieces}, TrackFile))
    except (Misfit, msgspec.ValidationError) as error:
        problem = error.problems[0] if isinstance(error, Misfit) else str(error)
        raise BadCode(Message("This code does not make a track: {problem}.", problem=problem)) from None
    except (StopIteration, IndexError, UnicodeDecodeError):
        raise BadCode(Message("This code does not make a track.")) from None


def _placement(index: int, placement: Placement) -> list[int]:
    if placement.joins is None:
        lengths = (*(placement.at or ()), 0, 0)[:4]
        signless = (2 * abs(length) + (length < 0) for length in lengths)
        form, rest = _LIES, [placement.heading // 45, *(s for length in signless for s in number(length))]
    elif (placement.joins, placement.opening, placement.by) == (index - 1, "out", None):
        form, rest = _FOLLOWS, []
    else:
        openings = _OPENINGS.index(placement.opening) + 4 * (None, *_OPENINGS).index(placement.by)
        form, rest = _JOINS, [*number(placement.joins), openings]
    if placement.kind in EXTRAS:
        return [_EXTRA + form, EXTRAS.index(placement.kind), *rest]
    return [form * len(PRINTED) + PRINTED.index(placement.kind), *rest]


def _read_placement(index: int, first: int, symbols: Iterator[int]) -> dict[str, object]:
    if first < _EXTRA:
        form, kind = first // len(PRINTED), PRINTED[first % len(PRINTED)]
    elif (form := first - _EXTRA) <= _LIES and (extra := next(symbols)) < len(EXTRAS):
        kind = EXTRAS[extra]
    else:
        raise Misfit(Message("{piece} is of an unknown kind", piece=f"pieces[{index}]"))
    if form == _FOLLOWS:
        return {"kind": kind, "joins": index - 1}
    if form == _JOINS:
        joins, (by, opening) = read_number(symbols), divmod(next(symbols), 4)
        return {
            "kind": kind,
            "joins": joins,
            "opening": _OPENINGS[opening],
            "by": (None, *_OPENINGS)[by],
        }
    heading, signless = 45 * next(symbols), [read_number(symbols) for _ in range(4)]
    return {"kind": kind, "heading": heading, "at": [n // 2 * (-1) ** (n % 2) for n in signless]}
