"""Who sits in each seat. The rules know only seat numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.identity import COLOURS, LITTLE, Colour, Helps, Identity, portrait, switching
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.text import one_line, shortened, unlike

BOT_NAMES = {
    "blue": Message("Blip"),
    "orange": Message("Sprocket"),
    "green": Message("Widget"),
    "pink": Message("Twinkle"),
}
COLOUR_NAMES = {
    "blue": Message("Blue"),
    "orange": Message("Orange"),
    "green": Message("Green"),
    "pink": Message("Pink"),
}

_NOBODY = Message("Nobody")
HOST = 0  # the member that runs the table; each guest's machine is another member

Name = Annotated[str, Meta(max_length=1000)]
MemberId = Annotated[int, Meta(ge=0, le=2**31)]


class Chair(Struct, frozen=True):
    """A seat is open while it has neither a member nor a bot."""

    name: Name
    colour: Colour
    bot: bool = False
    skill: Skill = "normal"
    member: MemberId | None = HOST  # whose seat it is, even while a bot or the host stands in
    borrowed: bool = False  # someone at the host's machine plays it for now
    person: Identity | None = None

    @property
    def is_open(self) -> bool:
        return self.member is None and not self.bot

    @property
    def holder(self) -> int | None:
        """The member that may act for this seat now."""
        return None if self.bot else HOST if self.borrowed else self.member

    @property
    def has_own_colour(self) -> bool:
        return self.person is not None and self.person.colour == self.colour and not self.is_open

    def is_of(self, person: Identity | None) -> bool:
        return self.person is not None and person is not None and self.person.id == person.id

    @property
    def helps(self) -> Helps:
        return self.person.helps if self.person else ()

    @property
    def is_little(self) -> bool:
        return LITTLE in self.helps

    def marked(self, is_little: bool) -> "Chair":
        """Without a person there is nobody to mark."""
        if not self.person or is_little == self.is_little:
            return self
        return replace(self, person=replace(self.person, helps=switching(self.helps, LITTLE, is_little)))

    @property
    def label(self) -> Message:
        """The name to show: never empty, and on one line."""
        return _typed(self.name, self.colour) or (BOT_NAMES if self.bot else COLOUR_NAMES)[self.colour]

    @property
    def title(self) -> str:
        """The name by which records and other machines know it, whatever this one's language."""
        return str(self.label)

    @property
    def own_picture(self) -> str:
        """Of whoever it belongs to, even while a bot stands in."""
        return portrait(self.person.face if self.person else "", self.colour, self.is_little)

    @property
    def picture(self) -> str:
        return f"common/seat-{self.colour}-bot" if self.bot else self.own_picture


Chairs = Annotated[tuple[Chair, ...], Meta(min_length=1, max_length=MAX_SEATS)]


@lru_cache(maxsize=64)  # every step of a game asks for every name
def _typed(name: str, colour: Colour) -> Message | None:
    """A seat that changes hands in mid-game keeps its usual name as if it had been typed."""
    name = one_line(name)
    usual = {str(message): message for message in (BOT_NAMES[colour], COLOUR_NAMES[colour])}
    return usual.get(name, verbatim(name)) if name else None


def default_chairs(skills: Sequence[Skill], bots: int) -> tuple[Chair, ...]:
    """A chair for each skill, of which the last `bots` are played by the computer."""
    people = len(skills) - bots
    return tuple(
        Chair("", COLOURS[seat], bot=seat >= people, skill=skill, member=HOST if seat < people else None)
        for seat, skill in enumerate(skills)
    )


def told_apart(chairs: Sequence[Chair], newest: int | None = None) -> list[Chair]:
    """The same chairs with no name twice. Of two that are alike, `newest` or else the later gets a number."""
    chairs, taken = list(chairs), list[str]()
    for seat in sorted(range(len(chairs)), key=lambda seat: seat == newest):
        chair = chairs[seat]
        if chair.name or not chair.is_open:
            if chair.title != unlike(chair.title, taken):
                chairs[seat] = replace(chair, name=unlike(chair.title, [other.title for other in chairs]))
            taken.append(chairs[seat].title)
    return chairs


def free_colour(chairs: Sequence[Chair]) -> Colour:
    """For one more chair, of which there are never more than colours."""
    return next(colour for colour in COLOURS if all(chair.colour != colour for chair in chairs))


def seated_with(chairs: Sequence[Chair], seat: int) -> list[Chair]:
    """The person in `seat` gets their own colour, unless another person has it as their own already.

    Whoever is left without a colour takes a free one.
    """
    chairs, chair = list(chairs), chairs[seat]
    others = chairs[:seat] + chairs[seat + 1 :]
    spare = free_colour(others) if any(other.colour == chair.colour for other in others) else chair.colour
    own = chair.person.colour if chair.person else spare
    if any(other.colour == own and other.has_own_colour for other in others):
        own = spare
    chairs = [replace(other, colour=spare) if other.colour == own else other for other in chairs]
    chairs[seat] = replace(chair, colour=own)
    return chairs


@lru_cache(maxsize=64)  # asked of every seat at every move
def is_a_usual_name(name: str) -> bool:
    """One that the program gave, perhaps with a number after it, and that is therefore nobody's."""
    usual = (*BOT_NAMES.values(), *COLOUR_NAMES.values(), "Guest", "")
    return re.sub(r" \d+$", "", one_line(name)).casefold() in (str(one).casefold() for one in usual)


def in_own_colours(chairs: Sequence[Chair]) -> list[Chair]:
    """Everyone who can have their own colour has it."""
    return reduce(seated_with, range(len(chairs)), list(chairs))


def borrowed_colours(chairs: Sequence[Chair]) -> list[Message]:
    return [
        Message(
            "{own} is taken, so {name} is {colour} this time.",
            own=COLOUR_NAMES[chair.person.colour],
            name=shortened(chair.label),
            colour=COLOUR_NAMES[chair.colour],
        )
        for chair in chairs
        if chair.person and not (chair.has_own_colour or chair.is_open)
    ]


def room_beside(chairs: Sequence[Chair], most: int) -> int:
    """How many more could play a game for that many, in free seats and in those of bots."""
    return most - sum(chair.member is not None for chair in chairs)


def names_of(chairs: Sequence[Chair]) -> tuple[Message, ...]:
    """A name for every seat that an event could mention, even an event from a hand-edited file."""
    return (*(chair.label for chair in chairs), *[_NOBODY] * (MAX_SEATS - len(chairs)))
