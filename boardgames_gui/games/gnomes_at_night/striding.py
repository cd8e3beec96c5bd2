"""Walking on while a key or a gamepad's cross is held."""

from typing import NamedTuple

from boardgames_gui.core.directions import OPPOSITE, Direction
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.rules.view import View

STRIDE_MS = 200
AT_A_TURNING_MS = 500  # time to let go


class Stride(NamedTuple):
    """The latest step that a key made."""

    direction: Direction
    card: Treasure | None
    pulls: int
    at_ms: int

    def goes_on(self, direction: Direction, view: View, now_ms: int) -> bool:
        """Never into a wall, nor after a find, a fall or a pull, since that would tug at the partner."""
        if not view.may_move or (direction, view.card, view.pulls) != (self.direction, self.card, self.pulls):
            return False
        ways = set(view.face.exits[view.at])
        has_a_turning = bool(ways - {direction, OPPOSITE[direction]})
        return direction in ways and now_ms >= self.at_ms + (AT_A_TURNING_MS if has_a_turning else STRIDE_MS)
