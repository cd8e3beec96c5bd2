"""One machine at a table. It may hold any number of seats."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.features import KNOWN
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.text import one_line
from boardgames_gui.table.messages import Answer, News, Present

NAMELESS = "Guest"


@dataclass
class Member:
    id: int
    name: str
    token: str = field(default_factory=fresh_token)
    last_id: int = 0
    asked_name: str = ""  # `name` has a number after it if someone else had this one first
    person: Identity | None = None  # who goes by that name
    old_token: str = ""  # the one that it gave up, if it has left and joined again
    understands: tuple[str, ...] = KNOWN  # as its hello said
    is_a_phone: bool = False  # so it falls asleep often, and is soon back
    wants_a_seat: bool = False  # it has someone on the bench, and the host has yet to say what about them
    send: Callable[[News], None] | None = None  # None while it is away
    answers: dict[int, Answer] = field(default_factory=dict)
    watching: tuple[Seat | None, ...] | None = None  # the views that it is up to date with

    @property
    def is_asleep(self) -> bool:
        return self.is_a_phone and self.send is None

    @property
    def present(self) -> Present:
        return Present(
            self.id, self.name, self.send is not None, _only_the_look(self.person), self.is_a_phone
        )

    def player(self, name: str, person: Identity | None) -> Chair:
        """Someone at this machine who has no seat yet."""
        return Chair(one_line(name), person.colour if person else "blue", member=self.id, person=person)

    def tell(self, news: News) -> None:
        if self.send:
            self.send(news)


def in_brief(chair: Chair) -> Chair:
    """As much as is needed to show who it is, for lists that can grow long."""
    return replace(chair, name=one_line(chair.name), person=_only_the_look(chair.person))


def _only_the_look(person: Identity | None) -> Identity | None:
    return replace(person, helps=(LITTLE,) if LITTLE in person.helps else ()) if person else None
