"""Something of a guest's own that the party could play, such as a track."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message

MAX_GIFT = 4000  # letters, so that one fits a guest's message


@dataclass(frozen=True)
class Gifts:
    """A gift travels as a text, which is also its sketch: see `Game.sketch`."""

    title: Message  # of the button that offers one
    picture: str
    none_yet: Message  # for a guest who has nothing to offer
    own: Callable[[], Iterable[tuple[str, str]]]  # this machine's, newest first: each one's title and text
    title_of: Callable[[str], str]  # raises Refused if the text is nothing that can be played
    accept: Callable[[str], dict[str, Value]]  # keeps a copy, and gives the options for it. Raises CannotSave
