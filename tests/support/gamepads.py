"""Gamepads that SDL itself takes for real ones."""

import warnings

import pytest
from PySide6.QtCore import QCoreApplication

from boardgames_gui.core.keys import PadButton
from boardgames_gui.ui.gamepads.gamepads import DEAD_ZONE

FAR = {PadButton.FAR_RIGHT: 1, PadButton.FAR_DOWN: 1j, PadButton.FAR_LEFT: -1, PadButton.FAR_UP: -1j}
# As SDL numbers them. Its Guide is of no use here.
NUMBERS = "A B X Y BACK - START STICK FAR_STICK LB RB UP DOWN LEFT RIGHT".split()  # noqa: SIM905


class VirtualGamepad:
    def __init__(self, sdl, window):
        self._sdl, self._gamepads = sdl, window.gamepads
        index = sdl.SDL_JoystickAttachVirtual(sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, len(NUMBERS), 0)
        self._joystick = sdl.SDL_JoystickOpen(index)
        self._heard()

    def hold(self, button, down=True):
        if button in FAR:
            self._push(2, FAR[button] * down)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, NUMBERS.index(button.name), down)
        self._heard()

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)

    def tilt(self, stick):
        """So far past the dead zone."""
        self.push(stick and stick / abs(stick) * (DEAD_ZONE + abs(stick) * (1 - DEAD_ZONE)))

    def push(self, stick):
        self._push(0, stick)
        self._heard()

    def unplug(self):
        sdl, own = self._sdl, self._sdl.SDL_JoystickInstanceID(self._joystick)
        devices = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickClose(self._joystick)
        sdl.SDL_JoystickDetachVirtual(devices.index(own))
        self._heard()

    def _push(self, first_axis, stick):
        for axis, share in enumerate((stick.real, stick.imag), first_axis):
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * 32767))

    def _heard(self):
        self._gamepads.poll()
        QCoreApplication.processEvents()


@pytest.fixture
def plug_in(user):
    with warnings.catch_warnings(action="ignore"):
        sdl = pytest.importorskip("sdl2", reason="there is no SDL for this system")
    user.window.gamepads.start()
    return lambda: VirtualGamepad(sdl, user.window)
