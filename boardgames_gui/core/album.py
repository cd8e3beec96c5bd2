"""The stickers that each person at this machine has won."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import PersonId
from boardgames_gui.core.sentences import Message

ALBUM = Format("boardgames-album", 1, Message("a sticker album"))

_Id = Annotated[str, Meta(max_length=64)]


class Won(Struct, frozen=True):
    """One that this release does not know is kept, and not shown."""

    person: PersonId
    game: _Id
    sticker: _Id
    match: _Id
    at: Annotated[int, Meta(ge=0, le=2**37)]

    @property
    def place(self) -> tuple[str, str, str]:
        return self.person, self.game, self.sticker


class Album(Struct, frozen=True):
    won: tuple[Won, ...] = ()

    def of(self, person: str, game: str) -> dict[str, Won]:
        return {won.sticker: won for won in self.won if (won.person, won.game) == (person, game)}

    def adding(self, new: Sequence[Won]) -> "Album":
        """A sticker keeps the day on which it was first won."""
        taken = {won.place for won in self.won}
        return Album((*self.won, *(won for won in new if won.place not in taken)))
