"""Gives each gamepad that is pressed on the set-up page a seat."""

from math import inf

from boardgames_gui.core import presses
from boardgames_gui.core.keys import PadButton
from boardgames_gui.ui.gamepads.gamepads import Gamepad, Gamepads, Push
from boardgames_gui.ui.setup.seat_fields import SeatFields


class GamepadSeats:
    def __init__(self, gamepads: Gamepads, seats: SeatFields) -> None:
        self._gamepads, self._seats = gamepads, seats
        self._heard_from_ms: dict[Gamepad, float] = {}  # when each that has joined in may use the page
        if gamepads.last_pressed:
            self._seat_whoever_chose(gamepads.last_pressed)
        self.show()

    def show(self) -> None:
        self._seats.show_gamepads(self._gamepads.by_place)

    def hear(self, push: Push) -> bool:
        """The first presses of each only join in, or a child's wish for a seat would start the game."""
        gamepad, now_ms = push.gamepad, presses.now_ms()
        is_joining = now_ms < self._heard_from_ms.get(gamepad, inf)
        if gamepad not in self._heard_from_ms:
            self._heard_from_ms[gamepad] = now_ms + presses.JOINING_MS
            self._give_a_seat(gamepad)
        elif push.button is PadButton.STICK:
            self._gamepads.move_on(gamepad, len(self._seats.people))
        self._seats.light_up(gamepad.place)
        return is_joining

    def _seat_whoever_chose(self, gamepad: Gamepad) -> None:
        self._heard_from_ms[gamepad] = -inf
        if self._seats.people and not self._finds_a_seat(gamepad):
            self._gamepads.move_to(gamepad, 0)

    def _give_a_seat(self, gamepad: Gamepad) -> None:
        if self._finds_a_seat(gamepad):
            return
        people = len(self._seats.people)
        self._seats.make_room_for_a_person()
        if len(self._seats.people) > people:
            self._gamepads.move_to(gamepad, people)

    def _finds_a_seat(self, gamepad: Gamepad) -> bool:
        """Its own, or that of a person who has no gamepad."""
        people = len(self._seats.people)
        return gamepad.place in range(people) or self._gamepads.find_a_place(gamepad, people)
