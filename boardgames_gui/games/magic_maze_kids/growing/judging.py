"""How like a shipped board a forest is: to look at, and to play."""

from collections.abc import Generator, Iterator
from itertools import combinations
from statistics import fmean

from boardgames_gui.games.magic_maze_kids.estimate import routes_alone
from boardgames_gui.games.magic_maze_kids.growing.plot import Plot, round_about
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.forest import TREES

_PRETTY_CLUMP = 3  # trees


def blemishes(plot: Plot, like: Board) -> float:
    """Too many trees or too few, thickets, bare stretches, and lanes that only run side by side."""
    trees = len(plot.marked(TREES))
    thickets = sum(max(0, size - _PRETTY_CLUMP) ** 2 for size in _clumps(plot))
    halves = [
        sum(2 * x < plot.width for x, _ in plot.marked(TREES)),
        sum(y < plot.river for _, y in plot.marked(TREES)),
    ]
    lopsided = sum(abs(2 * half - trees) for half in halves) / 3
    return abs(trees - len(like.forest.marked(TREES))) + thickets + lopsided + _hedges(plot) / 3


def _clumps(plot: Plot) -> Iterator[int]:
    left = set(plot.marked(TREES))
    while left:
        clump = [left.pop()]
        for tree in clump:  # which grows
            near = left.intersection(round_about(tree))
            left -= near
            clump += near
        yield len(clump)


def _hedges(plot: Plot) -> int:
    spaces = set(plot.spaces)
    return sum(
        near in spaces and near not in plot.paths[at] for at in spaces for near in round_about(at)[1:3]
    )


def hardness(board: Board) -> Generator[None, None, float]:
    """The moves that a hero takes from one ingredient to another, on average, with nobody in the way."""
    forest, moves = board.forest, []
    for hero in (pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero):
        for one, other in combinations(forest.grows, 2):
            moves.append(routes_alone(forest, board.abilities, hero, one)[other].moves)
            yield
    return fmean(moves)
