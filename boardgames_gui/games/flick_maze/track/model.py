"""A track is only its pieces and where they lie. Joints and lanes follow from that."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.hashing import blake2b
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, FLIPPED, OPPOSITE, Boxes, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import Opening

MAX_PIECES = 2000
TABLE_MARGIN = 75  # from the outermost piece to the table's edge
UNTITLED = Message("Untitled track")

ShortText = Annotated[str, Meta(max_length=200)]
Pieces = tuple[Piece, ...]
Theme = Literal["parlour", "garden", "seaside", "space"]
THEMES: tuple[Theme, ...] = get_args(Theme)
Stars = Annotated[int, Meta(ge=0, le=40)]


class Track(Struct, frozen=True, dict=True):
    title: ShortText = ""
    author: ShortText = ""
    boxes: Boxes = "one"
    pieces: Annotated[Pieces, Meta(max_length=MAX_PIECES)] = ()
    theme: Theme = THEMES[0]  # only for the eye
    to_beat: Stars = 0  # its designer's stars in solo, if any

    @property
    def has_extras(self) -> bool:
        """Then release 1.0 can neither open nor play it."""
        return any(piece.kind in EXTRAS for piece in self.pieces)

    @property
    def label(self) -> Message:
        """The title to show: never empty, and on one line."""
        return authored(title) if (title := one_line(self.title)) else UNTITLED

    @property
    def name(self) -> str:
        """The same whatever the language, for options and the command line."""
        return str(self.label)

    @cached_property  # even looking it up goes through every piece
    def plan(self) -> "Plan":
        return plan_of(self.pieces)


class End(NamedTuple):
    piece: int
    opening: Opening


@dataclass(frozen=True)
class Lane:
    """Where a launch piece leads: straight over crossings, as far as it goes."""

    exits: tuple[End, ...]  # by which it leaves each piece, the launch piece first
    arrives: End | None  # at a goal, a block or another launch piece; None if it ends in the open

    @property
    def launch(self) -> int:
        return self.exits[0].piece

    @property
    def pieces(self) -> list[int]:
        """All but the one at which it arrives."""
        return [end.piece for end in self.exits]


class Plan:
    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces
        self.openings = {
            End(index, name): piece.opening(name)
            for index, piece in enumerate(pieces)
            for name in piece.shape.openings
        }
        ends = {pose: end for end, pose in self.openings.items()}
        meeting = {end: ends.get(pose.turned(4)) for end, pose in self.openings.items()}
        # Where pieces lie on one another, three openings may meet. Only two of them are joined.
        self.joints = {end: other for end, other in meeting.items() if other and meeting[other] == end}

    @cached_property
    def open_ends(self) -> list[End]:
        return [end for end in self.openings if end not in self.joints]

    @cached_property
    def floor(self) -> Floor:
        return Floor(self.pieces)

    @cached_property
    def goal(self) -> int | None:
        return next((index for index, piece in enumerate(self.pieces) if piece.kind == "goal"), None)

    @cached_property
    def ring(self) -> complex:
        """Its centre. There must be a goal."""
        assert self.goal is not None
        return self.pieces[self.goal].middle

    @cached_property
    def lanes(self) -> list[Lane]:
        return [self._follow(index) for index, piece in enumerate(self.pieces) if piece.kind == "launch"]

    def is_whole(self, lane: Lane) -> bool:
        return lane.arrives is not None and lane.arrives.piece == self.goal

    @cached_property
    def bounds(self) -> tuple[complex, complex]:
        """The top left and bottom right of the pieces."""
        points = [
            origin + corner * way
            for piece in self.pieces
            for origin, way in [(piece.pose.point, piece.pose.way)]
            for polygon in piece.shape.footprint
            for corner in polygon
        ] or [0j]
        return corners_of(points)

    @property
    def table_corners(self) -> tuple[complex, complex]:
        margin = complex(TABLE_MARGIN, TABLE_MARGIN)
        return self.bounds[0] - margin, self.bounds[1] + margin

    def run(self, starts: Iterable[int], cut: Collection[End] = ()) -> set[int]:
        """These pieces and all that are joined to them, though not through the `cut` ends."""
        found = set(waiting := list(starts))
        for index in waiting:  # which grows
            for name in self.pieces[index].shape.openings:
                other = self.joints.get(End(index, name))
                if other and other.piece not in found and other not in cut and (index, name) not in cut:
                    found.add(other.piece)
                    waiting.append(other.piece)
        return found

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same shape, wherever it lies and in whatever order it was built."""
        goal = self.pieces[self.goal] if self.goal is not None else None

        def seen_from(origin: Pose) -> list[tuple[str, list[Pose]]]:
            back = origin.undone()
            return sorted(
                (
                    min(piece.kind, FLIPPED.get(piece.kind, piece.kind)),
                    _in_order(piece.kind, [back.then(piece.opening(name)) for name in piece.shape.openings]),
                )
                for piece in self.pieces
            )

        views = [seen_from(goal.opening(name)) for name in OPPOSITE] if goal else [seen_from(Pose())]
        plain = [(kind, [tuple(pose) for pose in poses]) for kind, poses in min(views)]
        return blake2b(repr(plain).encode(), digest_size=8).hexdigest()

    def _follow(self, launch: int) -> Lane:
        exits = [End(launch, "out")]
        while (entry := self.joints.get(exits[-1])) and self.pieces[entry.piece].kind not in _LAST:
            exits.append(End(entry.piece, OPPOSITE[entry.opening]))
        return Lane(tuple(exits), entry)


def _in_order(kind: Kind, openings: list[Pose]) -> list[Pose]:
    """Most pieces are the same either way round. A left bumper that is turned round is a right one."""
    if kind in ("booster", "ramp", "left-bumper"):
        return openings
    return openings[::-1] if kind == "right-bumper" else sorted(openings)


def corners_of(points: Collection[complex]) -> tuple[complex, complex]:
    """The top left and bottom right of a box round them."""
    across, down = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(down)), complex(max(across), max(down))


_LAST = ("goal", "block", "launch")


@lru_cache(maxsize=64)
def plan_of(pieces: Pieces) -> Plan:
    return Plan(pieces)
