"""Draws many forests, and keeps the prettiest that is as hard as its level and can be proved.

The work is bounded by counts and never by a clock, so a seed gives the same forest on any machine.
"""

from contextlib import suppress
from functools import lru_cache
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

_MOST_TRIES, _DRAFTS, _MOST_MEASURED, _MOST_PROOFS = 300, 32, 16, 3
_NEAR_ENOUGH = 0.1  # of the shipped board's hardness


@lru_cache(maxsize=2)
def grow(letter: str, seed: int) -> Board:
    """Should no draft do, it is the shipped board."""
    like, random = shipped_board(letter), Random(derive(seed, f"forest {letter}"))
    wanted, misses = hardness(like), {}
    for board in _drafts(like, letter, random)[:_MOST_MEASURED]:
        misses[board] = abs(hardness(board) / wanted - 1)
        if misses[board] <= _NEAR_ENOUGH:
            break
    return next(
        (b for b in sorted(misses, key=misses.__getitem__)[:_MOST_PROOFS] if is_proved(b.forest)), like
    )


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
