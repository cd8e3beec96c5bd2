"""The gamepads that are plugged in, whose each is, and what is pressed on them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames_gui.core import presses
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.rules import MAX_SEATS

if TYPE_CHECKING:
    from boardgames_gui.ui.gamepads.sdl import Devices

DEAD_ZONE = 0.18
_LOOK_FOR_ONE_MS, _LISTEN_MS = 500, 16
_PUSHED, _LET_BACK = 0.6, 0.4  # apart, so that a stick at the edge does not chatter
_REPEAT_AFTER_MS, _REPEAT_MS = 400, 140
WAYS = {PadButton.RIGHT: 1, PadButton.DOWN: 1j, PadButton.LEFT: -1, PadButton.UP: -1j}
_FAR_WAYS = {PadButton.FAR_RIGHT: 1, PadButton.FAR_DOWN: 1j, PadButton.FAR_LEFT: -1, PadButton.FAR_UP: -1j}


@dataclass(eq=False)
class Gamepad:
    device: int
    printed: Mapping[PadButton, str]
    place: int | None = None  # among the people at this machine, once it has been pressed
    stick: complex = 0
    pushed: list[PadButton | None] = field(default_factory=lambda: [None, None])  # by each stick


class Push(NamedTuple):
    gamepad: Gamepad
    button: PadButton
    by_stick: bool = False  # the left one, in place of the cross
    is_a_repeat: bool = False


class Gamepads(QObject):
    """Places go with the people at this machine, in order, so a gamepad stays theirs from game to game."""

    pressed = Signal(object)  # a Push
    released = Signal(object)  # a Push
    tilted = Signal(object)  # a Gamepad
    placed = Signal()  # some place has another gamepad, or none
    dropped = Signal(int)  # the place of one that has been unplugged

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._devices: Devices | None = None
        self._plugged_in: dict[int, Gamepad] = {}
        self.last_pressed: Gamepad | None = None
        self._held: tuple[Push, float] | None = None  # a direction, and when it is next repeated
        self._timer = QTimer(self, interval=_LOOK_FOR_ONE_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)

    def start(self) -> None:
        with suppress(ImportError, OSError):  # then there are no gamepads, and nothing else changes
            from boardgames_gui.ui.gamepads.sdl import Devices

            self._devices = Devices()
            self._timer.start()
            self.poll()

    def stop(self) -> None:
        self._timer.stop()
        devices, self._devices = self._devices, None
        if devices:
            devices.close()

    @property
    def by_place(self) -> dict[int, Gamepad]:
        return {pad.place: pad for pad in self._plugged_in.values() if pad.place is not None}

    def find_a_place(self, gamepad: Gamepad, people: int = MAX_SEATS) -> bool:
        """Give it the first free place, unless it has one already. Returns whether it did."""
        if gamepad.place is not None and gamepad.place < people:
            return False
        place = next((place for place in range(people) if place not in self.by_place), None)
        if place is not None:
            self._put(gamepad, place)
        return place is not None

    def move_to(self, gamepad: Gamepad, place: int) -> None:
        """If another is there, the two swap."""
        if other := self.by_place.get(place):
            self._put(other, gamepad.place)
        self._put(gamepad, place)

    def move_on(self, gamepad: Gamepad, people: int, may_swap: bool = True) -> None:
        """To the next person who can have it, if there is one."""
        own = gamepad.place if gamepad.place is not None and gamepad.place < people else -1
        for place in (*range(own + 1, people), *range(own)):
            if may_swap or place not in self.by_place:
                return self.move_to(gamepad, place)

    def open_a_place(self, place: int) -> None:
        """A person has come in there, so those after them each move along with their gamepads."""
        for later, gamepad in sorted(self.by_place.items(), reverse=True):
            if later >= place:
                self._put(gamepad, later + 1 if later + 1 < MAX_SEATS else None)

    def follow(self, moves: Mapping[int, int]) -> None:
        """People have moved from place to place. A gamepad that is in their way takes the first free one."""
        before = self.by_place
        wanted = {moves[place]: gamepad for place, gamepad in before.items() if place in moves}
        for place in sorted(before.keys() - moves.keys(), key=lambda place: place in wanted):
            free = next(other for other in (place, *range(MAX_SEATS)) if other not in wanted)
            wanted[free] = before[place]
        for place, gamepad in wanted.items():
            if gamepad.place != place:
                self._put(gamepad, place)

    def poll(self) -> None:
        while (devices := self._devices) and (change := next(devices.changes(), None)):
            device, kind, button = change
            if kind == "came":
                self._plugged_in[device] = Gamepad(device, devices.printed_on(device))
            elif kind == "went":
                self._unplug(self._plugged_in.pop(device))
            elif kind == "tilt":
                self._follow_sticks(self._plugged_in[device], devices.sticks(device))
            elif button:
                self._set(Push(self._plugged_in[device], button), is_down=kind == "down")
        if self._held and presses.now_ms() >= self._held[1]:
            self._held = self._held[0], presses.now_ms() + _REPEAT_MS
            self.pressed.emit(self._held[0]._replace(is_a_repeat=True))
        if (interval := _LISTEN_MS if self._plugged_in else _LOOK_FOR_ONE_MS) != self._timer.interval():
            self._timer.setInterval(interval)

    def _put(self, gamepad: Gamepad, place: int | None) -> None:
        gamepad.place = place
        if self._devices and place is not None:
            self._devices.greet(gamepad.device, place)
        self.placed.emit()

    def _unplug(self, gamepad: Gamepad) -> None:
        self._held = self.last_pressed = None
        if gamepad.place is not None:
            self.placed.emit()
            self.dropped.emit(gamepad.place)

    def _set(self, push: Push, is_down: bool) -> None:
        if is_down and push.button in WAYS:
            self._held = push, presses.now_ms() + _REPEAT_AFTER_MS
        elif self._held and self._held[0] == push:
            self._held = None
        if is_down:
            self.last_pressed = push.gamepad
        (self.pressed if is_down else self.released).emit(push)

    def _follow_sticks(self, gamepad: Gamepad, sticks: tuple[complex, complex]) -> None:
        for side, (stick, ways) in enumerate(zip(sticks, (WAYS, _FAR_WAYS), strict=True)):
            before, now = gamepad.pushed[side], _way_of(stick, ways, gamepad.pushed[side])
            gamepad.pushed[side] = now
            for button, is_down in ((before, False), (now, True)):
                if button and now is not before:
                    self._set(Push(gamepad, button, by_stick=side == 0), is_down)
        length = min(1, (abs(sticks[0]) - DEAD_ZONE) / (1 - DEAD_ZONE))
        if (stick := sticks[0] / abs(sticks[0]) * length if length > 0 else 0) != gamepad.stick:
            gamepad.stick = stick
            self.tilted.emit(gamepad)


def _way_of(stick: complex, ways: Mapping[PadButton, complex], before: PadButton | None) -> PadButton | None:
    def along(button: PadButton) -> float:
        return (stick / ways[button]).real

    most = max(ways, key=along)
    if before and along(before) > _LET_BACK and along(most) - along(before) < _PUSHED - _LET_BACK:
        return before
    return most if along(most) > _PUSHED else None
