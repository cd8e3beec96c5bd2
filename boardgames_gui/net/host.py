"""Opens a table to the network: who gets in, and carrying their messages to and from it."""

import hmac
from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.chairs import HOST, room_beside
from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import CannotStart, Refused
from boardgames_gui.core.saves import Hosting
from boardgames_gui.core.sentences import Message, counted, listed, sentences, verbatim
from boardgames_gui.core.text import shortened
from boardgames_gui.net import messages
from boardgames_gui.net.adapter import ToGuest
from boardgames_gui.net.addresses import LOOPBACK, PORTS, Address, confinement, fresh_code, interfaces
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.discovery import Beacon
from boardgames_gui.net.door import Door
from boardgames_gui.net.knock import Knock
from boardgames_gui.net.messages import (
    PROTOCOL,
    UNDERSTOOD,
    Announcement,
    BadMessage,
    Hello,
    Leave,
    Ping,
    decode,
)
from boardgames_gui.net.phones import FROM_PHONE, Phones
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.bench import here_already
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import News, Notice
from boardgames_gui.table.party import Party
from boardgames_gui.table.table import Table

MAX_KNOCKS = 8
WELCOME_WITHIN_MS = 2000  # a guest that gets none tries again a little later
GUESSES = 20, 50  # codes tried at once, and each second after that


class CannotHost(CannotStart):
    pass


