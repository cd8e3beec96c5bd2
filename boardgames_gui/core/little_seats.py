"""Who has the little ones' help in a match. It is dealt with the match, and a later mark cannot change it."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.rules import Seat, Setup


def as_dealt(game: AnyGame, setup: Setup[Any], chairs: Sequence[Chair]) -> tuple[Chair, ...]:
    """The chairs, marked where the rules help them. A screen's own help follows the mark at once."""
    if not (game.little and (given := game.little.given)):
        return tuple(chairs)
    seats = range(len(chairs))
    marked = tuple(seat for seat in seats if chairs[seat].is_little)
    guesses = (marked, *(some for count in range(len(seats) + 1) for some in combinations(seats, count)))
    helped: Collection[Seat] = next((s for s in guesses if given(setup.content, s) == setup.content), marked)
    return tuple(chair.marked(seat in helped) for seat, chair in enumerate(chairs))
