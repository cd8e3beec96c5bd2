"""Finished games, kept by player name on each machine that played them."""

from collections.abc import Sequence

from msgspec import Struct, field

from boardgames_gui.core.chairs import Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import home

RECORDS = Format("boardgames-records", 1, "a records file")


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


class Records(Struct, frozen=True):
    played: tuple[Record, ...] = ()

    def wins(self, game: str, name: str) -> int:
        return sum(r.won for r in self.played if r.game == game and r.name.casefold() == name.casefold())


def read_records() -> tuple[Records, str | None]:
    """The records, and any trouble with their file."""
    return RECORDS.read_or_set_aside(home() / "records.json", Records)


def keep(new: Sequence[Record]) -> tuple[Records, str | None]:
    """Add records, but none twice. Returns them all, and any trouble with the file. Raises CannotSave."""
    records, trouble = read_records()
    known = {(record.match, record.name) for record in records.played}
    fresh = [record for record in new if (record.match, record.name) not in known]
    if fresh:
        records = Records((*records.played, *fresh))
        RECORDS.write(home() / "records.json", records, indent=False)
    return records, trouble
