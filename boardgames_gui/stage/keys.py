"""The keys that every game shares, and matching key presses to the user's choices."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from boardgames_gui.core.keys import Key
from boardgames_gui.core.sentences import Message, in_context, verbatim
from boardgames_gui.core.settings import Choices

LEFT = Key("left", Message("Look left"), "Left")
RIGHT = Key("right", Message("Look right"), "Right")
UP = Key("up", Message("Look up"), "Up")
DOWN = Key("down", Message("Look down"), "Down")
CHOOSE = Key("choose", Message("Choose"), "Return")
POINT = Key("point", Message("Point, at a network table"), ".")
HINT = Key("hint", Message("Hint"), "H")
PAUSE = Key("pause", Message("Pause"), "P")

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
    if event.key() in (0, Qt.Key.Key_unknown, Qt.Key.Key_Shift, Qt.Key.Key_CapsLock, Qt.Key.Key_AltGr):
        return None
    return QKeySequence(Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()).toString()


def pressed(event: QKeyEvent, keys: Iterable[Key], choices: Choices) -> Key | None:
    name = name_of(event)
    return next((key for key in keys if choices.key(key) == name), None)


def pressed_on_a_board(event: QKeyEvent, keys: Iterable[Key], choices: Choices) -> Key | None:
    """One of `keys`, or Choose. Space chooses too, unless it is one of those."""
    key = pressed(event, (*keys, CHOOSE), choices)
    return CHOOSE if not key and event.key() == Qt.Key.Key_Space else key


def label(key: Key, choices: Choices) -> Message:
    """What is printed on it."""
    name = choices.key(key)
    return _NAMED.get(name) or verbatim(_SHORT.get(name, name))
