"""The window's place at one table, for as long as the party stays together."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import Hosting, read_save
from boardgames_gui.games import find_game
from boardgames_gui.table.client import Client
from boardgames_gui.table.link import Link, LocalLink
from boardgames_gui.table.messages import Pause, Said
from boardgames_gui.table.table import Table
from boardgames_gui.ui.at_table.page import TablePage

if TYPE_CHECKING:
    from boardgames_gui.net.host import Host
    from boardgames_gui.ui.window import Window

_CHAT_KEPT = 100
_WHY_IT_ENDED = "why the last table ended"


class JoinedTable(QObject):
    """`table` is None for a guest, and `host` is None unless this window's table is open to the network."""

    def __init__(self, window: "Window", link: Link, table: Table | None = None) -> None:
        super().__init__()
        self.window = window
        self.table = table
        self.host: Host | None = None
        self.client = Client(link, find_game)
        self.chat: list[Said] = []
        self.aids_used: dict[str, set[str]] = {}  # in each match
        self._showing: str | None = None
        self._knocks = 0
        self.client.status_changed.connect(self._follow_status)
        self.client.heard.connect(self._remember)
        self.client.noticed.connect(window.tell)
        self.client.ended.connect(self._ended)
        if table:
            table.autosaver.trouble.connect(window.complain)

    @classmethod
    def play(cls, window: "Window", offer: Offer, chairs: Sequence[Chair]) -> None:
        table = Table(offer, chairs, window.pace)
        joined = cls(window, LocalLink(table), table)
        joined._begin(start=True)

    @classmethod
    def open_lobby(
        cls, window: "Window", offer: Offer, chairs: Sequence[Chair], open_table: "Callable[[Table], Host]"
    ) -> None:
        table = Table(offer, chairs, window.pace)
        joined = cls(window, LocalLink(table), table)
        joined._watch_host(open_table(table))
        joined._begin(start=False)

    @classmethod
    def resume(cls, window: "Window", path: Path, to_host: bool) -> None:
        """Raises BadFile."""
        read_save(path, find_game)
        window.leave_table(
            for_good=True
        )  # it may be this very game, whose file and port must first come free
        saved = read_save(path, find_game)
        table = Table.resume(saved, path, window.pace)
        joined = cls(window, LocalLink(table), table)
        if saved.hosting:
            joined._open_to_network(saved.hosting)
        elif to_host and joined._open_to_network():
            table.wait_for_guests()
        joined._begin(start=not (to_host and joined.host))

    def share(self) -> None:
        """Open a game that is under way at this machine to the network."""
        if self.table and self._open_to_network():
            self.table.wait_for_guests()

    def look_away(self) -> bool:
        """Pause while nobody here can see the board, unless others can play on. Returns whether it did."""
        client, status = self.client, self.client.status
        needed_here = bool(status.seats) and client.game.real_time
        if not status.match or status.paused or client.outcome or (status.shared and not needed_here):
            return False
        client.link.send(Pause(True))
        return True

    @property
    def cost_of_leaving(self) -> str | None:
        """What leaving would do to the other people at the table, if anything."""
        status = self.client.status
        if self.client.outcome or not any(
            member.connected and member.id != status.you for member in status.members
        ):
            return None
        if self.table:
            saved = status.match and not self.table.autosaver.failure
            return "Leaving closes the table for everyone." + (" The game stays saved." if saved else "")
        return "Leaving gives up your seat." if status.match and status.seats else None

    def show_table(self, afresh: bool = False) -> None:
        status = self.client.status
        if afresh or status.match != self._showing:
            self._showing = status.match
            if status.match:
                from boardgames_gui.ui.play.page import PlayPage

                self.window.turn_to(PlayPage(self))
            else:
                from boardgames_gui.ui.lobby.page import LobbyPage

                self.window.turn_to(LobbyPage(self))

    def close(self, for_good: bool) -> None:
        self.client.blockSignals(True)
        if self.table:
            self.table.close()
        if self.host:
            self.host.close()
        self.client.link.close(for_good or self.client.outcome is not None)
        # The signal that led here may still be on its way out of any of these.
        for part in (self.host, self.table, self.client.link, self.client):
            if part:
                part.setParent(self)
        self.setParent(self.window)
        self.deleteLater()

    def _begin(self, start: bool) -> None:
        assert self.table
        self.client.blockSignals(True)  # so that no lobby flashes up
        self.client.link.open()
        if start:
            self.table.start()
        self.client.blockSignals(False)
        self._follow_status()

    def _open_to_network(self, reopen: Hosting | None = None) -> bool:
        from boardgames_gui.net.host import CannotHost, Host

        assert self.table
        try:
            self._watch_host(Host(self.table, reopen=reopen))
        except (CannotHost, BadOption) as error:
            self.window.complain(error)
        return self.host is not None

    def _watch_host(self, host: "Host") -> None:
        self.host = host
        host.knocks_changed.connect(self._knocked, Qt.ConnectionType.QueuedConnection)
        host.guessing.connect(lambda: self.window.tell("Someone on this network keeps trying wrong codes."))

    def _knocked(self) -> None:
        host, page = self.host, self.window.page
        knocks = host.knocks if host else []
        if host and len(knocks) > self._knocks:
            self.window.props.sounds.play("knock")
            if not (isinstance(page, TablePage) and page.alerts.isVisible()):
                let_in = partial(host.answer, knocks[-1], True)
                self.window.toast.say(
                    f"{knocks[-1].name} is knocking.", remedy=("Let in", let_in), dismiss="Later"
                )
        self._knocks = len(knocks)

    def _follow_status(self) -> None:
        if self.window.joined is not self:
            self.window.leave_table(for_good=True)
            self.window.joined = self
            if not self.table:
                self.window.toast.withdraw(self.window.remembered.pop(_WHY_IT_ENDED, ""))
            self.show_table(afresh=True)
        elif isinstance(self.window.page, TablePage):
            self.show_table()

    def _remember(self, news: object) -> None:
        if isinstance(news, Said):
            self.chat = [*self.chat[-_CHAT_KEPT:], news]

    def _ended(self, why: str) -> None:
        if self.window.joined is self:
            self.window.leave_table(for_good=False)
            self.window.library()
            self.window.complain(why)
            self.window.remembered[_WHY_IT_ENDED] = why
