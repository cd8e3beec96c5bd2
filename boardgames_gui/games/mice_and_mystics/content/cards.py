"""Heroes, minions, and the search, ability and encounter cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from boardgames_gui.games.mice_and_mystics.content.effects import CHOSEN, Effects, OnFigures, Who
from boardgames_gui.games.mice_and_mystics.content.terms import (
    MOST_PICTURES,
    Calling,
    Id,
    Minions,
    Name,
    Signed,
    Small,
    Stat,
    Text,
)

Kind = Literal[
    "weapon", "armour", "accessory", "scroll", "trick", "event", "party", "ability", "knack", "thing"
]
Slot = Literal["head", "body", "accessory", "paw", "both-paws"]
Power = Literal[
    "steals", "rises", "poisons", "stuns", "flurry", "takes-no-room", "drums", "guards", "leads", "calls",
    "hatches", "bursts", "prickles", "still",
]  # fmt: skip
Timing = Literal["free", "action", "hit", "friend-hit", "trodden"]
BossMove = Literal["attack", "pounce", "chase"]
Grade = Literal[1, 2, 3]  # of an encounter. The third is the winter set's.
Life = Annotated[int, Meta(ge=1, le=20)]


class Card(Struct, frozen=True, omit_defaults=True):
    """A search card, an ability, or a thing that lies in a room. It shows the picture that has its id.

    name: At its top.
    kind: How it is come by, kept and used.
    text: What it says. Nothing checks this against what it does.
    copies: How many are in the search deck, which holds 200 cards at most. Abilities, knacks and things are
        never in it.
    slot: Where it is worn. Weapons, armour and accessories need one, and nothing else may have one.
    ranged: Whether a weapon shoots at what is in sight, and so hits on bows and not on swords.
    classes: Who may use it. With none, every mouse may.
    bonus: What it adds to each stat while it is worn, or for everyone while it is in the stash. A weapon's
        counts only in its own attacks. A thing gives only `defense`, to mice in its space.
    cost: In cheese, each time that it is used.
    when: When it can be used.
    effects: What using it does, in order; but none of the story's effects. Gear that has any is used while it
        is worn, once in each room.
    lasts: Whether a thing is still there after it is used.
    finds: The kind of card that a search finds in a thing, with no roll. That uses the thing up.
    """

    name: Name
    kind: Kind
    text: Text
    copies: Small = 1
    slot: Slot | None = None
    ranged: bool = False
    classes: tuple[Calling, ...] = ()
    bonus: dict[Stat, Signed] = field(default_factory=dict)
    cost: Small = 0
    when: Timing = "free"
    effects: Effects = ()
    lasts: bool = False
    finds: Kind | None = None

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
    """One of a boss's places on the track, with hearts and a turn of its own.

    name: On the card.
    life: Its hearts. When they are gone, the boss loses this turn.
    does: What the boss does on this turn.
    """

    name: Name
    life: Life
    does: BossMove = "attack"


class Minion(Struct, frozen=True, omit_defaults=True):
    """An enemy, which the program plays.

    name: As players see it.
    life: Its hearts, unless it has `cards`.
    battle: Its dice when it attacks.
    defense: Its dice when it defends.
    supply: How many can be in the room at once. Any more stay away.
    picture: Left out, the one that has its id. On the track it shows this id with `-portrait` after it, if
        there is such a picture.
    shares_with: The minion whose supply it also counts against.
    ranged: Whether it shoots at mice in sight, and comes in far from them.
    large: Whether it fills a space. It then cannot be shoved or knocked down.
    boss: Whether it stays through a `rout` of all. Drums, guards, bursts and sweeps pass it by too.
    powers: What else it does.
    cards: None, or two or more with a `supply` of 1. Two are drawn, and it is beaten when both are.
    about: On its card.
    brood: The minion that it brings, if it has the power `hatches`.
    becomes: Its next phase: the minion that takes its place when it is beaten.
    prize: Cheese for the mouse that beats it.
    """

    name: Name
    life: Life
    battle: Small
    defense: Small
    supply: Small = 1
    picture: Id | None = None
    shares_with: Id | None = None
    ranged: bool = False
    large: bool = False
    boss: bool = False
    powers: tuple[Power, ...] = ()
    cards: Annotated[tuple[BossCard, ...], Meta(max_length=6)] = ()
    about: Text = ""
    brood: Id | None = None
    becomes: Id | None = None
    prize: Small = 0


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


class Book(Struct, frozen=True, omit_defaults=True):
    """What everyone at the table may look up."""

    heroes: Annotated[dict[Id, Hero], Meta(max_length=20)]
    minions: Annotated[dict[Id, Minion], Meta(max_length=40)]
    cards: Annotated[dict[Id, Card], Meta(max_length=400)]
    encounters: Annotated[dict[Id, Encounter], Meta(max_length=100)]
    # A chapter's own, each as core.bitmaps writes it. Here they travel wherever a view does.
    pictures: Annotated[dict[Id, str], Meta(max_length=MOST_PICTURES)] = field(default_factory=dict)

    def __or__(self, other: "Book") -> "Book":
        return Book(
            self.heroes | other.heroes,
            self.minions | other.minions,
            self.cards | other.cards,
            self.encounters | other.encounters,
            self.pictures | other.pictures,
        )

    def suits(self, card: str, hero: str) -> bool:
        classes = self.cards[card].classes
        return not classes or not set(classes).isdisjoint(self.heroes[hero].classes)

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, card in self.cards.items() if card.kind == kind]

    def abilities_for(self, hero: str) -> list[str]:
        return [name for name in self.of_kind("ability") if self.suits(name, hero)]
