"""The phones at a table, and what their page may say. Whoever can draw a game makes each phone's screen."""

from collections.abc import Callable
from typing import Annotated, Literal, Protocol

import msgspec
from msgspec import Meta

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.messages import Hello, Leave, Ping
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Id, Place, Say, Word
from boardgames_gui.table.table import Table

MAX_FINGERS = 5
Length = Annotated[int, Meta(ge=100, le=4000)]


class Screen(Tagged, frozen=True):
    """The room for the board, in CSS pixels, and what the player has chosen. Sent again at each change."""

    width: Length
    height: Length
    ratio: Annotated[float, Meta(ge=0.25, le=8)] = 1
    whole: bool = False  # the whole board, for someone who cannot see the big screen
    sound: bool = True
    voice: bool = False
    speaks: bool = False  # the browser has a voice
    still: bool = False  # it asks for less motion


class Touch(Tagged, frozen=True):
    finger: Annotated[int, Meta(ge=0, lt=MAX_FINGERS)]
    stage: Literal["down", "move", "up", "cancel"]
    x: Place
    y: Place
    at_ms: Id  # by the phone's own clock


class Press(Tagged, frozen=True):
    """One of the page's buttons."""

    id: Word


class Got(Tagged, frozen=True):
    """It has shown this many pictures, frames and pages on this connection."""

    count: Id


class Spoken(Tagged, frozen=True):
    number: Id


FromPhone = Screen | Touch | Press | Got | Spoken | Say
FROM_PHONE = msgspec.json.Decoder(FromPhone | Ping | Leave | Hello)


class Phone(Protocol):
    def arrive(self, caller: Caller) -> None:
        """It attaches its member to the table."""

    def hear(self, message: FromPhone) -> None: ...

    def go_away(self) -> None: ...

    def shut(self) -> None: ...


class Phones:
    """A phone's screen outlives its connection while it has a seat, so that a half-made move is not lost."""

    def __init__(self, table: Table) -> None:
        self.make: Callable[[Member], Phone] | None = None  # None where nothing can be drawn
        self.recognise: Callable[[Hello], Hello] = lambda hello: hello  # as it is let in
        self._party = table.party
        self._phones: dict[int, tuple[Member, Phone]] = {}

    def arrive(self, member: Member, caller: Caller) -> None:
        assert self.make
        self.sweep()
        if member.id not in self._phones:
            self._phones[member.id] = member, self.make(member)
        self._phones[member.id][1].arrive(caller)

    def of(self, member: int | None) -> Phone | None:
        return self._phones[member][1] if member is not None and member in self._phones else None

    def sweep(self) -> None:
        for member, phone in list(self._phones.values()):
            has_gone = self._party.members.get(member.id) is not member or not member.is_a_phone
            if has_gone or not (member.send or self._party.own_seats(member.id)):
                del self._phones[member.id]
                phone.shut()

    def close(self) -> None:
        while self._phones:
            self._phones.popitem()[1][1].shut()
