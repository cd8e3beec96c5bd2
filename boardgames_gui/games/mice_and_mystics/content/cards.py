"""Heroes, minions, and the search, ability and encounter cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from boardgames_gui.games.mice_and_mystics.content.effects import CHOSEN, Effects, OnFigures, Who
from boardgames_gui.games.mice_and_mystics.content.terms import (
    Calling,
    Id,
    Minions,
    Name,
    Signed,
    Small,
    Stat,
    Text,
)

# A knack is a hero's own, for good. A thing lies in a room, for whoever stands in its space.
Kind = Literal[
    "weapon", "armour", "accessory", "scroll", "trick", "event", "party", "ability", "knack", "thing"
]
Slot = Literal["head", "body", "accessory", "paw", "both-paws"]
Power = Literal[
    "steals",
    "rises",
    "poisons",
    "stuns",
    "flurry",
    "takes-no-room",
    "drums",  # the others battle with more dice
    "guards",  # near ones defend with more
    "leads",  # when it is beaten, those that share its supply run away
    "calls",  # it feeds the wheel, in place of moving and attacking
    "hatches",  # its `brood`, on each of its turns
    "bursts",  # when it is beaten, it wounds everyone near
    "prickles",  # it wounds a near mouse that attacks it in melee
    "still",  # it never moves or attacks
]
Grade = Literal[1, 2, 3]  # of an encounter. The third is the winter set's.
Life = Annotated[int, Meta(ge=1, le=20)]


class Card(Struct, frozen=True, omit_defaults=True):
    """Its picture has its id."""

    name: Name
    kind: Kind
    text: Text
    copies: Small = 1  # in the search deck; starting gear has none
    slot: Slot | None = None
    ranged: bool = False
    classes: tuple[Calling, ...] = ()  # that may use it; none is all
    bonus: dict[Stat, Signed] = field(default_factory=dict)
    cost: Small = 0  # in cheese
    when: Literal["free", "action", "hit", "friend-hit", "trodden"] = "free"  # the last is for a snare
    effects: Effects = ()  # gear that has any is used while it is worn, once in each room
    lasts: bool = False  # a thing that is still there after use
    finds: Kind | None = None  # what a search finds in a thing, with no roll

    @property
    def chooses(self) -> Who | None:
        """Whom its user must pick, if anyone."""
        whos = (effect.who for effect in self.effects if isinstance(effect, OnFigures))
        return next((who for who in whos if who in CHOSEN), None)

    @property
    def is_searched_for(self) -> bool:
        return self.kind not in ("ability", "knack", "thing") and self.copies > 0


class Hero(Struct, frozen=True):
    name: Name
    classes: tuple[Calling, ...]
    life: Life
    battle: Small
    defense: Small
    lore: Small
    move: Small
    gear: tuple[Id, ...]
    ability: Id  # that it starts with, unless another is chosen
    about: Text = ""
    knack: Id | None = None


class BossCard(Struct, frozen=True):
    name: Name
    life: Life
    does: Literal["attack", "pounce", "chase"] = "attack"


class Minion(Struct, frozen=True, omit_defaults=True):
    name: Name
    life: Life
    battle: Small
    defense: Small
    supply: Small = 1
    picture: Id | None = None  # left out, its id
    shares_with: Id | None = None  # the minion whose supply it also counts against
    ranged: bool = False
    large: bool = False
    boss: bool = False
    powers: tuple[Power, ...] = ()
    cards: Annotated[tuple[BossCard, ...], Meta(max_length=6)] = ()  # two of these are used
    about: Text = ""
    brood: Id | None = None
    becomes: Id | None = None  # its next phase, which takes its place when it is beaten
    prize: Small = 0  # cheese for the mouse that beats it


class Encounter(Struct, frozen=True):
    name: Name
    picture: Id
    grade: Grade
    pages: Annotated[
        tuple[tuple[Small, Minions], ...], Meta(min_length=1, max_length=12)
    ]  # from each page on
    surge: Minions
    ambush: bool = False
    mousetraps: bool = False
    about: Text = ""

    def minions_on(self, page: int) -> Minions:
        return next((minions for first, minions in reversed(self.pages) if first <= page), self.pages[0][1])


class Book(Struct, frozen=True):
    """What everyone at the table may look up."""

    heroes: Annotated[dict[Id, Hero], Meta(max_length=20)]
    minions: Annotated[dict[Id, Minion], Meta(max_length=40)]
    cards: Annotated[dict[Id, Card], Meta(max_length=400)]
    encounters: Annotated[dict[Id, Encounter], Meta(max_length=100)]

    def __or__(self, other: "Book") -> "Book":
        return Book(
            self.heroes | other.heroes,
            self.minions | other.minions,
            self.cards | other.cards,
            self.encounters | other.encounters,
        )

    def suits(self, card: str, hero: str) -> bool:
        classes = self.cards[card].classes
        return not classes or not set(classes).isdisjoint(self.heroes[hero].classes)

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, card in self.cards.items() if card.kind == kind]

    def abilities_for(self, hero: str) -> list[str]:
        return [name for name in self.of_kind("ability") if self.suits(name, hero)]
