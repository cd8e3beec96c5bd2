"""Each player at one keyboard has a cluster of keys: four directions, choose, do and stare."""

from enum import StrEnum

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.keys import PadButton, clusters, for_each_player
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules.names import DIRECTION_NAMES


class Command(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    CHOOSE = "choose"
    DO = "do"
    STARE = "stare"


DIRECTION_OF: dict[Command, Direction] = {
    Command.NORTH: "north",
    Command.EAST: "east",
    Command.SOUTH: "south",
    Command.WEST: "west",
}
TITLES = {
    **{command: DIRECTION_NAMES[direction] for command, direction in DIRECTION_OF.items()},
    Command.CHOOSE: Message("pick the next pawn"),
    Command.DO: Message("call a hero, or stop here"),
    Command.STARE: Message("stare, or swap arrows"),
}
BUTTONS = {
    Command.NORTH: PadButton.UP,
    Command.EAST: PadButton.RIGHT,
    Command.SOUTH: PadButton.DOWN,
    Command.WEST: PadButton.LEFT,
    Command.CHOOSE: PadButton.X,
    Command.DO: PadButton.A,
    Command.STARE: PadButton.Y,
}
KEYS = clusters(
    "magic-maze-kids",
    TITLES,
    for_each_player("Up Right Down Left / Return ;", "W D S A Q E Z", "I L K J U O M", "G N B V F C T"),
    BUTTONS,
)
