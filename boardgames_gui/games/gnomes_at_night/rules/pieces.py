"""What is in the box."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

Treasure = Literal[
    "key",
    "spyglass",
    "horseshoe",
    "stick",
    "map",
    "tooth",
    "amulet",
    "potion",
    "hourglass",
    "moss",
    "book",
    "goblet",
]
BoardName = Literal["A", "B", "C", "D", "new-A", "new-B", "new-C", "new-D"]
BoardOrLesson = Literal[BoardName, "lesson"]  # the lesson cannot be picked between rounds

TREASURES: tuple[Treasure, ...] = get_args(Treasure)
BOARD_NAMES: tuple[BoardName, ...] = get_args(BoardName)
FRONT, BACK = 0, 1
ROUNDS = 3
SANDS = (150, 240, 360)  # the seconds that a round may have
NO_SAND = 0
LESSON: Final = "lesson"
MIN_SIZE, MAX_SIZE = 4, 12
_LOWEST_OF_EACH_BAND = (0, 10, 19, 25, 31)

Side = Annotated[int, Meta(ge=FRONT, le=BACK)]
Cell = Annotated[int, Meta(ge=0, lt=MAX_SIZE**2)]  # numbered along each row from the top left
Corner = Annotated[int, Meta(ge=0, lt=4)]


def band_of(total: int) -> int:
    """Which of the Queen's five verdicts a total earns, from 0."""
    return sum(total >= lowest for lowest in _LOWEST_OF_EACH_BAND) - 1


def colours_on(treasure: Treasure) -> tuple[int, int]:
    """Which of each side's two players a card calls on."""
    return divmod(TREASURES.index(treasure) % 4, 2)
