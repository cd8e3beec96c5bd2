"""Where pieces that are being carried would land, and what would become of the track."""

from contextlib import suppress
from typing import Literal, NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.flick_maze.editor import edits, ways
from boardgames_gui.games.flick_maze.editor.edits import Chosen, Edit
from boardgames_gui.games.flick_maze.track.model import End, Pieces, plan_of
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import FLIPPED, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose

REACH = 95  # from which an open end pulls a piece in
_RUN_REACH = 60
_JOINT_REACH = 26
_TURNING_COSTS = 12  # as much as this distance, so that a piece keeps its heading if it can


class Landing(NamedTuple):
    edit: Edit
    ghost: Pieces  # what will lie anywhere new
    snapped: bool
    fits: bool
    how: Literal["put", "insert", "replace"] = "put"
    replaced: Piece | None = None


class Carry:
    """Some of the track's pieces, or a new one, held at the point `grip`."""

    def __init__(self, pieces: Pieces, chosen: Chosen, grip: complex) -> None:
        self._chosen, self.grip = frozenset(chosen), grip
        self._rest = plan_of(tuple(piece for index, piece in enumerate(pieces) if index not in self._chosen))
        self._targets = [(self._rest.openings[end].point, end) for end in self._rest.open_ends]
        self.is_new = False
        self._hold(pieces)
        # A booster or a ramp is laid the way the lane runs, unless it has been turned round.
        self._backwards = self._is_one_way and not ways.is_downstream(
            plan_of(pieces), End(min(chosen), "out")
        )

    @classmethod
    def new(cls, pieces: Pieces, kind: Kind) -> "Carry":
        piece = Piece(kind, Pose())
        carry = cls((*pieces, piece), [len(pieces)], piece.middle)
        carry.is_new, carry._backwards = True, False
        return carry

    def _hold(self, pieces: Pieces) -> None:
        self._all, self.pieces = pieces, tuple(pieces[index] for index in sorted(self._chosen))
        own = plan_of(self.pieces)
        self._ends = [own.openings[end] for end in own.open_ends]
        self._last: tuple[Pose | End | int, Landing] | None = None

    @property
    def _is_one_way(self) -> bool:
        return len(self.pieces) == 1 and self.pieces[0].kind in ways.ONE_WAY

    def turn(self, eighths: int) -> None:
        """About the hand. A new piece that has snapped can lie only one other way, so it flips."""
        if self.is_new and self._last and self._last[1].snapped:
            return self.flip()
        pivot = edits.on_grid(self.grip)
        shift = edits.carrying(pivot, pivot.turned(eighths))
        self.grip = shift.place(self.grip)
        self._hold(edits.move(self._all, self._chosen, shift).pieces)

    def flip(self) -> None:
        if self._is_one_way:
            self._backwards = not self._backwards
            self._hold(edits.turn_round(self._all, self._chosen).pieces)
        elif any(piece.kind in FLIPPED for piece in self.pieces):
            axis, every = self.pieces[0].pose, enumerate(self._all)
            self.grip = axis.place(axis.local(self.grip).conjugate())
            self._hold(tuple(edits.reflected(p, axis) if n in self._chosen else p for n, p in every))

    def landing(self, at: complex, gently: bool = False) -> Landing:
        """`gently`, it goes only on to an open end or the bare table, and disturbs nothing."""
        into = None if gently or self.pieces[1:] else self._place_in_a_lane(at)
        if isinstance(into, int) and self._would_change_nothing(into) and self._snap(at):
            into = None
        snap = self._snap(at) if into is None else None
        way = into if into is not None else snap or edits.on_grid(at - self.grip)
        if not self._last or self._last[0] != way:
            self._last = (
                way,
                self._shifted(way, snap is not None) if isinstance(way, Pose) else self._spliced(way),
            )
        landing = self._last[1]
        return landing if landing.how != "put" or into is None else self.landing(at, gently=True)

    def _would_change_nothing(self, index: int) -> bool:
        return not self._is_one_way and ways.as_met(self._rest, index) == self.pieces[0].kind

    def _place_in_a_lane(self, at: complex) -> End | int | None:
        """A joint to go into, or a piece to replace."""
        rest = self._rest
        near = sorted(rest.floor.near(at, _JOINT_REACH))
        ends = (End(index, name) for index in near for name in rest.pieces[index].shape.openings)
        if end := next((end for end in ends if abs(rest.openings[end].point - at) < _JOINT_REACH), None):
            if end not in rest.joints:
                return None
            by_a_block = "block" in (rest.pieces[end.piece].kind, rest.pieces[rest.joints[end].piece].kind)
            if self.pieces[0].kind not in ways.ENDINGS and not by_a_block:
                return end
            return next(
                (e.piece for e in (end, rest.joints[end]) if rest.pieces[e.piece].kind == "block"), None
            )
        return rest.floor.piece_at(at)

    def _snap(self, at: complex) -> Pose | None:
        """One piece goes by where the hand is, and a run by where its ends are."""
        choices = []
        for number, own in enumerate(self._ends):
            carried_to = own.point + at - self.grip
            for point, end in self._targets:
                is_near = abs(point - carried_to) < (_RUN_REACH if self.pieces[1:] else 3 * REACH)
                if is_near and self._may_join(number, end):
                    shift = edits.carrying(own.turned(4), self._rest.openings[end])
                    distance = abs(point - carried_to if self.pieces[1:] else shift.place(self.grip) - at)
                    if self.is_new:  # the middle of a long piece is far from the glowing end
                        distance = min(distance, abs(point - at) + REACH / 2)
                    choices.append((distance + _TURNING_COSTS * bool(shift.heading), shift))
        distance, shift = min(choices, default=(REACH, Pose()))
        return shift if distance < (REACH if self.is_new else _RUN_REACH) else None

    def _may_join(self, own_end: int, target: End) -> bool:
        if self._is_one_way:
            return (own_end == 0) == (ways.is_downstream(self._rest, target) != self._backwards)
        return own_end == 0 or not self.is_new  # so that a left turn stays one

    def _shifted(self, shift: Pose, snapped: bool) -> Landing:
        ghost = tuple(piece.moved(shift) for piece in self.pieces)
        rest = self._rest
        edit = edits.put(rest.pieces, ghost) if self.is_new else edits.move(self._all, self._chosen, shift)
        return Landing(edit, ghost, snapped, all(rest.floor.under(piece) is None for piece in ghost))

    def _spliced(self, place: End | int) -> Landing:
        """Where the lane cannot take it, it is only put down."""
        rest, kind = self._rest.pieces, self.pieces[0].kind
        with suppress(Refused):
            edit = (
                edits.insert(rest, kind, place)
                if isinstance(place, End)
                else edits.replace(rest, place, kind)
            )
            if self._backwards:
                edit = edits.turn_round(edit.pieces, edit.selected)
            ghost, fits = what_is_new(rest, edit.pieces)
            if isinstance(place, End):
                return Landing(edit, ghost, True, fits, "insert")
            return Landing(edit, ghost or (rest[place],), True, fits, "replace", rest[place])
        return self._shifted(Pose(), False)


def what_is_new(before: Pieces, after: Pieces) -> tuple[Pieces, bool]:
    """The pieces that lie anywhere new, and whether they are clear of those that stay."""
    stay = set(before).intersection(after)
    new, floor = tuple(piece for piece in after if piece not in stay), Floor(stay)
    return new, all(floor.under(piece) is None for piece in new)
