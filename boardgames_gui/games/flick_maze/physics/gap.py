"""A ramp's gap. A disc flies straight on, and falls in if it is too slow or too crooked for the landing."""

from math import copysign, inf, sqrt
from typing import NamedTuple

from boardgames_gui.games.flick_maze.physics.path import SLOWING, Cause, Leg
from boardgames_gui.games.flick_maze.track.extras import PIT
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC, WALL

CARRY = 46  # millimetres of flight to the square of its speed: 1.4 m/s clears the gap

_WIDEST = PIT - WALL / 2 - DISC - 1  # from the middle; any farther out and it clips the rim
_EDGE = 1e-3


class Gap(NamedTuple):
    ramp: Pose
    lip: float  # how far along the ramp
    landing: float

    def holds(self, point: complex) -> bool:
        return self.lip + _EDGE < self.ramp.local(point).real < self.landing - _EDGE

    def end_of(self, leap: Leg) -> Leg:
        """Where it comes down. Nothing lifts a disc that comes from the landing, so that one always falls."""
        place, way = self.ramp.local(leap.point), complex(leap.dx, leap.dy) / self.ramp.way
        across = (self.landing - self.lip) / abs(way.real)
        to_the_rim = max(0, (copysign(_WIDEST, way.imag) - place.imag) / way.imag) if way.imag else inf
        flight = leap.speed**2 * CARRY
        if way.real > 0 and across <= min(flight, to_the_rim):
            return _after(leap, across, "glide")
        return _after(leap, min(max(flight, DISC), across - DISC, to_the_rim), "fell")


def _after(leap: Leg, far: float, cause: Cause) -> Leg:
    speed = sqrt(max(0, leap.speed**2 - 2 * SLOWING * far))
    ms = leap.ms + (leap.speed - speed) / SLOWING
    end = leap.at(ms)[0]
    return Leg(ms, end.real, end.imag, leap.dx, leap.dy, 0 if cause == "fell" else speed, cause)
