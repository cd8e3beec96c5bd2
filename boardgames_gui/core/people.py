"""The people who play at this machine. Each is made once, and is the same in every game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair, Name, in_own_colours, is_a_usual_name, told_apart
from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import (
    COLOURS,
    FACES,
    LITTLE,
    Colour,
    Face,
    Helps,
    Identity,
    PersonId,
    portrait,
)
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line, unlike

PEOPLE = Format("boardgames-people", 1, Message("a people file"))
MAX_PEOPLE = 500
MAX_LEARNT, _LONGEST_LEARNT = 400, 80
GUIDED = ""  # in place of a tip's id: they have been guided through a whole game

# Each is "<game>:<tip>", the newest last.
Learnt = Annotated[tuple[Annotated[str, Meta(max_length=_LONGEST_LEARNT)], ...], Meta(max_length=MAX_LEARNT)]


class Person(Struct, frozen=True):
    id: PersonId
    name: Name
    colour: Colour
    face: Face
    helps: Helps = ()
    was_called: tuple[Name, ...] = ()  # in records that know only names
    deleted: bool = False  # and so out of sight, with all that is theirs, until they are brought back
    learnt: Learnt = ()

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.face, self.colour, self.helps)

    @property
    def is_little(self) -> bool:
        return LITTLE in self.helps

    @property
    def picture(self) -> str:
        return portrait(self.face, self.colour, self.is_little)

    @property
    def chair(self) -> Chair:
        return Chair(self.name, self.colour, person=self.identity)

    def is_in(self, chair: Chair) -> bool:
        return chair.person is not None and chair.person.id == self.id

    def learnt_in(self, game: str) -> set[str]:
        """The ids of tips."""
        return {one.removeprefix(f"{game}:") for one in self.learnt if one.startswith(f"{game}:")}

    def having_learnt(self, game: str, tip: str) -> "Person":
        """Past the limit, the oldest is forgotten."""
        if (new := f"{game}:{tip}"[:_LONGEST_LEARNT]) in self.learnt:
            return self
        return replace(self, learnt=(*self.learnt, new)[-MAX_LEARNT:])

    def played(self, record: Record) -> bool:
        return record.person == self.id if record.person else self.answers_to(record.name)

    def answers_to(self, name: str) -> bool:
        return any(name.casefold() == old.casefold() for old in self.was_called)

    def records(self, records: Records, game: str) -> list[Record]:
        return [record for record in records.played if record.game == game and self.played(record)]

    def wins(self, records: Records, game: str) -> int:
        return sum(record.won for record in self.records(records, game))


class People(Struct, frozen=True):
    everyone: Annotated[tuple[Person, ...], Meta(max_length=MAX_PEOPLE)] = ()
    gathered: bool = False  # the names in older records and set-ups have been made into people
    shared_until: int = 0  # the time of the last of those records; see `_shared_matches`

    def __post_init__(self) -> None:
        if len({person.id for person in self.everyone} - {""}) < len(self.everyone):
            raise ValueError('each person must have an "id" of their own')

    @property
    def here(self) -> list[Person]:
        return [person for person in self.everyone if not person.deleted]

    @property
    def is_full(self) -> bool:
        return len(self.everyone) >= MAX_PEOPLE

    def find(self, id: str) -> Person | None:
        return next((person for person in self.here if person.id == id), None)

    def in_chair(self, chair: Chair) -> Person | None:
        return next((person for person in self.here if person.is_in(chair)), None)

    def records_of(self, chairs: Sequence[Chair], records: Iterable[Record]) -> list[Record]:
        """Those of the people in these chairs; or all, if anyone there plays without a person."""
        records, players = list(records), [self.in_chair(chair) for chair in chairs if not chair.bot]
        if not (players and all(players)):
            return records
        shared = self._shared_matches(records)
        return [r for r in records if r.match in shared or any(one and one.played(r) for one in players)]

    def _shared_matches(self, records: Sequence[Record]) -> set[str]:
        """Those played with no name typed, before there were people. They are the whole family's."""
        early = [record for record in records if record.at <= self.shared_until]
        unnamed = set(filter(is_a_usual_name, {record.name for record in early}))
        return {r.match for r in early} - {r.match for r in early if r.person or r.name not in unnamed}

    def keeping(self, *people: Person) -> "People":
        """With new people, as far as there is room, and with known ones changed."""
        by_id = {person.id: person for person in (*self.everyone, *people)}
        return replace(self, everyone=tuple(by_id.values())[:MAX_PEOPLE])

    def changing(self, id: str, change: Callable[[Person], Person]) -> "People":
        return self.keeping(*(change(person) for person in self.everyone if person.id == id))

    def newcomer(self, company: Sequence[Chair] = ()) -> Person:
        """With the face and the colour that the fewest have, here or in that company, and no name yet."""
        others = [person.identity for person in self.here] + [c.person for c in company if c.person]
        faces, colours = [other.face for other in others], [other.colour for other in others]
        return Person(fresh_token(8), "", min(COLOURS, key=colours.count), min(FACES, key=faces.count))

    def naming(self, person: Person, name: str) -> Person:
        """Under a name that nobody else here has. Records that have only that name become theirs, if free."""
        name = unlike(one_line(name), [other.name for other in self.here if other.id != person.id])
        is_taken = is_a_usual_name(name) or any(one.answers_to(name) for one in (person, *self.everyone))
        return replace(person, name=name, was_called=person.was_called + (() if is_taken else (name,)))

    def renamed_in(self, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
        """A finished game's chairs, with the colours and the help of then, and the names and faces of now."""
        return tuple(
            replace(chair, name=person.name, person=person.identity).marked(chair.is_little)
            if (person := self.in_chair(chair))
            else chair
            for chair in chairs
        )

    def up_to_date(self, chairs: Sequence[Chair]) -> list[Chair]:
        """Chairs that were remembered, with this machine's people as they now are.

        One that has only a name, as all have in release 1.0, is the person's who was called that.
        """
        chairs, seated = list(chairs), {chair.person.id for chair in chairs if chair.person}
        for seat, chair in enumerate(chairs):
            person = self.in_chair(chair)
            if not (chair.person or chair.bot):
                by_name = (one for one in self.here if one.answers_to(chair.name) and one.id not in seated)
                person = next(by_name, None)
            if person and chair.member == HOST:
                seated.add(person.id)
                chairs[seat] = replace(chair, name=person.name, person=person.identity)
        return told_apart(in_own_colours(chairs))
