"""The rulebook in the middle of a match, which waits while it is read."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.stage.props import Props
from boardgames_gui.ui.help.rulebook import Rulebook
from boardgames_gui.ui.joined_table import JoinedTable


class RulesBreak(QObject):
    began = Signal()
    ended = Signal()

    def __init__(self, page: QWidget, joined: JoinedTable, props: Props) -> None:
        super().__init__(page)
        self._page, self._joined, self._props = page, joined, props
        self._has_paused = False
        self.rulebook: Rulebook | None = None  # until it is first asked for

    @property
    def is_open(self) -> bool:
        return self.rulebook is not None and not self.rulebook.isHidden()

    def toggle(self) -> None:
        if not self.rulebook:
            self.rulebook = Rulebook(self._page, self._joined.client.game, self._props)
            self.rulebook.closed.connect(self._closed)
        if self.is_open:
            return self.rulebook.hide()
        self.rulebook.show()
        self._has_paused = self._joined.look_away()
        self.rulebook.raise_()
        self.began.emit()

    def _closed(self) -> None:
        if self._has_paused:
            self._joined.look_back()
        self.ended.emit()
