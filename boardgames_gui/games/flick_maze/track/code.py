"""A track as a short code that survives being sent in a message.

After "FLICK" come symbols of Crockford's base 32: how many follow, the track, and four of a CRC-32. A
theme or a score to beat comes after that, in a second part of the same form, which release 1.0 passes over.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import get_args

import msgspec

from boardgames_gui.core.errors import Explained
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.file import Misfit, Placement, TrackFile, assemble, describe
from boardgames_gui.games.flick_maze.track.model import MAX_PIECES, THEMES, Track
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, PRINTED, Boxes
from boardgames_gui.games.flick_maze.track.shape import Opening

VERSION = 2  # with extras
LONGEST_TEXT = 200_000

# These orders are part of the format.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BOXES: tuple[Boxes, ...] = get_args(Boxes)
_OPENINGS: tuple[Opening, ...] = get_args(Opening)
_FOLLOWS, _JOINS, _LIES = range(3)
_EXTRA = 3 * len(PRINTED)  # and the next two, one for each of those forms
_LOOKALIKES = str.maketrans("OIL", "011")
_MISTYPED = Message("This code has a mistake in it. Check each letter, or copy it again.")


class BadCode(Explained):
    """Text that does not make a track."""


def code_of(track: Track) -> str:
    symbols = [
        2 if track.has_extras else 1,
        _BOXES.index(track.boxes),
        *_text(track.title),
        *_text(track.author),
    ]
    for index, placement in enumerate(describe(track).pieces):
        symbols += _placement(index, placement)
    symbols = _wrap(symbols)
    if (track.theme, track.to_beat) != (THEMES[0], 0):
        symbols += _wrap([THEMES.index(track.theme), *_number(track.to_beat)])
    letters = "".join(_ALPHABET[symbol] for symbol in symbols)
    return "-".join(["FLICK", *(letters[start : start + 5] for start in range(0, len(letters), 5))])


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
            payload, rest = _unwrap(_symbols(text[start.end() :]))
            return _read(payload, _trimmings(rest))
        except BadCode as error:
            errors.append(error)
    raise errors[0] if errors else BadCode(Message("This is not a track code. Those begin with FLICK."))


def _symbols(text: str) -> list[int]:
    letters = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    return [_ALPHABET.find(letter) for letter in letters]


def _wrap(payload: list[int]) -> list[int]:
    symbols = [*_number(len(payload)), *payload]
    return [*symbols, *_checksum(symbols)]


def _unwrap(symbols: list[int]) -> tuple[list[int], list[int]]:
    """The first part's payload, and all that follows that part."""
    try:
        length = _read_number(iter(symbols))
    except StopIteration:
        length = len(symbols)
    start = len(_number(length))
    end = start + length
    if len(symbols) < end + 4:
        raise BadCode(Message("This code is cut short, or has a letter missing. Copy all of it."))
    if -1 in symbols[:end] or symbols[end : end + 4] != _checksum(symbols[:end]):
        raise BadCode(_MISTYPED)
    return symbols[start:end], symbols[end + 4 :]


def _trimmings(rest: list[int]) -> dict[str, object]:
    """What follows a code may just as well be the rest of a message."""
    with suppress(BadCode, StopIteration, IndexError):
        symbols = iter(_unwrap(rest)[0])
        return {"theme": THEMES[next(symbols)], "to_beat": _read_number(symbols)}
    return {}


def _read(payload: list[int], trimmings: dict[str, object]) -> Track:
    symbols = iter(payload)
    try:
        if next(symbols) > VERSION:
            raise BadCode(Message("This code was made by a newer version: update the program."))
        head = {"boxes": _BOXES[next(symbols)], "title": _read_text(symbols), "author": _read_text(symbols)}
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
        form, rest = _LIES, [placement.heading // 45, *(s for length in signless for s in _number(length))]
    elif (placement.joins, placement.opening, placement.by) == (index - 1, "out", None):
        form, rest = _FOLLOWS, []
    else:
        openings = _OPENINGS.index(placement.opening) + 4 * (None, *_OPENINGS).index(placement.by)
        form, rest = _JOINS, [*_number(placement.joins), openings]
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
        joins, (by, opening) = _read_number(symbols), divmod(next(symbols), 4)
        return {
            "kind": kind,
            "joins": joins,
            "opening": _OPENINGS[opening],
            "by": (None, *_OPENINGS)[by],
        }
    heading, signless = 45 * next(symbols), [_read_number(symbols) for _ in range(4)]
    return {"kind": kind, "heading": heading, "at": [n // 2 * (-1) ** (n % 2) for n in signless]}


def _number(number: int) -> list[int]:
    """Four bits a symbol, lowest first. The fifth says that more follow."""
    return [number] if number < 16 else [16 + number % 16, *_number(number // 16)]


def _read_number(symbols: Iterator[int]) -> int:
    number = 0
    for shift in range(0, 32, 4):
        symbol = next(symbols)
        number += symbol % 16 << shift
        if symbol < 16:
            break
    return number


def _text(text: str) -> list[int]:
    bits = int.from_bytes(data := text.encode())
    return [*_number(len(data)), *(bits >> shift & 31 for shift in range(0, 8 * len(data), 5))]


def _read_text(symbols: Iterator[int]) -> str:
    size = min(_read_number(symbols), 1000)
    bits = sum([next(symbols) << shift for shift in range(0, 8 * size, 5)])
    return (bits & (1 << 8 * size) - 1).to_bytes(size).decode()


def _checksum(symbols: list[int]) -> list[int]:
    crc = zlib.crc32(bytes(symbols))
    return [crc >> shift & 31 for shift in range(0, 20, 5)]
