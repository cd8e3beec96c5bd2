"""Several discs: each slides as if alone until the first two touch, and then those two set off afresh."""

import math
from collections.abc import Sequence
from itertools import combinations

from boardgames_gui.games.flick_maze.physics.course import BOUNCE, Course
from boardgames_gui.games.flick_maze.physics.path import (
    MAX_LEGS,
    SLOWING,
    Cause,
    Leg,
    Path,
    index_at,
    resting,
)
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.track.shape import DISC

SQUEEZE = 0.002  # how far two discs that only brush may sink into each other

_TOUCHING = 1e-6
_CLOSING = 1e-7
_LIVELY_BELOW = 0.02  # slower knocks lose nothing, or a huddle of discs would knock without end
_QUICKENS = ("disc", "boost")
_MOST_KNOCKS = 400  # a safeguard, like that in `slide`


def settle(course: Course, paths: Sequence[Path], now_ms: float) -> list[Path]:
    """Everything that these discs will do from now on. What they have done stays in their paths."""
    legs = [_afresh(course, path, now_ms) for path in paths]
    pairs = list(combinations(range(len(legs)), 2))
    clear_until = dict.fromkeys(pairs, now_ms)
    for _ in range(_MOST_KNOCKS):
        # No pair is followed past the next knock, which may change its future.
        ms, (one, other) = math.inf, (0, 0)
        for a, b in sorted(pairs, key=clear_until.__getitem__):
            if clear_until[a, b] < ms:
                clear_until[a, b] = first_touch(legs[a], legs[b], clear_until[a, b], before=ms)
                ms, (one, other) = min((ms, (one, other)), (clear_until[a, b], (a, b)), key=lambda t: t[0])
        if ms == math.inf:
            return [path[-MAX_LEGS:] for path in legs]
        for index, start in zip((one, other), knock(legs[one], legs[other], ms), strict=True):
            legs[index] = _then(course, legs[index], start)
        clear_until |= {pair: ms for pair in pairs if one in pair or other in pair}
    return [_then(course, path, _leg(ms, _state(path, ms)[0], 0, "rest"))[-MAX_LEGS:] for path in legs]


def join(course: Course, paths: Sequence[Path], start: Leg) -> list[Path]:
    """One more disc among some that have been settled. Its path comes last."""
    alone = tuple(slide(course, start)) if start.speed else (start,)
    if all(first_touch(alone, path, start.ms) == math.inf for path in paths):
        return [*paths, alone]
    return settle(course, [*paths, alone], start.ms)


def knock(one: Path, other: Path, ms: float) -> tuple[Leg, Leg]:
    """How two discs that touch at `ms` set off."""
    (here, velocity), (there, other_velocity) = _state(one, ms), _state(other, ms)
    way = (there - here) / (abs(there - here) or 1)
    closing = ((velocity - other_velocity) * way.conjugate()).real
    push = way * closing * (1 + (BOUNCE if closing > _LIVELY_BELOW else 1)) / 2
    return _leg(ms, here, velocity - push, "disc", closing), _leg(
        ms, there, other_velocity + push, "disc", closing
    )


def first_touch(one: Path, other: Path, ms: float, before: float = math.inf) -> float:
    """When they next run into each other, or infinity; or once it is past `before`, how far it has looked.

    It takes steps that cannot be too long: the gap closes no faster than the two speeds together, and
    within a pair of legs its rate changes no faster than the two accelerations together.
    """
    i, j = index_at(one, ms), index_at(other, ms)
    while ms <= before:
        while i + 1 < len(one) and one[i + 1].ms <= ms:
            i += 1
        while j + 1 < len(other) and other[j + 1].ms <= ms:
            j += 1
        a, b = one[i], other[j]
        legs_end = min(
            one[i + 1].ms if i + 1 < len(one) else math.inf,
            other[j + 1].ms if j + 1 < len(other) else math.inf,
        )
        if a.is_aloft or b.is_aloft or legs_end == math.inf:
            return math.inf
        (here, velocity), (there, other_velocity) = a.at(ms), b.at(ms)
        apart, speed, other_speed = abs(there - here), abs(velocity), abs(other_velocity)
        gap = apart - 2 * DISC
        closing = ((velocity - other_velocity) * (there - here).conjugate()).real / (apart or 1)
        if gap < _TOUCHING and closing > _CLOSING:
            return ms
        swerve = (a.drag + b.drag) * SLOWING + speed**2 * abs(a.bend) + other_speed**2 * abs(b.bend)
        room = gap if gap >= _TOUCHING else SQUEEZE
        step = (math.sqrt(closing * closing + 2 * swerve * room) - closing) / swerve
        # A disc that has been settled may yet be knocked or boosted, so speeds bound nothing past such a leg.
        free = ms + gap / (speed + other_speed) if speed + other_speed else legs_end
        if free > legs_end:
            free = min(
                [free, *(leg.ms for leg in (*one[i + 1 :], *other[j + 1 :]) if leg.cause in _QUICKENS)]
            )
        ms = max(min(ms + step, legs_end), free, math.nextafter(ms, math.inf))
    return ms


def _state(path: Path, ms: float) -> tuple[complex, complex]:
    return path[index_at(path, ms)].at(ms)


def _leg(ms: float, point: complex, velocity: complex, cause: Cause, closing: float = 0) -> Leg:
    speed = abs(velocity)
    way = velocity / speed if speed else 1
    return Leg(ms, point.real, point.imag, way.real, way.imag, speed, cause, 0, closing)


def _then(course: Course, path: Path, start: Leg) -> Path:
    past = path[: index_at(path, start.ms) + 1]
    return path if past[-1].is_aloft else (*past, *slide(course, start))


def _afresh(course: Course, path: Path, ms: float) -> Path:
    """Without the knocks that were still to come."""
    now = index_at(path, ms)
    if not any(leg.cause == "disc" for leg in path[now + 1 :]):
        return resting(path[now].point, ms) if path[now].cause == "rest" and path[now].ms < ms - 1 else path
    if path[now].cause == "leap":  # how far it flies was settled at the lip
        return (*path[:now], *slide(course, path[now])[1:])
    point, velocity = path[now].at(ms)
    return _then(course, path, _leg(ms, point, velocity, "glide")) if velocity else path[: now + 1]
