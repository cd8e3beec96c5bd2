"""Each side of a shared keyboard has its own keys."""

from enum import StrEnum

from boardgames_gui.core.keys import PadButton, clusters
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.words import SIGNALS


class Command(StrEnum):
    """Settings keep the values. Between rounds, the keys of two signals and two ways press other controls."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    MINE = "mine"
    NOT_MINE = "not-mine"
    YOU_GO = "you-go"
    FOLD = "fold"
    POINT_OR_READY = "point"


RIGHT_HAND = 1  # the cluster with the arrows, which at a shared keyboard is the right pane's

KEYS = clusters(
    "gnomes-at-night",
    {
        Command.NORTH: Message("walk up"),
        Command.EAST: Message("walk right"),
        Command.SOUTH: Message("walk down"),
        Command.WEST: Message("walk left"),
        Command.MINE: Message("“{words}”", words=SIGNALS["mine"]),
        Command.NOT_MINE: Message("“{words}”", words=SIGNALS["not-mine"]),
        Command.YOU_GO: Message("“{words}”", words=SIGNALS["you-go"]),
        Command.POINT_OR_READY: Message("point, or be ready"),
        Command.FOLD: Message("hide or show the buttons"),
    },
    {
        "left": (Message("Left side"), "W D S A 1 2 3 E 4"),
        "right": (Message("Right side"), "Up Right Down Left 6 7 8 Return 9"),
    },
    {
        Command.NORTH: PadButton.UP,
        Command.EAST: PadButton.RIGHT,
        Command.SOUTH: PadButton.DOWN,
        Command.WEST: PadButton.LEFT,
        Command.MINE: PadButton.LB,
        Command.NOT_MINE: PadButton.RB,
        Command.YOU_GO: PadButton.X,
        Command.FOLD: PadButton.Y,
        Command.POINT_OR_READY: PadButton.A,
    },
)
