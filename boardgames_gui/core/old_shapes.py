"""A game's values as release 1.0 wrote them, for a game whose own have changed since."""

from typing import Protocol, TypeVar

Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")


class OldShapes(Protocol[Action, View, Event]):
    """`write_` gives something that msgspec can encode. `read_` takes JSON, and raises msgspec.DecodeError.

    `view` is the newest that the same seat has.
    """

    def write_view(self, view: View) -> object: ...

    def write_event(self, event: Event, view: View) -> object: ...

    def write_action(self, action: Action, view: View) -> object: ...

    def read_view(self, data: bytes) -> View: ...

    def read_event(self, data: bytes, view: View) -> Event: ...

    def read_action(self, data: bytes, view: View) -> Action: ...
