"""All that can be pressed. The scene asks at every step, so the commonest controls are cached."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from boardgames_gui.core.controls import Control
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import READY, ready_control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, authored, verbatim
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, TITLES, Command
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.prompts import about_pawn
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.names import CAPITALISED_NAMES, DIRECTION_NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Creature, Hero


class MazeControl(Enum):
    LESSON = auto()
    OWN_EYES = auto()


@dataclass(frozen=True)
class GiveMouse:
    to: Seat


@dataclass(frozen=True)
class Ask:
    """One of a bot's arrows."""

    direction: Direction


START = ready_control(Message("Everyone at this screen is ready."))
DEAL = Control(
    Deal(), Message("Swap arrows"), picture("swap"), about=Message("Give everyone different arrows.")
)
OWN_EYES = Control(MazeControl.OWN_EYES, Message("Stare at each of the others in turn."), picture("stare"))
FLIP = Control(Command.DO, Message("Stop here, and turn the timer over."), "common/tick")
_GO_THERE = Message("Go there.")
_MOST_KEPT = 512

ColumnAndRow = tuple[int, int]  # from 0


def lesson(words: str) -> Control:
    """A touch anywhere on it starts play. It says nothing when pointed at, as its words are on show."""
    return Control(MazeControl.LESSON, authored(words) if words else READY, "common/play", about=verbatim(""))


@lru_cache(_MOST_KEPT)
def on_pad(owner: Message, command: Command, picture: str, enabled: bool = True) -> Control:
    label = Message("{owner}: {command}", owner=owner, command=TITLES[command])
    return Control(command, label, picture, enabled, command=command)


def tile(owner: Message, command: Command) -> Control:
    return on_pad(owner, command, picture(DIRECTION_OF[command]))


@lru_cache(_MOST_KEPT)
def big_tile(direction: Direction, is_placing: bool) -> Control:
    """On a phone, where it has one owner."""
    way = DIRECTION_NAMES[direction]
    label = Message("Put the hero further {way}", way=way) if is_placing else Message("Go {way}", way=way)
    return Control(Command(direction), label, picture(direction))


@lru_cache(_MOST_KEPT)
def pawn(index: int, kind: Hero | Creature, at: ColumnAndRow, abilities: bool) -> Control:
    label = Message(
        "{pawn}, at row {row}, column {column}", pawn=CAPITALISED_NAMES[kind], row=at[1] + 1, column=at[0] + 1
    )
    return Control(Choose(index), label, picture(kind), about=about_pawn(kind, abilities))


@lru_cache(_MOST_KEPT)
def stop(move: Move, at: ColumnAndRow) -> Control:
    label = Message(
        "Go {direction} to row {row}, column {column}",
        direction=DIRECTION_NAMES[move.direction],
        row=at[1] + 1,
        column=at[0] + 1,
    )
    return Control(move, label, picture(move.direction), about=_GO_THERE)


def ask(name: Message, direction: Direction) -> Control:
    label = Message("Ask {name} to go {way}.", name=name, way=DIRECTION_NAMES[direction])
    return Control(Ask(direction), label, picture(direction))


def stare(at: Seat, name: Message) -> Control:
    return Control(Stare(at), Message("Stare at {name}.", name=name), picture("stare"))


def give_mouse(to: Seat, name: Message) -> Control:
    return Control(GiveMouse(to), Message("Give the mouse to {name}.", name=name), "common/hand")
