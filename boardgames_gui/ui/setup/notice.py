"""Says what a choice has changed, just above the picture of it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.widgets import Picture, Text, column, row, set_role
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.setup.plan import Note

_TALLEST = 116


class Notice(QFrame):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        set_role(self, "parchment")
        self._tr = tr
        self._picture, self.words = Picture(None, 42), Text()
        line = row(self._picture, scrolling(column(self.words)), margin=6)
        line.setStretch(1, 1)
        self.setLayout(line)
        zoomed(self.setMaximumHeight, _TALLEST)

    def show_notes(self, notes: Sequence[Note], warnings: Sequence[Message]) -> None:
        """`warnings` are of what is ignored in a file."""
        changes = " ".join(self._tr(note.text) for note in notes)
        self.words.setText("\n".join(filter(None, (changes, *map(self._tr, warnings)))))
        self._picture.show_picture(next((note.picture for note in notes if note.picture), "common/oops"))
        self.setVisible(bool(notes or warnings))
