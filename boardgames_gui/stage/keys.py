"""The keys that every game shares, and matching key presses to the user's choices."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from boardgames_gui.core.keys import Key, PadButton
from boardgames_gui.core.sentences import Message, in_context, verbatim
from boardgames_gui.core.settings import AT, Choices
from boardgames_gui.stage import keyboard

LEFT = Key("left", Message("Look left"), "Left", button=PadButton.LEFT)
RIGHT = Key("right", Message("Look right"), "Right", button=PadButton.RIGHT)
UP = Key("up", Message("Look up"), "Up", button=PadButton.UP)
DOWN = Key("down", Message("Look down"), "Down", button=PadButton.DOWN)
CHOOSE = Key("choose", Message("Choose"), "Return", button=PadButton.A)
POINT = Key("point", Message("Point, at a network table"), ".")
HINT = Key("hint", Message("Hint"), "H", button=PadButton.BACK)
PAUSE = Key("pause", Message("Pause"), "P", button=PadButton.START)

BOARD_KEYS = (LEFT, RIGHT, UP, DOWN, CHOOSE, POINT)
WINDOW_KEYS = (HINT, PAUSE)

_SHORT = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_NAMED = {
    "Return": in_context("key", "Enter"),
    "Space": in_context("key", "Space"),
    "Backspace": in_context("key", "Backspace"),
    "Del": in_context("key", "Del"),
    "Ins": in_context("key", "Ins"),
    "Home": in_context("key", "Home"),
    "End": in_context("key", "End"),
    "PgUp": in_context("key", "PgUp"),
    "PgDown": in_context("key", "PgDown"),
}


def name_of(event: QKeyEvent) -> str | None:
    """The name under which a press is kept in the settings. Chords belong to the menus, and have none."""
    modifier = Qt.KeyboardModifier
    if event.modifiers() & (modifier.ControlModifier | modifier.AltModifier | modifier.MetaModifier):
        return None
    if event.key() in (Qt.Key.Key_Shift, Qt.Key.Key_CapsLock, Qt.Key.Key_AltGr):
        return None
    place = keyboard.place_of(event)
    return AT + place if place else None


def name_for(key: Key, choices: Choices) -> str:
    """A usual key whose place has gone to a letter that was chosen in 1.0 stays on its own letter."""
    there = keyboard.printed_on(key.default)
    if key.id not in choices.keys and there != key.default:
        games = ("", _game_of(key.id))
        for other, character in choices.keys.items():
            if character == there and other not in choices.places and _game_of(other) in games:
                return key.default
    return choices.key(key)


def _game_of(key_id: str) -> str:
    return key_id.partition(".")[0] if "." in key_id else ""


def pressed(event: QKeyEvent, keys: Iterable[Key], choices: Choices) -> Key | None:
    """A character that the user chose goes before a key that only happens to be in its place."""
    if not (name := name_of(event)):
        return None
    chosen = {name_for(key, choices): key for key in reversed(list(keys))}
    return chosen.get(keyboard.character_of(event)) or chosen.get(name)


def pressed_on_a_board(event: QKeyEvent, keys: Iterable[Key], choices: Choices) -> Key | None:
    """One of `keys`, or Choose. Space chooses too, unless it is one of those."""
    key = pressed(event, (*keys, CHOOSE), choices)
    return CHOOSE if not key and event.key() == Qt.Key.Key_Space else key


def printed(key: Key, choices: Choices) -> str:
    return printed_for(name_for(key, choices))


def printed_for(name: str) -> str:
    """What the user's keyboard has on a key that the settings name, or else Qt's name for it."""
    return keyboard.printed_on(name.removeprefix(AT)) if name.startswith(AT) else name


def label(key: Key, choices: Choices) -> Message:
    name = printed(key, choices)
    return _NAMED.get(name) or verbatim(_SHORT.get(name, name))


def how_far_right(key: Key, choices: Choices) -> int:
    return keyboard.column_of(choices.key(key).removeprefix(AT))
