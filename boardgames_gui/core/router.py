"""Whose hand is this? It takes each key, gamepad and finger to the seat that it belongs to."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Literal, NamedTuple

from boardgames_gui.core.controls import Action, Controller, Gesture, Response
from boardgames_gui.core.keys import Key, PadButton
from boardgames_gui.core.rules import Seat

MOUSE = -1  # among fingers, which are numbered from 0
REPEAT_MS = 40
_REPEATS_SKIPPED = 7  # so that a tap is one step


class Hold(NamedTuple):
    """What a finger has taken hold of, and for whom."""

    seat: Seat | None
    control: Hashable


@dataclass
class _HeldKey:
    seat: Seat | None
    command: StrEnum
    repeats: int = 0


class Router(Generic[Action]):
    def __init__(
        self, controller: Controller[Any, Action], keys: Sequence[Key], only_cluster: int | None = None
    ) -> None:
        """Where sides with a scene each share a keyboard, each scene hears `only_cluster`."""
        self._controller = controller
        self._only_cluster = only_cluster
        self._by_use = {(key.cluster, key.command): key for key in keys}
        self._holds: dict[int, Hold] = {}  # by finger
        self._by_button = {key.button: key.command for key in keys if key.button}
        self._held: dict[Hashable, _HeldKey] = {}  # by key, or by seat and button
        self._held_down: dict[Hashable, Hold] = {}  # likewise, or by finger
        self.on_use: Callable[[Seat | None, Hashable], object] = lambda seat, control: None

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

    def press_key(self, key: Key, fine: bool = False) -> Iterable[Response[Action]]:
        for seat in self._owner(key.cluster):
            yield from self._press(key, seat, key.command, fine)

    def choosers(self) -> Sequence[Seat | None]:
        """For whom Choose presses the main control. It counts as a key of the first cluster."""
        return self._owner(0)

    def _owner(self, cluster: int | None) -> Sequence[Seat | None]:
        """One seat, or none. Someone who is alone may use any cluster."""
        if cluster is None:
            return [self._controller.seat]
        if self._only_cluster not in (None, cluster):
            return []
        seats = self._controller.keyed_seats
        return seats if len(seats) == 1 else seats[cluster : cluster + 1]

    # Gamepads.

    def seat_for_gamepad(self, own: Seat, with_gamepads: Container[Seat | None]) -> Sequence[Seat | None]:
        """One seat, or none. When people take turns, a gamepad can be passed to someone who has none."""
        seats = self._controller.keyed_seats
        if own in seats or own in self._controller.frame.awaited:
            return [own]
        return list(seats) if len(seats) == 1 and seats[0] not in with_gamepads else []

    def has_button(self, button: PadButton) -> bool:
        return button in self._by_button

    def press_button(
        self, seat: Seat | None, button: PadButton, source: Hashable
    ) -> Iterable[Response[Action]]:
        """`source` is what it will be let go by."""
        return self._press(source, seat, self._by_button[button], fine=False)

    # Held keys and buttons. A keyboard repeats only the last one pressed, whoever's that was.

    @property
    def is_repeating(self) -> bool:
        return bool(self._held)

    def repeat(self, fine: bool) -> Iterable[Response[Action]]:
        """Call this every REPEAT_MS."""
        for source, held in list(self._held.items()):
            held.repeats += 1
            control = self._controller.control_for_key(held.seat, held.command)
            if not (control and control.repeats and held.seat in self._controller.keyed_seats):
                self.let_go(source)
            elif held.repeats > _REPEATS_SKIPPED:
                yield from self._controller.repeat(held.seat, control.id, fine)

    def keep_hold(self, key: Key) -> None:
        """The keyboard repeats it, so it is down, whatever was heard before."""
        if key.command:
            for seat in self._owner(key.cluster):
                self._held.setdefault(key, _HeldKey(seat, key.command, _REPEATS_SKIPPED))

    def let_go(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def let_go_of_everything(self) -> None:
        self._held.clear()

    def _press(
        self, source: Hashable, seat: Seat | None, command: StrEnum | None, fine: bool
    ) -> Iterable[Response[Action]]:
        if command and (control := self._controller.control_for_key(seat, command)):
            if control.repeats:
                self._held[source] = _HeldKey(seat, command)
            self.on_use(seat, control.id)
            yield from self._controller.press(seat, control.id, fine)

    # Controls that last for as long as they are held, by any hand.

    def held_by(self, seat: Seat | None, use: StrEnum | None) -> Hold | None:
        """That control, if a key's command or a gamepad's button is for one."""
        command = self._by_button.get(use) if isinstance(use, PadButton) else use
        control = command and self._controller.control_for_key(seat, command)
        return Hold(seat, control.id) if control and control.held else None

    def hold_down(self, source: Hashable, hold: Hold) -> Iterable[Response[Action]]:
        yield from self.release(source)
        self._held_down[source] = hold
        self.on_use(*hold)
        yield from self._controller.hold(*hold, is_down=True)

    def release(self, source: Hashable) -> Iterable[Response[Action]]:
        if hold := self._held_down.pop(source, None):
            yield from self._controller.hold(*hold, is_down=False)

    def release_all(self) -> Iterable[Response[Action]]:
        for source in list(self._held_down):
            yield from self.release(source)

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

    @property
    def has_holds(self) -> bool:
        return bool(self._holds)

    def let_go_of_holds(self) -> None:
        self._holds.clear()

    def hold_of(self, finger: int) -> Hold | None:
        return self._holds.get(finger)

    def pull(
        self, finger: int, stage: Literal["down", "move", "up"], at: complex, zoom: float, fine: bool
    ) -> Iterable[Response[Action]]:
        """The finger must have taken hold."""
        seat, control = self._holds.pop(finger) if stage == "up" else self._holds[finger]
        self.on_use(seat, control if stage == "up" else None)
        return self._controller.gesture(seat, Gesture(control, stage, at, zoom, fine))

    def cancel(self) -> list[Response[Action]]:
        if responses := list(self._controller.cancel()):
            self._holds.clear()
        return responses
