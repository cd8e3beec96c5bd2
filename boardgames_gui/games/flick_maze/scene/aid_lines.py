"""Where an aiming aid's lines run, in the table's millimetres."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.drawing import line_of
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.course import Course
from boardgames_gui.games.flick_maze.physics.path import Leg, Path, resting
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.rules.moves import AimingAid
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC

_POINTER = 62
_GENTLE = 1.2  # metres a second, which carries a disc 29 cm


class AidLine(NamedTuple):
    points: Sequence[complex] = ()
    is_whole: bool = False  # it ends where the disc will
    scores: bool = False


def as_shown(aid: AimingAid, shot: Shot, is_drawn: bool) -> tuple[AimingAid, Shot]:
    """Only the whole path heeds the power, and so it waits for a pull."""
    aid = "bounce" if aid == "path" and not is_drawn else aid
    return aid, shot if aid == "path" else replace(shot, power=1)


def in_the_way(state: State, seat: Seat, ms: int) -> Sequence[Path]:
    """The discs that lie still, with the seat's own last; or none, if its aid does not heed them."""
    aid = state.players[seat].aid
    if not (aid == "path" or (aid == "bounce" and state.variant.mode == "indirect")):
        return ()
    return [
        resting(disc.path[-1].point, 0)
        for disc in sorted(state.discs, key=lambda disc: disc.seat == seat)
        if disc.on_track and disc.path[-1].ms <= ms
    ]


def aid_lines(
    course: Course,
    launch: Pose,
    style: Style,
    aid: AimingAid,
    shot: Shot,
    lying: Sequence[Path],
    strict: bool,
) -> tuple[AidLine, AidLine]:
    """The flicked disc's, and that of the last of those `lying` still."""
    if aid == "direction":
        return AidLine([launch.place(shot.spot + far * shot.way) for far in (DISC, _POINTER)]), AidLine()
    start = shot.start(launch, style)
    if aid == "bounce":
        line = line_of(_to_the_first_bounce(course, start))
        return AidLine(_up_to_a_disc(line, [path[-1].point for path in lying])), AidLine()
    own, pushed, *_ = (*crowd.join(course, lying, start)[::-1], (), ())
    return _whole(course, own, strict), _whole(course, pushed, strict)


def _whole(course: Course, path: Path, strict: bool) -> AidLine:
    if len(path) <= 1:
        return AidLine()
    end = path[-1]
    return AidLine(line_of(path), True, not end.is_aloft and is_in_ring(course.plan, end.point, strict))


def _to_the_first_bounce(course: Course, start: Leg) -> Path:
    """A disc against a wall, as a hint often puts it, bounces at once. Its line goes on to the next."""
    for speed in (min(_GENTLE, start.speed), start.speed):  # the gentle one has far fewer legs to trace
        legs = slide(course, replace(start, speed=speed), tracing=True)
        far = (number for number, leg in enumerate(legs) if abs(leg.point - start.point) >= _POINTER)
        legs = legs[: next(far, len(legs)) + 1]
        if legs[-1].speed and not any(leg.cause in ("leap", "boost") for leg in legs):
            break  # any harder flick comes the same way
    return tuple(legs)


def _up_to_a_disc(line: list[complex], discs: Sequence[complex]) -> list[complex]:
    """It ends where the flicked disc would touch one of them."""
    for number, (start, end) in enumerate(pairwise(line)):
        length, heading = cmath.polar(end - start)
        way = cmath.rect(1, heading)
        seen = ((disc - start) / way for disc in discs)
        ahead = [at for at in seen if at.real > 0 and abs(at.imag) < 2 * DISC]
        far = min((at.real - math.sqrt(4 * DISC**2 - at.imag**2) for at in ahead), default=length)
        if far < length:
            return [*line[: number + 1], start + way * max(0, far)]
    return line
