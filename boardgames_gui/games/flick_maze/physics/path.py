"""A disc's motion as a timed path, which can be asked where the disc is at any moment."""

import math
from bisect import bisect_right
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

FRICTION = 0.25
SLOWING = FRICTION * 9.81 / 1000
FELT = 3.0  # times that
MAX_LEGS = 1000

# After "jump", and the last three, a disc never touches anything: "rest" may be followed by a knock.
# Every stretch of felt is a "felt" leg, so there a knock's own leg takes no time.
Cause = Literal[
    "flick",
    "wall",
    "bumper",
    "disc",
    "glide",
    "felt",
    "boost",
    "leap",
    "jump",
    "rest",
    "landed",
    "lost",
    "fell",
]
Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Unit = Annotated[float, Meta(ge=-1.001, le=1.001)]
Speed = Annotated[float, Meta(ge=0, le=20)]


class Leg(Struct, frozen=True, array_like=True, gc=False):
    """From one event to the next, a disc slows evenly along a line or an arc."""

    ms: Annotated[float, Meta(ge=0, le=1e16)]
    x: Coordinate
    y: Coordinate
    dx: Unit
    dy: Unit
    speed: Speed
    cause: Cause
    bend: Unit = 0  # 1 / radius, positive to the right
    knock: Speed = 0  # how fast it met the wall or the disc

    @property
    def drag(self) -> float:
        return FELT if self.cause == "felt" else 1.0

    @property
    def point(self) -> complex:
        return complex(self.x, self.y)

    @property
    def is_aloft(self) -> bool:
        """It has jumped a wall, left the table or fallen into a gap, and nothing can touch it any more."""
        return self.cause in ("jump", "landed", "lost", "fell")

    def at(self, ms: float) -> tuple[complex, complex]:
        """The place and the velocity."""
        slowing = SLOWING * FELT if self.cause == "felt" else SLOWING
        speed = max(0.0, self.speed - slowing * max(0.0, ms - self.ms))
        point, way = self.after((self.speed * self.speed - speed * speed) / (2 * slowing))
        return point, way * speed

    def after(self, distance: float) -> tuple[complex, complex]:
        """The place and the direction."""
        way = complex(self.dx, self.dy)
        if abs(self.bend) < 1e-6:
            return complex(self.x, self.y) + way * distance, way
        angle = distance * self.bend
        turned = way * complex(math.cos(angle), math.sin(angle))
        return complex(self.x, self.y) + (turned - way) * -1j / self.bend, turned

    def length(self, until_ms: float) -> float:
        slowing = SLOWING * self.drag
        passed = min(max(0.0, until_ms - self.ms), self.speed / slowing)
        return (self.speed - slowing * passed / 2) * passed


Path = Annotated[tuple[Leg, ...], Meta(max_length=MAX_LEGS)]
_MS = attrgetter("ms")


def index_at(path: Path, ms: float) -> int:
    return max(0, bisect_right(path, ms, key=_MS) - 1)


def leg_at(path: Path, ms: float) -> Leg:
    return path[index_at(path, ms)]


def place_at(path: Path, ms: float) -> complex:
    return leg_at(path, ms).at(ms)[0]


def resting(point: complex, ms: float) -> Path:
    return (Leg(ms, point.real, point.imag, 1, 0, 0, "rest"),)


def delayed(path: Path, by_ms: int) -> Path:
    return tuple(replace(leg, ms=leg.ms + by_ms) for leg in path)


def crossing(leg: Leg, length: float, centre: complex, radius: float) -> tuple[float, float] | None:
    """From how far to how far along a straight leg the disc's centre is inside a circle."""
    east, south = centre.real - leg.x, centre.imag - leg.y
    aside = east * leg.dy - south * leg.dx
    if leg.bend or abs(aside) >= radius:
        return None
    ahead, half = east * leg.dx + south * leg.dy, math.sqrt(radius * radius - aside * aside)
    start, end = max(0.0, ahead - half), min(length, ahead + half)
    return (start, end) if start < end else None
