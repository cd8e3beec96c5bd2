"""A flick, as the four numbers that a player chooses."""

import cmath
import math
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.games.flick_maze.physics.path import Leg
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE, LENGTH, RING, WALL

Style = Literal["finger", "launcher"]
STYLES: tuple[Style, ...] = get_args(Style)

TOP_SPEED: dict[Style, float] = {"finger": 2.8, "launcher": 4.0}
WIDEST_AIM: dict[Style, float] = {"finger": 60, "launcher": 30}
LEAST_POWER = 0.02

_BACK = DISC + WALL / 2
_ALONG = LENGTH - 2 * _BACK
_ACROSS = LANE / 2 - DISC


class Shot(Struct, frozen=True):
    across: Annotated[float, Meta(ge=-1, le=1)] = 0  # from the left wall to the right one
    along: Annotated[float, Meta(ge=0, le=1)] = 0  # from the back to the front; always 0 with a launcher
    aim: Annotated[float, Meta(ge=-90, le=90)] = 0  # degrees to the right
    power: Annotated[float, Meta(ge=0, le=1)] = 0  # of the style's top speed

    @property
    def spot(self) -> complex:
        """On the launch piece, as it lies at the origin."""
        return complex(_BACK + self.along * _ALONG, self.across * _ACROSS)

    @property
    def way(self) -> complex:
        return cmath.rect(1, math.radians(self.aim))

    def start(self, launch: Pose, style: Style, ms: float = 0) -> Leg:
        point, way = launch.place(self.spot), self.way * launch.way
        return Leg(ms, point.real, point.imag, way.real, way.imag, self.power * TOP_SPEED[style], "flick")

    def allowed(self, style: Style) -> "Shot":
        """The nearest that can be made in this style."""
        return Shot(
            _within(self.across, -1, 1),
            _within(self.along, 0, 1 if style == "finger" else 0),
            _within(self.aim, -WIDEST_AIM[style], WIDEST_AIM[style]),
            _within(self.power, LEAST_POWER, 1),
        )

    def moved_to(self, spot: complex, style: Style) -> "Shot":
        return Shot(spot.imag / _ACROSS, (spot.real - _BACK) / _ALONG, self.aim, self.power).allowed(style)


def first_shot(style: Style, across: float = 0) -> Shot:
    return Shot(across, 0.5).allowed(style)


def scoring_radius(strict: bool) -> float:
    """How near to the ring's centre a disc's centre must rest."""
    return RING - DISC if strict else RING


def is_in_ring(plan: Plan, point: complex, strict: bool = False) -> bool:
    """An unfinished track may have no ring."""
    return plan.goal is not None and abs(point - plan.ring) < scoring_radius(strict)


def _within(value: float, least: float, most: float) -> float:
    return min(most, max(least, value))
