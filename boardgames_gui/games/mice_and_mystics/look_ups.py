"""What a player may look up. Each is also the id of any control that opens it."""

from dataclasses import dataclass

from boardgames_gui.games.mice_and_mystics.rules import moves


@dataclass(frozen=True)
class TheStory:
    pass


@dataclass(frozen=True)
class TheWheel:
    pass


@dataclass(frozen=True)
class AMouse:
    hero: str


@dataclass(frozen=True)
class AMinion:
    kind: str


@dataclass(frozen=True)
class TheParty:
    pass


@dataclass(frozen=True)
class ACard:
    """The active mouse's own is in its paw, and is played by pressing a figure on the tile."""

    card: str
    owner: str
    for_its_power: bool = False  # a weapon is otherwise held to battle with


@dataclass(frozen=True)
class AbilitiesFor:
    hero: str


@dataclass(frozen=True)
class StandInsFor:
    hero: str


@dataclass(frozen=True)
class SecondThoughts:
    """About an action that could cost a mouse, a whole turn or the chapter."""

    action: moves.OfTheTurn


LookUp = (
    TheStory | TheWheel | TheParty | AMouse | AMinion | ACard | AbilitiesFor | StandInsFor | SecondThoughts
)
