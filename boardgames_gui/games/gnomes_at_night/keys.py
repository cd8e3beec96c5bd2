"""Each side of a shared keyboard has its own keys."""

from enum import StrEnum

from boardgames_gui.core.keys import PadButton, clusters
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules.moves import SAYINGS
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
    I_GO = "i-go"
    STUCK = "stuck"
    ASK_NORTH = "ask-north"
    ASK_EAST = "ask-east"
    ASK_SOUTH = "ask-south"
    ASK_WEST = "ask-west"
    POINT_OR_READY = "point"


RIGHT_HAND = 1  # the cluster with the arrows, which at a shared keyboard is the back's

KEYS = clusters(
    "gnomes-at-night",
    {
        Command.NORTH: Message("walk up"),
        Command.EAST: Message("walk right"),
        Command.SOUTH: Message("walk down"),
        Command.WEST: Message("walk left"),
        **{Command(saying): Message("“{words}”", words=SIGNALS[saying]) for saying in SAYINGS},
        Command.ASK_NORTH: Message("ask for up"),
        Command.ASK_EAST: Message("ask for right"),
        Command.ASK_SOUTH: Message("ask for down"),
        Command.ASK_WEST: Message("ask for left"),
        Command.POINT_OR_READY: Message("point, or be ready"),
    },
    {
        "left": (Message("Left side"), "W D S A 1 2 3 4 5 X V C Z E"),
        "right": (Message("Right side"), "Up Right Down Left 6 7 8 9 0 N , M B Return"),
    },
    {
        Command.NORTH: PadButton.UP,
        Command.EAST: PadButton.RIGHT,
        Command.SOUTH: PadButton.DOWN,
        Command.WEST: PadButton.LEFT,
        Command.MINE: PadButton.LB,
        Command.NOT_MINE: PadButton.RB,
        # These two have the colours of their pictures. B is often pressed to go back, so it changes no seats.
        Command.YOU_GO: PadButton.X,
        Command.I_GO: PadButton.Y,
        Command.STUCK: PadButton.B,
        Command.ASK_NORTH: PadButton.FAR_UP,
        Command.ASK_EAST: PadButton.FAR_RIGHT,
        Command.ASK_SOUTH: PadButton.FAR_DOWN,
        Command.ASK_WEST: PadButton.FAR_LEFT,
        Command.POINT_OR_READY: PadButton.A,
    },
)
