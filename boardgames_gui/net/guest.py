"""A link to a table on another machine. Once let in, it finds its own way back after any break."""

import time as wall
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.game import FindGame
from boardgames_gui.core.identity import Identity
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.core.text import one_line
from boardgames_gui.core.ticket import Ticket
from boardgames_gui.net import messages
from boardgames_gui.net.adapter import ToHost
from boardgames_gui.net.addresses import Address, confinement
from boardgames_gui.net.discovery import Finder
from boardgames_gui.net.heartbeat import Heartbeat
from boardgames_gui.net.messages import (
    BEAT_MS,
    PARTY,
    PROTOCOL,
    SILENCE_MS,
    UNDERSTOOD,
    BadMessage,
    Goodbye,
    Player,
    Pong,
    Welcome,
)
from boardgames_gui.net.wallet import Wallet, ticket_for
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.clock import RealTime, Time
from boardgames_gui.table.link import Link
from boardgames_gui.table.messages import News, Request, Sit, TableStatus, Update, believed

CONNECT_WITHIN_MS = 1200  # a fresh try gets through sooner than the system's own retries
FIRST_TRY_FOR_MS = 6000
PING_EVERY_MS = 500
MESSAGES = 5000, 1000  # at once, and each second after that

_real = RealTime()


class GuestLink(Link):
    knocked = Signal()

    def __init__(
        self,
        address: Address,
        name: str,
        find_game: FindGame,
        code: str | None = None,
        ticket: Ticket | None = None,
        watch: bool = False,
        time: Time = _real,
        or_knock: bool = False,
        person: Identity | None = None,
        others: Sequence[Player] = (),
    ) -> None:
        """With `or_knock`, a guest whose ticket is of no use knocks, and does not give up."""
        super().__init__()
        self.address = self._dialled = address
        self._name, self._code, self._watch = one_line(name), code, watch
        self._person, self._others = person, tuple(others)
        self._people = {other.name: other.person for other in others} | {self._name: person}
        self._time = time
        self._find_game = find_game
        self._adapter = ToHost((), find_game)  # a new one for each connection
        self._or_knock = or_knock
        self._wallet = Wallet()
        self._wallet.hold(ticket)
        self._refused_tokens: set[str] = set()
        self._has_a_seat = self._has_begun = self._match_over = False
        self._has_a_seat_aside = False  # in a game that the party has left unfinished
        self._socket: QWebSocket | None = None
        self._let_in = False  # on any connection so far
        self._welcomed = self._connected = False  # on this connection
        self._opened_at = self._heard_at = self._pinged_at = 0
        self._samples: deque[tuple[int, int]] = deque(maxlen=20)  # round trip, and host's clock minus ours
        self._offset_ms = 0
        self._allowance = Allowance(time, *MESSAGES)
        self._finder = Finder(self, confinement())
        self._beat = Heartbeat(self, self._check)
        self._tries = 0

    def open(self) -> None:
        self._opened_at = _real.now()
        self._beat.start()
        self._dial()

    def send(self, request: Request) -> None:
        if self._welcomed and self._adapter.can_carry(request):
            self._write(self._adapter.ask(request))

    def host_ms(self) -> int:
        return self._time.now() + self._offset_ms

    def close(self, for_good: bool = False) -> None:
        if for_good and self._welcomed:
            self._write(messages.Leave())
        self._beat.stop()
        self._finder.stop()
        self._hang_up(politely=True)
        if for_good and (ticket := self._wallet.ticket):
            # A lobby too may hold a game that has begun.
            if self._has_a_seat_aside or (self._has_a_seat and not self._match_over):
                self._wallet.keep(replace(ticket, left=True))
            else:
                self._wallet.tear_up()
        self._wallet.close()

    def _dial(self) -> None:
        # The host may have a new address. Try it and the old one in turn, in case the new one is wrong.
        self._tries += 1
        table = self._wallet.ticket.table if self._wallet.ticket else None
        moved = [found.address for found in self._finder.tables if found.table.table == table]
        self._dialled = moved[0] if moved and self._tries % 2 else self.address
        self._heard_at = _real.now()
        self._socket = socket = QWebSocket(parent=self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.setMaxAllowedIncomingFrameSize(messages.MAX_HOST_MESSAGE)
        socket.setMaxAllowedIncomingMessageSize(messages.MAX_HOST_MESSAGE)
        socket.connected.connect(self._say_hello)
        socket.textMessageReceived.connect(self._read)
        socket.errorOccurred.connect(self._failed)
        socket.disconnected.connect(self._closed)
        socket.open(QUrl(f"ws://{self._dialled}"))

    def _say_hello(self) -> None:
        self._connected, self._heard_at = True, _real.now()
        # Once in, only the token is shown: a guest that the host removed must not walk back in by the code.
        code = None if self._let_in else self._code
        hello = messages.Hello(PROTOCOL, self._name, code, watch=self._watch, understands=UNDERSTOOD)
        hello = replace(hello, person=self._person, others=self._others)
        if ticket := self._wallet.ticket:
            shown = {"left" if ticket.left else "token": ticket.token}
            hello = replace(hello, table=ticket.table, **shown)
        self._write(hello)

    def _read(self, text: str) -> None:
        self._heard_at = _real.now()
        try:
            if not self._allowance.spend():
                raise BadMessage(Message("there were far too many"))
            theirs = None if self._welcomed else messages.decode(text, messages.GREETING).protocol
            if theirs and theirs != PROTOCOL:
                return self._end(messages.who_must_update(theirs, PROTOCOL))
            message = messages.decode(text, messages.FROM_HOST)
            if self._welcomed and isinstance(message, TableStatus | Update):
                message = self._adapter.hear(message)
        except BadMessage as error:
            return self._end(Message("The host's messages cannot be read: {cause}", cause=error.message))
        match message:
            case Welcome():
                self._enter(message)
            case Pong(sent, host_ms):
                # The quickest round trip has the least room for error.
                trip = self._time.now() - sent
                self._samples.append((abs(trip), host_ms + trip // 2 - self._time.now()))
                self._offset_ms = min(self._samples)[1]
            case messages.Knocked():
                self.knocked.emit()
            case Goodbye():
                self._sent_away(message)
            case _ if self._welcomed:
                self._note_progress(message)
                if isinstance(message, TableStatus) and not self.knows_people:
                    message = self._with_own_people(message)
                self.received.emit(message)

    def _sent_away(self, goodbye: Goodbye) -> None:
        """A ticket answers only to its own table. Another may be open at the same address."""
        ticket, why = self._wallet.ticket, believed(goodbye.text, goodbye.message)
        if ticket and (goodbye.reason, goodbye.table) == ("token", ticket.table):
            self._wallet.tear_up()
        if goodbye.reason == "removed" and self._welcomed:
            self._wallet.tear_up()
        is_playing = self._has_a_seat and self._has_begun and not self._match_over
        self.was_closed = goodbye.reason == "closed"
        if self.was_closed and is_playing:
            return self._end(sentences(why, Message("If the host continues this game, your seat is kept.")))
        if self.was_closed and self._has_a_seat_aside:
            return self._end(sentences(why, Message("Your unfinished game is saved for another time.")))
        if not ticket or goodbye.reason != "token" or self._let_in:
            return self._end(why)

        self._refused_tokens.add(ticket.token)
        asked_to_join = self._or_knock or self._code is not None
        other = ticket_for(self._name, self.address, self._code, goodbye.table) if goodbye.table else None
        if other and (other.token in self._refused_tokens or (other.left and not asked_to_join)):
            other = None
        if not other and not asked_to_join:
            return self._end(why)
        self._wallet.hold(other)
        self._hang_up(politely=False)  # the next beat dials again

    def _note_progress(self, news: News) -> None:
        if isinstance(news, TableStatus):
            self._has_a_seat = any(chair.member == news.you for chair in news.chairs)
            self._has_begun = news.match is not None
            self._match_over &= self._has_begun  # the lobby may hold a game that is being continued
            self._has_a_seat_aside = any(game.yours for game in news.set_aside)
            self._bring_the_others(news)
        elif isinstance(news, Update):
            self._match_over = news.outcome is not None

    def _bring_the_others(self, status: TableStatus) -> None:
        """Only once. A host that knows people has taken them from the hello."""
        others, self._others = self._others, ()
        seated = [chair.name for chair in status.chairs if chair.member == status.you]
        for other in () if self.knows_people else others:
            if other.name not in seated:
                self.send(Sit(other.name))

    def _with_own_people(self, status: TableStatus) -> TableStatus:
        """The host knows only their names, but here they keep their faces, records and stickers."""
        chairs = (
            replace(chair, person=self._people.get(chair.name)) if chair.member == status.you else chair
            for chair in status.chairs
        )
        return replace(status, chairs=tuple(chairs))

    def _enter(self, welcome: Welcome) -> None:
        if self._welcomed:
            return
        self._welcomed = self._let_in = True
        self._adapter = ToHost(welcome.understands, self._find_game)
        self.knows_people = PARTY in welcome.understands
        self.knows_little_ones = YOUNG_RULES in welcome.understands
        self.address = self._dialled
        self._finder.stop()
        self._samples.clear()
        self._offset_ms = welcome.host_ms - self._time.now()
        self._ping()
        old = self._wallet.ticket
        code = self._code or (old.code if old and old.table == welcome.table else None)
        self.code = code or ""
        self._wallet.keep(
            Ticket(welcome.table, welcome.token, *self.address, self._name, code, int(wall.time()))
        )

    def _check(self, now: int) -> None:
        patience = SILENCE_MS if self._connected or not self._let_in else CONNECT_WITHIN_MS
        if not self._socket:
            self._dial()
        elif now - self._heard_at > patience and not self._beat.was_held_up:
            self._lost()
        elif self._connected and now - self._pinged_at >= PING_EVERY_MS - BEAT_MS // 2:
            self._ping()

    def _ping(self) -> None:
        self._pinged_at = _real.now()
        self._write(messages.Ping(self._time.now()))

    def _failed(self, error: QAbstractSocket.SocketError) -> None:
        kind = QAbstractSocket.SocketError
        hopeless = (kind.ConnectionRefusedError, kind.HostNotFoundError, kind.NetworkError)
        if error in hopeless and not self._let_in and not self._connected:
            self._end(Message("There is no table at {address}.", address=str(self.address)))
        else:
            self._lost()

    def _closed(self) -> None:
        if self._connected:  # if it never was, an error follows and says why
            self._lost()

    def _lost(self) -> None:
        was_in = self._welcomed
        self._hang_up(politely=False)
        if self._let_in:
            self._finder.start()
        elif _real.now() - self._opened_at > FIRST_TRY_FOR_MS - SILENCE_MS // 2:
            self._end(Message("The table at {address} does not answer.", address=str(self.address)))
        if was_in:
            self.dropped.emit()

    def _write(self, message: Tagged) -> None:
        if socket := self._socket:
            socket.sendTextMessage(messages.encode(message))
            socket.flush()

    def _hang_up(self, politely: bool) -> None:
        socket, self._socket = self._socket, None
        self._welcomed = self._connected = False
        if socket:
            socket.blockSignals(True)
            if politely:
                socket.close()
            else:
                socket.abort()
            socket.deleteLater()

    def _end(self, why: Message) -> None:
        self.close()
        self.ended.emit(why)
