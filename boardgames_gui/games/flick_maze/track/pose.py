"""Exact places and headings.

Every heading is a multiple of 45°, so a place is kept as whole millimetres in four such directions. Turning
and adding then never round, and a loop either closes exactly or does not.
"""

import math
from typing import Annotated, NamedTuple

from msgspec import Meta

FARTHEST = 1_000_000
Length = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]

_HALF = math.sqrt(0.5)
# As on a screen, y grows downwards. So headings count clockwise from east.
HEADINGS = tuple(z for way in (1, 1j, -1, -1j) for z in (complex(way), way * complex(_HALF, _HALF)))


class Pose(NamedTuple):
    east: Length = 0
    south_east: Length = 0
    south: Length = 0
    south_west: Length = 0
    heading: Annotated[int, Meta(ge=0, le=7)] = 0

    @property
    def point(self) -> complex:
        east, south_east, south, south_west, _ = self
        return complex(east + (south_east - south_west) * _HALF, south + (south_east + south_west) * _HALF)

    @property
    def way(self) -> complex:
        return HEADINGS[self.heading]

    def then(self, step: "Pose") -> "Pose":
        """Where `step` leads, if it is taken from here."""
        a, b, c, d, turn = step
        if self.heading & 4:
            a, b, c, d = -a, -b, -c, -d
        if self.heading & 2:
            a, b, c, d = -c, -d, a, b
        if self.heading & 1:
            a, b, c, d = -d, a, b, c
        return Pose(self[0] + a, self[1] + b, self[2] + c, self[3] + d, (self.heading + turn) % 8)

    def undone(self) -> "Pose":
        """The step that leads from here back to the origin."""
        return Pose(heading=-self.heading % 8).then(Pose(-self[0], -self[1], -self[2], -self[3]))

    def turned(self, eighths: int) -> "Pose":
        return Pose(self[0], self[1], self[2], self[3], (self.heading + eighths) % 8)

    def mirrored(self) -> "Pose":
        """In the line that runs east through the origin."""
        return Pose(self[0], -self[3], -self[2], -self[1], -self.heading % 8)

    def place(self, local: complex) -> complex:
        """A point that is given as so far ahead of here, and so far to the right."""
        return self.point + local * self.way

    def local(self, point: complex) -> complex:
        return (point - self.point) / self.way
