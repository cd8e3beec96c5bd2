"""A track as the centre of a disc meets it: each wall grown by the disc's radius, and filed by piece.

A disc is in one piece's enclosure at a time, so an event tests only a few faces however long the track is.
"""

import cmath
import math
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from boardgames_gui.games.flick_maze.physics.gap import Gap
from boardgames_gui.games.flick_maze.track.extras import PIT
from boardgames_gui.games.flick_maze.track.model import End, Pieces, plan_of
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE, LENGTH, WALL, Curve, Straight

BOUNCE = 0.8
SOFT_BOUNCE = 0.1  # a block is felt, so that a wild shot dies on it and does not rebound into the ring
OUTSIDE, OFF_THE_TABLE = -1, -2  # enclosures that are not pieces
BOOST, BRAKE, LIP, BRINK = -3, -4, -5, -6  # lines across a booster and a ramp, each met from one side
SLACK = 1e-6

_SIDES_OF_THE_GOAL = 4
_ROUNDING = 1e-12  # far less than the solver takes for heading towards a wall
_LENGTH = float(LENGTH)
_GAP = DISC + WALL / 2  # from the middle of a wall to the centre of a disc that touches it

# These are plain tuples because the solver unpacks thousands a shot, and mostly needs only their first few.
# A flat has its normal, which points into the wall, and the product of that with any of its points. Its line
# has the least and most along it; the bounce; and for a doorway, what lies beyond.
Line = tuple[float, float, float, int | None]
Flat = tuple[float, float, float, Line]
# An arc has the radius squared; the direction of its middle; the least product of a point of it with that
# direction; the radius; the bounce; and if it is hollow, half of its sweep.
Arc = tuple[float, float, float, float, float, float, float]
# A bulge has its centre, and a little more than its radius squared, for a quick test of what is passed by.
Bulge = tuple[float, float, float, Arc]
# A hollow has its centre, its radius squared and its radius. The four arcs of the goal's bowl share one.
Hollow = tuple[float, float, float, float, list[Arc]]


@dataclass(slots=True)
class Enclosure:
    # The flats that a disc can meet while it heads that way, which is about half of them.
    south_east: list[Flat] = field(default_factory=list)
    north_east: list[Flat] = field(default_factory=list)
    south_west: list[Flat] = field(default_factory=list)
    north_west: list[Flat] = field(default_factory=list)
    hollows: list[Hollow] = field(default_factory=list)
    bulges: list[Bulge] = field(default_factory=list)
    is_felt: bool = False
    gap: Gap | None = None

    def add_flat(self, start: complex, end: complex, bounce: float = BOUNCE, to: int | None = None) -> None:
        """Met from its right."""
        back = (end - start).conjugate() / abs(end - start)
        first, last = start * back, end * back
        line = first.real - SLACK, last.real + SLACK, bounce, to
        nx, ny = -back.imag, -back.real
        quarters = self.south_east, self.north_east, self.south_west, self.north_west
        for flats, (east, south) in zip(quarters, product((1, -1), repeat=2), strict=True):
            if max(nx * east, ny * south) > _ROUNDING:
                flats.append((nx, ny, -first.imag, line))

    def add_door(self, facing: Pose, to: int, ahead: float = 0, half: float = LANE / 2) -> None:
        self.add_flat(facing.place(complex(ahead, -half)), facing.place(complex(ahead, half)), to=to)

    def add_post(self, at: complex, radius: float = WALL / 2, bounce: float = BOUNCE) -> None:
        radius += float(DISC)
        self.add_bulge(at, (radius * radius, 1.0, 0.0, -math.inf, radius, bounce, 0))

    def add_bulge(self, centre: complex, arc: Arc) -> None:
        self.bulges.append((centre.real, centre.imag, arc[0] + 1.0, arc))

    def add_hollow(self, centre: complex, arc: Arc) -> None:
        circle = centre.real, centre.imag, arc[0], arc[4]
        if not self.hollows or self.hollows[-1][:4] != circle:
            self.hollows.append((*circle, []))
        self.hollows[-1][4].append(arc)

    def add_extras_of(self, piece: Piece) -> None:
        shape, pose, back = piece.shape, piece.pose, piece.pose.turned(4)
        self.add_posts_of(piece)
        self.is_felt = shape.is_felt
        if shape.booster:
            self.add_door(pose, BOOST, shape.booster)
            self.add_door(back, BRAKE, -shape.booster)
        if shape.gap:
            self.gap = Gap(pose, *shape.gap)
            self.add_door(pose, LIP, shape.gap[0])
            self.add_door(back, BRINK, -shape.gap[1], PIT)

    def add_posts_of(self, piece: Piece) -> None:
        for post in piece.shape.posts:
            self.add_post(piece.pose.place(post.centre), post.radius, 1.0 if post.lively else BOUNCE)

    def add_wall(self, wall: Straight | Curve, pose: Pose, inside: bool) -> None:
        if isinstance(wall, Straight):
            start, end = (pose.place(point) for point in (wall[:2] if inside else wall[1::-1]))
            aside = (end - start) / abs(end - start) * 1j * _GAP
            return self.add_flat(start + aside, end + aside, SOFT_BOUNCE if wall.soft and inside else BOUNCE)
        hollow = wall.hollow == inside
        centre, radius = pose.place(wall.centre), wall.radius + (-_GAP if hollow else _GAP)
        middle, half = cmath.rect(1, wall.start + wall.sweep / 2) * pose.way, wall.sweep / 2
        least = radius * math.cos(half) - SLACK
        arc = radius * radius, middle.real, middle.imag, least, float(radius), BOUNCE, half if hollow else 0
        (self.add_hollow if hollow else self.add_bulge)(centre, arc)

    def add_outside_of(self, piece: Piece) -> None:
        self.add_posts_of(piece)
        for wall in piece.shape.walls:
            self.add_wall(wall, piece.pose, inside=False)
            for end in wall[:2] if isinstance(wall, Straight) else (wall.at(0), wall.at(1)):
                self.add_post(piece.pose.place(end))


