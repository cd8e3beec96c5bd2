"""The games that were finished tonight. A table counts them, and each machine keeps what it has been told."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import Colour, Face, Identity, PersonId
from boardgames_gui.core.rules import MAX_SEATS, Outcome, Seat
from boardgames_gui.core.sentences import Message

EVENING = Format("boardgames-evening", 1, Message("an evening’s tally"))
MAX_RESULTS = 100
LASTS_S = 6 * 60 * 60  # after its last game

_Word = Annotated[str, Meta(max_length=64)]


class Player(Struct, frozen=True, omit_defaults=True):
    """As little of a chair as will show who it was, because all of an evening travels in every status."""

    name: _Word
    colour: Colour
    bot: bool = False
    person: PersonId = ""
    face: Face = ""

    @classmethod
    def of(cls, chair: Chair) -> "Player":
        """A seat is its owner's, even while a bot stands in."""
        if chair.bot and chair.member is None:
            return cls(chair.title, chair.colour, bot=True)
        if person := chair.person:
            return cls(chair.title, chair.colour, person=person.id, face=person.face)
        return cls(chair.title, chair.colour)

    @property
    def chair(self) -> Chair:
        """For its label and its picture."""
        person = Identity(self.person, self.face, self.colour) if self.person else None
        return Chair(self.name, self.colour, self.bot, person=person)


class Result(Struct, frozen=True):
    match: _Word
    game: _Word
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    winners: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    won: bool | None = None  # None in a competitive game

    @classmethod
    def of(cls, match: str, game: str, chairs: Sequence[Chair], outcome: Outcome) -> "Result":
        return cls(match, game, tuple(map(Player.of, chairs)), outcome.winners[:MAX_SEATS], outcome.won)

    @property
    def is_shared(self) -> bool:
        """Whether it was won or lost together."""
        return self.won is not None and len(self.players) > 1


class Evening(Struct, frozen=True):
    results: Annotated[tuple[Result, ...], Meta(max_length=MAX_RESULTS)] = ()
    over: bool = False  # the prizes have been given, so the next game begins another
    at: Annotated[int, Meta(ge=0, le=2**37)] = 0  # when it last changed, by the clock of whoever keeps it

    def as_of(self, now: int) -> "Evening":
        """An empty one, once it has lapsed. A clock that has been put far back ends it too."""
        return self if abs(now - self.at) < LASTS_S else Evening()

    def adding(self, result: Result, now: int) -> "Evening":
        """A match counts once, and only if somebody played in it."""
        if result.match in self._matches or all(player.bot for player in result.players):
            return self
        so_far = () if self.over else self.as_of(now).results
        return Evening((*so_far, result)[-MAX_RESULTS:], at=now)

    def meeting(self, told: "Evening", now: int) -> "Evening":
        """With what a table says of its own evening, which may have begun without this machine."""
        own = self.as_of(now)
        new = [result for result in told.results if result.match not in own._matches]
        if len(new) == len(told.results):  # they have nothing in common
            if told.over or told._matches <= self._matches:  # or it has lapsed here first
                return self
            own = Evening() if own.over else own
        if not new and own.over == told.over:
            return self
        both = (*own.results, *new)
        return Evening(both if len(both) <= MAX_RESULTS else told.results, told.over, now)

    def ended(self, over: bool, now: int) -> "Evening":
        return replace(self, over=over, at=now) if self.as_of(now).results else self

    @property
    def _matches(self) -> set[str]:
        return {result.match for result in self.results}
