"""The controls that are not actions."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames_gui.core.rules import Seat


class MagikusControl(Enum):
    BIRD = auto()  # the owl or the bat, whichever is to be placed
    SEAL = auto()
    SPELL = auto()  # the scroll of all who brew together
    CANDLE = auto()


@dataclass(frozen=True)
class Scroll:
    seat: Seat


@dataclass(frozen=True)
class Peek:
    """A secret scroll at a shared screen. It is open for as long as this is held."""

    seat: Seat


@dataclass(frozen=True)
class Want:
    """Something on the shelf, before it can be taken. Touching it takes the first step towards it."""

    cell: int


@dataclass(frozen=True)
class Brick:
    """One of the player's own, at the desk."""

    index: int
