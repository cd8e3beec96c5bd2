"""Has the narrator read the book, a passage at a time."""

from PySide6.QtCore import QObject, QRectF, Signal

from boardgames_gui.games.mice_and_mystics.storybook.open_book import OpenBook
from boardgames_gui.stage.narrator import Narrator


class Reading(QObject):
    changed = Signal()

    def __init__(self, book: OpenBook, narrator: Narrator) -> None:
        super().__init__(book)
        self._book, self._narrator = book, narrator
        self.is_on = self.turns_pages = False
        self._to_come: list[tuple[int, QRectF, str]] = []
        book.turned.connect(self._follow_a_turn)
        narrator.fell_silent.connect(self._go_on)

    def start(self, turns_pages: bool) -> None:
        """At the top of what lies open."""
        self.is_on, self.turns_pages = True, turns_pages
        book = self._book
        self._to_come = [(leaf, *speech) for leaf in book.shown for speech in book.leaves[leaf].speeches]
        self.changed.emit()
        self._go_on()

    def stop(self) -> None:
        if self.is_on:
            self.is_on = self.turns_pages = False
            self._narrator.hush()
            self._book.light(None)
            self.changed.emit()

    def _follow_a_turn(self) -> None:
        """Whoever reads on goes along, unless it is back to the contents."""
        if self.turns_pages and self._book.leaves[self._book.shown.start].chapter:
            self.start(turns_pages=True)
        else:
            self.stop()

    def _go_on(self) -> None:
        if not self.is_on:
            return
        if self._to_come:
            leaf, place, words = self._to_come.pop(0)
            self._book.light((leaf, place))
            self._narrator.read(words)
            if not self._narrator.is_speaking:  # the voice has gone, or the sound is off
                self.stop()
        elif self.turns_pages and self._book.can_turn(1):
            self._book.turn(1)
        else:
            self.stop()
