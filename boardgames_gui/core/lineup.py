"""Who is to play, while that is still being chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair, free_colour, in_own_colours, seated_with
from boardgames_gui.core.identity import COLOURS
from boardgames_gui.core.options import SKILLS
from boardgames_gui.core.people import People, Person


@dataclass(eq=False)
class Place:
    """It stays the same object as others come and go, so a crown or a gamepad can follow it."""

    chair: Chair
    is_a_stopgap: bool = False  # nobody asked for this guest or bot, so it gives way to a person

    @property
    def is_a_guest(self) -> bool:
        return not (self.chair.bot or self.chair.person)


class Lineup:
    def __init__(self, chairs: Sequence[Chair], first: int, players: tuple[int, int]) -> None:
        self.fewest, self.most = players
        self.places: list[Place] = []
        self.start_from(chairs, first)

    def start_from(self, chairs: Sequence[Chair], first: int) -> None:
        known = {_key(place.chair): place for place in self.places}
        is_alone = sorted(chair.bot for chair in chairs) == [False, True]  # with a bot for company
        fresh = [Place(c, is_alone if c.bot else not (c.name or c.person)) for c in chairs]
        self.places = [known.pop(_key(place.chair), place) for place in fresh]
        self.chairs = list(chairs)
        self.starter = self.places[first if first < len(chairs) else 0]

    @property
    def chairs(self) -> list[Chair]:
        return [place.chair for place in self.places]

    @chairs.setter
    def chairs(self, chairs: Sequence[Chair]) -> None:
        for place, chair in zip(self.places, chairs, strict=True):
            place.chair = chair

    @property
    def humans(self) -> list[Place]:
        return [place for place in self.places if not place.chair.bot]

    def place_of(self, person: Person) -> Place | None:
        return next((place for place in self.places if person.is_in(place.chair)), None)

    def moves_since(self, humans: Sequence[Place]) -> dict[int, int]:
        """Where each of those now is among the humans, if still there. They may be another line-up's."""

        def who(place: Place) -> object:
            return place.chair.person.id if place.chair.person else place

        now = list(map(who, self.humans))
        return {at: now.index(who(place)) for at, place in enumerate(humans) if who(place) in now}

    def seat_person(self, person: Person, rather: Place | None = None) -> Place | None:
        """In place of a stopgap, `rather` that one; or in a new seat; or in place of a bot or a guest."""
        stopgaps = sorted(
            (place for place in self.places if place.is_a_stopgap),
            key=lambda place: (place is not rather, place.chair.bot),
        )
        return self._seat(person.chair, stopgaps, [*self._bots, *self._nameless])

    def seat_guest(self) -> Place | None:
        return self._seat(Chair("", COLOURS[0]), [], self._bots)

    def seat_bot(self) -> Place | None:
        return self._seat(Chair("", COLOURS[0], bot=True, member=None), [], self._nameless)

    def make_room_for_a_gamepad(self) -> None:
        """After the other people, since gamepads go by their order. A bot there gives way."""
        after = self.places[self.places.index(self.humans[-1]) + 1 :] if self.humans else self.places
        if place := self._seat(Chair("", COLOURS[0]), after, []):
            place.is_a_stopgap = True

    def may_leave(self, place: Place) -> bool:
        is_needed = len(self.places) <= self.fewest and (place.chair.bot or self.humans == [place])
        return bool(place.chair.person) or not is_needed

    def leave(self, place: Place) -> None:
        """A guest stands in for the last person, and a bot where the game needs the seat."""
        if place.chair.person and self.humans == [place]:
            place.chair, place.is_a_stopgap = Chair("", place.chair.colour), True
        elif len(self.places) <= self.fewest:
            place.chair, place.is_a_stopgap = Chair("", place.chair.colour, bot=True, member=None), True
        else:
            self.places.remove(place)
            self.starter = self.places[0] if self.starter is place else self.starter
        self.chairs = in_own_colours(self.chairs)

    def catch_up(self, people: People) -> None:
        """With who has been changed or deleted."""
        for place in [p for p in self.places if p.chair.person and not people.in_chair(p.chair)]:
            self.leave(place)
        self.chairs = people.up_to_date(self.chairs)

    def rename(self, place: Place, name: str) -> None:
        place.chair, place.is_a_stopgap = replace(place.chair, name=name), False

    def next_skill(self, place: Place) -> None:
        skill = SKILLS[(SKILLS.index(place.chair.skill) + 1) % len(SKILLS)]
        place.chair, place.is_a_stopgap = replace(place.chair, skill=skill), False

    def next_colour(self, place: Place) -> None:
        """The next that is no person's own. Whoever had it gets this seat's old one."""
        old, owned = place.chair.colour, {chair.colour for chair in self.chairs if chair.has_own_colour}
        start = COLOURS.index(old) + 1
        new = next((colour for colour in COLOURS[start:] + COLOURS[:start] if colour not in owned), old)
        self.chairs = [replace(c, colour={old: new, new: old}.get(c.colour, c.colour)) for c in self.chairs]

    @property
    def _bots(self) -> list[Place]:
        return [place for place in reversed(self.places) if place.chair.bot]

    @property
    def _nameless(self) -> list[Place]:
        return [place for place in reversed(self.places) if place.is_a_guest and not place.chair.name]

    def _seat(self, chair: Chair, gladly: Iterable[Place], if_full: Iterable[Place]) -> Place | None:
        """None if there is no room."""
        place = next(iter(gladly), None)
        if not place and len(self.places) < self.most:
            self.places.append(place := Place(replace(chair, colour=free_colour(self.chairs))))
        if place := place or next(iter(if_full), None):
            place.chair, place.is_a_stopgap = replace(chair, colour=place.chair.colour), False
            self.chairs = seated_with(self.chairs, self.places.index(place))
        return place


def _key(chair: Chair) -> object:
    return chair.person.id if chair.person else (chair.colour, chair.bot)
