"""A cup as a code that survives being sent in a message. It is made as a track's is, and holds theirs."""

import re
from itertools import islice

from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.flick_maze.cups.model import MOST_PIECES, Cup
from boardgames_gui.games.flick_maze.rules.scoring import EMBLEMS, TRACKS
from boardgames_gui.games.flick_maze.track.code import CUP_START, LONGEST_TEXT, symbols_of_track, track_in
from boardgames_gui.games.flick_maze.track.symbols import (
    BadCode,
    number,
    read_number,
    read_text,
    spelled,
    symbols_in,
    text_symbols,
    unwrap,
    wrap,
)

VERSION = 1
_LONGEST_NAME = 200
_NO_CUP = Message("This code does not make a cup.")


def code_of_cup(cup: Cup) -> str:
    symbols = [VERSION, EMBLEMS.index(cup.emblem), *text_symbols(cup.title), *text_symbols(cup.author)]
    for track in map(symbols_of_track, cup.tracks):
        symbols += [*number(len(track)), *track]
    return spelled("FLICKCUP", wrap(symbols))


def cup_from(text: str) -> Cup:
    """The first cup's code in any text. Raises BadCode."""
    if not text.strip():
        raise BadCode(Message("There is no code here: it is empty."))
    if len(text) > LONGEST_TEXT:
        raise BadCode(Message("This is far too long to be a cup’s code."))
    # A message may well speak of a flick cup before it comes to the code.
    errors = []
    for start in sorted(islice(CUP_START.finditer(text), 8), key=lambda start: not start["dash"]):
        try:
            return _read(unwrap(symbols_in(text[start.end() :]))[0])
        except BadCode as error:
            errors.append(error)
    if errors:
        raise errors[0]
    if re.search(r"flick\s*[-–—]", text, re.IGNORECASE):
        raise BadCode(Message("This is the code of one track. Open it in the track editor."))
    raise BadCode(Message("This is not a cup’s code. Those begin with FLICKCUP."))


def _read(payload: list[int]) -> Cup:
    symbols = iter(payload)
    try:
        if next(symbols) > VERSION:
            raise BadCode(Message("This code was made by a newer version: update the program."))
        emblem, title, author = EMBLEMS[next(symbols)], read_text(symbols), read_text(symbols)
        parts: list[list[int]] = []
        while rest := list(symbols):
            if len(parts) == TRACKS:
                raise BadCode(_NO_CUP)
            symbols = iter(rest)
            parts.append(list(islice(symbols, read_number(symbols))))
    except (StopIteration, IndexError, UnicodeDecodeError):
        raise BadCode(_NO_CUP) from None
    try:
        tracks = tuple(map(track_in, parts))
    except BadCode as error:
        raise BadCode(sentences(_NO_CUP, error.message)) from None
    if max(len(title), len(author)) > _LONGEST_NAME or any(len(t.pieces) > MOST_PIECES for t in tracks):
        raise BadCode(_NO_CUP)
    return Cup(title, author, emblem, tracks)
