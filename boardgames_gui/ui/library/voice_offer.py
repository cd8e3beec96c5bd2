"""Asks whether the narrator should speak, until that is answered. Play does not wait for it."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.speech import Cue
from boardgames_gui.stage.widgets import Button, Picture, Text, column, row, set_role
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.navigator import Navigator

_ASKING = Message("Hello! Shall I read everything to you? Press the green tick for yes.")


class VoiceOffer(QFrame):
    """It shows only once a voice has been found."""

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        set_role(self, "parchment")
        tr = window.translator
        self._window, self._narrator = window, window.props.narrator
        yes = Button(tr("Yes, please"), partial(self._answer, True), "common/tick")
        no = Button(tr("No, thank you"), partial(self._answer, False), "common/quiet", "picture")
        for button in (yes, no):
            zoomed(button.setIconSize, QSize(36, 36))
            zoomed(button.setMinimumSize, 64, 54)
        self._answers = row(yes, no, spacing=8)
        self._answers.setStretch(0, 1)
        asking = row(Picture("common/parrot", 88), Text(tr("Shall I read everything aloud?"), "strong"))
        asking.setStretch(1, 1)
        self.parts = column(asking, self._answers, margin=10, spacing=6)
        self.setLayout(self.parts)
        self.hide()

    def follow(self) -> None:
        """Call this whenever the narrator has changed."""
        narrator, remembered = self._narrator, self._window.remembered
        is_open = self._window.settings.now.voice is None
        self.setVisible(is_open and narrator.has_voice)
        if self.isVisible() and VoiceOffer not in remembered:  # aloud, once a run
            remembered[VoiceOffer] = True
            narrator.read(self._window.translator(_ASKING))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._narrator.read(self._window.translator(_ASKING))

    def _answer(self, is_wanted: bool) -> None:
        window = self._window
        window.page.arrive()  # the keys go back to the covers
        self._narrator.hush()
        window.settings.change(voice=is_wanted)
        if is_wanted:
            self._narrator.say(
                window.translator("Good! Point at a picture, and I will tell you what it is."), Cue.PROMPT
            )
        else:
            window.tell(Message("The voice can be turned on in Settings."))
