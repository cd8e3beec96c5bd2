"""Every control of the game. Those of a round are made once and kept, since each step asks for them again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from boardgames_gui.core.controls import Control
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import ready_control
from boardgames_gui.core.sentences import Message, in_context
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, ChangeSeats, PickBoard, PointAt, Say, Saying
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES, BoardOrLesson
from boardgames_gui.games.gnomes_at_night.titles import board_title
from boardgames_gui.games.gnomes_at_night.words import how_to_signal


class GnomeControl(Enum):
    """The ids of controls that are not simply an action."""

    GNOME = auto()
    POINT = auto()  # the button: where it cannot point at the treasure, it asks for a click
    AIM = auto()  # its key, which in that case starts a cursor
    SMALL_READY = auto()  # beside the maze, where it hides no route
    EARLIER = auto()
    LATER = auto()


@dataclass(frozen=True)
class Arrow:
    """It moves the gnome one cell, or else the cursor."""

    direction: Direction


_SAYINGS: dict[Saying, Message] = {
    "mine": in_context("signal", "Mine"),
    "not-mine": Message("Not mine"),
    "you-go": Message("You go"),
    "i-go": Message("I’ll go"),
    "stuck": Message("Stuck"),
}
_ASKS: dict[Direction, Command] = {
    "west": Command.ASK_WEST,
    "north": Command.ASK_NORTH,
    "south": Command.ASK_SOUTH,
    "east": Command.ASK_EAST,
}
_PULL_ME: dict[Direction, Message] = {
    "north": Message("Pull me up"),
    "east": Message("Pull me right"),
    "south": Message("Pull me down"),
    "west": Message("Pull me left"),
}
_ARROWS: dict[Direction, Message] = {
    "north": Message("One cell up"),
    "east": Message("One cell right"),
    "south": Message("One cell down"),
    "west": Message("One cell left"),
}

BIG_READY = ready_control(Message("Start when everyone is ready."))
SMALL_READY = replace(BIG_READY, id=GnomeControl.SMALL_READY, command=Command.POINT_OR_READY)
ROUTE_TURNERS = (
    Control(
        GnomeControl.EARLIER,
        Message("Earlier"),
        "common/west",
        about=Message("The route to the treasure before."),
        command=Command.WEST,
    ),
    Control(
        GnomeControl.LATER,
        Message("Later"),
        "common/east",
        about=Message("The route to the next treasure."),
        command=Command.EAST,
    ),
)
CHANGE_SEATS = Control(
    ChangeSeats(),
    Message("Seats"),
    "common/again",
    about=Message("Change who sits on which side."),
    command=Command.NOT_MINE,
)


def next_board(picked: BoardOrLesson) -> Control:
    """It shows the board that is picked, and picks the one after."""
    after = BOARD_NAMES[(BOARD_NAMES.index(picked) + 1) % len(BOARD_NAMES)]
    if len(picked) == 1:
        label, shown = board_title(picked), picture("board")
    else:
        label, shown = Message("New {letter}", letter=picked[-1]), picture("dice")
    about = Message("{board}. Click to change.", board=board_title(picked))
    return Control(PickBoard(after), label, shown, about=about, command=Command.MINE)


@cache
def signals(enabled: bool) -> tuple[Control, ...]:
    """The five sayings, the four ways to be pulled, and pointing."""
    return tuple(_signals(enabled))


def _signals(enabled: bool) -> Iterator[Control]:
    for saying, label in _SAYINGS.items():
        say = Say(saying)
        yield Control(say, label, picture(saying), enabled, how_to_signal(say), Command(saying))
    for direction, command in _ASKS.items():
        ask = Ask(direction)
        yield Control(ask, _PULL_ME[direction], picture(command), enabled, how_to_signal(ask), command)
    about = Message("Point at the treasure, or click any cell.")
    yield Control(
        GnomeControl.POINT,
        in_context("signal", "Point"),
        "common/hand",
        enabled,
        about,
        Command.POINT_OR_READY,
    )


@cache
def arrow(direction: Direction, enabled: bool) -> Control:
    label, command = _ARROWS[direction], Command(direction)
    return Control(Arrow(direction), label, f"common/{direction}", enabled, command=command, repeats=True)


@cache
def for_keys(enabled: bool) -> tuple[Control, ...]:
    """Those that have no button on the screen."""
    aim = Control(
        GnomeControl.AIM, Message("Aim, or point"), "common/hand", enabled, command=Command.POINT_OR_READY
    )
    return *(arrow(direction, enabled) for direction in _ARROWS), aim


@cache
def gnome(side: int | None, enabled: bool) -> Control:
    about = Message("Drag the gnome along a corridor.")
    return Control(GnomeControl.GNOME, Message("Your gnome"), gnome_of(side), enabled, about)


@cache
def cells(size: int, enabled: bool) -> tuple[Control, ...]:
    """In the order of their numbers."""
    about = Message("Click to point here.")
    return tuple(
        Control(PointAt(cell), _cell_name(*divmod(cell, size)), "common/hand", enabled, about)
        for cell in range(size * size)
    )


def _cell_name(row: int, column: int) -> Message:
    return Message("Row {row}, column {column}", row=row + 1, column=column + 1)
