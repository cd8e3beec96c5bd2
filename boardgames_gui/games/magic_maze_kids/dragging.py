"""A pawn under a finger keeps to its line, and to the directions of the seat that drags it.

A point is `x + yj`, in cells from the centre of the top left one.
"""

import math

from boardgames_gui.core.directions import DIRECTIONS, HEADINGS, Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.moves import Move, Place
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of, legal_moves, turns_after
from boardgames_gui.games.magic_maze_kids.rules.state import Position

_ENTRANCE = 0.9  # how far off a pawn is pushed into a leap, wherever that lands
_RUN_UP = 0.5  # how far it follows the finger before it leaps
_ROUND_A_CORNER = 0.6
_IN_EARNEST = 0.7  # a shorter pull that leads nowhere is only a wobbly click


def centre_of(forest: Forest, cell: int) -> complex:
    return complex(*forest.place(cell))


def cell_at(forest: Forest, point: complex) -> int | None:
    return forest.cell(math.floor(point.real + 0.5), math.floor(point.imag + 0.5))


def _heading(direction: Direction) -> complex:
    return complex(*HEADINGS[direction])


def _along(offset: complex, direction: Direction) -> float:
    east, south = HEADINGS[direction]
    return offset.real * east + offset.imag * south


class Drag:
    """One moment of a pull, with the finger `at` a point."""

    def __init__(self, position: Position, seat: Seat, pawn: int, at: complex) -> None:
        self._position, self._seat, self._pawn, self._at = position, seat, pawn, at
        self._forest = position.forest
        self._start = centre_of(self._forest, position.at[pawn])

    @property
    def shown_at(self) -> complex:
        """In play, the point of the pawn's line that is nearest to the finger."""
        if self._position.phase != "play":
            return self._at
        if (move := self._nearest_move()) and leap_of(self._position, move):
            return centre_of(self._forest, move.to)
        points = [self._start]
        for direction in self._position.hands[self._seat]:
            way = self._position.way(self._pawn, direction)
            reach = _RUN_UP if way.ability else len(way.stops)
            points.append(self._start + _heading(direction) * min(reach, max(0, self._pull(direction))))
        return min(points, key=self._distance)

    @property
    def corner(self) -> Move | None:
        """The move to play now, if the finger has turned a corner that this seat may turn too."""
        if self._position.phase != "play" or not (move := self._nearest_move()):
            return None
        beyond, turns = (
            self._at - centre_of(self._forest, move.to),
            turns_after(self._position, self._seat, move),
        )
        return move if any(_along(beyond, turn) > _ROUND_A_CORNER for turn in turns) else None

    @property
    def on_letting_go(self) -> Move | Place | None:
        if self._position.phase == "play":
            return self._nearest_move() or self._attempt()
        cell = cell_at(self._forest, self._at)
        return None if cell is None or cell == self._position.at[self._pawn] else Place(self._pawn, cell)

    def _nearest_move(self) -> Move | None:
        """None while the finger is nearer to where the pawn stands."""
        nearest, least = None, self._distance(self._start)
        for move in legal_moves(self._position, self._seat, self._pawn):
            distance = self._distance(centre_of(self._forest, move.to))
            if leap_of(self._position, move):
                distance = min(distance, self._distance(self._start + _heading(move.direction) * _ENTRANCE))
            if distance < least:
                nearest, least = move, distance
        return nearest

    def _attempt(self) -> Move | None:
        """A pull that led nowhere, as a move for the rules to refuse with their reason."""
        direction = max(DIRECTIONS, key=self._pull)
        if self._pull(direction) > _IN_EARNEST:
            return Move(self._pawn, direction, self._position.at[self._pawn])
        return None

    def _pull(self, direction: Direction) -> float:
        return _along(self._at - self._start, direction)

    def _distance(self, point: complex) -> float:
        return abs(point - self._at)
