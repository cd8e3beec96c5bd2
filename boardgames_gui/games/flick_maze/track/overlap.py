"""Which pieces lie on one another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import Polygon

_SQUARE = 300  # twice the farthest that any piece reaches, and a little more
_TOUCH = 0.01  # pieces may touch


class Floor:
    """Pieces filed by where they lie, so that a long track costs no more for each piece than a short one."""

    def __init__(self, pieces: Iterable[Piece] = ()) -> None:
        self.pieces: list[Piece] = []
        self._squares: defaultdict[tuple[int, int], list[tuple[int, complex]]] = defaultdict(list)
        for piece in pieces:
            self.lay(piece)

    def lay(self, piece: Piece) -> None:
        middle = piece.middle
        self._squares[int(middle.real // _SQUARE), int(middle.imag // _SQUARE)].append(
            (len(self.pieces), middle)
        )
        self.pieces.append(piece)

    def near(self, point: complex, within: float = 0) -> Iterator[int]:
        """At least every piece that comes within this distance, of up to half a square."""
        column, row = int(point.real // _SQUARE), int(point.imag // _SQUARE)
        for x in (column, column - 1, column + 1):
            for y in (row, row - 1, row + 1):
                for index, middle in self._squares.get((x, y), ()):
                    if abs(middle - point) <= within + self.pieces[index].shape.reach:
                        yield index

    def piece_at(self, point: complex) -> int | None:
        return next((index for index in self.near(point) if self.pieces[index].covers(point)), None)

    def under(self, piece: Piece) -> int | None:
        """A piece that this one would lie on."""
        near = self.near(piece.middle, piece.shape.reach)
        return next((index for index in near if overlap(piece, self.pieces[index])), None)


def overlap(one: Piece, other: Piece) -> bool:
    return _overlap(one.kind, other.kind, one.pose.undone().then(other.pose))


@lru_cache(maxsize=20_000)  # the same few neighbours come up again and again
def _overlap(kind: Kind, other_kind: Kind, other_pose: Pose) -> bool:
    origin, way = other_pose.point, other_pose.way
    others = [tuple(origin + corner * way for corner in part) for part in SHAPES[other_kind].footprint]
    return any(
        not _clear_of(one, other) and not _clear_of(other, one)
        for one in SHAPES[kind].footprint
        for other in others
    )


def _clear_of(one: Polygon, other: Polygon) -> bool:
    """Whether all of `other` is beyond one of the sides of `one`."""
    start = one[-1]
    for end in one:
        back = (end - start).conjugate() / abs(end - start)
        if all(((corner - start) * back).imag <= _TOUCH for corner in other):
            return True
        start = end
    return False
