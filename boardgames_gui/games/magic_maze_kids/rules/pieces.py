"""What is in the box."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.directions import Direction

Hero = Literal["prince", "princess", "wizard", "knight"]
Creature = Literal["griffin", "unicorn", "dragon", "minotaur"]
Ability = Literal["jump", "tunnel", "teleport", "swim", "switch"]
Ingredient = Literal["spiderweb", "feather", "poop", "mushroom", "orchid", "blackstone", "venom", "clover"]

HEROES: tuple[Hero, ...] = get_args(Hero)
# The rest come of meeting.
GROWN: tuple[Ingredient, ...] = ("spiderweb", "feather", "poop", "mushroom", "orchid")

MAX_SIDE = 15
MAX_PAWNS = 12
TIME_SPACES = 4

Cell = Annotated[int, Meta(ge=0, lt=MAX_SIDE**2)]  # numbered along each row from the top left
Pawn = Annotated[int, Meta(ge=0, lt=MAX_PAWNS)]  # an index into the forest's pawns, heroes first
Hand = Annotated[tuple[Direction, ...], Meta(min_length=1, max_length=4)]


class Mission(Struct, frozen=True):
    """One hero picks the ingredient up, or two meet for it."""

    heroes: Annotated[tuple[Hero, ...], Meta(min_length=1, max_length=2)]
    ingredient: Ingredient


MissionCard = Annotated[tuple[Mission, ...], Meta(max_length=3)]
Cards = Annotated[tuple[MissionCard, ...], Meta(max_length=100)]
