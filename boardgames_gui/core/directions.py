"""The four ways across a grid."""

from typing import Literal, get_args

Direction = Literal["north", "east", "south", "west"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
HEADINGS: dict[Direction, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
OPPOSITE: dict[Direction, Direction] = {"north": "south", "east": "west", "south": "north", "west": "east"}
