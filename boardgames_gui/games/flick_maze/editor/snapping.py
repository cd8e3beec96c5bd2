"""Where pieces that are being carried would land."""

from contextlib import suppress
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.flick_maze.editor import edits
from boardgames_gui.games.flick_maze.editor.edits import Chosen, Edit
from boardgames_gui.games.flick_maze.track.model import End, Pieces, plan_of
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose

REACH = 95  # from which an open end pulls a piece in
_RUN_REACH = 60
_JOINT_REACH = 30
_TURNING_COSTS = 12  # as much as this distance, so that a piece keeps its heading if it can


class Landing(NamedTuple):
    edit: Edit
    ghost: Pieces  # what will lie anywhere new
    snapped: bool
    fits: bool


class Carry:
    """Some of the track's pieces, or a new one, held at the point `grip`."""

    def __init__(self, pieces: Pieces, chosen: Chosen, grip: complex) -> None:
        self._all, self._chosen, self.grip = pieces, frozenset(chosen), grip
        self.pieces = tuple(pieces[index] for index in sorted(chosen))
        self._rest = plan_of(tuple(piece for index, piece in enumerate(pieces) if index not in self._chosen))
        own = plan_of(self.pieces)
        self._ends = [own.openings[end] for end in own.open_ends]
        self._targets = [
            (pose.point, pose) for pose in map(self._rest.openings.get, self._rest.open_ends) if pose
        ]
        self.is_new = False
        self._last: tuple[Pose | End, Landing] | None = None

    @classmethod
    def new(cls, pieces: Pieces, kind: Kind) -> "Carry":
        piece = Piece(kind, Pose())
        carry = cls((*pieces, piece), [len(pieces)], piece.middle)
        carry.is_new, carry._ends = True, carry._ends[:1]  # so that a left turn stays one
        return carry

    def landing(self, at: complex) -> Landing:
        snap = self._joint_at(at) or self._snap(at)
        way = snap or edits.on_grid(at - self.grip)
        if not self._last or self._last[0] != way:
            landing = self._into(way) if isinstance(way, End) else self._shifted(way, snap is not None)
            self._last = way, landing
        return self._last[1]

    def _joint_at(self, at: complex) -> End | None:
        rest = self._rest
        if len(self.pieces) > 1 or self.pieces[0].kind in ("launch", "goal", "block"):
            return None
        near = sorted(rest.floor.near(at, _JOINT_REACH))
        ends = (End(index, name) for index in near for name in rest.pieces[index].shape.openings)
        return next(
            (e for e in ends if e in rest.joints and abs(rest.openings[e].point - at) < _JOINT_REACH), None
        )

    def _snap(self, at: complex) -> Pose | None:
        """One piece goes by where the hand is, and a run by where its ends are."""
        choices = []
        for own in self._ends:
            carried_to = own.point + at - self.grip
            for point, target in self._targets:
                if abs(point - carried_to) < (_RUN_REACH if self.pieces[1:] else 3 * REACH):
                    shift = edits.carrying(own.turned(4), target)
                    distance = abs(point - carried_to if self.pieces[1:] else shift.place(self.grip) - at)
                    choices.append((distance + _TURNING_COSTS * bool(shift.heading), shift))
        distance, shift = min(choices, default=(REACH, Pose()))
        return shift if distance < (REACH if self.is_new else _RUN_REACH) else None

    def _shifted(self, shift: Pose, snapped: bool) -> Landing:
        ghost = tuple(piece.moved(shift) for piece in self.pieces)
        rest = self._rest
        edit = edits.put(rest.pieces, ghost) if self.is_new else edits.move(self._all, self._chosen, shift)
        return Landing(edit, ghost, snapped, all(rest.floor.under(piece) is None for piece in ghost))

    def _into(self, joint: End) -> Landing:
        rest = self._rest.pieces
        with suppress(Refused):
            edit = edits.insert(rest, self.pieces[0].kind, joint)
            stay = set(rest).intersection(edit.pieces)
            ghost, floor = tuple(piece for piece in edit.pieces if piece not in stay), Floor(stay)
            return Landing(edit, ghost, True, all(floor.under(piece) is None for piece in ghost))
        return self._shifted(edits.carrying(self._ends[0].turned(4), self._rest.openings[joint]), True)
