"""What is worth remembering of a game: stickers for the album, and big moments for a replay's timeline."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import AnyView, Outcome, Seat
from boardgames_gui.core.sentences import Message

View = TypeVar("View", bound=AnyView)
Event = TypeVar("Event")


class Sticker(NamedTuple):
    id: str  # albums keep it, so it never changes. It need be unique only in its game
    title: Message
    hint: Message  # what to try, on its empty place
    picture: str
    story: Message | None = None  # on its place once it is won
    inset: str | None = None  # in the middle of a rosette


def sticker_in(folder: str, id: str, title: Message, hint: Message, story: Message | None = None) -> Sticker:
    """One whose picture is named after it, among that game's art."""
    return Sticker(id, title, hint, f"{folder}/sticker-{id}", story)


@dataclass(frozen=True)
class Seen(Generic[View, Event]):
    """What one seat has just been shown."""

    seat: Seat
    view: View  # after the events
    events: Sequence[Event]
    history: Sequence[Event]  # the last 200 at most, which end with those
    outcome: Outcome | None
    options: Mapping[str, Value]
    chairs: Sequence[Chair]


@dataclass(frozen=True)
class Highlights(Generic[View, Event]):
    stickers: tuple[Sticker, ...]
    # It remembers nothing, so undoing, resuming and rejoining cannot mislead it. It may name one twice.
    spot: Callable[[Seen[View, Event]], Iterable[Sticker]]
    big_moment: Callable[[Event], str | None]  # the picture that marks the event, if it is one
