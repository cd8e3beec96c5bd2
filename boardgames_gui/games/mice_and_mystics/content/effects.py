"""Everything that a card or a chapter can make happen."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.terms import (
    Condition,
    Id,
    Minions,
    Name,
    Signed,
    Small,
    Space,
    Stat,
    Text,
)

# "target" and "targets" are what the mouse's weapon can reach. "foe" and "foes" are those in sight.
# A "cluster" is a foe in sight, and every foe near that one.
Chosen = Literal["friend", "any-friend", "target", "foe", "near-foe", "cluster"]
Who = Literal["self", "near-friends", "party", "targets", "near-foes", "foes", Chosen]
CHOSEN = get_args(Chosen)


class Attack(Tagged, frozen=True):
    """With a weapon and so many more dice; or with `lore`, a ranged attack of Lore dice and so many more."""

    who: Who = "target"
    dice: Signed = 0
    lore: bool = False
    pierce: Small = 0
    times: Small = 1
    inflicts: Condition | None = None  # on any hit, even one that is blocked


class Hurt(Tagged, frozen=True):
    who: Who = "self"
    wounds: Small = 1
    poison: bool = False
    spares: bool = False  # it never takes a last heart


class Heal(Tagged, frozen=True):
    who: Who = "self"
    wounds: Small = 1


class Cure(Tagged, frozen=True):
    """Every condition, and with `poison` every poison wound too."""

    who: Who = "self"
    poison: bool = True


class Inflict(Tagged, frozen=True):
    condition: Condition
    who: Who = "self"


class Boost(Tagged, frozen=True):
    """Until the giver's next turn. With no mouse to give it, until the figure has had a turn."""

    stat: Stat
    amount: Signed = 1
    who: Who = "self"


class Cheese(Tagged, frozen=True):
    count: Small = 1
    who: Who = "self"


class Hasten(Tagged, frozen=True):
    """To the top of the track."""

    who: Who = "self"


class Call(Tagged, frozen=True):
    """To the user's side."""

    who: Who = "any-friend"


class Shove(Tagged, frozen=True):
    """A small minion, so many steps away from the mice."""

    who: Who = "near-foe"
    steps: Small = 3


class Leap(Tagged, frozen=True):
    """To a space of its player's choice, whatever lies between."""


class Again(Tagged, frozen=True):
    """The turn's action may be taken once more."""


class Build(Tagged, frozen=True):
    """In the user's space, which must have no thing in it yet."""

    thing: Id


class Dash(Tagged, frozen=True):
    steps: Small


class Block(Tagged, frozen=True):
    """Wounds that are about to be taken."""

    wounds: Small = 1


class Draw(Tagged, frozen=True):
    """A search card: this one, or else the top one."""

    card: Id | None = None


class Wheel(Tagged, frozen=True):
    cheese: Signed


class Time(Tagged, frozen=True):
    """More pages before the end, or fewer."""

    pages: Signed


class Summon(Tagged, frozen=True):
    minions: Minions
    ambush: bool = False
    space: Space | None = None  # they come in here or close by, and not at the room's entries


class Rout(Tagged, frozen=True):
    """Every minion of this kind leaves; or with none, all but bosses."""

    minion: Id | None = None


class Tell(Tagged, frozen=True):
    passage: Id


class Mark(Tagged, frozen=True):
    """Something that the story remembers. With a title it is an achievement, which a campaign keeps."""

    flag: Id
    title: Name = ""


class Goal(Struct, frozen=True):
    """What the party should do now. Bots and the map follow it; only a `Moment` can meet it."""

    text: Text
    room: Id
    do: Literal["enter", "clear", "search", "reach", "gather", "hold"] = "enter"
    space: Space | None = None
    picture: Id = "goal"


class Aim(Tagged, frozen=True):
    """A new goal. Every errand is dropped."""

    goal: Goal


class Errand(Tagged, frozen=True):
    """A goal that is shown in place of the main one for a while. Of several, the newest comes first."""

    goal: Goal
    until: Id | None = None  # the flag that ends it; left out, it ends when its room is entered


class Put(Tagged, frozen=True):
    """A thing on a space, in place of any that is there."""

    space: Space
    thing: Id | None = None  # left out, the space is emptied
    room: Id | None = None  # left out, the one that the mice are in


class Pay(Tagged, frozen=True):
    """Each mouse gives up so much cheese, or all that it has."""

    cheese: Small = 1


class Tally(Tagged, frozen=True):
    """Starts counting up to `of`, in view of all. With an `of` of 0 it is put away."""

    title: Name = ""
    of: Small = 0


class Score(Tagged, frozen=True):
    """Adds to the tally."""

    count: Signed = 1


class Join(Tagged, frozen=True):
    hero: Id


class Win(Tagged, frozen=True):
    passage: Id = "won"  # the ending that is told


class Lose(Tagged, frozen=True):
    pass


OnFigures = Attack | Hurt | Heal | Cure | Inflict | Boost | Cheese | Hasten | Call | Shove
OfTheTurn = Dash | Leap | Again | Build
OfTheStory = Summon | Rout | Tell | Mark | Aim | Errand | Put | Pay | Tally | Score | Join | Win | Lose
Effect = OnFigures | OfTheTurn | Block | Draw | Wheel | Time | OfTheStory
Effects = Annotated[tuple[Effect, ...], Meta(max_length=16)]
