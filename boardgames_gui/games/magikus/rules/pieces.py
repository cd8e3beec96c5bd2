"""What is in the box."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Colour = Literal["red", "yellow", "green", "blue"]
DieFace = Literal["red", "yellow", "green", "blue", "white", "black"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES: tuple[DieFace, ...] = get_args(DieFace)


MIN_SIDE, MAX_SIDE = 2, 6
DIE_FACES = 6
BRICKS_OF_A_COLOUR = 6
BRICKS_A_PICK = 3
BRICKS_A_PLAYER = 6
MAX_RECIPE = BRICKS_A_PLAYER
MAX_SPELL = 3 * MAX_RECIPE  # when all brew together
MAX_CANDLE, LOW_CANDLE = 24, 2  # stripes
MOST_OF_A_COLOUR = 9  # on one mat, where the shelf is filled again and again

# Cells are numbered along each row from the top left. Perches are the rows, then the columns.
Cell = Annotated[int, Meta(ge=0, lt=MAX_SIDE**2)]
Perch = Annotated[int, Meta(ge=0, lt=MAX_SIDE * 2)]
Shelf = Annotated[tuple[Colour | None, ...], Meta(max_length=MAX_SIDE**2)]
Ingredients = Annotated[tuple[Colour, ...], Meta(max_length=MAX_SIDE**2)]
Bricks = Annotated[tuple[Colour, ...], Meta(max_length=BRICKS_A_PLAYER)]
Stripes = Annotated[int, Meta(ge=0, le=MAX_CANDLE)]  # of the candle


class Line(Struct, frozen=True):
    """A perch as people name it: a row or a column, counted from 1."""

    perch: Perch
    is_row: bool
    number: int


def without(colours: Iterable[Colour], taken: Iterable[Colour]) -> tuple[Colour, ...]:
    """What is left of `colours` once `taken` are removed, repeats counted."""
    left = Counter(colours)
    left.subtract(taken)
    return tuple(left.elements())


def in_order(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    return tuple(sorted(colours, key=COLOURS.index))
