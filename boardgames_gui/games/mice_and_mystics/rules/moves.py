"""What a player can do, and what then happens."""

from typing import Annotated, Literal

from msgspec import Meta

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.terms import Count, Id, Name, Space, Text


class Swap(Tagged, frozen=True):
    """While the party is chosen: one hero for another."""

    hero: Id
    instead_of: Id


class Learn(Tagged, frozen=True):
    """While the party is chosen, a starting ability. In play, levelling up."""

    hero: Id
    ability: Id


class Entrust(Tagged, frozen=True):
    hero: Id
    seat: Seat


class Ready(Tagged, frozen=True):
    pass


class Move(Tagged, frozen=True):
    to: Space


class Scurry(Tagged, frozen=True):
    pass


class Battle(Tagged, frozen=True):
    target: Name
    weapon: Id | None = None  # left out, the best


class Search(Tagged, frozen=True):
    pass


class Recover(Tagged, frozen=True):
    pass


class Explore(Tagged, frozen=True):
    room: Id | None = None  # left out, whichever the mouse stands by


class Use(Tagged, frozen=True):
    card: Id
    target: Name | None = None


class Equip(Tagged, frozen=True):
    card: Id
    on: bool = True


class Share(Tagged, frozen=True):
    friend: Name
    card: Id | None = None  # left out, one cheese
    taking: bool = False


class EndTurn(Tagged, frozen=True):
    pass


class Answer(Tagged, frozen=True):
    reply: Count | None = None  # None turns a page, and leaves its fork to the others


OfTheTurn = Move | Scurry | Battle | Search | Recover | Explore | Use | Equip | Share | Learn | EndTurn
Action = OfTheTurn | Swap | Entrust | Ready | Answer

Purpose = Literal["move", "sword", "bow", "defence", "test", "ambush"]
Why = Literal["walks", "closest", "to-see", "pounces", "chases", "drifts", "climbs"]
News = Literal[
    "turn", "round", "attacks", "stays", "blocked", "missed", "wounded", "poisoned", "healed", "cured",
    "defeated", "card-lost", "captured", "returns", "waits", "stands", "condition", "recovers", "cheese",
    "wheel", "wheel-loses", "stolen", "surge", "page", "time", "enters", "encounter", "appears", "no-room",
    "traps", "sprung", "slips-back", "shuffled", "rises", "found", "nothing", "sold", "discarded", "used",
    "equipped", "packed", "gives", "learns", "boosted", "goal", "tally", "achieved", "joins", "flees",
    "swept", "won", "lost", "chose",
]  # fmt: skip


class Rolled(Tagged, frozen=True):
    who: Name
    purpose: Purpose
    faces: Annotated[tuple[Annotated[int, Meta(ge=0, le=5)], ...], Meta(max_length=40)]
    against: Name = ""


class Moved(Tagged, frozen=True):
    who: Name
    path: Annotated[tuple[Space, ...], Meta(max_length=40)]  # without where it set off from
    why: Why = "walks"
    towards: Name = ""


class Happened(Tagged, frozen=True, omit_defaults=True):
    news: News
    who: Name = ""
    what: Text = ""
    count: Count = 0
    picture: Id | None = None
    space: Space | None = None


class Narrated(Tagged, frozen=True):
    title: Name
    text: Text


Event = Rolled | Moved | Happened | Narrated
