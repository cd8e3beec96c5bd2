"""Tracks that guests offer. Each travels as its code."""

from collections.abc import Iterator

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.gifts import MAX_GIFT, Gifts
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.track.code import BadCode, code_of, track_from
from boardgames_gui.games.flick_maze.validator import track_problems


def _own() -> Iterator[tuple[str, str]]:
    for _, track in booklet.own_tracks():
        if not track_problems(track) and len(code := code_of(track)) <= MAX_GIFT:
            yield track.name, code


def _title_of(code: str) -> str:
    try:
        track = track_from(code)
    except BadCode as error:
        raise Refused(error.message) from None
    if faults := track_problems(track):
        raise Refused(sentences(Message("That track cannot be played."), faults[0].text))
    return track.name


def _accept(code: str) -> dict[str, Value]:
    return {"track": str(booklet.adopt(track_from(code)))}


GIFTS = Gifts(
    Message("Offer a track"),
    "flick_maze/track",
    Message("This computer has no finished tracks yet. “Design a track” in the library makes one."),
    _own,
    _title_of,
    _accept,
)
