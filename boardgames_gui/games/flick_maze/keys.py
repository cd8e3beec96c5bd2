"""Each player at one keyboard has a cluster of keys."""

from enum import StrEnum

from boardgames_gui.core.keys import Key, PadButton, clusters, for_each_player
from boardgames_gui.core.sentences import Message


class Command(StrEnum):
    """What a key does. Each is also the id of the button that does the same."""

    AIM_LEFT = "aim-left"
    AIM_RIGHT = "aim-right"
    FLICK = "flick"
    PLACE = "place"
    AID = "aid"
    BACK = "back"
    KEEP_TRACK = "keep"


STEPS = {Command.AIM_LEFT: -1, Command.AIM_RIGHT: 1}

_TITLES = {
    Command.AIM_LEFT: Message("aim left"),
    Command.AIM_RIGHT: Message("aim right"),
    Command.FLICK: Message("pull back, then let go"),
    Command.PLACE: Message("move the disc, or call off"),
    Command.AID: Message("change the aiming aid"),
    Command.BACK: Message("move the goal disc back"),
}
_BUTTONS = {
    Command.AIM_LEFT: PadButton.LEFT,
    Command.AIM_RIGHT: PadButton.RIGHT,
    Command.FLICK: PadButton.A,
    Command.PLACE: PadButton.B,
    Command.AID: PadButton.Y,
    Command.BACK: PadButton.LB,
}
_DEFAULTS = for_each_player("Left Right Up Down / ;", "A D W S Q E", "J L I K U O", "V N G B F T")

KEYS = (
    *clusters("flick-maze", _TITLES, _DEFAULTS, _BUTTONS),
    Key(
        "flick-maze.keep",
        Message("Keep a copy of the host’s track"),
        "Y",
        Command.KEEP_TRACK,
        button=PadButton.X,
    ),
)


def cluster(number: int) -> dict[StrEnum, Key]:
    return {key.command: key for key in KEYS if key.command and key.cluster == number}
