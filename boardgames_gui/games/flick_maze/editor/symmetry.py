"""Seeing a lane from the goal, so that it can be laid again on another side."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from boardgames_gui.games.flick_maze.editor.edits import reflected
from boardgames_gui.games.flick_maze.track.model import End, Pieces, Plan
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LENGTH, Opening

# The opening that tells which way round a piece lies. A left bumper that is turned round is a right one.
_FRONT: dict[Kind, Opening] = {"booster": "in", "ramp": "in", "left-bumper": "in", "right-bumper": "out"}


class Side(NamedTuple):
    """The middle of the goal, facing out through one of its openings; as it is, or as in a mirror."""

    pose: Pose
    mirrored: bool = False

    @classmethod
    def of(cls, plan: Plan, opening: Opening) -> "Side":
        assert plan.goal is not None
        return cls(plan.openings[End(plan.goal, opening)].then(Pose(-LENGTH // 2)))

    def turned(self, quarters: int, flip: bool = False) -> "Side":
        return Side(self.pose.turned(2 * quarters), self.mirrored != flip)

    def sees(self, pieces: Iterable[Piece]) -> Pieces:
        back = self.pose.undone()
        return tuple(self._flipped(piece.moved(back)) for piece in pieces)

    def lays(self, seen: Iterable[Piece]) -> Pieces:
        return tuple(self._flipped(piece).moved(self.pose) for piece in seen)

    def _flipped(self, piece: Piece) -> Piece:
        return reflected(piece, Pose()) if self.mirrored else piece


@lru_cache(maxsize=8192)
def likeness(piece: Piece) -> Hashable:
    """The same for the same thing in the same place, from whichever end it was laid."""
    front = piece.opening(_FRONT[piece.kind]) if piece.kind in _FRONT else None
    return piece.shape.part, frozenset(map(piece.opening, piece.shape.openings)), front


def woven(pieces: Iterable[Piece]) -> Pieces:
    """Two straights that lie squarely across each other become one crossing."""
    laid: list[Piece] = []
    squares: dict[Hashable, int] = {}
    for piece in pieces:
        if piece.kind in ("straight", "crossing"):
            index = squares.setdefault(likeness(Piece("crossing", piece.pose)), len(laid))
            if index < len(laid) and (piece.kind == "crossing" or likeness(piece) != likeness(laid[index])):
                laid[index] = Piece("crossing", laid[index].pose)
                continue
        laid.append(piece)
    return tuple(laid)


def is_clear(pieces: Iterable[Piece]) -> bool:
    """Whether none lies on another."""
    floor = Floor()
    for piece in pieces:
        if floor.under(piece) is not None:
            return False
        floor.lay(piece)
    return True
