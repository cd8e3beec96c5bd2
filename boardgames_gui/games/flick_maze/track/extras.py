"""The box of extras. Each has one way in and one way out, and takes the place of one straight or two."""

import math
from itertools import pairwise
from typing import Literal

from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import (
    EDGE,
    IN,
    LENGTH,
    SIDE,
    WALL,
    Curve,
    Opening,
    Polygon,
    Post,
    Shape,
    Straight,
    box,
    sides,
)

Extra = Literal["left-bumper", "right-bumper", "felt", "booster", "gate", "fork", "ramp"]

BUMPER, BUMPER_ASIDE = 7, 14  # its radius, and how far it stands from the middle of the lane
GATE = 38  # between its posts
PIT = 46  # from the middle of a ramp's gap to the middle of its rim

_BAY = 52  # to a bumper's walls at their widest. A disc that glides along one must clear the post.
_GATE_POST = 9
_FORK, _ISLAND, _ISLAND_LENGTH = 64, 11, 120
_LIP, _LANDING = 90, 180
_SHORT: dict[Opening, Pose] = {"in": IN, "out": Pose(LENGTH)}
_LONG: dict[Opening, Pose] = {"in": IN, "out": Pose(2 * LENGTH)}


def _bows(start: float, end: float, at_the_ends: float, at_the_middle: float, hollow: bool) -> list[Curve]:
    """Two arcs that bow out to either side."""
    half, rise = (end - start) / 2, at_the_middle - at_the_ends
    radius = (half * half + rise * rise) / (2 * rise)
    sweep = 2 * math.asin(half / radius)
    return [
        Curve(
            complex(start + half, side * (at_the_middle - radius)),
            radius,
            (side * math.pi - sweep) / 2,
            sweep,
            hollow,
        )
        for side in (-1, 1)
    ]


def _floor_between(walls: list[Curve]) -> Polygon:
    corners = [wall.at(step / 8) for wall in walls for step in range(9)]
    return tuple(corner + math.copysign(WALL / 2, corner.imag) * 1j for corner in corners)


def _mouths(length: float) -> tuple[complex, ...]:
    return tuple(complex(x, y) for x in (0, length) for y in (-SIDE, SIDE))


def _bumper(side: int) -> Shape:
    walls = _bows(0, LENGTH, SIDE, _BAY, hollow=True)
    post = Post(complex(LENGTH / 2, side * BUMPER_ASIDE), BUMPER, lively=True)
    return Shape("bumper", _SHORT, tuple(walls), (_floor_between(walls),), _mouths(LENGTH), posts=(post,))


def _gate() -> Shape:
    posts = tuple(Post(complex(LENGTH / 2, side * (GATE / 2 + _GATE_POST)), _GATE_POST) for side in (-1, 1))
    footprint = (
        box(0, LENGTH),
        box(LENGTH / 2 - _GATE_POST, LENGTH / 2 + _GATE_POST, GATE / 2 + 2 * _GATE_POST),
    )
    return Shape("gate", _SHORT, sides(0, LENGTH), footprint, posts=posts)


def _fork() -> Shape:
    walls = _bows(0, 2 * LENGTH, SIDE, _FORK, hollow=True)
    tips = LENGTH - _ISLAND_LENGTH / 2, LENGTH + _ISLAND_LENGTH / 2
    island = _bows(*tips, 0, _ISLAND, hollow=False)
    corners = (*_mouths(2 * LENGTH), *map(complex, tips))
    return Shape("fork", _LONG, (*walls, *island), (_floor_between(walls),), corners, complex(LENGTH))


def _ramp() -> Shape:
    """The landing is wider than the lane, and funnels a disc back into it."""
    end = 2 * LENGTH
    left = [complex(x, -y) for x, y in ((0, SIDE), (_LIP, SIDE), (_LIP, PIT), (_LANDING, PIT), (end, SIDE))]
    right = [corner.conjugate() for corner in reversed(left)]
    walls = tuple(Straight(*ends) for side in (left, right) for ends in pairwise(side))
    rim = PIT + WALL / 2
    landing = complex(_LANDING, -rim), complex(end, -EDGE), complex(end, EDGE), complex(_LANDING, rim)
    footprint = box(0, _LIP), box(_LIP - WALL / 2, _LANDING, rim), landing
    corners = left[1], left[-1], right[0], right[-2]
    return Shape("ramp", _LONG, walls, footprint, corners, complex(LENGTH), gap=(_LIP, _LANDING))


EXTRA_SHAPES: dict[Extra, Shape] = {
    "left-bumper": _bumper(-1),
    "right-bumper": _bumper(1),
    "felt": Shape("felt", _SHORT, sides(0, LENGTH), (box(0, LENGTH),), is_felt=True),
    "booster": Shape("booster", _SHORT, sides(0, LENGTH), (box(0, LENGTH),), booster=LENGTH / 2),
    "gate": _gate(),
    "fork": _fork(),
    "ramp": _ramp(),
}
