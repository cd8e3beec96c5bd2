"""Shows a guest to the prize-giving when the host starts it."""

from PySide6.QtCore import QObject

from boardgames_gui.core.sentences import Message
from boardgames_gui.ui.evening.prize_page import hold_prize_giving
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator


class Usher(QObject):
    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__(joined)
        self._window, self._client = window, joined.client
        self._was_over = window.tonight.evening.over
        if not joined.table:
            joined.client.status_changed.connect(self._follow)

    def _follow(self) -> None:
        window, status = self._window, self._client.status
        is_over = bool(status.evening and status.evening.over)
        has_ended, self._was_over = is_over and not self._was_over, is_over
        if has_ended and status.match and not self._client.outcome:  # nobody is taken from a game
            window.tell(Message("The host is giving the prizes."), (Message("Watch"), self._show_prizes))
        elif has_ended:
            self._show_prizes()

    def _show_prizes(self) -> None:
        hold_prize_giving(self._window)
