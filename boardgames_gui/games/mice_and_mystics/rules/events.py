"""What happens. Each event holds all that it takes to say it."""

from typing import Annotated, Literal

from msgspec import Meta

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.dice import Symbol
from boardgames_gui.games.mice_and_mystics.content.terms import (
    Condition,
    Count,
    Id,
    Name,
    Signed,
    Space,
    Stat,
    Text,
)
from boardgames_gui.games.mice_and_mystics.rules.board import MOST_FIGURES, Faces
from boardgames_gui.games.mice_and_mystics.rules.names import CardTag, FigureTag, TrackTag

Purpose = Literal["move", "sword", "bow", "defence", "test"]
WHAT_COUNTS: dict[Purpose, Symbol] = {"sword": "sword", "bow": "bow", "defence": "shield", "test": "star"}
WhyItMoves = Literal[
    "walks", "closest", "to-see", "pounces", "chases", "drifts", "climbs", "leaps", "called", "shoved"
]
# A minion's power, or a mouse's stat, that has just made something happen.
Spark = Literal["leads", "calls", "hatches", "bursts", "prickles", "sweeps", "soothes", "thorns", "ponders"]
WhyItStays = Literal["webbed", "sees", "has", "no-room"]


class FigureEvent(Tagged, frozen=True):
    who: FigureTag


class CardEvent(FigureEvent, frozen=True):
    card: CardTag


# The track.


class RoundBegan(Tagged, frozen=True):
    pass


class TurnBegan(Tagged, frozen=True):
    card: TrackTag


class TrackShuffled(Tagged, frozen=True):
    pass


class RolledToRise(Tagged, frozen=True):
    card: TrackTag
    faces: Faces


class Rose(Tagged, frozen=True):
    card: TrackTag
    places: Count


TrackEvent = RoundBegan | TurnBegan | TrackShuffled | RolledToRise | Rose

# Coming and going.


class Moved(FigureEvent, frozen=True):
    path: Annotated[tuple[Space, ...], Meta(max_length=40)]  # without where it set off from
    why: WhyItMoves = "walks"
    towards: FigureTag | None = None


class Stayed(FigureEvent, frozen=True):
    why: WhyItStays
    prey: FigureTag | None = None


class SlippedBack(FigureEvent, frozen=True):
    pass


class SweptAway(FigureEvent, frozen=True):
    pass


class TrapSprung(FigureEvent, frozen=True):
    space: Space


class Appeared(FigureEvent, frozen=True):
    picture: Id
    space: Space


class Fled(FigureEvent, frozen=True):
    space: Space


class Joined(FigureEvent, frozen=True):
    hero: Id


class Waited(FigureEvent, frozen=True):
    """A captured mouse, for the room to be clear."""


class Returned(FigureEvent, frozen=True):
    pass


MovementEvent = (
    Moved | Stayed | SlippedBack | SweptAway | TrapSprung | Appeared | Fled | Joined | Waited | Returned
)

# Battle, and what it leaves behind.


class Rolled(FigureEvent, frozen=True):
    purpose: Purpose
    faces: Faces
    against: FigureTag | None = None
    is_lucky: bool = False  # a horseshoe's second roll, in place of the one before


class Attacked(FigureEvent, frozen=True):
    victims: Annotated[tuple[FigureTag, ...], Meta(min_length=1, max_length=MOST_FIGURES)]
    ranged: bool


class Missed(FigureEvent, frozen=True):
    pass


class Blocked(FigureEvent, frozen=True):
    pass


class Wounded(FigureEvent, frozen=True):
    wounds: Count
    poison: bool = False


class BossCardLost(FigureEvent, frozen=True):
    name: Name


class Defeated(FigureEvent, frozen=True):
    space: Space


class Captured(FigureEvent, frozen=True):
    space: Space


class Healed(FigureEvent, frozen=True):
    wounds: Count


class Cured(FigureEvent, frozen=True):
    pass


class Afflicted(FigureEvent, frozen=True):
    condition: Condition


class Recovered(FigureEvent, frozen=True):
    condition: Literal["stunned", "webbed"]


class StoodUp(FigureEvent, frozen=True):
    pass


class Boosted(FigureEvent, frozen=True):
    stat: Stat
    amount: Signed


class SetOff(FigureEvent, frozen=True):
    """What comes of it follows."""

    spark: Spark


BattleEvent = (
    Rolled | Attacked | Missed | Blocked | Wounded | BossCardLost | Defeated | Captured | Healed | Cured
    | Afflicted | Recovered | StoodUp | Boosted | SetOff
)  # fmt: skip

# Cards and cheese.


class Found(CardEvent, frozen=True):
    text: Text


class FoundNothing(FigureEvent, frozen=True):
    pass


class Sold(CardEvent, frozen=True):
    pass


class Discarded(CardEvent, frozen=True):
    pass


class Used(CardEvent, frozen=True):
    pass


class Equipped(CardEvent, frozen=True):
    pass


class Packed(CardEvent, frozen=True):
    pass


class Learnt(CardEvent, frozen=True):
    pass


class Built(CardEvent, frozen=True):
    space: Space


class Gave(FigureEvent, frozen=True):
    to: FigureTag
    card: CardTag | None  # None is one cheese


class CheeseEarned(FigureEvent, frozen=True):
    cheese: Count


class CheeseStolen(FigureEvent, frozen=True):
    thief: FigureTag
    cheese: Count


GearEvent = (
    Found | FoundNothing | Sold | Discarded | Used | Equipped | Packed | Learnt | Gave | CheeseEarned
    | CheeseStolen | Built
)  # fmt: skip

# The wheel, the rooms and the story.


class WheelFed(Tagged, frozen=True):
    cheese: Count
    by: FigureTag | None = None


class WheelDrained(Tagged, frozen=True):
    cheese: Count


class Surged(Tagged, frozen=True):
    pass


class PageTurned(Tagged, frozen=True):
    page: Count


class EndPageMoved(Tagged, frozen=True):
    page: Count


class RoomEntered(Tagged, frozen=True):
    name: Name


class Encountered(Tagged, frozen=True):
    name: Name
    picture: Id


class TrapsLaid(Tagged, frozen=True):
    pass


class KeptOut(Tagged, frozen=True):
    """A minion for which there is no figure left, or no space."""

    name: Name


class Narrated(Tagged, frozen=True, omit_defaults=True):
    title: Name
    text: Text
    parts: Annotated[tuple[Text, ...], Meta(max_length=17)] = ()  # these two are as a Page has them
    mouse: Name = ""


class ForkChosen(Tagged, frozen=True):
    label: Name


class GoalSet(Tagged, frozen=True):
    text: Text


class Tallied(Tagged, frozen=True):
    title: Name
    done: Count
    of: Count


class Achieved(Tagged, frozen=True):
    title: Name


class Won(Tagged, frozen=True):
    pass


class Lost(Tagged, frozen=True):
    pass


StoryEvent = (
    WheelFed | WheelDrained | Surged | PageTurned | EndPageMoved | RoomEntered | Encountered | TrapsLaid
    | KeptOut | Narrated | ForkChosen | GoalSet | Tallied | Achieved | Won | Lost
)  # fmt: skip

Event = TrackEvent | MovementEvent | BattleEvent | GearEvent | StoryEvent
