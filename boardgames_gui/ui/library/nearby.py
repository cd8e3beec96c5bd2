"""The library's list of tables on this network, and the way back to a seat at one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import Message, counted, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.core.ticket import Ticket
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.net.addresses import Address, confinement
from boardgames_gui.net.discovery import Finder, Found
from boardgames_gui.net.messages import PROTOCOL, Announcement, who_must_update
from boardgames_gui.net.wallet import spare_tickets
from boardgames_gui.stage.widgets import STRETCH, Button, Text, clear, column, fill, picture_tile, row
from boardgames_gui.table.messages import THE_HOST, believed
from boardgames_gui.ui.navigator import Navigator

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable

_LAID_OUT_MS = 100
NONE_FOUND = Message(
    "No tables found. If someone is hosting, check that both computers are on the same network, "
    "that neither is on a guest Wi-Fi, and that the host's firewall lets Boardgames in."
)


class Nearby(QWidget):
    def __init__(self, window: Navigator, just_started: bool) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window = window
        self._tickets = spare_tickets()
        self._returning: JoinedTable | None = None
        self._tried: set[Address] = set()  # of the tables in sight; one that opens again is tried again
        self._has_called_out = False
        self._list = column(spacing=6)
        self._is_looking = False
        self._look = Button(tr("Look for a table"), self._advise, "common/network")
        self._by_address = Button(
            tr("Join by address"), partial(self._go_to_door, None, False), "common/knock"
        )
        self.setLayout(
            column(
                Text(tr("Tables on this network"), "heading"),
                self._list,
                self._look,
                self._by_address,
                STRETCH,
                spacing=8,
            )
        )
        try:
            self._finder: Finder | None = Finder(self, confinement())
        except BadOption as error:
            self._finder = None
            self._look.hide()
            fill(self._list, Text(tr(error.message), "warning"))
            return
        self._finder.changed.connect(self._show)
        self._finder.start()
        self._show()
        if just_started and self._tickets:  # the address alone will do, where discovery is blocked
            self._return_to(self._tickets[0], Address(self._tickets[0].host, self._tickets[0].port))

    def stop(self) -> None:
        if self._finder:
            self._finder.stop()
        self._give_up_returning()

    def _show(self) -> None:
        tables = self._finder.tables if self._finder else []
        clear(self._list)
        fill(self._list, *map(self._table_row, tables))
        if not tables and self._is_looking:
            fill(self._list, Text(self._tr(NONE_FOUND), "quiet"))
        self._look.setHidden(bool(tables) or self._is_looking)
        QTimer.singleShot(_LAID_OUT_MS, self, self._call_out)
        self._tried &= {found.address for found in tables}
        for found in (found for found in tables if found.address not in self._tried):
            ticket = next((t for t in self._tickets if t.table == found.table.table), None)
            if ticket and ticket in spare_tickets():
                self._tried.add(found.address)
                self._return_to(ticket, found.address)

    def _advise(self) -> None:
        """Tables are looked for all along. Only someone who misses one needs to hear why that may be."""
        self._is_looking = True
        self._show()

    def _call_out(self) -> None:
        """Saved games may have pushed the tables out of sight."""
        tables = self._finder.tables if self._finder else []
        is_in_sight = not self._by_address.visibleRegion().isEmpty()  # which stands just below them
        if tables and self.isVisible() and not (is_in_sight or self._has_called_out):
            self._has_called_out, found = True, tables[0]
            host = believed(one_line(found.table.host), THE_HOST)
            text = (
                Message("A table is open.")
                if host == THE_HOST
                else Message("{host}’s table is open.", host=host)
            )
            self._window.offer(text, Message("Join"), partial(self._go_to_door, found, False))

    def _table_row(self, found: Found) -> QBoxLayout:
        table = found.table
        entry = next((entry for entry in CATALOGUE if entry.id == table.game), None)
        picture = entry.emblem if entry else "common/network"
        host = believed(one_line(table.host), THE_HOST)
        title = self._tr("An open table") if host == THE_HOST else self._tr("{host}’s table", host=host)
        about = self._tr(_about(table, entry.title if entry else verbatim(one_line(table.title))))
        tile = picture_tile(picture, title, about, partial(self._go_to_door, found, False), wrap=True)
        line = row(
            tile,
            Button(self._tr("Watch"), partial(self._go_to_door, found, True), "common/eye", "bare"),
            spacing=0,
        )
        line.setStretch(0, 1)
        return line

    def _go_to_door(self, found: Found | None, watch: bool) -> None:
        if found and found.table.protocol != PROTOCOL:
            return self._window.complain(who_must_update(found.table.protocol, PROTOCOL))
        if found:
            host = believed(one_line(found.table.host), THE_HOST)
            self._window.show_door(str(found.address), watch, found.table.table, host)
        else:
            self._window.show_door()

    def _return_to(self, ticket: Ticket, address: Address) -> None:
        """Try quietly. If the table answers, the window turns to it."""
        from boardgames_gui.net.guest import GuestLink

        self._give_up_returning()
        self._returning = self._window.try_table(GuestLink(address, ticket.name, find_game, ticket=ticket))
        self._returning.client.ended.connect(self._not_there)
        self._returning.client.link.open()

    def _not_there(self) -> None:
        self._give_up_returning()
        self._show()

    def _give_up_returning(self) -> None:
        returning, self._returning = self._returning, None
        if returning and returning is not self._window.joined:
            returning.close(for_good=False)


def _about(table: Announcement, game: Message) -> Message:
    if table.free:
        return counted("{game}, {count} free seat", "{game}, {count} free seats", table.free, game=game)
    return Message("{game}, playing", game=game) if table.playing else Message("{game}, full", game=game)
