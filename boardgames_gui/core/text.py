"""Users' text, made safe to show and to tell apart."""

import time
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from boardgames_gui.core.sentences import Message, counted, lines, verbatim

MAX_NAME = 40
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str, limit: int = MAX_NAME) -> str:
    """Users' text with nothing in it that could break a line, steer a terminal or reverse a sentence."""
    kept = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text[: limit * 8]
        if letter not in _DIRECTION_CONTROLS
    )
    return " ".join("".join(kept).split())[:limit].rstrip()


def unlike(name: str, taken: Iterable[str]) -> str:
    """`name`, or the first of "name 2", "name 3"… that nobody could take for one of the others."""
    others = set(map(_as_heard, taken))
    numbered = (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(candidate for candidate in chain([name], numbered) if _as_heard(candidate) not in others)


def _as_heard(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")


def shortened(name: Message, limit: int = 16) -> Message:
    """For a sentence whose end matters more than the whole of the name."""
    return name if len(str(name)) <= limit else verbatim(f"{str(name)[: limit - 1]}…")


def minutes_and_seconds(ms: int) -> str:
    """Rounded up, so that it shows 0:00 only when no time is left."""
    return "{}:{:02}".format(*divmod(-(-ms // 1000), 60))


def how_long_ago(saved_at: int) -> Message:
    minutes = int(time.time() - saved_at) // 60
    if minutes >= 24 * 60:
        return counted("{count} day ago", "{count} days ago", minutes // (24 * 60))
    if minutes >= 60:
        return counted("{count} hour ago", "{count} hours ago", minutes // 60)
    if minutes >= 1:
        return counted("{count} minute ago", "{count} minutes ago", minutes)
    return Message("just now")


def cannot_open(file_name: str, problems: Sequence[Message]) -> Message:
    return lines(Message("{file} cannot be opened:", file=one_line(file_name, 80)), *problems)


def take_note(file_name: str, warnings: Sequence[Message]) -> Message:
    return lines(Message("{file} opens, but may have a mistake:", file=one_line(file_name, 80)), *warnings)
