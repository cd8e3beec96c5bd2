"""A pawn under a finger keeps to its line, and to the directions of the seat that drags it."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF

from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.layout import Grid, heading


def legal_moves(position: Position, pawn: int, hand: Sequence[Direction]) -> list[Move]:
    return [Move(pawn, direction, stop) for direction in hand for stop in position.way(pawn, direction).stops]


def _along(offset: QPointF, direction: Direction) -> float:
    return QPointF.dotProduct(offset, heading(direction))


class Drag:
    def __init__(
        self, grid: Grid, position: Position, pawn: int, hand: Sequence[Direction], at: QPointF
    ) -> None:
        self._grid, self._position, self._pawn, self._hand, self._at = grid, position, pawn, hand, at
        self._start = grid.centre(position.at[pawn])

    @property
    def nearest(self) -> Move | None:
        """What letting go would play. A portal also takes a pawn that is pushed into it."""
        best, least = None, QLineF(self._start, self._at).length()
        for move in legal_moves(self._position, self._pawn, self._hand):
            entrance = self._start + heading(move.direction) * self._grid.side * 0.9
            leaps = self._position.way(self._pawn, move.direction).ability is not None
            for point in (self._grid.centre(move.to), *[entrance] * leaps):
                if (distance := QLineF(point, self._at).length()) < least:
                    best, least = move, distance
        return best

    @property
    def shown_at(self) -> QPointF:
        """The point of its line that is nearest to the finger."""
        points = [self._start]
        for direction in self._hand:
            stops, ability, _ = self._position.way(self._pawn, direction)
            reach = self._grid.side * (0.5 if ability else len(stops))
            points.append(
                self._start
                + heading(direction) * min(reach, max(0, _along(self._at - self._start, direction)))
            )
        move = self.nearest
        if move and self._position.way(self._pawn, move.direction).ability:
            return self._grid.centre(move.to)
        return min(points, key=lambda point: QLineF(point, self._at).length())

    @property
    def corner(self) -> Move | None:
        """The move to play now, if the finger has turned a corner that this seat may turn too."""
        move = self.nearest
        if not move or self._position.way(self._pawn, move.direction).ability:
            return None
        for turn in self._hand:
            square = QPointF.dotProduct(heading(turn), heading(move.direction)) == 0
            pulled = _along(self._at - self._grid.centre(move.to), turn) > self._grid.side * 0.6
            if square and pulled and (move.to, turn) in self._position.forest.paths:
                return move
        return None

    @property
    def attempt(self) -> Move | None:
        """A pull that led nowhere, as a move for the rules to refuse with their reason."""
        direction = max(DIRECTIONS, key=lambda way: _along(self._at - self._start, way))
        pulled = _along(self._at - self._start, direction) > self._grid.side * 0.7
        return Move(self._pawn, direction, self._position.at[self._pawn]) if pulled else None
