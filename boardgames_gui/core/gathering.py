"""Makes people of the names in records and set-ups: release 1.0 has only names."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair, is_a_usual_name
from boardgames_gui.core.identity import MAX_HELPS
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Records
from boardgames_gui.core.settings import Choices

MOST_GATHERED = 100  # whoever is left over gets their records by making a person with their name


class _Trace(NamedTuple):
    name: str
    id: str = ""
    chair: Chair | None = None


def gather(people: People, records: Records, choices: Choices) -> People:
    """Whoever has an id there already keeps it, and so finds their album again if `people` was lost."""
    most = len(people.everyone) + MOST_GATHERED
    for name, id, chair in sorted(_traces(records, choices), key=lambda trace: not trace.id):
        if len(people.everyone) >= most:
            break
        if any(known.id == id if id else known.answers_to(name) for known in people.everyone):
            continue
        if not id and is_a_usual_name(name):
            continue
        person = replace(people.newcomer(), helps=tuple(aid[:80] for aid in choices.aids[:MAX_HELPS]))
        if chair and (own := chair.person):
            person = replace(person, face=own.face, colour=own.colour, helps=own.helps)
        elif chair and all(other.colour != chair.colour for other in people.here):
            person = replace(person, colour=chair.colour)
        person = replace(person, id=id) if id else replace(person, was_called=(name,))
        people = people.keeping(people.naming(person, name))
    last_at = max((record.at for record in records.played), default=0)
    return replace(people, gathered=True, shared_until=last_at)


def _traces(records: Records, choices: Choices) -> Iterator[_Trace]:
    """Those who are likeliest to play again come first."""
    for last in filter(None, (choices.last_players, *choices.setups.values())):
        for chair in last.chairs:
            if not chair.bot and chair.member == HOST:
                yield _Trace(chair.name, chair.person.id if chair.person else "", chair)
    yield _Trace(choices.name)
    yield from dict.fromkeys(_Trace(record.name, record.person) for record in reversed(records.played))
