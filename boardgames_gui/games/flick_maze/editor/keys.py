"""Takes key presses to the editor's actions. Qt's shortcuts go by character, and these keys go by place."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from boardgames_gui.core.keys import Key
from boardgames_gui.core.router import REPEAT_MS
from boardgames_gui.stage import keyboard, keys
from boardgames_gui.stage.props import Props

Standard = QKeySequence.StandardKey

_Modifier = Qt.KeyboardModifier
_PREFIXES = {
    _Modifier.MetaModifier: "Meta+",
    _Modifier.ControlModifier: "Ctrl+",
    _Modifier.AltModifier: "Alt+",
}
_SHIFT = "Shift+"
_HOLD_MS = 8 * REPEAT_MS  # as in play, so that a tap is one step


class EditorKeys(QObject):
    """An action's shortcuts only show its keys in the menus. The page hands every press to `press`."""

    renamed = Signal()  # the keyboard has another layout

    def __init__(self, owner: QObject, props: Props) -> None:
        super().__init__(owner)
        self._props = props
        self._own: dict[QAction, Sequence[str | Standard]] = {}
        self._players: dict[Key, QAction] = {}
        self._held: Key | None = None
        self._repeating = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._repeating.timeout.connect(self._repeat)
        keyboard.read_layout()

    def give(self, action: QAction, *names: str | Standard) -> None:
        """Letters and digits name places, unless they are in a chord."""
        self._own[action] = names
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setShortcuts(self._shown(action))

    def lend(self, action: QAction, key: Key) -> None:
        """A player's key, as the settings have it. One whose action repeats can be held."""
        self._players[key] = action
        action.setShortcuts(self._shown(action))

    def action_for(self, name: str) -> QAction | None:
        """The one that this key would trigger just now."""
        wanted = QKeySequence(name)
        enabled = (action for action in self._own if action.isEnabled())
        return next((a for a in enabled if any(wanted in _sequences(key) for key in self._own[a])), None)

    def press(self, event: QKeyEvent) -> bool:
        """Whether it was one of the editor's keys."""
        keyboard.learn_from(event)
        self._follow_layout()
        action = next(filter(None, map(self.action_for, _names_of(event))), None)
        key = self._players_key(event)
        if key and (action is None or action in self._players.values()):
            action = self._players[key]
            if action.autoRepeat():
                return self._hold(key, event.isAutoRepeat())
        if action and (action.autoRepeat() or not event.isAutoRepeat()):
            action.trigger()
        return action is not None

    def release(self, event: QKeyEvent) -> None:
        is_a_chord = not keys.name_of(event) and event.key() != Qt.Key.Key_Shift  # it hides what was let go
        if not event.isAutoRepeat() and (is_a_chord or self._players_key(event) == self._held):
            self.let_go()

    def let_go(self) -> None:
        self._held = None
        self._repeating.stop()

    def _players_key(self, event: QKeyEvent) -> Key | None:
        usable = [key for key, action in self._players.items() if action.isEnabled()]
        return keys.pressed(event, usable, self._props.choices)

    def _hold(self, key: Key, is_a_repeat: bool) -> bool:
        """The keyboard's own repeats would stop at the tap of any other key."""
        if key != self._held or not is_a_repeat:
            self._held = key
            self._repeating.start(REPEAT_MS if is_a_repeat else _HOLD_MS)
            self._players[key].trigger()
        return True

    def _repeat(self) -> None:
        if self._held and self._players[self._held].isEnabled():
            self._repeating.setInterval(REPEAT_MS)
            self._players[self._held].trigger()
        else:
            self.let_go()

    def _shown(self, action: QAction) -> list[QKeySequence]:
        lent = [keys.printed(key, self._props.choices) for key, its in self._players.items() if its is action]
        lent += [_SHIFT + name for name in lent if name.isalpha()]  # for finer steps
        return [
            sequence for key in (*lent, *map(_printed, self._own[action])) for sequence in _sequences(key)
        ]

    def _follow_layout(self) -> None:
        if outdated := [action for action in self._own if action.shortcuts() != self._shown(action)]:
            for action in outdated:
                action.setShortcuts(self._shown(action))
            self.renamed.emit()


def _names_of(event: QKeyEvent) -> Iterator[str]:
    """What the press may mean, the likeliest first. A chord such as Ctrl+A goes by its letter."""
    held = "".join(prefix for modifier, prefix in _PREFIXES.items() if event.modifiers() & modifier)
    shift = _SHIFT if event.modifiers() & _Modifier.ShiftModifier else ""
    place, character = keyboard.place_of(event), keyboard.character_of(event)
    if not held:
        yield shift + place
    yield held + shift + character
    if len(character) == 1 and not character.isalpha():
        yield held + character  # it may need Shift to be typed at all
    if place.isdigit():
        yield held + shift + place


def _printed(key: str | Standard) -> str | Standard:
    if isinstance(key, str) and keyboard.is_a_place(place := key.removeprefix(_SHIFT)):
        return key.removesuffix(place) + keyboard.printed_on(place)
    return key


def _sequences(key: str | Standard) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
