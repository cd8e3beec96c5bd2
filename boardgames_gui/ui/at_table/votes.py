"""The vote for the next game."""

from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, Translator, listed, sentences
from boardgames_gui.games import CATALOGUE, Entry
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import Button, row, set_tip
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.table.messages import TableStatus, Vote, Voted
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator

_FACE = 28


class _Candidate(Button):
    """A game's emblem, with the faces of its voters along the foot."""

    def __init__(self, entry: Entry, tr: Translator, is_for_host: bool) -> None:
        super().__init__("", picture=entry.emblem, role="picture")
        self.entry, self._tr = entry, tr
        self.faces: list[str] = []
        self._title = (
            Message("Play {game} next.", game=entry.title)
            if is_for_host
            else Message("Vote for {game}.", game=entry.title)
        )
        self.setCheckable(not is_for_host)
        zoomed(self.setIconSize, QSize(42, 42))
        zoomed(self.setFixedSize, 57, 56)

    def show_votes(self, status: TableStatus) -> None:
        voters = status.voters(self.entry.id)
        self.faces = [status.picture_of(member) for member in voters]
        names = listed([status.name_of(member) for member in voters])
        wanted = Message("Wanted by {names}.", names=names) if voters else None
        self.setAccessibleName(self._tr(sentences(self._title, wanted)))
        set_tip(self, self.accessibleName())
        self.setChecked(status.you in voters)
        self.update()

    def nextCheckState(self) -> None:
        """Only the table says who has voted."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = px(_FACE)
        step = min(side, (self.width() - side) // max(1, len(self.faces) - 1))
        with QPainter(self) as painter:
            for place, face in enumerate(self.faces):
                box = QRect(self.width() - side - place * step, self.height() - side, side, side)
                painter.drawPixmap(box, art.pixmap(face, box.size(), self.devicePixelRatioF()))


class Ballot(QWidget):
    """A guest taps a game to vote for it, and the host to set it up. It is empty where nobody can vote."""

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        self._window, self._joined = window, joined
        self.candidates = [_Candidate(entry, window.translator, bool(joined.table)) for entry in CATALOGUE]
        for candidate in self.candidates:
            candidate.clicked.connect(partial(self._choose, candidate.entry.id))
        self.setLayout(row(*self.candidates, spacing=3))
        joined.client.status_changed.connect(self._show)
        self._show()

    @property
    def is_open(self) -> bool:
        return self._joined.client.status.takes_wishes

    def _show(self) -> None:
        for candidate in self.candidates:
            candidate.show_votes(self._joined.client.status)
            candidate.setVisible(self.is_open)
            candidate.setEnabled(self._joined.client.connected)

    def _choose(self, game_id: str, checked: bool = False) -> None:
        client = self._joined.client
        if self._joined.table:
            return self._window.set_up(game_id)
        takes_it_back = Voted(client.status.you, game_id) in client.status.votes
        client.link.send(Vote(None if takes_it_back else game_id))