class Host(QObject):
    knocks_changed = Signal()
    guessing = Signal()  # once, if very many wrong codes are tried

    def __init__(
        self,
        table: Table,
        bind: str | None = None,
        port: int | None = None,
        code: str | None = None,
        reopen: Hosting | None = None,
        answers_knocks: bool = True,
    ) -> None:
        """Start listening. A `port` must be free, but the usual one need not be. Raises CannotHost."""
        super().__init__()
        self.table = table
        self.knocks: list[Knock] = []
        self.phones = Phones(table)
        self._answers_knocks = answers_knocks
        self._bind = confinement(bind) or (reopen.bind if reopen else None)
        self._door = Door(self, table.time)
        ports = [port] if port is not None else [*([reopen.port] if reopen else []), *PORTS, 0]
        if not any(self._door.listen(self._bind, candidate) for candidate in ports):
            where, cause = self._bind or Message("this machine"), self._door.error.lower()
            if port:
                raise CannotHost(
                    Message(
                        "Cannot host on {where}, port {port}: {cause}.", where=where, port=port, cause=cause
                    )
                )
            raise CannotHost(Message("Cannot host on {where}: {cause}.", where=where, cause=cause))
        self._door.spoke.connect(self._hear)
        self._door.gone.connect(self._forget)

        self.code = code or (reopen.code if reopen else fresh_code())
        self.id = reopen.table if reopen else fresh_token(8)
        self._beacon = Beacon(self, self._bind, self._announce)
        self._connected: dict[int, Caller] = {}
        # For each member whose welcome may not have arrived: who asked, and when.
        self._unsure: dict[int, tuple[object, int]] = {}
        self._guesses: deque[Knock] = deque()
        self._wrong_guesses = 0
        self._guess_allowance = Allowance(RealTime(), *GUESSES)
        self._guess_timer = QTimer(self, interval=1000 // GUESSES[1], singleShot=True)
        self._guess_timer.timeout.connect(self._judge_guesses)
        table.hosting = Hosting(self.id, self.code, self._door.port, self._bind)
        table.refresh()

    @property
    def addresses(self) -> list[Address]:
        hosts = [interface.address for interface in interfaces(self._bind)] or [LOOPBACK]
        return [Address(host, self._door.port) for host in hosts]

    def answer(self, knock: Knock, let_in: bool) -> None:
        if knock not in self.knocks:
            return
        self.knocks.remove(knock)
        if let_in:
            self._admit(knock)
        else:
            knock.caller.dismiss("declined", Message("The host said: not now."))
        self.knocks_changed.emit()

    def remove(self, member: int, by_choice: bool = False) -> None:
        caller = self._connected.pop(member, None)
        self._unsure.pop(member, None)
        with self.table.seating() as party:
            names = _names_at(party, member)
            if by_choice:
                party.leave(member)
            else:
                party.remove(member)
        self.phones.sweep()
        if by_choice and names:
            gone = counted(
                "{who} has left the table.", "{who} have left the table.", len(names), who=listed(names)
            )
            party.tell_everyone(gone)
        if caller:
            caller.dismiss("removed", Message("The host has taken you off the table."))

    def close(self) -> None:
        self._connected.clear()
        self._guess_timer.stop()
        self._beacon.close()
        self._door.close()
        self.phones.close()

    def _announce(self) -> Announcement:
        table, game = self.table, self.table.offer.game
        host = table.party.members[HOST].name
        free = len(table.party.free)
        return Announcement(
            PROTOCOL, self.id, self._door.port, game.id, str(game.title), host, free, table.playing
        )

    def _hear(self, caller: Caller, text: str) -> None:
        try:
            if not caller.greeted:
                return self._greet(caller, text)
            message = decode(text, FROM_PHONE if caller.is_a_phone else messages.FROM_GUEST)
        except BadMessage as error:
            return caller.dismiss(
                "bad-message", Message("That message cannot be read: {cause}", cause=error.message)
            )
        if isinstance(message, Ping):
            caller.send(messages.Pong(message.sent, self.table.time.now()))
        elif isinstance(message, Hello):
            pass  # a repeated message never acts twice
        elif caller.member is None or caller.adapter is None:
            caller.dismiss("bad-message", Message("Wait to be let in."))
        elif isinstance(message, Leave):
            self.remove(caller.member, by_choice=True)
        elif phone := self.phones.of(caller.member):
            phone.hear(message)
        else:
            self._got_welcome(caller)
            self.table.receive(caller.member, caller.adapter.hear(message))

    def _greet(self, caller: Caller, text: str) -> None:
        greeting = decode(text, messages.GREETING)
        if greeting.type != "hello" or greeting.protocol is None:
            raise BadMessage(Message("the first one must be a hello, with a protocol number"))
        if greeting.protocol != PROTOCOL:
            return caller.dismiss("version", messages.who_must_update(PROTOCOL, greeting.protocol))
        hello = decode(text, messages.FROM_GUEST)
        if hello.phone and not self.phones.make:
            return caller.dismiss(
                "declined", Message("This computer lacks what it needs to draw for phones.")
            )
        knock = Knock(caller, replace(hello, understands=UNDERSTOOD, others=()) if hello.phone else hello)
        caller.greeted, caller.is_a_phone = True, hello.phone
        token = knock.hello.token
        guests = [member for member in self.table.party.members.values() if member.id != HOST]
        shown = token or knock.hello.left  # a guest that left while it was cut off still has its seats
        if knock.hello.table not in (None, self.id):
            caller.dismiss(
                "token", Message("Another table is open there now. Your seat at yours is kept."), self.id
            )
        elif not self.table.suits(knock.hello.understands):
            caller.dismiss("version", messages.UPDATE_HERE)
        elif member := next((member for member in guests if shown and _same(shown, member.token)), None):
            self._let_back(knock, member)
        elif knock.hello.code is not None:
            self._guesses.append(knock)
            self._judge_guesses()
        elif token is not None:
            caller.dismiss("token", Message("That table has no seat for you any more."), self.id)
        else:
            self._knock(knock)

    def _judge_guesses(self) -> None:
        # Right and wrong codes wait in one line. Guessing is then slow, and yet nobody is ever locked out.
        while self._guesses and self._guess_allowance.spend():
            guess = self._guesses.popleft()
            if _same("".join((guess.hello.code or "").split()).upper(), self.code):
                self._admit(guess)
                continue
            guess.caller.dismiss("code", Message("That is not this table's code."))
            self._wrong_guesses += 1
            if self._wrong_guesses == GUESSES[0]:
                self.guessing.emit()
        if self._guesses and not self._guess_timer.isActive():
            self._guess_timer.start()

    def _knock(self, knock: Knock) -> None:
        if not self._answers_knocks:
            return knock.caller.dismiss(
                "code", Message("Nobody answers the door at this table. Type its code.")
            )
        if len(self.knocks) >= MAX_KNOCKS:
            self.knocks[0].caller.dismiss(
                "declined", Message("Too many are knocking. Type the table's code instead.")
            )
        self.knocks.append(knock)
        knock.caller.send(messages.Knocked())
        self.knocks_changed.emit()

    def _admit(self, knock: Knock) -> None:
        party, hello = self.table.party, knock.hello
        if not self.table.suits(hello.understands):  # the game has changed while it knocked
            return knock.caller.dismiss("version", messages.UPDATE_HERE)
        double = None  # whoever is here already as the person that it says it is
        if member := self._never_welcomed(knock):
            member.token = fresh_token()
        else:
            hello = self.phones.recognise(hello) if hello.phone else hello
            double = party.playing_as(hello.person)
            try:
                member = party.admit(hello.name, hello.watch, hello.left or hello.token, hello.person)
            except Refused as refusal:
                return knock.caller.dismiss("full", refusal.message)
        self._unsure = {other: who for other, who in self._unsure.items() if other in party.members}
        self._unsure[member.id] = knock.sender, RealTime().now()
        self._welcome(knock, member)
        if double:
            member.tell(Notice.of(here_already(double)))
        if member.wants_a_seat and not party.own_seats(member.id):
            member.tell(Notice.of(_why_watching(party, member)))

    def _never_welcomed(self, knock: Knock) -> Member | None:
        """The member that this guest's last try made, if the welcome was lost and so it has no token."""
        for member, (sender, at) in self._unsure.items():
            gave_up = member not in self._connected or RealTime().now() - at > WELCOME_WITHIN_MS
            if sender == knock.sender and gave_up:
                return self.table.party.members.get(member)
        return None

    def _let_back(self, knock: Knock, member: Member) -> None:
        try:
            self.table.party.check_room_to_watch(member.id)
        except Refused as refusal:
            return knock.caller.dismiss("full", refusal.message)
        self._unsure.pop(member.id, None)
        self._welcome(knock, member)
        if member.wants_a_seat and not self.table.party.own_seats(member.id):
            member.tell(
                Notice.of(Message("No seat is yours now, so you are watching. The host can give you one."))
            )
            back = Message("{name} is back, and waits for a seat.", name=member.name)
            self.table.party.members[HOST].tell(Notice.of(back))

    def _welcome(self, knock: Knock, member: Member) -> None:
        caller, adapter = knock.caller, ToGuest(knock.hello.understands, self.table.games_offered.__getitem__)
        if older := self._connected.pop(member.id, None):
            older.dismiss("replaced", Message("You have joined this table from another window."))
        caller.member, caller.adapter = member.id, adapter
        member.understands, member.is_a_phone = knock.hello.understands, knock.hello.phone
        self._connected[member.id] = caller
        caller.got_welcome.connect(self._got_welcome)
        caller.send(messages.Welcome(PROTOCOL, self.id, member.token, self.table.time.now(), UNDERSTOOD))
        caller.ping()
        if member.is_a_phone:
            return self.phones.arrive(member, caller)
        self.phones.sweep()
        refusals = list(knock.bring_the_others(self.table.party, member))

        def send(news: News) -> None:
            if adapter.can_carry(news):
                caller.send(adapter.tell(news))

        self.table.attach(member.id, send)
        for why in refusals:
            member.tell(Notice.of(why))

    def _got_welcome(self, caller: Caller) -> None:
        if caller.member is not None:
            self._unsure.pop(caller.member, None)

    def _forget(self, caller: Caller) -> None:
        self._guesses = deque(guess for guess in self._guesses if guess.caller is not caller)
        if knock := next((knock for knock in self.knocks if knock.caller is caller), None):
            self.knocks.remove(knock)
            self.knocks_changed.emit()
        if caller.member is not None and self._connected.get(caller.member) is caller:
            member = caller.member
            del self._connected[member]
            # A socket can fail in the middle of a broadcast, which must not be interrupted by another.
            QTimer.singleShot(0, self, lambda: self._note_absence(member))

    def _note_absence(self, member: int) -> None:
        if member not in self._connected:
            if phone := self.phones.of(member):
                phone.go_away()
            self.table.attach(member, None)
            self.phones.sweep()


def _names_at(party: Party, member: int) -> list[Message]:
    watcher = [verbatim(party.members[member].name)] if member in party.members else []
    return [shortened(name) for name in [player.label for player in party.players_of(member)] or watcher]


def _why_watching(party: Party, member: Member) -> Message:
    if not party.attended:
        return Message("No seat is free for you, so you are watching.")
    if party.free:
        return Message("The host has been asked which seat is yours. Until then, you are watching.")
    if not party.match:
        return Message("Every seat is taken, so you are watching. The host can give you one.")
    room = room_beside(party.chairs, party.match.game.players[1])
    ahead = [player for player in party.in_line if player.member != member.id]
    return sentences(
        Message("This game is over.") if party.match.outcome else Message("This game has begun."),
        Message("You play in the next one.")
        if len(ahead) < room
        else Message("You play as soon as there is room."),
    )


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())
