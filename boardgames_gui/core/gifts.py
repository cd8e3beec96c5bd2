"""Something of a guest's own that the party could play, such as a track."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from boardgames_gui.core.options import Value


@dataclass(frozen=True)
class Gifts:
    own: Callable[[], Iterable[tuple[str, str]]]  # this machine's: each one's title, and its text
    accept: Callable[[str], dict[str, Value]]  # the options that play it
