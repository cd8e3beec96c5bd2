"""Draws many forests, and keeps the prettiest that is as hard as its level and can be proved.

It goes by counts and never by a clock, so a seed gives the same forest on any machine.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.chance import derive
from boardgames_gui.games.magic_maze_kids.content import shipped_board
from boardgames_gui.games.magic_maze_kids.growing.draft import draft
from boardgames_gui.games.magic_maze_kids.growing.judging import blemishes, hardness
from boardgames_gui.games.magic_maze_kids.growing.levels import LEVELS
from boardgames_gui.games.magic_maze_kids.growing.plot import Plot, Unfit
from boardgames_gui.games.magic_maze_kids.growing.proof import prove
from boardgames_gui.games.magic_maze_kids.rules.board import Board

_DRAFTS, _MOST_MEASURED, _NEAREST_MISSES = 32, 24, 5
_NEAR_ENOUGH = 0.1  # of the shipped board's hardness


def grow(letter: str, seed: int) -> Board:
    """It goes on from wherever `grow_slowly` has got to."""
    growth = _growth(letter, seed)
    for _ in growth.steps:
        pass
    assert growth.board
    return growth.board


def grow_slowly(letter: str, seed: int) -> Iterator[None]:
    for _ in _growth(letter, seed).steps:  # `yield from` would close them when this is dropped
        yield


class _Growth:
    def __init__(self, letter: str, seed: int) -> None:
        self._letter, self._like = letter, shipped_board(letter)
        self._random = Random(derive(seed, f"forest {letter}"))
        self.board: Board | None = None
        self.steps = self._grow()

    def _grow(self) -> Iterator[None]:
        wanted = yield from hardness(self._like)
        while not self.board:  # a forest that is not new, or not proved, is never played
            self.board = yield from _best_of((yield from self._drafts()), wanted)

    def _drafts(self) -> Generator[None, None, list[Board]]:
        """The prettiest first."""
        plots: dict[Plot, float] = {}
        while len(plots) < _DRAFTS:
            with suppress(Unfit):
                plot = draft(self._like, LEVELS[self._letter], self._random)
                plots[plot] = blemishes(plot, self._like)
            yield
        prettiest = sorted(plots, key=plots.__getitem__)[:_MOST_MEASURED]
        return [replace(self._like, name="A new forest", map=plot.as_map()) for plot in prettiest]


_growth = lru_cache(maxsize=4)(_Growth)


def _best_of(boards: list[Board], wanted: float) -> Generator[None, None, Board | None]:
    """The first that is proved, of those that are about as hard as is wanted, then of the near misses."""
    misses = {}
    for board in boards:
        if (miss := abs((yield from hardness(board)) / wanted - 1)) > _NEAR_ENOUGH:
            misses[board] = miss
        elif (yield from prove(board.forest)):
            return board
    for board in sorted(misses, key=misses.__getitem__)[:_NEAREST_MISSES]:
        if (yield from prove(board.forest)):
            return board
    return None
