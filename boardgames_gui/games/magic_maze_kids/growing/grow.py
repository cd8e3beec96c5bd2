"""Draws many forests, and keeps the prettiest that is as hard as its level and can be proved.

The work is bounded by counts and never by a clock, so a seed gives the same forest on any machine.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.chance import derive
from boardgames_gui.games.magic_maze_kids.content import shipped_board
from boardgames_gui.games.magic_maze_kids.growing.draft import draft
from boardgames_gui.games.magic_maze_kids.growing.judging import blemishes, hardness
from boardgames_gui.games.magic_maze_kids.growing.levels import LEVELS
from boardgames_gui.games.magic_maze_kids.growing.plot import Unfit
from boardgames_gui.games.magic_maze_kids.growing.proof import is_proved
from boardgames_gui.games.magic_maze_kids.rules.board import Board

_MOST_TRIES, _DRAFTS, _MOST_MEASURED, _MOST_PROOFS = 300, 32, 24, 5
_NEAR_ENOUGH = 0.1  # of the shipped board's hardness


@lru_cache(maxsize=2)
def grow(letter: str, seed: int) -> Board:
    """Should no draft do, it is the shipped board."""
    like, random = shipped_board(letter), Random(derive(seed, f"forest {letter}"))
    candidates = islice(_nearest_first(_drafts(like, letter, random), hardness(like)), _MOST_PROOFS)
    return next((board for board in candidates if is_proved(board.forest)), like)


def _nearest_first(boards: list[Board], wanted: float) -> Iterator[Board]:
    """Those that are about as hard as is wanted, as they come, and then the nearest misses."""
    misses = {}
    for board in boards[:_MOST_MEASURED]:
        if (miss := abs(hardness(board) / wanted - 1)) <= _NEAR_ENOUGH:
            yield board
        else:
            misses[board] = miss
    yield from sorted(misses, key=misses.__getitem__)


def _drafts(like: Board, letter: str, random: Random) -> list[Board]:
    """The prettiest first."""
    plots = []
    for _ in range(_MOST_TRIES):
        with suppress(Unfit):
            plots.append(draft(like, LEVELS[letter], random))
        if len(plots) == _DRAFTS:
            break
    plots.sort(key=lambda plot: blemishes(plot, like))
    return [replace(like, name="A new forest", map=plot.as_map()) for plot in plots]
