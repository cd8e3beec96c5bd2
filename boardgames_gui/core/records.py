"""Finished games, kept for each player on each machine that played them."""

from collections.abc import Sequence

from msgspec import Struct, field

from boardgames_gui.core.chairs import Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import LITTLE, PersonId
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message

RECORDS = Format("boardgames-records", 1, Message("a records file"))


class Record(Struct, frozen=True):
    """How one person did in one match, and with what help."""

    name: Name
    game: str
    match: str
    at: int
    won: bool
    score: int | None = None
    options: dict[str, Value] = field(default_factory=dict)
    aids: tuple[str, ...] = ()
    person: PersonId = ""  # empty in release 1.0, and for someone who played without one

    @property
    def was_helped(self) -> bool:
        """As a little one."""
        return LITTLE in self.aids


class Records(Struct, frozen=True):
    played: tuple[Record, ...] = ()

    def wins(self, game: str, name: str) -> int:
        """Of someone who played without a person."""
        theirs = (r for r in self.played if not r.person and r.name.casefold() == name.casefold())
        return sum(record.won for record in theirs if record.game == game)

    def adding(self, new: Sequence[Record]) -> "Records":
        """None is added twice."""
        known = {(record.match, record.name) for record in self.played}
        return Records(
            (*self.played, *(record for record in new if (record.match, record.name) not in known))
        )
