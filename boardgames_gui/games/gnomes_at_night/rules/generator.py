"""Makes new boards. A face is a maze broken into pieces: the smaller, the harder."""

from random import Random
from statistics import mean
from typing import NamedTuple

from boardgames_gui.games.gnomes_at_night.rules.maze import (
    Board,
    Edge,
    around,
    board_problems,
    corners,
    draw_face,
)
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES


class Level(NamedTuple):
    size: int
    piece: int  # the most cells that one face joins together
    hand_overs: tuple[float, float]  # these ranges do not overlap, so any board is harder than all below it


LEVELS = {
    "A": Level(6, 12, (0.6, 1.1)),
    "B": Level(7, 9, (1.3, 2.0)),
    "C": Level(8, 8, (2.1, 2.9)),
    "D": Level(9, 6, (3.3, 5.0)),
}


def mean_hand_overs(board: Board) -> float:
    """From a corner to a treasure."""
    treasures = board.treasures.values()
    return mean(counts[cell] for counts in map(board.hand_overs, corners(board.size)) for cell in treasures)


def most_reached_alone(board: Board) -> int:
    """The most treasures that one face can reach from one corner."""
    treasures = set(board.treasures.values())
    return max(len(treasures & face.ways_from(c).keys()) for face in board.faces for c in corners(board.size))


def generate(level_name: str, seed: int) -> Board:
    level, random = LEVELS[level_name], Random(seed)
    cells = [cell for cell in range(level.size**2) if cell not in corners(level.size)]
    while True:
        places = list(
            zip(random.sample(TREASURES, len(TREASURES)), random.sample(cells, len(TREASURES)), strict=True)
        )
        front, back = (
            draw_face(level.size, _passages(level, random), dict(places[side::2])) for side in (0, 1)
        )
        board = Board(f"New, like {level_name}", front, back)
        if len(board.hand_overs(0)) < level.size**2 or most_reached_alone(board) >= len(TREASURES) / 2:
            continue
        if level.hand_overs[0] <= mean_hand_overs(board) <= level.hand_overs[1] and not board_problems(board):
            return board


def _passages(level: Level, random: Random) -> list[Edge]:
    """Kruskal's maze, but no piece may grow past the level's limit."""
    pieces = [{cell} for cell in range(level.size**2)]
    walls = [
        (cell, there)
        for cell in range(level.size**2)
        for _, there in around(cell, level.size)
        if cell < there
    ]
    passages = []
    for one, other in random.sample(walls, len(walls)):
        if pieces[one] is not pieces[other] and len(joined := pieces[one] | pieces[other]) <= level.piece:
            passages.append((one, other))
            for cell in joined:
                pieces[cell] = joined
    return passages
