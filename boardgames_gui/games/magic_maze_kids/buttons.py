"""All that can be pressed. The scene asks at every step, so the commonest controls are cached."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from boardgames_gui.core.controls import Control
from boardgames_gui.core.ready import ready_control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, TITLES, Command
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.prompts import about_pawn
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.pieces import Creature, Hero


class MazeControl(Enum):
    LESSON = auto()
    OWN_EYES = auto()


@dataclass(frozen=True)
class GiveMouse:
    to: Seat


_START = Message("Start")
START = ready_control(Message("Everyone at this screen is ready."), label=_START)
DEAL = Control(
    Deal(), Message("Deal the tiles"), picture("swap"), about=Message("Share the directions another way.")
)
LESSON = Control(MazeControl.LESSON, _START, "common/play", about=verbatim(""))  # it has words of its own
OWN_EYES = Control(MazeControl.OWN_EYES, Message("Stare at each of the others in turn."), picture("stare"))
_GO_THERE = Message("Click to go there.")


@cache
def on_pad(command: Command, picture: str, enabled: bool = True) -> Control:
    return Control(command, TITLES[command], picture, enabled, command=command)


@cache
def tile(command: Command) -> Control:
    return on_pad(command, picture(DIRECTION_OF[command]))


@cache
def pawn(index: int, kind: Hero | Creature, abilities: bool) -> Control:
    return Control(Choose(index), about_pawn(kind, abilities), picture(kind))


def stop(move: Move) -> Control:
    return Control(move, _GO_THERE, picture(move.direction))


def stare(at: Seat, name: Message) -> Control:
    return Control(Stare(at), Message("Stare at {name}.", name=name), picture("stare"))


def give_mouse(to: Seat, name: Message) -> Control:
    return Control(GiveMouse(to), Message("Give the mouse to {name}.", name=name), "common/hand")
