"""The table that a window has joined, its own or another's, for as long as the party stays together."""

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames_gui.core.errors import BadOption, Refused
from boardgames_gui.core.people import Person
from boardgames_gui.core.saves import Hosting
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.settings import little_ones
from boardgames_gui.games import find_game
from boardgames_gui.table.client import Client
from boardgames_gui.table.link import Link
from boardgames_gui.table.messages import CHAT_KEPT, Pause, Recap, Said, Sit, Stand
from boardgames_gui.table.table import Table

if TYPE_CHECKING:
    from boardgames_gui.net.addresses import Address
    from boardgames_gui.net.host import Host
    from boardgames_gui.storage.people import Family
_NEWS_MS = 30_000


class JoinedTable(QObject):
    """`table` is None for a guest, and `host` is None unless this window's table is open to the network."""

    noticed = Signal(Message)
    troubled = Signal(Message)
    knocked = Signal(object)  # a new Knock
    chat_replaced = Signal()
    hosted = Signal(object)  # its new Host
    closing = Signal()

    def __init__(self, owner: QObject, link: Link, table: Table | None = None) -> None:
        super().__init__(owner)
        self.table = table
        self.host: Host | None = None
        self.client = Client(link, find_game)
        self.chat: list[Said] = []
        self.last_line = QTimer(self, singleShot=True, interval=_NEWS_MS)  # runs while that is still news
        self.unsent = ""  # a line that is being typed, which outlives a turn of the page
        # In each match that has been shown, with the seat that had each, or None for all here.
        self.aids_used: dict[str | None, set[tuple[int | None, str]]] = defaultdict(set)
        self.is_fresh_from_set_up = False  # and so Back leads there
        self.set_up_for = little_ones(table.party.chairs if table else ())  # see `little_ones`
        self.address_shown = 0  # which of `addresses`, counting round
        self._knocks = 0
        self._is_away = False
        self._family: Family | None = None
        self._told: dict[str, Sit] = {}  # by person. Their chair may differ, by a number after the name.
        self.client.heard.connect(self._remember)
        self.client.recapped.connect(self._recap)
        self.client.noticed.connect(self.noticed)
        if table:
            table.wishes.find_game = find_game
            table.autosaver.trouble.connect(self.troubled)

    def begin(self, start: bool) -> None:
        """Sit down at one's own table, and perhaps leave its lobby at once. The client says nothing of it."""
        assert self.table
        self.client.blockSignals(True)  # so that no lobby flashes up
        self.client.link.open()
        if start:
            self.table.start()
        self.client.blockSignals(False)

    def open_to_network(self, reopen: Hosting | None = None) -> bool:
        from boardgames_gui.net.host import CannotHost, Host

        assert self.table
        try:
            self.watch_host(Host(self.table, reopen=reopen))
        except (CannotHost, BadOption) as error:
            self.troubled.emit(error.message)
        return self.host is not None

    def watch_host(self, host: "Host") -> None:
        self.host = host
        self.hosted.emit(host)
        host.knocks_changed.connect(self._count_knocks, Qt.ConnectionType.QueuedConnection)
        host.guessing.connect(
            lambda: self.noticed.emit(Message("Someone on this network keeps trying wrong codes."))
        )

    def share(self) -> None:
        """Open a game that is under way at this machine to the network."""
        if self.table and self.open_to_network():
            self.table.wait_for_guests()

    def change_seats(self, change: Callable[..., object], *arguments: object) -> None:
        """Call a method of the host's Party, and tell everyone."""
        assert self.table
        try:
            with self.table.seating() as party:
                change(party, *arguments)
        except Refused as refusal:
            self.noticed.emit(refusal.message)

    def sit_or_stand(self, person: Person) -> None:
        """One of this machine's people joins in, or stops if they had."""
        own = self.client.status.own_players
        chair = next(filter(person.is_in, own), None)
        self._told.pop(person.id, None)
        self.client.link.send(Stand(chair.title) if chair else Sit(person.name, person.identity))

    def follow_people(self, family: "Family") -> None:
        """The table hears of each change to this machine's people, even one made since it last saw them."""
        self._family = family
        family.changed.connect(self._tell_of_people)
        if not self.table:
            self.client.status_changed.connect(self._bring_people_back)
        self._tell_of_people()
        self._bring_people_back()

    def _bring_people_back(self) -> None:
        """A host that has opened an older save may know them as they once were, or only by name."""
        client, was_away = self.client, self._is_away
        self._is_away = not client.connected
        if self.table or not (self._family and client.connected and client.link.knows_people):
            return
        if was_away:
            self._told.clear()
            self._tell_of_people()
        players = *client.status.chairs, *client.status.bench
        names = {c.name.casefold() for c in client.status.own_players if not (c.person or c.bot)}
        for person in self._family.now.here if names else ():
            is_known = person.id in self._told or any(map(person.is_in, players))
            if person.name.casefold() in names and not is_known:
                self._told[person.id] = Sit(person.name, person.identity)
                client.link.send(self._told[person.id])

    def _tell_of_people(self) -> None:
        client = self.client
        if not (self._family and client.connected and client.status.shared and client.link.knows_people):
            return
        for chair in client.status.own_players:
            if person := self._family.now.in_chair(chair):
                now = Sit(person.name, person.identity)
                if now != self._told.get(person.id, Sit(chair.name, chair.person)):
                    self._told[person.id] = now
                    client.link.send(now)

    @property
    def addresses(self) -> list["Address"]:
        """Where others can join: all of the host's, or the one that a guest came by."""
        from boardgames_gui.net.guest import GuestLink

        if self.host:
            return self.host.addresses
        return [link.address] if isinstance(link := self.client.link, GuestLink) else []

    @property
    def address(self) -> "Address":
        addresses = self.addresses
        return addresses[self.address_shown % len(addresses)]

    @property
    def code(self) -> str:
        """Empty for a guest who does not know it."""
        return self.host.code if self.host else self.client.link.code

    @property
    def little_ones(self) -> tuple[str, ...]:
        """Those whom the options and the bots were chosen for."""
        return self.set_up_for if self.table else little_ones(self.client.status.chairs)

    def pause(self, paused: bool) -> None:
        self.client.link.send(Pause(paused))

    def look_away(self) -> bool:
        """Pause while nobody here can see the board, unless others can play on. Returns whether it did."""
        client, status = self.client, self.client.status
        needed_here = bool(status.seats) and client.game.real_time
        if not status.match or status.paused or client.outcome or (status.shared and not needed_here):
            return False
        self.pause(True)
        return True

    def look_back(self) -> None:
        """After `look_away` has paused. A game against the clock waits until its players are ready."""
        if not self.client.game.real_time:
            self.pause(False)

    @property
    def cost_of_leaving(self) -> Message | None:
        """What leaving would do to the other people at the table, if anything."""
        status = self.client.status
        if not any(m.connected and m.id != status.you for m in status.members):
            return None
        is_playing = status.match and not self.client.outcome
        if self.table:
            closes = Message("Leaving closes the table for everyone.")
            saved = (is_playing or status.set_aside) and not self.table.autosaver.failure
            return sentences(closes, Message("The game stays saved.")) if saved else closes
        if is_playing and status.seats:
            return Message("Leaving gives up your seat.")
        return Message("Leave the table? The others go on without you.") if self.client.connected else None

    def close(self, for_good: bool) -> None:
        self.closing.emit()
        self.client.blockSignals(True)
        self.client.connected = False
        if self.table:
            self.table.close()
        if self.host:
            self.host.close()
        self.client.link.close(for_good or self.client.outcome is not None)
        # The signal that led here may still be on its way out of any of these.
        for part in (self.host, self.table, self.client.link, self.client):
            if part:
                part.setParent(self)
        self.deleteLater()

    def _count_knocks(self) -> None:
        knocks = self.host.knocks if self.host else []
        before, self._knocks = self._knocks, len(knocks)
        if len(knocks) > before:
            self.knocked.emit(knocks[-1])

    def _recap(self, recap: Recap) -> None:
        self.chat = list(recap.lines)
        self.chat_replaced.emit()

    def _remember(self, news: object) -> None:
        if isinstance(news, Said):
            self.last_line.start()
            self.chat = [*self.chat[1 - CHAT_KEPT :], news]
