"""What a player can do, and what then happens."""

from typing import Annotated, Literal

from msgspec import Meta

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.magic_maze_kids.rules.pieces import (
    Ability,
    Cell,
    Creature,
    Hand,
    Hero,
    Mission,
    MissionCard,
    Pawn,
)


class Place(Tagged, frozen=True):
    pawn: Pawn
    cell: Cell


class Deal(Tagged, frozen=True, omit_defaults=True):
    hands: Annotated[tuple[Hand, ...], Meta(max_length=MAX_SEATS)] = ()  # with none, chance decides


class Move(Tagged, frozen=True):
    """A walk or an ability, whichever leads that way."""

    pawn: Pawn
    direction: Direction
    to: Cell


class Choose(Tagged, frozen=True, omit_defaults=True):
    pawn: Pawn
    means: Move | None = None  # what this seat is about to do, or asks another to


class Stare(Tagged, frozen=True):
    at: Seat


Action = Place | Deal | Ready | Choose | Move | Stare


class Placed(Tagged, frozen=True):
    seat: Seat
    hero: Hero | Creature


class Dealt(Tagged, frozen=True):
    seat: Seat


class Began(Tagged, frozen=True):
    pass


class Moved(Tagged, frozen=True):
    seat: Seat
    pawn: Pawn
    kind: Hero | Creature
    direction: Direction
    ability: Ability | None


class Gathered(Tagged, frozen=True):
    mission: Mission
    cell: Cell


class CardDone(Tagged, frozen=True):
    card: MissionCard


class TilesPassed(Tagged, frozen=True):
    pass


class Flipped(Tagged, frozen=True):
    left_ms: Millis


class SandRanOut(Tagged, frozen=True):
    then: Literal["another-card", "same-card", "start-again"]


class Stared(Tagged, frozen=True):
    seat: Seat
    at: Seat


class Won(Tagged, frozen=True):
    king: bool  # a tutorial only gathers ingredients


class Lost(Tagged, frozen=True):
    to: Literal["sand", "marker"]


Event = (
    Placed
    | Dealt
    | Began
    | Moved
    | Gathered
    | CardDone
    | TilesPassed
    | Flipped
    | SandRanOut
    | Stared
    | Won
    | Lost
)
