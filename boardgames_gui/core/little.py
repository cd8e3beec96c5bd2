"""What a game does for a person who is marked as little: a help, a gentle start, and its rules one by one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Content, Seat
from boardgames_gui.core.sentences import Message


@dataclass(frozen=True)
class LittleHelp(Generic[Content]):
    """The help that little ones alone get."""

    id: str  # as records note it
    title: Message
    about: Message  # what it does, for the ear
    picture: str
    # The content with the help for exactly these seats, and the rules then name it in `Outcome.aids`.
    # None for a help that only the little one's screen gives.
    given: Callable[[Content, tuple[Seat, ...]], Content] | None = None
    gentle: Mapping[str, Value] = field(default_factory=dict)  # the options at which their set-ups start


class Tip(NamedTuple):
    """One rule, at the moment that it matters. The voice says it, and the hand shows it."""

    id: str  # unique within its game. People keep the ids that they have learnt, so never change one.
    text: Message
    control: Hashable = None  # where the hand points. With none, hearing it is enough to have learnt it.
    start: Hashable = None  # a control from which the hand sets off, for a drag
