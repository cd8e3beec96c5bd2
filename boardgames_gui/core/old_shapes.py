"""A game's values as earlier releases know them, for a game whose own have changed since."""

from typing import Protocol, TypeVar

Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")


class OldShapes(Protocol[Action, View, Event]):
    """`plain_` leaves only what a peer with `shapes-2` knows. What such a peer sends is read as it is.

    The rest go between plain values and release 1.0's. `write_` gives something that msgspec can encode.
    `read_` takes JSON, and raises msgspec.DecodeError. `view` is the newest that the same seat has.
    """

    def plain_view(self, view: View) -> View: ...

    def plain_event(self, event: Event) -> Event | None:
        """None if it is to be left out."""

    def write_view(self, view: View) -> object: ...

    def write_event(self, event: Event, view: View) -> object: ...

    def write_action(self, action: Action, view: View) -> object: ...

    def read_view(self, data: bytes) -> View: ...

    def read_event(self, data: bytes, view: View) -> Event: ...

    def read_action(self, data: bytes, view: View) -> Action: ...
