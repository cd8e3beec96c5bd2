"""A board: its map, and which rules it is played by."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.sentences import Message, authored, counted
from boardgames_gui.core.text import one_line
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest, read_map
from boardgames_gui.games.magic_maze_kids.rules.pieces import (
    MAX_SIDE,
    Cards,
    Creature,
    Hero,
    Ingredient,
    MissionCard,
)

Map = Annotated[
    tuple[Annotated[str, Meta(max_length=2 * MAX_SIDE)], ...], Meta(min_length=1, max_length=2 * MAX_SIDE)
]
DeckName = Literal["first", "full"]


class Lesson(Struct, frozen=True):
    """A moving picture of a tutorial's rule. Each move goes as far as it can."""

    words: Annotated[str, Meta(max_length=80)]
    map: Map
    moves: Annotated[tuple[tuple[Hero | Creature, Direction], ...], Meta(max_length=12)]


class Board(Struct, frozen=True, omit_defaults=True):
    """It is won by a stack of cards from a `deck`, or by its own `missions`, or else by three flips."""

    name: Annotated[str, Meta(max_length=200)]
    map: Map
    deck: DeckName | None = None
    missions: MissionCard = ()
    any_order: bool = False
    abilities: bool = False
    placing: bool = False  # the players choose where the heroes start
    timed: bool = False
    brews: Annotated[
        tuple[Ingredient, ...], Meta(max_length=8)
    ] = ()  # from earlier tutorials, for the cauldron
    lesson: Lesson | None = None

    @property
    def forest(self) -> Forest:
        return read_map(self.map)

    @property
    def won_by_flips(self) -> bool:
        return not self.deck and not self.missions

    @property
    def label(self) -> Message:
        name = one_line(self.name)
        return authored(name) if name else Message("A board")

    @property
    def title(self) -> str:
        return str(self.label)

    @property
    def summary(self) -> str:
        spaces = counted("{count} space", "{count} spaces", len(self.forest.spaces))
        pawns = counted("{count} pawn", "{count} pawns", len(self.forest.pawns))
        return f"the Magic Maze Kids board “{self.title}”, with {spaces} and {pawns}"


class Decks(Struct, frozen=True):
    first: Cards  # for board A
    full: Cards

    title = "Mission cards"

    def named(self, name: DeckName) -> Cards:
        return self.first if name == "first" else self.full

    @property
    def summary(self) -> str:
        return f"{len(self.first) + len(self.full)} Magic Maze Kids mission cards"