class Course:
    """The enclosures by piece, each built when a disc first comes to it."""

    def __init__(self, pieces: Pieces) -> None:
        self.plan = plan_of(pieces)
        self.built: dict[int, Enclosure] = {}  # a plain dict is quicker to ask than one with `__missing__`
        launches = ((lane.launch, pieces[lane.launch].pose) for lane in self.plan.lanes[:_SIDES_OF_THE_GOAL])
        self._launches = [
            (index, at.point.real, at.point.imag, at.way.real, at.way.imag) for index, at in launches
        ]

    def enclosure_of(self, x: float, y: float) -> int:
        """Nearly every slide starts on a launch piece, and those are quick to look at."""
        for index, back_x, back_y, dx, dy in self._launches:
            east, south = x - back_x, y - back_y
            if 0.0 < east * dx + south * dy < _LENGTH and abs(south * dx - east * dy) < _GAP:
                return index
        return self.enclosure_at(complex(x, y))

    def enclosure_at(self, point: complex) -> int:
        piece = self.plan.floor.piece_at(point)
        return OUTSIDE if piece is None else piece

    def build(self, index: int) -> Enclosure:
        self.built[index] = self._outside() if index == OUTSIDE else self._inside(index)
        return self.built[index]

    def _inside(self, index: int) -> Enclosure:
        plan, enclosure = self.plan, Enclosure()
        piece = plan.pieces[index]
        for wall in piece.shape.walls:
            enclosure.add_wall(wall, piece.pose, inside=True)
        enclosure.add_extras_of(piece)
        for corner in piece.shape.corners:
            enclosure.add_post(piece.pose.place(corner))
        for name in piece.shape.openings:
            mouth, beyond = plan.openings[End(index, name)], plan.joints.get(End(index, name))
            enclosure.add_door(mouth, beyond.piece if beyond else OUTSIDE)
            # A piece that stands just beyond an open mouth stops a disc whose centre is still inside.
            for other in () if beyond else plan.floor.near(mouth.point, LANE / 2):
                if other != index:
                    enclosure.add_outside_of(plan.pieces[other])
        return enclosure

    def _outside(self) -> Enclosure:
        plan, enclosure = self.plan, Enclosure()
        for piece in plan.pieces:
            enclosure.add_outside_of(piece)
        for end in plan.open_ends:
            enclosure.add_door(plan.openings[end].turned(4), end.piece)
        first, last = plan.table_corners
        corners = (first, complex(last.real, first.imag), last, complex(first.real, last.imag))
        for side in range(4):
            enclosure.add_flat(corners[side - 1], corners[side], to=OFF_THE_TABLE)
        return enclosure


@lru_cache(maxsize=32)
def course_of(pieces: Pieces) -> Course:
    return Course(pieces)
