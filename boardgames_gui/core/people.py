"""The people who play at this machine. Each is made once, and is the same in every game."""

from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.chairs import Chair, Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import Colour, Face, Helps, Identity, PersonId, portrait
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.sentences import Message

PEOPLE = Format("boardgames-people", 1, Message("a people file"))
MAX_PEOPLE = 500


class Person(Struct, frozen=True):
    id: PersonId
    name: Name
    colour: Colour
    face: Face
    helps: Helps = ()
    was_called: tuple[Name, ...] = ()  # in records that know only names
    deleted: bool = False  # and so out of sight, with all that is theirs, until they are brought back

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.face, self.colour, self.helps)

    @property
    def picture(self) -> str:
        return portrait(self.face, self.colour)

    @property
    def chair(self) -> Chair:
        return Chair(self.name, self.colour, person=self.identity)

    def played(self, record: Record) -> bool:
        if record.person:
            return record.person == self.id
        return record.name.casefold() in (name.casefold() for name in self.was_called)

    def wins(self, records: Records, game: str) -> int:
        return sum(record.won and record.game == game and self.played(record) for record in records.played)


class People(Struct, frozen=True):
    everyone: Annotated[tuple[Person, ...], Meta(max_length=MAX_PEOPLE)] = ()

    @property
    def here(self) -> list[Person]:
        return [person for person in self.everyone if not person.deleted]

    def find(self, id: str) -> Person | None:
        return next((person for person in self.here if person.id == id), None)

    def in_chair(self, chair: Chair) -> Person | None:
        return self.find(chair.person.id) if chair.person else None

    def keeping(self, person: Person) -> "People":
        """With a new person, or with a known one changed."""
        return People(tuple(({known.id: known for known in self.everyone} | {person.id: person}).values()))
