"""What the user has chosen, kept between runs."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from boardgames_gui.core.chairs import Chair, Chairs, Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.keys import Key
from boardgames_gui.core.options import Skill, Value
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message

SETTINGS = Format("boardgames-settings", 1, Message("a settings file"))
AT = "at "
MAX_HABITS = 200


class LastSetup(Struct, frozen=True):
    chairs: Chairs
    first: Seat = 0
    options: dict[str, Value] = field(default_factory=dict)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.bot]

    def has_the_people_of(self, other: "LastSetup") -> bool:
        return len(self.people) == len(other.people) and all(map(_are_one, self.people, other.people))


class Habit(Struct, frozen=True):
    """How some players have a game: its options, and its bots in their order."""

    options: dict[str, Value] = field(default_factory=dict)
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MAX_SEATS)] = ()


def little_ones(chairs: Sequence[Chair]) -> tuple[str, ...]:
    """Their ids."""
    return tuple(sorted(chair.person.id for chair in chairs if chair.person and chair.is_little))


def _habit_key(game_id: str, little: Sequence[str]) -> str:
    return f"{game_id}:{'+'.join(little)}"


def _are_one(one: Chair, other: Chair) -> bool:
    """A set-up of release 1.0 has only names."""
    if one.person and other.person:
        return one.person.id == other.person.id
    return one.name.casefold() == other.name.casefold()


class Choices(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    voice: bool | None = None  # whether the narrator speaks; None until that has been asked
    reduced_motion: bool = False
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    dice_roll_themselves: bool = False  # in a battle, where they otherwise wait for a tap
    full_screen: bool = False
    text_size: Annotated[int, Meta(ge=50, le=200)] | None = None  # per cent; None is the desktop's
    name: Name = ""  # by which this machine knocks at other tables
    keys: dict[str, Annotated[str, Meta(max_length=40)]] = field(default_factory=dict)
    # Of those keys, where each lies. Release 1.0 has only their characters, and drops this.
    places: dict[str, Annotated[str, Meta(max_length=40)]] = field(default_factory=dict)
    aids: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()  # the ids of games' buttons that are put away
    recent: tuple[str, ...] = ()  # files that were edited, newest first
    setups: dict[str, LastSetup] = field(default_factory=dict)
    last_players: LastSetup | None = None  # in any game. Release 1.0 drops this too.
    # By "<game>:<id>+<id>", for the little ones who were seated. The newest is last.
    little_habits: dict[str, Habit] = field(default_factory=dict)

    def habit_of(self, game_id: str, little: Sequence[str]) -> Habit | None:
        """Of these little ones together; or else the newest that any of them has had."""
        theirs = (
            habit
            for key, habit in reversed(self.little_habits.items())
            if key.startswith(f"{game_id}:") and {*little} & {*key.partition(":")[2].split("+")}
        )
        return self.little_habits.get(_habit_key(game_id, little)) or next(theirs, None)

    def with_habit(self, game_id: str, little: Sequence[str], habit: Habit) -> dict[str, Habit]:
        key = _habit_key(game_id, little)
        others = [each for each in self.little_habits.items() if each[0] != key]
        return dict([*others, (key, habit)][-MAX_HABITS:])

    def options_for(self, game_id: str, chairs: Sequence[Chair]) -> dict[str, Value]:
        """Those that the game's set-up page last had, with these players."""
        last = self.habit_of(game_id, little_ones(chairs)) or self.setups.get(game_id)
        return last.options if last else {}

    def players_for(self, game_id: str) -> LastSetup | None:
        """Whoever played last; if they last played this game too, with the bots that they had in it."""
        own = self.setups.get(game_id)
        latest = self.last_players or own or next(reversed(self.setups.values()), None)
        return own if own and latest and own.has_the_people_of(latest) else latest

    def key(self, key: Key) -> str:
        """`AT` and a place; or else a character, wherever the keyboard has it."""
        if key.id not in self.keys:
            return AT + key.default
        return AT + self.places[key.id] if key.id in self.places else self.keys[key.id]
