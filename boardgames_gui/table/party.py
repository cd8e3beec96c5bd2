"""Who is at a table, and which seats they have. Every change either happens or raises Refused."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from boardgames_gui.core.chairs import COLOURS, HOST, Chair
from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.saves import Pass
from boardgames_gui.core.text import one_line
from boardgames_gui.table.messages import MAX_MEMBERS, Answer, News, Present

MAX_SPECTATORS = 8


@dataclass
class Member:
    """One machine at the table. It may hold any number of seats."""

    id: int
    name: str
    token: str = field(default_factory=fresh_token)
    last_id: int = 0
    send: Callable[[News], None] | None = None  # None while it is away
    answers: dict[int, Answer] = field(default_factory=dict)
    watching: tuple[Seat | None, ...] | None = None  # the views that it is up to date with

    def tell(self, news: News) -> None:
        if self.send:
            self.send(news)


class Party:
    def __init__(self, chairs: Sequence[Chair], passes: Iterable[Pass] = ()) -> None:
        self.chairs = list(chairs)
        name = next((chair.title for chair in chairs if chair.member == HOST), "The host")
        self.members = {HOST: Member(HOST, name)}
        self.members |= {p.member: Member(p.member, one_line(p.name), p.token, p.last_id) for p in passes}
        self.underway = False  # whether the seats belong to a match that has begun

    def seats_of(self, member: int) -> tuple[Seat, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder == member)

    def is_here(self, member: int | None) -> bool:
        return member in self.members and self.members[member].send is not None

    @property
    def free(self) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_open]

    @property
    def missing(self) -> tuple[Seat, ...]:
        """The seats that nobody is here to play."""
        return tuple(
            s for s, chair in enumerate(self.chairs) if not (chair.bot or self.is_here(chair.holder))
        )

    @property
    def bots(self) -> dict[Seat, Skill]:
        return {seat: chair.skill for seat, chair in enumerate(self.chairs) if chair.bot}

    @property
    def present(self) -> tuple[Present, ...]:
        return tuple(Present(m.id, m.name, m.send is not None) for m in self.members.values())

    @property
    def passes(self) -> tuple[Pass, ...]:
        return tuple(Pass(m.id, m.name, m.token, m.last_id) for m in self.members.values() if m.id != HOST)

    def admit(self, name: str, watch: bool) -> Member:
        """Let a guest in: to a free seat, or else to watch."""
        seats = [] if watch else self.free or ([] if self.underway else list(self.missing))
        if not seats:
            self.check_room_to_watch()
        if len(self.members) >= MAX_MEMBERS:
            gone = [member for member in self._unseated() if not self.is_here(member)]
            if not gone:
                raise Refused("This table is full.")
            del self.members[gone[0]]
        member = Member(max(self.members) + 1, self._unlike_others(one_line(name) or "Guest"))
        self.members[member.id] = member
        if seats:
            # In a saved game, people find their old seats by name.
            named = [seat for seat in seats if self.chairs[seat].title.casefold() == member.name.casefold()]
            self.seat(member.id, (named or seats)[0])
        return member

    def check_room_to_watch(self, member: int | None = None) -> None:
        unseated = self._unseated()
        watching = [other for other in unseated if self.is_here(other) and other != member]
        if (member is None or member in unseated) and len(watching) >= MAX_SPECTATORS:
            raise Refused("This table is full, and has no room for more to watch.")

    def sit(self, member: int, name: str) -> None:
        if not self.free:
            raise Refused("No seat is free.")
        self.seat(member, self.free[0], one_line(name))

    def seat(self, member: int, seat: Seat, name: str = "") -> None:
        """Give a seat to a member. Whoever had it is left to watch."""
        if not name:
            newcomer = all(chair.member != member for chair in self.chairs)
            name = self.members[member].name if newcomer else self._lasting_name(seat)
        self._change(seat, name=name, bot=False, member=member, borrowed=False)

    def seat_bot(self, seat: Seat, skill: Skill) -> None:
        self._change(seat, name=self._lasting_name(seat), bot=True, skill=skill, member=None, borrowed=False)

    def vacate(self, seat: Seat) -> None:
        self._change(seat, name=self._lasting_name(seat), bot=False, member=None, borrowed=False)

    def rename(self, seat: Seat, name: str) -> None:
        self._change(seat, name=one_line(name))
        member = self.chairs[seat].member
        if member is not None and self.seats_of(member)[:1] == (seat,):
            self.members[member].name = self.chairs[seat].title

    def swap(self, one: Seat, other: Seat) -> None:
        """Two players change places. Colours stay with the seats."""
        first, second = self.chairs[one], self.chairs[other]
        self.chairs[one] = replace(second, colour=first.colour)
        self.chairs[other] = replace(first, colour=second.colour)

    def hand_to_bot(self, seat: Seat) -> None:
        self._change(seat, name=self.chairs[seat].title, bot=True, borrowed=False)

    def hand_to_host(self, seat: Seat) -> None:
        """Someone at the host's machine plays the seat. A guest's seat is only borrowed."""
        chair = self.chairs[seat]
        owner = HOST if chair.member is None else chair.member
        self._change(seat, name=chair.title, bot=False, member=owner, borrowed=owner != HOST)

    def hand_back(self, seat: Seat) -> None:
        if self.chairs[seat].member is None:
            raise Refused("That seat has nobody to go back to.")
        self._change(seat, bot=False, borrowed=False)

    def remove(self, member: int) -> None:
        """Forget a guest. A stand-in keeps its seat, and its other seats come free."""
        self.members.pop(member, None)
        for seat, chair in enumerate(self.chairs):
            if chair.member == member and (chair.bot or chair.borrowed):
                self._change(seat, member=HOST if chair.borrowed else None, borrowed=False)
            elif chair.member == member:
                self.vacate(seat)

    def fit(self, seats: int) -> None:
        """Add free seats, or take seats away: free ones first, then bots, then the last to sit down."""
        while len(self.chairs) < seats:
            colour = next(c for c in COLOURS if all(chair.colour != c for chair in self.chairs))
            self.chairs.append(Chair("", colour, member=None))
        while len(self.chairs) > seats:
            del self.chairs[(self.free or list(self.bots) or [-1])[-1]]

    def _unseated(self) -> list[int]:
        seated = {HOST, *(chair.member for chair in self.chairs)}
        return [member for member in self.members if member not in seated]

    def _lasting_name(self, seat: Seat) -> str:
        # The log of a match speaks of its players by name, so a seat keeps that name.
        return self.chairs[seat].title if self.underway else ""

    def _unlike_others(self, name: str) -> str:
        taken = {member.name.casefold() for member in self.members.values() if member.send}
        taken |= {chair.title.casefold() for chair in self.chairs if chair.bot or chair.member == HOST}
        names = (name, *(f"{name[:36]} {number}" for number in range(2, MAX_MEMBERS + 8)))
        return next(candidate for candidate in names if candidate.casefold() not in taken)

    def _change(self, seat: Seat, **changes: object) -> None:
        self.chairs[seat] = replace(self.chairs[seat], **changes)


def only_here(chairs: Iterable[Chair]) -> tuple[Chair, ...]:
    """The same players, with every person at this machine."""
    return tuple(
        replace(chair, member=None if chair.bot and chair.member is None else HOST, borrowed=False)
        for chair in chairs
    )
