"""The stickers and prizes that each person at this machine has won."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.chairs import Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import PersonId
from boardgames_gui.core.people import People
from boardgames_gui.core.sentences import Message

ALBUM = Format("boardgames-album", 1, Message("a sticker album"))

_Id = Annotated[str, Meta(max_length=64)]
_Time = Annotated[int, Meta(ge=0, le=2**37)]
_Picture = Annotated[str, Meta(max_length=128)]


class Won(Struct, frozen=True, omit_defaults=True):
    """One that this release does not know is kept, and not shown."""

    person: PersonId
    game: _Id
    sticker: _Id
    match: _Id
    at: _Time
    name: Name = ""  # with no person, the name that was typed

    @property
    def place(self) -> tuple[str, str, str, str]:
        return self.person, self.name.casefold(), self.game, self.sticker


class Trophy(Struct, frozen=True):
    """A prize as it was given, since a later release may give them by other rules."""

    person: PersonId
    match: _Id  # the evening's last
    at: _Time
    title: Message
    reason: Message
    picture: _Picture
    inset: _Picture | None = None
    name: Name = ""


_Kept = TypeVar("_Kept", Won, Trophy)


class Album(Struct, frozen=True):
    won: tuple[Won, ...] = ()
    trophies: tuple[Trophy, ...] = ()

    def of(self, person: str, game: str) -> dict[str, Won]:
        own: dict[str, Won] = {}
        for won in self.won:
            if (won.person, won.game) == (person, game):
                own.setdefault(won.sticker, won)
        return own

    def claimed_by(self, people: People) -> "Album":
        """What was won under a typed name belongs to whoever has since picked a face under it."""

        def claimed(each: _Kept) -> _Kept:
            owners = (person.id for person in people.here if each.name and person.answers_to(each.name))
            owner = next(owners, None)
            return replace(each, person=owner, name="") if owner else each

        return Album(tuple(map(claimed, self.won)), tuple(map(claimed, self.trophies)))

    def adding(self, new: Sequence[Won]) -> "Album":
        """A sticker keeps the day on which it was first won."""
        taken = {won.place for won in self.won}
        return replace(self, won=(*self.won, *(won for won in new if won.place not in taken)))

    def awarding(self, new: Sequence[Trophy]) -> "Album":
        """Watching a prize-giving again gives nobody a second."""
        taken = {(each.person, each.name, each.match) for each in self.trophies}
        fresh = (each for each in new if (each.person, each.name, each.match) not in taken)
        return replace(self, trophies=(*self.trophies, *fresh))
