"""The keys and the aid that are Magikus's own."""

from enum import StrEnum

from boardgames_gui.core.game import Aid
from boardgames_gui.core.keys import Key, PadButton
from boardgames_gui.core.sentences import Message


class Command(StrEnum):
    ROLL = "roll"
    PEEK = "peek"


KEYS = (
    Key("magikus.roll", Message("Roll the die"), "R", Command.ROLL, button=PadButton.X),
    Key("magikus.peek", Message("Peek at your secret recipe"), "E", Command.PEEK, button=PadButton.Y),
)
CHANCES = Aid(
    "magikus.chances",
    Message("Chances"),
    "common/chances",
    Message("Gold dots show which places are best for the owl."),
)
