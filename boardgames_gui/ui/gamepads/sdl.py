"""All that is asked of SDL. Importing this is slow, and raises ImportError where SDL is not to be had."""

import warnings
from collections.abc import Iterator
from ctypes import byref
from typing import Any, Literal, NamedTuple

from boardgames_gui.core.keys import PadButton

with warnings.catch_warnings(action="ignore"):  # it announces which library it has loaded
    import sdl2

_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: PadButton.A,
    sdl2.SDL_CONTROLLER_BUTTON_B: PadButton.B,
    sdl2.SDL_CONTROLLER_BUTTON_X: PadButton.X,
    sdl2.SDL_CONTROLLER_BUTTON_Y: PadButton.Y,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LB,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RB,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: PadButton.BACK,
    sdl2.SDL_CONTROLLER_BUTTON_START: PadButton.START,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSTICK: PadButton.STICK,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSTICK: PadButton.FAR_STICK,
}
_XBOX = {button: button.value for button in PadButton}
_PLAYSTATION = _XBOX | {PadButton.A: "×", PadButton.B: "○", PadButton.X: "□", PadButton.Y: "△"}
_PLAYSTATION |= {PadButton.LB: "L1", PadButton.RB: "R1", PadButton.BACK: "Share", PadButton.START: "Options"}
_SWITCH = _XBOX | {PadButton.LB: "L", PadButton.RB: "R", PadButton.BACK: "–", PadButton.START: "+"}
_PRINTED = {
    sdl2.SDL_CONTROLLER_TYPE_PS3: _PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_PS4: _PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_PS5: _PLAYSTATION,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: _SWITCH,
}
_PRESSES = sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP
_FULL_TILT = 32767


class Change(NamedTuple):
    device: int
    kind: Literal["came", "went", "down", "up", "tilt"]
    button: PadButton | None = None


class Devices:
    def __init__(self) -> None:
        """Raises OSError."""
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")  # the window is not SDL's
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(sdl2.SDL_GetError())
        self._open: dict[int, Any] = {}
        self._event = sdl2.SDL_Event()

    def changes(self) -> Iterator[Change]:
        event = self._event
        while sdl2.SDL_PollEvent(byref(event)):
            device = event.cdevice.which
            if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
                if opened := sdl2.SDL_GameControllerOpen(device):  # which is only an index, so far
                    device = sdl2.SDL_JoystickInstanceID(sdl2.SDL_GameControllerGetJoystick(opened))
                    self._open[device] = opened
                    yield Change(device, "came")
            elif device not in self._open:
                continue
            elif event.type == sdl2.SDL_CONTROLLERDEVICEREMOVED:
                sdl2.SDL_GameControllerClose(self._open.pop(device))
                yield Change(device, "went")
            elif event.type == sdl2.SDL_CONTROLLERAXISMOTION:
                yield Change(device, "tilt")
            elif event.type in _PRESSES and event.cbutton.button in _BUTTONS:
                yield Change(device, "down" if event.cbutton.state else "up", _BUTTONS[event.cbutton.button])

    def sticks(self, device: int) -> tuple[complex, complex]:
        """Left and right."""
        x, y, far_x, far_y = (sdl2.SDL_GameControllerGetAxis(self._open[device], axis) for axis in range(4))
        return complex(x, y) / _FULL_TILT, complex(far_x, far_y) / _FULL_TILT

    def printed_on(self, device: int) -> dict[PadButton, str]:
        return _PRINTED.get(sdl2.SDL_GameControllerGetType(self._open[device]), _XBOX)

    def greet(self, device: int, place: int) -> None:
        """A buzz, and the player's number, on a gamepad that can do those."""
        sdl2.SDL_GameControllerSetPlayerIndex(self._open[device], place)
        sdl2.SDL_GameControllerRumble(self._open[device], 0x4000, 0x4000, 150)

    def close(self) -> None:
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
