"""The games that the party has left unfinished."""

from functools import partial

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.widgets import Text, clear, column, fill, picture_tile
from boardgames_gui.table.messages import TableStatus, Unfinished
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator


class SetAsideList(QWidget):
    """The host taps one to go on with it."""

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        self._window, self._table = window, joined.table
        self._shown: tuple[Unfinished, ...] = ()
        self._list = column(spacing=6)
        self.setLayout(self._list)
        self.hide()

    def show_status(self, status: TableStatus) -> None:
        if status.set_aside == self._shown:
            return
        self._shown, tr = status.set_aside, self._window.translator
        entries = {entry.id: entry for entry in CATALOGUE}
        clear(self._list)
        known = [game for game in self._shown if game.game in entries]
        if self._table:
            moves = {aside.match.id: aside.match.actions for aside in self._table.set_aside}
            for game in known:
                entry, take_up = entries[game.game], partial(self._take_up, game.match)
                about = counted(
                    "{game}, after {count} move",
                    "{game}, after {count} moves",
                    moves.get(game.match, 0),
                    game=entry.title,
                )
                fill(self._list, picture_tile(entry.emblem, tr("Continue"), tr(about), take_up, wrap=True))
        else:
            for title in dict.fromkeys(entries[game.game].title for game in known):
                fill(self._list, Text(tr("{game} is saved for later.", game=title), "notice"))
        self.setVisible(bool(self._shown))

    def _take_up(self, match: str) -> None:
        assert self._table
        for aside in [aside for aside in self._table.set_aside if aside.match.id == match]:
            if may_go_on(self._window):
                self._table.take_up(aside)
                if waiting := [player.label for player in self._table.party.in_line]:
                    self._window.tell(Message("This game has no seat for {who}.", who=listed(waiting)))
