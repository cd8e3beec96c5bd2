"""Keys by where they are, and what the user's own keyboard has printed there.

A *place* is named for what a US keyboard has on it: the place "W" is the Z of a French one.
"""

import ctypes
import os
import sys
from ctypes import POINTER, byref, c_uint32, c_void_p

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_SCAN_CODES = {place: code for first, row in _ROWS.items() for code, place in enumerate(row, first)}
_BY_SCAN_CODE = {code: place for place, code in _SCAN_CODES.items()}
_XKB_OFFSET = 8  # X11 and Wayland number the same keys this much higher
_ACCENTS = {0xFE50: 0x60, 0xFE51: 0xB4, 0xFE52: 0x5E, 0xFE53: 0x7E, 0xFE57: 0xA8}  # of X11's dead keys
_LEAVE_DEAD_KEYS_BE = 4
_BY_MAC_CODE = {
    code: place
    for code, place in enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `")
    if place != " "
}


class _Layout(QObject):
    changed = Signal()


LAYOUT = _Layout()
_printed: dict[str, str] = {}  # by place


def is_a_place(name: str) -> bool:
    return name in _SCAN_CODES


def column_of(place: str) -> int:
    """From the left. The arrows and all other named keys count as further right than any letter."""
    return next((row.index(place) for row in _ROWS.values() if is_a_place(place) and place in row), 13)


def character_of(event: QKeyEvent) -> str:
    """Qt's name for what the key types or does; or nothing, if it has none."""
    if event.key() in (0, Qt.Key.Key_unknown) or Qt.Key.Key_Dead_Grave <= event.key() <= Qt.Key.Key_Dead_Horn:
        return ""
    return QKeySequence(Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()).toString()


def place_of(event: QKeyEvent) -> str:
    """Keys that no layout moves, such as the arrows and the number pad, go by their names."""
    match QGuiApplication.platformName():
        case "cocoa":
            place = _BY_MAC_CODE.get(event.nativeVirtualKey())
        case "windows":
            place = _BY_SCAN_CODE.get(event.nativeScanCode())
        case _:
            place = _BY_SCAN_CODE.get(event.nativeScanCode() - _XKB_OFFSET)
    is_on_the_number_pad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
    return place if place and not is_on_the_number_pad else character_of(event)


def printed_on(place: str) -> str:
    """Every layout prints its digits on the top row, even one that needs Shift for them."""
    return place if place.isdigit() else _printed.get(place, place)


def read_layout() -> None:
    """Ask the system what is printed where. Qt cannot say."""
    if sys.platform == "win32":
        user32, typed = ctypes.windll.user32, {}
        for place, code in _SCAN_CODES.items():
            letters, none_held = ctypes.create_unicode_buffer(8), ctypes.create_string_buffer(256)
            user32.ToUnicode(user32.MapVirtualKeyW(code, 1), code, none_held, letters, 8, _LEAVE_DEAD_KEYS_BE)
            typed[place] = ord(letters[0])
    elif QGuiApplication.platformName() in ("xcb", "wayland") and os.environ.get("DISPLAY"):
        typed = _ask_x11()
    else:
        return
    _printed.update({place: _capital(chr(code)) for place, code in typed.items() if code > ord(" ")})


def learn_from(event: QKeyEvent) -> None:
    """A press shows a layout that has been changed, or that could not be read."""
    place, character = place_of(event), character_of(event)
    is_plain = not event.modifiers() and is_a_place(place) and len(character) == 1
    if is_plain and not place.isdigit() and printed_on(place) != character:
        read_layout()
        _printed[place] = character
        LAYOUT.changed.emit()


def _capital(character: str) -> str:
    return character.upper() if len(character.upper()) == 1 else character


def _ask_x11() -> dict[str, int]:
    xcb, xkb = ctypes.CDLL("libxcb.so.1"), ctypes.CDLL("libxkbcommon-x11.so.0")
    for makes_one in (
        xcb.xcb_connect,
        xkb.xkb_context_new,
        xkb.xkb_x11_keymap_new_from_device,
        xkb.xkb_x11_state_new_from_device,
    ):
        makes_one.restype = c_void_p
    connection, typed = c_void_p(xcb.xcb_connect(None, None)), {}
    if not xcb.xcb_connection_has_error(connection) and xkb.xkb_x11_setup_xkb_extension(
        connection, 1, 0, 0, None, None, None, None
    ):
        context = c_void_p(xkb.xkb_context_new(1))  # with no files of its own to look in
        device = xkb.xkb_x11_get_core_keyboard_device_id(connection)
        keymap = c_void_p(xkb.xkb_x11_keymap_new_from_device(context, connection, device, 0))
        state = c_void_p((keymap and xkb.xkb_x11_state_new_from_device(keymap, connection, device)) or None)
        for place, code in _SCAN_CODES.items() if state else ():
            key, symbols = code + _XKB_OFFSET, POINTER(c_uint32)()
            layout = xkb.xkb_state_key_get_layout(state, key)
            if xkb.xkb_keymap_key_get_syms_by_level(keymap, key, layout, 0, byref(symbols)):
                typed[place] = _ACCENTS.get(symbols[0]) or xkb.xkb_keysym_to_utf32(symbols[0])
        xkb.xkb_state_unref(state)
        xkb.xkb_keymap_unref(keymap)
        xkb.xkb_context_unref(context)
    xcb.xcb_disconnect(connection)
    return typed
