from enum import StrEnum

from boardgames_gui.core.controls import Control, Controller, Play, Prompt
from boardgames_gui.core.keys import clusters, for_each_player
from boardgames_gui.core.sentences import Message
from tests.fireflies.rules import Carry, Catch


class Command(StrEnum):
    LEFT = "left"
    CATCH = "catch"
    RIGHT = "right"


CONTROLS = (
    Control(Carry(-1), Message("left"), "common/west", command=Command.LEFT),
    Control(Catch(), Message("catch"), "common/hand", command=Command.CATCH),
    Control(Carry(1), Message("right"), "common/east", command=Command.RIGHT),
)
KEYS = clusters(
    "fireflies",
    {control.command: control.label for control in CONTROLS},
    for_each_player("A S D", "J K L", "Z X C", "B N M"),
)


class Hands(Controller):
    def prompt(self, frame):
        return Prompt(None, "common/sparkle", Message("Catch your firefly"))

    def controls(self, seat):
        return () if seat is None else CONTROLS

    def press(self, seat, control, fine=False):
        return [Play(seat, control)]
