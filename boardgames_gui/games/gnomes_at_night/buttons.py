"""Every control of the game. Those of a round are made once and kept, since each step asks for them again."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from boardgames_gui.core.controls import Control
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.pictures import claim_picture, gnome_of, going, picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Say, Saying
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.words import how_to_signal


class GnomeControl(Enum):
    """The ids of controls that are not simply an action."""

    GNOME = auto()
    AIM = auto()  # a key that points at the treasure, or else starts a cursor
    ANSWER = auto()  # the partner's request, where they say it
    FOLD = auto()


@dataclass(frozen=True)
class Arrow:
    """It moves the gnome one cell, or else the cursor."""

    direction: Direction


@dataclass(frozen=True)
class Place:
    """A cell. Touching it walks there if it can, and else points."""

    cell: int


_ARROWS: dict[Direction, Message] = {
    "north": Message("One step up"),
    "east": Message("One step right"),
    "south": Message("One step down"),
    "west": Message("One step left"),
}

TAKE_THE_STEP = Message("Step this way, to pull your friend.")


@cache
def claims(treasure: Treasure, enabled: bool) -> tuple[Control, Control]:
    """The two answers to a card, each with its treasure in the picture."""
    return (
        _saying("mine", Message("I see it"), claim_picture("mine", treasure), enabled),
        _saying("not-mine", Message("Not here"), claim_picture("not-mine", treasure), enabled),
    )


@cache
def you_go(partners_picture: str, enabled: bool) -> Control:
    return _saying("you-go", Message("You go"), going(partners_picture), enabled)


def _saying(saying: Saying, label: Message, shown: str, enabled: bool) -> Control:
    return Control(Say(saying), label, shown, enabled, how_to_signal(Say(saying)), Command(saying))


@cache
def fold(is_folded: bool) -> Control:
    label, about = (
        (Message("Buttons"), Message("Bring the buttons back."))
        if is_folded
        else (Message("Hide"), Message("Put the buttons away, and just talk."))
    )
    return Control(
        GnomeControl.FOLD, label, picture("unfold" if is_folded else "fold"), True, about, Command.FOLD
    )


@cache
def answer(direction: Direction) -> Control:
    return Control(
        GnomeControl.ANSWER, Message("Give the pull"), picture(f"step-{direction}"), about=TAKE_THE_STEP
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
    about = Message("This is your gnome.")
    return Control(GnomeControl.GNOME, Message("Your gnome"), gnome_of(side), enabled, about)


@cache
def cells(size: int, enabled: bool) -> tuple[Control, ...]:
    """In the order of their numbers."""
    about = Message("Walk here, or point here.")
    return tuple(
        Control(Place(cell), _cell_name(*divmod(cell, size)), "common/hand", enabled, about)
        for cell in range(size * size)
    )


def _cell_name(row: int, column: int) -> Message:
    return Message("Row {row}, column {column}", row=row + 1, column=column + 1)
