"""What one screen is shown of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from boardgames_gui.core.chairs import Chair, names_of
from boardgames_gui.core.rules import AnyView, Outcome, Seat
from boardgames_gui.core.sentences import Message

View = TypeVar("View", bound=AnyView)


@dataclass(frozen=True)
class Frame(Generic[View]):
    """One moment of a game: all that a controller and a scene need, even if they have seen no other."""

    views: Mapping[Seat | None, View]  # those that this screen may show together
    seat: Seat | None  # whose eyes the screen is; None only watches
    chairs: Sequence[Chair]
    events: Sequence[Any] = ()  # what led here
    outcome: Outcome | None = None
    running: bool = True  # the game's clock
    seated: bool = True  # whether anyone at this screen has a seat
    live: bool = True  # False in a replay, where nothing can be pressed and time may jump either way
    # Where `views` are veiled: each seat's whole view, shown only while its owner asks. See `Game.veil`.
    unveiled: Mapping[Seat, View] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return self.views[self.seat]

    @property
    def chair(self) -> Chair | None:
        """Of whoever's eyes the screen is."""
        return None if self.seat is None else self.chairs[self.seat]

    @cached_property
    def names(self) -> tuple[Message, ...]:
        return names_of(self.chairs)

    @cached_property
    def here(self) -> list[Seat]:
        """The seats that are played at this screen."""
        return sorted(seat for seat in self.views if seat is not None)

    @property
    def awaited(self) -> list[Seat]:
        """Those of them that the game is waiting on."""
        return [seat for seat in self.view.header.waiting_on if seat in self.views]
