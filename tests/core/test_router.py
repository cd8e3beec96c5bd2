from dataclasses import replace
from types import SimpleNamespace

import pytest

from boardgames_gui.core.controls import Changed, Gesture, Play
from boardgames_gui.core.keys import Key
from boardgames_gui.core.router import MOUSE, Hold, Router
from boardgames_gui.core.sentences import Message
from tests.fireflies.controller import CONTROLS, KEYS, Command, Hands
from tests.fireflies.rules import Carry, Catch

KEY = {key.default: key for key in KEYS}
ANYONES = Key("test.catch", Message("Catch"), "Q", Command.CATCH)


class Several(Hands):
    seat = keyed_seats = None

    def __init__(self, *seats):
        self.seat, self.keyed_seats, self.aiming = seats[-1], seats, True
        self.frame = SimpleNamespace(awaited=seats)

    def controls(self, seat):
        return [replace(control, repeats=control.id != Catch()) for control in CONTROLS]

    def gesture(self, seat, gesture):
        return [Changed(seat, gesture)]

    def cancel(self):
        return [Changed()] if self.aiming else []


def pressed(router, *keys):
    return [response for key in keys for response in router.press_key(key)]


def test_each_cluster_belongs_to_one_of_the_seats_here_and_a_spare_one_to_nobody():
    router = Router(Several(1, 3), KEYS)
    assert pressed(router, KEY["A"], KEY["K"], KEY["X"]) == [Play(1, Carry(-1)), Play(3, Catch())]
    assert [router.key_for(seat, Command.CATCH) for seat in (1, 3, 2)] == [KEY["S"], KEY["K"], None]


def test_someone_alone_may_use_any_cluster():
    router = Router(Several(2), KEYS)
    assert pressed(router, KEY["S"], KEY["N"]) == [Play(2, Catch())] * 2
    assert router.key_for(2, Command.CATCH) == KEY["S"]


def test_a_side_that_shares_the_keyboard_hears_only_its_own_cluster():
    router = Router(Several(2), KEYS, only_cluster=1)
    assert pressed(router, KEY["S"], KEY["K"]) == [Play(2, Catch())]
    assert router.key_for(2, Command.CATCH) == KEY["K"]


def test_a_key_of_no_cluster_goes_with_the_mouse():
    assert pressed(Router(Several(0, 1), (*KEYS, ANYONES)), ANYONES) == [Play(1, Catch())]


def repeated(router, times):
    return [response for _ in range(times) for response in router.repeat(fine=False)]


def test_a_held_key_repeats_after_a_while_and_only_a_control_that_asks_for_it():
    router = Router(Several(0), KEYS)
    pressed(router, KEY["S"], KEY["D"])
    assert (repeated(router, 7), repeated(router, 2)) == ([], [Play(0, Carry(1))] * 2)
    router.let_go(KEY["D"])
    assert not router.is_repeating


def test_another_players_tap_does_not_stop_a_held_key():
    router = Router(Several(0, 1), KEYS)
    pressed(router, KEY["D"], KEY["J"])
    router.let_go(KEY["J"])
    assert repeated(router, 8) == [Play(0, Carry(1))]


def test_a_gamepad_plays_its_own_seat_or_in_turn_one_that_has_none():
    at_once, in_turn = Router(Several(0, 1), KEYS), Router(Several(1), KEYS)
    assert [at_once.seat_for_gamepad(own, {0}) for own in (0, 2)] == [[0], []]
    assert [in_turn.seat_for_gamepad(0, others) for others in ({0}, {0, 1})] == [[1], []]


def test_a_finger_stays_with_its_seat_until_it_lets_go():
    router = Router(Several(0, 1), KEYS)
    near, far = Hold(1, Catch()), Hold(0, Carry(1))
    assert [router.take_hold(finger, [near, far]) for finger in (7, 8, 9)] == [near, far, None]
    assert router.pull(7, "up", 2j, 3, False) == [Changed(1, Gesture(Catch(), "up", 2j, 3))]
    assert (router.hold_of(7), router.hold_of(8), router.take_hold(9, [far, near])) == (None, far, near)


def test_a_finger_presses_for_anyone_and_the_mouse_for_whoever_has_it():
    router = Router(Several(0, 1), KEYS)
    assert [router.may_press_for(*press) for press in ((7, 0), (MOUSE, 0), (MOUSE, 1))] == [True, False, True]


@pytest.mark.parametrize("aiming", [True, False])
def test_calling_off_frees_every_finger_if_anything_was_half_done(aiming):
    router = Router(controller := Several(0), KEYS)
    router.take_hold(7, [Hold(0, Catch())])
    controller.aiming = aiming
    assert (bool(router.cancel()), bool(router.hold_of(7))) == (aiming, not aiming)
