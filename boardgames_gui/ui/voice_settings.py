"""The narrator's part of the settings page: its switch, a way to hear it, and how to get a voice."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames_gui import system_libraries
from boardgames_gui.core.sentences import Message, lines, verbatim
from boardgames_gui.stage.fields import Switch
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.voice import Presence
from boardgames_gui.stage.widgets import STRETCH, Button, Text, column, row

_SAMPLE = Message("Hello! I will tell you whose turn it is, and what to do.")


def how_to_get_a_voice(platform: str) -> Message:
    if platform == "win32":
        how = Message("In Windows’ Settings, open Time & language, then Speech, and add an English voice.")
    elif platform == "darwin":
        how = Message(
            "In System Settings, open Accessibility, then Spoken Content, and add an English system voice."
        )
    elif command := system_libraries.install_command(system_libraries.FOR_A_VOICE):
        how = lines(Message("This installs one:"), verbatim(" ".join(["sudo", *command])))
    else:
        how = Message("Install Speech Dispatcher and eSpeak NG.")
    return lines(Message("This computer has no voice for this language."), how)


class VoiceSettings(QWidget):
    def __init__(self, props: Props) -> None:
        super().__init__()
        self._props, self._narrator, tr = props, props.narrator, props.tr
        self.switch = Switch(tr("Read everything aloud"))
        self.switch.clicked.connect(self._turn)
        self._hear = Button(tr("Hear it"), self._give_a_sample, "common/parrot")
        self._look = Button(tr("Look again"), self._look_again, "common/again")
        self.note = Text(role="notice")
        self.note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)  # it may be a command
        self.note.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._has_looked_again = False
        self.setLayout(
            column(row(self.switch, STRETCH, self._hear, self._look, spacing=0), self.note, spacing=6)
        )
        self._narrator.wake()
        self.refresh()

    def refresh(self) -> None:
        narrator, presence = self._narrator, self._narrator.voice.presence
        had_the_keys = self._look.hasFocus()
        note = self._trouble(presence)
        self.switch.setChecked(bool(self._props.choices.voice))
        self.note.setText(self._props.tr(note))
        self.note.setVisible(note is not None)
        is_there = narrator.has_voice or (presence is Presence.SOUGHT and not self._has_looked_again)
        self._hear.setVisible(is_there)
        self._hear.setEnabled(not narrator.is_muted)
        self._look.setVisible(not is_there)
        if had_the_keys and is_there:
            self.switch.setFocus()
        if self._has_looked_again and narrator.has_voice:
            self._has_looked_again = False
            self._give_a_sample()

    def _trouble(self, presence: Presence) -> Message | None:
        if presence is Presence.MISSING:
            return how_to_get_a_voice(sys.platform)
        if presence is Presence.SCREEN_READER:
            return Message("A screen reader is running, so the voice leaves the talking to it.")
        if presence is Presence.SOUGHT and self._has_looked_again:
            return Message("Looking for a voice…")
        if self._narrator.is_muted and self._props.choices.voice:
            return Message("The voice is silent while the sound is off.")
        return None

    def _turn(self, on: bool) -> None:
        self._props.settings.change(voice=on)
        if on:
            self._give_a_sample()

    def _give_a_sample(self) -> None:
        self._narrator.read(self._props.tr(_SAMPLE))

    def _look_again(self) -> None:
        self._has_looked_again = True
        self._narrator.voice.seek()
