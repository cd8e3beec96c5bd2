"""The settings page. Every change holds at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox

from boardgames_gui.core.keys import Key
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.settings import AT
from boardgames_gui.games import all_games
from boardgames_gui.stage import keyboard, keys
from boardgames_gui.stage.fields import Choice, Slider, Switch, scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Picture,
    Text,
    column,
    fill,
    panel,
    row,
    without_mnemonics,
)
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.voice_settings import VoiceSettings

_PACES = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "instant": Message("Instant"),
}
_TEXT_SIZES = {
    None: Message("Text as on the desktop"),
    85: Message("Small text"),
    100: Message("Normal text"),
    115: Message("Large text"),
    135: Message("Largest text"),
}
_EVERY_GAME = (*keys.BOARD_KEYS, *keys.WINDOW_KEYS)


class KeyButton(Button):
    """Press it, then press the key that you want."""

    picked = Signal(str)

    def __init__(self, key: Key, tr: Translator) -> None:
        super().__init__(tr("Key for: {command}", command=key.title))
        self._tr = tr
        self.setCheckable(True)
        zoomed(self.setFixedWidth, 170)
        self._label = ""
        self.toggled.connect(lambda: self.show_key(self._label))

    def show_key(self, label: str) -> None:
        self._label = label
        self.setText(self._tr("Press a key…") if self.isChecked() else without_mnemonics(label))
        self.setAccessibleDescription(label)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isChecked():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.setChecked(False)
        elif (name := keys.name_of(event)) and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35:
            self.setChecked(False)
            self.picked.emit(name)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)


class SettingsPage(Page):
    largest = 1160, 800

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._settings = window, window.settings
        self._settings.catch_up()
        now = self._settings.now
        self.volume = Slider(tr("Volume"))
        self.volume.setMaximum(100)
        self.volume.setValue(now.volume)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.valueChanged.connect(self._set_volume)
        self.pace = Choice(
            tr("Pace of bots"), {pace: tr(title) for pace, title in _PACES.items()}, self._set_pace
        )
        self.pace.value = window.pace
        sizes = {size: tr(title) for size, title in _TEXT_SIZES.items()}
        self.text_size = Choice(tr("Text size"), sizes, self._set_text_size)
        self.text_size.value = now.text_size
        self.voice = VoiceSettings(window.props)
        self.listen(window.props.narrator.changed, self.voice.refresh)
        general = column(
            _heading("common/sound", tr("Sound")),
            self.volume,
            self._switch(tr("Mute"), "muted"),
            self.voice,
            _heading("common/eye", tr("Screen")),
            self.text_size,
            self._switch(tr("Reduced motion"), "reduced_motion"),
            self._switch(tr("Full screen"), "full_screen"),
            _heading("common/bot", tr("Pace of bots")),
            self.pace,
            self._switch(tr("Battle dice roll by themselves"), "dice_roll_themselves"),
            STRETCH,
        )

        self._groups: list[tuple[Message, Sequence[Key]]] = [(Message("Every game"), _EVERY_GAME)]
        self._groups += [(game.title, game.keys) for game in all_games() if game.keys]
        self.key_buttons: dict[Key, KeyButton] = {}
        listing = column(spacing=4)
        for title, group in self._groups:
            fill(listing, Line(tr(title), "strong"), *map(self._key_row, group))
        listing.addStretch()
        reset = Button(tr("Back to the usual keys"), self._reset_keys, "common/again")
        key_panel = column(_heading("common/keys", tr("Keys")), scrolling(listing), reset, margin=18)
        self._back = Button(tr("Back"), window.back, "common/back")
        people = Button(tr("The family’s own helps"), window.show_people, "common/family")
        middle = row(panel(column(scrolling(general), margin=18)), panel(key_panel), spacing=16)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        self.lay_out(column(Line(tr("Settings"), "title"), middle, row(self._back, STRETCH, people)))
        keyboard.read_layout()
        self.listen(keyboard.LAYOUT.changed, self._show_keys)
        self._show_keys()

    def arrive(self) -> None:
        self._back.setFocus()

    def go_back(self) -> None:
        self._window.back()

    def _switch(self, title: str, setting: str) -> QCheckBox:
        box = Switch(title, getattr(self._settings.now, setting))
        box.clicked.connect(lambda on: self._settings.change(**{setting: on}))
        return box

    def _key_row(self, key: Key) -> QBoxLayout:
        button = self.key_buttons[key] = KeyButton(key, self._tr)
        button.picked.connect(partial(self._pick, key))
        line = row(Text(self._tr(key.title)), button)
        line.setStretch(0, 1)
        return line

    def _set_volume(self, volume: int) -> None:
        self._settings.change(volume=volume)
        self._window.props.sounds.play("gain")

    def _set_text_size(self) -> None:
        self._settings.change(text_size=self.text_size.value)

    def _set_pace(self) -> None:
        self._window.set_pace(self.pace.value)

    def _pick(self, key: Key, name: str) -> None:
        """A key that did something else in the same game swaps with it, so that each action keeps one."""
        self._settings.catch_up()
        now = self._settings.now
        groups: list[Sequence[Key]] = [g for _, g in self._groups if key in g or key in _EVERY_GAME]
        others = {other for group in (*groups, _EVERY_GAME) for other in group} - {key}
        rivals = [other for other in others if keys.name_for(other, now) in (name, keys.printed_for(name))]
        names = {other.id: keys.name_for(key, now) for other in rivals} | {key.id: name}
        places = {key_id: place for key_id, place in now.places.items() if key_id not in names}
        places |= {key_id: new.removeprefix(AT) for key_id, new in names.items() if new.startswith(AT)}
        self._set_keys(now.keys | {key_id: keys.printed_for(new) for key_id, new in names.items()}, places)
        for other in rivals:
            self._window.tell(
                Message(
                    "“{command}” had that key, and now has {key}.",
                    command=other.title,
                    key=keys.label(key, now),
                )
            )

    def _reset_keys(self) -> None:
        self._settings.catch_up()
        self._set_keys({}, {})

    def _set_keys(self, characters: dict[str, str], places: dict[str, str]) -> None:
        self._settings.change(keys=characters, places=places)
        self._show_keys()

    def _show_keys(self) -> None:
        for key, button in self.key_buttons.items():
            button.show_key(self._tr(keys.label(key, self._settings.now)))


def _heading(picture: str, title: str) -> QBoxLayout:
    return row(Picture(picture, 40), Line(title, "heading"), STRETCH)
