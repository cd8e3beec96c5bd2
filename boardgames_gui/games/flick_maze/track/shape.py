"""The sizes of things, and what a piece's shape is made of."""

import cmath
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from boardgames_gui.games.flick_maze.track.pose import Pose

Opening = Literal["in", "out", "left", "right"]
PrintedPart = Literal["launch", "straight", "turn-45", "turn-90", "crossing", "goal", "block"]
ExtraPart = Literal["bumper", "felt", "booster", "gate", "fork", "ramp"]
BoxPart = PrintedPart | ExtraPart

DISC = 12  # its radius
RING = 35
LANE = 50  # between the faces of its walls
WALL = 6
SIDE = (LANE + WALL) // 2  # from the middle of a lane to the middle of its wall
# A straight, a quarter turn, the crossing and the goal each fill the same square. So loops close, and lanes
# from different sides of the goal can cross.
LENGTH = 140
BOWL = 67  # the radius of the goal's wall
BLOCK = 17


class Straight(NamedTuple):
    """The middle line of a wall. The lane is on its right."""

    start: complex
    end: complex
    soft: bool = False


class Curve(NamedTuple):
    """The middle line of a wall, clockwise from the angle `start`. If `hollow` the lane is inside it."""

    centre: complex
    radius: float
    start: float
    sweep: float
    hollow: bool

    def at(self, share: float, radius: float | None = None) -> complex:
        return self.centre + cmath.rect(
            self.radius if radius is None else radius, self.start + self.sweep * share
        )


class Post(NamedTuple):
    centre: complex
    radius: float
    lively: bool = False  # it gives back all of a disc's speed


Polygon = tuple[complex, ...]


@dataclass(frozen=True)
class Shape:
    part: BoxPart  # a turn is the same part, left or right
    openings: Mapping[Opening, Pose]  # each faces outwards
    walls: tuple[Straight | Curve, ...]
    footprint: tuple[Polygon, ...]  # convex, and clockwise
    corners: tuple[complex, ...] = ()  # where walls meet and jut into the lane
    middle: complex = complex(LENGTH / 2)
    posts: tuple[Post, ...] = ()
    is_felt: bool = False
    booster: float | None = None  # how far along a disc gets its push
    gap: tuple[float, float] | None = None  # from a ramp's lip to its landing

    @cached_property
    def reach(self) -> float:
        """From its middle to its farthest edge."""
        return max(abs(corner - self.middle) for polygon in self.footprint for corner in polygon)


EDGE = SIDE + WALL / 2
IN = Pose(heading=4)


def box(left: float, right: float, half: float = EDGE, middle: float = 0) -> Polygon:
    return tuple(
        complex(x, middle + y) for x, y in ((left, -half), (right, -half), (right, half), (left, half))
    )


def sides(start: float, end: float) -> tuple[Straight, ...]:
    return (
        Straight(complex(start, -SIDE), complex(end, -SIDE)),
        Straight(complex(end, SIDE), complex(start, SIDE)),
    )
