"""What a player can do, and what then happens.

An action's directions and cells are as its own side sees them. An event's are as seen from the front.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Millis, Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.gnomes_at_night.rules.pieces import BoardName, Cell, Corner, Side, Treasure

LONGEST_WALK = 16

Saying = Literal["mine", "not-mine", "you-go", "i-go", "stuck"]
SAYINGS: tuple[Saying, ...] = get_args(Saying)
Count = Annotated[int, Meta(ge=0, le=2**31)]


class Walk(Tagged, frozen=True):
    steps: Annotated[tuple[Direction, ...], Meta(min_length=1, max_length=LONGEST_WALK)]
    seen: Count  # the view's `pulls`, which shows whether the partner's last step had been seen
    at_ms: Millis  # when the key was pressed, which may be a while before it arrives


class Say(Tagged, frozen=True):
    saying: Saying


class Ask(Tagged, frozen=True):
    """Pull me this way."""

    direction: Direction


class PointAt(Tagged, frozen=True):
    cell: Cell


class PickBoard(Tagged, frozen=True):
    board: BoardName


class ChangeSeats(Tagged, frozen=True):
    pass


Signal = Say | Ask | PointAt
Action = Walk | Signal | PickBoard | ChangeSeats | Ready


class RoundBegan(Tagged, frozen=True):
    round: Count
    corner: Corner
    new_maze: bool


class CardTurned(Tagged, frozen=True):
    treasure: Treasure
    active: Annotated[tuple[Seat, ...], Meta(max_length=2)]  # empty if only two are playing


class Walked(Tagged, frozen=True):
    seat: Seat
    side: Side
    cells: Annotated[tuple[Cell, ...], Meta(min_length=2, max_length=LONGEST_WALK + 1)]


class Signalled(Tagged, frozen=True):
    """Which way, or which cell, is in each side's own view, since it looks different to each."""

    seat: Seat
    kind: Literal["mine", "not-mine", "you-go", "i-go", "stuck", "ask", "point"]


class Fell(Tagged, frozen=True):
    corner: Corner


class Found(Tagged, frozen=True):
    treasure: Treasure


class RoundEnded(Tagged, frozen=True):
    score: Count


class BoardPicked(Tagged, frozen=True):
    seat: Seat
    board: BoardName


class SeatsChanged(Tagged, frozen=True):
    seat: Seat


class Judged(Tagged, frozen=True):
    total: Count


Event = (
    RoundBegan
    | CardTurned
    | Walked
    | Signalled
    | Fell
    | Found
    | RoundEnded
    | BoardPicked
    | SeatsChanged
    | Judged
)
