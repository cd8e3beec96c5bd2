"""Tells the whole table what help its little ones get, in set-up and in the lobby alike."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.sentences import Message, Translator, listed, sentences
from boardgames_gui.core.text import shortened
from boardgames_gui.stage.widgets import Picture, Text, column, row, set_role


class LittleNote(QFrame):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        set_role(self, "parchment")
        self._tr = tr
        self._picture, self._heading, self._about = Picture(None, 44), Text(role="strong"), Text(role="small")
        self.words = ""  # all of them, for the narrator
        self.setLayout(line := row(self._picture, column(self._heading, self._about, spacing=0), margin=6))
        line.setStretch(1, 1)
        self.hide()

    def show_for(self, game: AnyGame, chairs: Sequence[Chair], is_gentle: bool = False) -> None:
        names = [shortened(chair.label) for chair in chairs if chair.is_little and not chair.bot]
        self.words = ""
        if names and (help := game.little):
            heading = Message("{help}, for {names}", help=help.title, names=listed(names))
            about = sentences(help.about, Message("The game is set to be easy, too.") if is_gentle else None)
            self._picture.show_picture(help.picture)
            self._heading.setText(self._tr(heading))
            self._about.setText(self._tr(about))
            self.words = self._tr("{heading}. {about}", heading=heading, about=about)
        self.setVisible(bool(self.words))
