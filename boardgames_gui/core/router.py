"""Whose hand is this? It takes each key and finger to the seat that it belongs to."""

from collections.abc import Hashable, Iterable, Sequence
from enum import StrEnum
from typing import Any, Generic, Literal, NamedTuple

from boardgames_gui.core.controls import Action, Controller, Gesture, Response
from boardgames_gui.core.keys import Key
from boardgames_gui.core.rules import Seat

MOUSE = -1  # among fingers, which are numbered from 0


class Hold(NamedTuple):
    """What a finger has taken hold of, and for whom."""

    seat: Seat | None
    control: Hashable


class Router(Generic[Action]):
    def __init__(
        self, controller: Controller[Any, Action], keys: Sequence[Key], only_cluster: int | None = None
    ) -> None:
        """Where sides with a scene each share a keyboard, each scene hears `only_cluster`."""
        self._controller = controller
        self._only_cluster = only_cluster
        self._by_use = {(key.cluster, key.command): key for key in keys}
        self._holds: dict[int, Hold] = {}  # by finger

    # Keys.

    def key_for(self, seat: Seat | None, command: StrEnum | None) -> Key | None:
        """The one to show on a control."""
        seats = self._controller.keyed_seats
        if seat not in seats:
            cluster = None
        elif len(seats) > 1:
            cluster = seats.index(seat)
        else:
            cluster = self._controller.lone_cluster if self._only_cluster is None else self._only_cluster
        return self._by_use.get((cluster, command)) or self._by_use.get((None, command))

    def press_key(self, key: Key, fine: bool = False, held: bool = False) -> Iterable[Response[Action]]:
        """`held` is the keyboard repeating it."""
        for seat in self._owner(key.cluster):
            control = self._controller.control_for_key(seat, key.command) if key.command else None
            if control and (control.repeats or not held):
                yield from self._controller.press(seat, control.id, fine)

    def main_control(self) -> Hold | None:
        """What Choose presses. It counts as a key of the first cluster."""
        for seat in self._owner(0):
            if (control := self._controller.main_control(seat)) is not None:
                return Hold(seat, control)
        return None

    def _owner(self, cluster: int | None) -> Sequence[Seat | None]:
        """One seat, or none. Someone who is alone may use any cluster."""
        if cluster is None:
            return [self._controller.seat]
        if self._only_cluster not in (None, cluster):
            return []
        seats = self._controller.keyed_seats
        return seats if len(seats) == 1 else seats[cluster : cluster + 1]

    # Fingers, of which the mouse is one.

    def may_press_for(self, finger: int, seat: Seat | None) -> bool:
        """Everyone can reach a touch screen, but the mouse is in one hand."""
        return finger != MOUSE or seat == self._controller.seat

    def take_hold(self, finger: int, within_reach: Iterable[Hold]) -> Hold | None:
        """The first whose seat has a hand free. Two fingers of one seat would pull against each other."""
        self._holds.pop(finger, None)
        busy = {hold.seat for hold in self._holds.values()}
        if hold := next((hold for hold in within_reach if hold.seat not in busy), None):
            self._holds[finger] = hold
        return hold

    def hold_of(self, finger: int) -> Hold | None:
        return self._holds.get(finger)

    def pull(
        self, finger: int, stage: Literal["down", "move", "up"], at: complex, zoom: float, fine: bool
    ) -> Iterable[Response[Action]]:
        """The finger must have taken hold."""
        seat, control = self._holds.pop(finger) if stage == "up" else self._holds[finger]
        return self._controller.gesture(seat, Gesture(control, stage, at, zoom, fine))

    def cancel(self) -> list[Response[Action]]:
        if responses := list(self._controller.cancel()):
            self._holds.clear()
        return responses
