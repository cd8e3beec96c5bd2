"""What is in the box."""

from typing import Annotated, Literal, NamedTuple, get_args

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

TREASURES: tuple[Treasure, ...] = get_args(Treasure)
BOARD_NAMES: tuple[BoardName, ...] = get_args(BoardName)
FRONT, BACK = 0, 1
ROUNDS = 3
MIN_SIZE, MAX_SIZE = 4, 12

Side = Annotated[int, Meta(ge=FRONT, le=BACK)]
Cell = Annotated[int, Meta(ge=0, lt=MAX_SIZE**2)]  # numbered along each row from the top left
Corner = Annotated[int, Meta(ge=0, lt=4)]


class Lore(NamedTuple):
    name: str
    line: str


LORE: dict[Treasure, Lore] = {
    "key": Lore("Glass Key", "No door stays shut to it."),
    "spyglass": Lore("Spyglass", "Look in, and see tomorrow."),
    "horseshoe": Lore("Golden Horseshoe", "Bad luck tiptoes past it."),
    "stick": Lore("Walking Stick", "It leads the lost back home."),
    "map": Lore("Map of Legends", "It shows where dragons sleep."),
    "tooth": Lore("Dragon’s Tooth", "Hold it, and you are brave."),
    "amulet": Lore("Amulet", "It glows at every fib."),
    "potion": Lore("Magic Potion", "One drop turns tin to gold."),
    "hourglass": Lore("Hourglass", "Turn it, and visit yesterday."),
    "moss": Lore("Magical Moss", "It mends every scrape."),
    "book": Lore("Ancient Book", "All there is to know is in it."),
    "goblet": Lore("Jeweled Goblet", "Sip, and speak any language."),
}

# The lowest total of each band, and what the Queen says of it.
VERDICTS = (
    (0, "The Queen asks you to try again."),
    (10, "Better! The Queen begins to hope."),
    (19, "The whole town is impressed!"),
    (25, "You are more than a match for the thief!"),
    (31, "The Queen’s party is saved!"),
)


def band_of(total: int) -> int:
    return sum(total >= lowest for lowest, _ in VERDICTS) - 1


def colours_on(treasure: Treasure) -> tuple[int, int]:
    """Which of each side's two players a card calls on."""
    return divmod(TREASURES.index(treasure) % 4, 2)


def board_title(name: BoardName) -> str:
    return f"Board {name}" if len(name) == 1 else f"New maze, like {name[-1]}"
