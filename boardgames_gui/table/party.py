"""Who is at a table, and which seats they have. Every change either happens or raises Refused."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair, free_colour, seated_with, told_apart
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.identity import Identity
from boardgames_gui.core.match import Match
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line, unlike
from boardgames_gui.table.member import NAMELESS, Member
from boardgames_gui.table.messages import MAX_MEMBERS, THE_HOST, Notice, Present

MAX_SPECTATORS = 8


class Party:
    """Once play has begun a seat is its owner's: only a token or the host can give it, never a name.

    The exception is a seat that its owner has left, and that holds no secrets.
    """

    def __init__(self, chairs: Sequence[Chair]) -> None:
        self.chairs = list(chairs)
        self.members = {HOST: Member(HOST, str(THE_HOST))}
        self.bench: list[Chair] = []  # those who would like a seat, in the order that they get one
        self.match: Match | None = None  # the one that the seats belong to, once it has begun
        self.attended = True  # whether someone at the host's machine can be asked who sits where
        self.left_by: dict[Seat, str] = {}  # the token of whoever gave up each seat in mid-game
        self.tell_apart()

    def seats_of(self, member: int) -> tuple[Seat, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder == member)

    def is_here(self, member: int | None) -> bool:
        return member in self.members and self.members[member].send is not None

    def is_expected(self, member: int | None) -> bool:
        """Here, or only asleep: a phone keeps its place as if it were here."""
        return self.is_here(member) or (member in self.members and self.members[member].is_a_phone)

    @property
    def free(self) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_open]

    @property
    def missing(self) -> tuple[Seat, ...]:
        """The seats that nobody is here to play. Only a game against the clock misses a sleeping phone."""
        is_there = self.is_here if self.match and not self.takes_turns else self.is_expected
        return tuple(s for s, chair in enumerate(self.chairs) if not (chair.bot or is_there(chair.holder)))

    @property
    def asleep(self) -> tuple[Seat, ...]:
        """The seats of phones that have locked, but for those that someone else is playing."""
        phones = {member.id for member in self.members.values() if member.is_asleep}
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder in phones)

    @property
    def takes_turns(self) -> bool:
        return self.match is not None and self.match.game.takes_turns(self.match.setup.options)

    @property
    def has_a_player_awake(self) -> bool:
        """A television, or a screen that only watches, may have been left on in an empty room."""
        return any(self.is_here(chair.member) or chair.borrowed for chair in self.chairs)

    @property
    def unclaimed(self) -> tuple[Seat, ...]:
        """Those, and the ones that a bot is minding for someone who has gone."""
        return tuple(
            seat
            for seat, chair in enumerate(self.chairs)
            if not (self.is_here(chair.member) or chair.borrowed)
            and (not chair.bot or chair.member is not None or seat in self.left_by)
        )

    @property
    def bots(self) -> dict[Seat, Skill]:
        return {seat: chair.skill for seat, chair in enumerate(self.chairs) if chair.bot}

    @property
    def present(self) -> tuple[Present, ...]:
        return tuple(member.present for member in self.members.values())

    @property
    def waiting(self) -> list[Member]:
        """Those who came to play, and are watching."""
        return [member for member in self.members.values() if member.wants_a_seat and member.send]

    @property
    def in_line(self) -> list[Chair]:
        """Those on the bench whose machines are here, or only asleep."""
        return [player for player in self.bench if self.is_expected(player.member)]

    def tell_everyone(self, words: Message) -> None:
        for member in list(self.members.values()):
            member.tell(Notice.of(words))

    def next_of(self, member: int) -> Chair | None:
        return next((player for player in self.bench if player.member == member), None)

    def players_of(self, member: int) -> list[Chair]:
        return [chair for chair in (*self.chairs, *self.bench) if chair.member == member]

    @property
    def for_anyone(self) -> list[Seat]:
        """The free seats that can be taken without the host's say."""
        return [seat for seat in self.free if not self.holds_secrets(seat)]

    @property
    def for_newcomers(self) -> list[Seat]:
        """Those, unless several are free in a game that has begun: then the host must say which is whose."""
        in_doubt = self.attended and self.match and not self.match.outcome and len(self.free) > 1
        return [] if in_doubt else self.for_anyone

    def playing_as(self, person: Identity | None) -> Chair | None:
        """Whoever is that person already, in a seat or on the bench, at a machine that is here."""
        here = (player for player in (*self.chairs, *self.bench) if self.is_here(player.member))
        return next((player for player in here if player.is_of(person)), None)

    def holds_secrets(self, seat: Seat) -> bool:
        match = self.match
        if not match or match.outcome:
            return False
        return match.view(seat).header.private or any(seat in (told.only or ()) for told in match.history)

    def end_match(self) -> None:
        gone, self.match, self.left_by = self.left_by, None, {}
        for seat, chair in enumerate(self.chairs):
            if chair.member is None and (chair.is_open or chair.person or seat in gone):
                self._change(seat, name="", person=None)  # only that match's log needed them

    def admit(
        self, name: str, watch: bool, old_token: str | None = None, person: Identity | None = None
    ) -> Member:
        """Let a guest in: to the seats that it left with `old_token`, or to a free one, or else to watch."""
        own = [] if watch else self._left_with(old_token or "")
        seats = own or ([] if watch else self.for_newcomers[:1])
        if not seats:
            self.check_room_to_watch()
        if len(self.members) >= MAX_MEMBERS:
            gone = [member for member in self._unseated() if not self.is_here(member)]
            if not gone:
                raise Refused(Message("This table is full."))
            self.remove(min(gone, key=lambda member: any(p.member == member for p in self.in_line)))
        name, person = one_line(name) or NAMELESS, None if self.playing_as(person) else person
        member = Member(
            max(self.members) + 1, name, asked_name=name, person=person, old_token=old_token or ""
        )
        self.members[member.id] = member
        if not (watch or own):
            self.bench.append(member.player(name, person))
            member.wants_a_seat = True
        for seat in seats:
            self.seat(member.id, seat, self.chairs[seat] if own else None)
        self.tell_apart()
        return member

    def check_room_to_watch(self, member: int | None = None) -> None:
        unseated = self._unseated()
        watching = [other for other in unseated if self.is_here(other) and other != member]
        if (member is None or member in unseated) and len(watching) >= MAX_SPECTATORS:
            raise Refused(Message("This table is full, and has no room for more to watch."))

    def seat(self, member: int, seat: Seat, player: Chair | None = None) -> None:
        """Give a seat to a member: to its next on the bench, unless told who. Whoever had it goes there."""
        if not (known := self.members.get(member)):
            raise Refused(Message("They have left the table."))
        old, player = self.chairs[seat], player or self.next_of(member)
        has_moved = player and old.is_of(player.person)  # to another machine
        if old.member is not None and (player or old.member != member) and not has_moved:
            owner = self.members[old.member]
            self.bench.append(owner.player(old.name, old.person))
            owner.wants_a_seat = not owner.send and len(self.own_seats(owner.id)) == 1
        if not self.own_seats(member):
            player = player or known.player(known.asked_name or known.name, known.person)
            known.asked_name = player.name
        player = player or replace(self._lasting(seat), person=self._person_for(member, seat))
        self.take_off_the_bench(player)
        self.left_by.pop(seat, None)
        self.put(seat, Chair(player.name, old.colour, skill=old.skill, member=member, person=player.person))

    def put(self, seat: Seat, chair: Chair) -> None:
        """Under a name that nobody else has, and in its person's colour if that can be had."""
        self.chairs[seat] = chair
        if chair.person and not self.match:  # a board is never painted anew
            self.chairs = seated_with(self.chairs, seat)
        self.tell_apart(seat)

    def take_off_the_bench(self, player: Chair) -> None:
        if player in self.bench:
            self.bench.remove(player)
        for member in self.members.values():
            member.wants_a_seat &= self.next_of(member.id) is not None

    def let_watch(self, member: int) -> None:
        if member in self.members:
            self.members[member].wants_a_seat = False

    def seat_bot(self, seat: Seat, skill: Skill) -> None:
        self.vacate(seat)
        self._change(seat, bot=True, skill=skill)

    def vacate(self, seat: Seat) -> None:
        stays = self._lasting(seat)
        self._change(seat, name=stays.name, person=stays.person, bot=False, member=None, borrowed=False)

    def rename(self, seat: Seat, name: str) -> None:
        self._change(seat, name=one_line(name))
        member = self.chairs[seat].member
        if member is not None and self.seats_of(member)[:1] == (seat,):
            self.members[member].asked_name = one_line(name)

    def swap(self, one: Seat, other: Seat) -> None:
        """Two players change places. Colours stay with the seats, unless one is a person's own."""
        first, second = self.chairs[one], self.chairs[other]
        if self.match or not (first.has_own_colour or second.has_own_colour):
            first, second = replace(first, colour=second.colour), replace(second, colour=first.colour)
        self.chairs[one], self.chairs[other] = second, first
        self.tell_apart()

    def hand_to_bot(self, seat: Seat) -> None:
        self._change(seat, name=self.chairs[seat].title, bot=True, borrowed=False)

    def hand_to_host(self, seat: Seat) -> None:
        """Someone at the host's machine plays the seat. A guest's seat is only borrowed."""
        chair = self.chairs[seat]
        owner = HOST if chair.member is None else chair.member
        person = self._person_for(HOST, seat) if chair.member is None else chair.person
        self._change(seat, name=chair.title, person=person, bot=False, member=owner, borrowed=owner != HOST)

    def hand_back(self, seat: Seat) -> None:
        if self.chairs[seat].member is None:
            raise Refused(Message("That seat has nobody to go back to."))
        self._change(seat, bot=False, borrowed=False)

    def dismiss_stand_ins(self) -> None:
        """They were only for one game, unless a seat's owner is still away."""
        for seat, chair in enumerate(self.chairs):
            if self.is_expected(chair.member):
                self.hand_back(seat)

    def leave(self, member: int) -> None:
        """A guest goes of its own accord. In mid-game, its seats remember whose they were."""
        if self.match and member in self.members:
            others_play = any(chair.holder not in (None, member) for chair in self.chairs)
            if self.members[member].is_a_phone and others_play and not self.match.outcome:
                for seat in self.seats_of(member):  # there may be nobody at the big screen to ask
                    self.hand_to_bot(seat)
            self.left_by |= dict.fromkeys(self.own_seats(member), self.members[member].token)
        self.remove(member)

    def remove(self, member: int) -> None:
        """Forget a guest. A stand-in keeps its seat, and its other seats come free."""
        self.members.pop(member, None)
        self.bench = [player for player in self.bench if player.member != member]
        for seat in self.own_seats(member):
            self.chairs[seat] = without_its_owner(self.chairs[seat])
            if seat not in self.left_by:  # nobody is coming back for it
                self._change(seat, person=None)
            if self.chairs[seat].is_open:
                self.vacate(seat)

    def fit(self, seats: int) -> None:
        """Add free seats, or take seats away: free ones first, then bots, then the last to sit down.

        Those are the first to sit down again.
        """
        while len(self.chairs) < seats:
            self.chairs.append(Chair("", free_colour(self.chairs), member=None))
        while len(self.chairs) > seats:
            chair = self.chairs.pop((self.free or list(self.bots) or [-1])[-1])
            if chair.member is not None:
                self.bench.insert(0, self.members[chair.member].player(chair.name, chair.person))

    def own_seats(self, member: int) -> list[Seat]:
        """Even while someone else stands in."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.member == member]

    def _unseated(self) -> list[int]:
        seated = {HOST, *(chair.member for chair in self.chairs)}
        return [member for member in self.members if member not in seated]

    def _lasting(self, seat: Seat) -> Chair:
        # The log of a match speaks of its players by name, so a seat keeps that name, and its face.
        chair = self.chairs[seat]
        return replace(chair, name=chair.title) if self.match else Chair("", chair.colour)

    def _person_for(self, member: int, seat: Seat) -> Identity | None:
        """Whoever takes over another machine's seat never becomes its person, nor collects for them."""
        chair = self.chairs[seat]
        was_anothers = seat in self.left_by or chair.member not in (None, member)
        return chair.person if self.match and not was_anothers else None

    def _left_with(self, token: str) -> list[Seat]:
        import hmac  # it loads OpenSSL, which a game at one machine can do without

        return [
            seat
            for seat, owners in sorted(self.left_by.items())
            if self.chairs[seat].member is None and hmac.compare_digest(token.encode(), owners.encode())
        ]

    def _change(self, seat: Seat, **changes: object) -> None:
        self.chairs[seat] = replace(self.chairs[seat], **changes)
        self.tell_apart(seat)

    def tell_apart(self, newest: Seat | None = None) -> None:
        """No two players or watchers share a name. A member is called after its first player."""
        self.chairs = told_apart(self.chairs, newest)
        taken = [chair.title for chair in self.chairs if chair.name or not chair.is_open]
        for member in self.members.values():
            own = next((chair for chair in self.chairs if chair.member == member.id), None)
            if first := own or self.next_of(member.id):
                member.name, member.person = first.title, first.person
            member.name = member.name if own else unlike(member.name, taken)
            taken.append(member.name)


def without_its_owner(chair: Chair) -> Chair:
    """A guest has gone. Whoever stands in keeps the seat, or else it is free."""
    if chair.borrowed:
        return replace(chair, member=HOST, borrowed=False, person=None)
    return replace(chair, member=None)


def only_here(chairs: Iterable[Chair]) -> tuple[Chair, ...]:
    """The same players, with every person at this machine."""
    return tuple(
        replace(chair, member=None if chair.bot and chair.member is None else HOST, borrowed=False)
        for chair in chairs
    )
