"""One disc alone, from event to event in closed form.

`slide` is the hot path. So it keeps to bare floats, and never mixes them with whole numbers, which is slower.
"""

from cmath import phase
from math import copysign, inf, sqrt

from msgspec.structs import astuple, replace

from boardgames_gui.games.flick_maze.physics.course import (
    BOOST,
    OFF_THE_TABLE,
    OUTSIDE,
    SLACK,
    Arc,
    Course,
    Enclosure,
)
from boardgames_gui.games.flick_maze.physics.path import FELT, SLOWING, Leg

JUMP_SPEED = 2.3  # towards the wall
AFTER_A_JUMP = 0.6  # of its speed
GLIDE_BELOW = 0.01  # the share of its speed towards a hollow wall; below it, the bounces would never end
PUSH = 2.0  # what a booster adds to the square of the speed, or takes from a disc that goes the wrong way

_FASTEST = 14  # only a hundred boosters in a row come near it
_OVER = 10 * SLACK  # how far past a line a disc is put, so that it does not meet it again
_EVENTS = range(450)  # a safeguard: a real shot has a few dozen
_TWICE = 2 * SLOWING
_JUST_OFF = -1e-4  # in square millimetres: a disc no further than this through a round is on it


def slide(course: Course, start: Leg, enclosure: int | None = None, tracing: bool = False) -> list[Leg]:
    """The disc's legs, from `start` until it stops or leaves the table.

    When `tracing` it never jumps, and stops where it leaves the track: any gentler flick follows that line.
    """
    ms, x, y, dx, dy, speed = start.ms, start.x, start.y, start.dx, start.dy, start.speed
    built, index = course.built, course.enclosure_of(x, y) if enclosure is None else enclosure
    faces = built[index] if index in built else course.build(index)
    if faces.gap and faces.gap.holds(start.point):  # it was knocked in the air
        return [start, Leg(ms, x, y, dx, dy, 0, "fell")]
    on_felt = faces.is_felt
    slowing = SLOWING * FELT if on_felt else SLOWING
    reach = (
        speed * speed * 0.5 / slowing
    )  # how far it would slide from here. `speed` is that of the last leg.
    legs = [start, Leg(ms, x, y, dx, dy, speed, "felt")] if on_felt else [start]
    behind = None
    for _ in _EVENTS:
        nearest = reach
        flat = arc = None
        if dx > 0.0:
            flats = faces.south_east if dy > 0.0 else faces.north_east
        else:
            flats = faces.south_west if dy > 0.0 else faces.north_west
        for nx, ny, level, line in flats:
            closing = dx * nx + dy * ny
            if closing > 1e-9:
                far = (level - x * nx - y * ny) / closing
                if far < nearest:
                    if far < 0.0:
                        if far * closing <= -SLACK:
                            continue
                        far = 0.0
                    along = (y + dy * far) * nx - (x + dx * far) * ny
                    if along >= line[0] and along <= line[1]:
                        nearest = far
                        flat, wx, wy = line, nx, ny
        for cx, cy, wide, circle in faces.bulges:
            aside = (cx - x) * dy - (cy - y) * dx
            if aside * aside > wide:  # as for nearly all of them
                continue
            ex, ey = cx - x, cy - y
            ahead = ex * dx + ey * dy
            out = ex * ex + ey * ey - circle[0]
            if ahead > 1e-9 and _JUST_OFF < out < ahead * ahead:
                far = ahead - sqrt(ahead * ahead - out) if out > 0.0 else 0.0
                if far < nearest:
                    _, mx, my, least, radius, _, _ = circle
                    ex, ey = dx * far - ex, dy * far - ey
                    if ex * mx + ey * my >= least:
                        nearest, arc = far, circle
                        wx, wy = -ex / radius, -ey / radius
        for cx, cy, squared, radius, arcs in faces.hollows:
            ex, ey = cx - x, cy - y
            ahead = ex * dx + ey * dy
            square = ahead * ahead - ex * ex - ey * ey + squared
            far = ahead + sqrt(square) if square > 0.0 else ahead
            if far < nearest and far > -0.01 and square > _JUST_OFF:
                far = far if far > 0.0 else 0.0
                ex, ey = dx * far - ex, dy * far - ey
                for circle in arcs:
                    if ex * circle[1] + ey * circle[2] >= circle[3] and circle is not behind:
                        nearest, arc = far, circle
                        wx, wy = ex / radius, ey / radius
                        break

        x += dx * nearest
        y += dy * nearest
        reach -= nearest
        behind = None
        if arc is not None:
            bounce = arc[5]
        elif flat is None:
            break
        elif (to := flat[3]) is None:
            bounce = flat[2]
        else:
            if to >= OUTSIDE:
                faces = built[to] if to in built else course.build(to)
                if to != OUTSIDE and faces.is_felt is on_felt:
                    continue
            slower = min(speed, sqrt(2.0 * slowing * reach))
            here = Leg(ms + (speed - slower) / slowing, x, y, dx, dy, slower, "glide")
            legs += _cross(faces, to, here, complex(wx, wy), tracing)
            ms, x, y, _, _, speed, _, _, _ = astuple(legs[-1])
            if not speed:
                return legs
            on_felt = faces.is_felt
            slowing = SLOWING * FELT if on_felt else SLOWING
            reach = speed * speed * 0.5 / slowing
            continue

        # It has met a wall, which lies in the direction wx, wy.
        slower = sqrt(2.0 * slowing * reach)
        if slower > speed:  # by rounding, which would turn time back
            slower = speed
        ms += (speed - slower) / slowing
        head_on = dx * wx + dy * wy
        knock = head_on * slower
        if knock >= JUMP_SPEED and not tracing:
            return legs + _jump(course, Leg(ms, x, y, dx, dy, slower * AFTER_A_JUMP, "jump", 0, knock))
        if head_on < GLIDE_BELOW:
            if arc is not None and arc[6]:
                behind = arc
                legs += _glide(arc, Leg(ms, x, y, dx, dy, slower, "glide"), complex(wx, wy))
                ms, x, y, dx, dy, speed, _, _, _ = astuple(legs[-1])
                if not speed:
                    return legs
                reach = speed * speed * 0.5 / slowing
                continue
            knock = max(0.0, knock)
        push = (1.0 + bounce) * head_on
        dx -= push * wx
        dy -= push * wy
        share = dx * dx + dy * dy
        kept = sqrt(share)
        dx /= kept
        dy /= kept
        if bounce < 1.0 and kept < 1.0:
            speed, reach = slower * kept, reach * share
        else:
            speed = slower
        legs.append(Leg(ms, x, y, dx, dy, speed, "wall" if bounce < 1.0 else "bumper", 0.0, knock))
        if on_felt:
            legs.append(Leg(ms, x, y, dx, dy, speed, "felt"))
    else:
        speed = max(0.0, speed - sqrt(2.0 * slowing * reach))
    legs.append(Leg(ms + speed / slowing, x, y, dx, dy, 0.0, "rest"))
    return legs


def _cross(faces: Enclosure, to: int, here: Leg, onwards: complex, tracing: bool) -> list[Leg]:
    """A line at which something changes: the track's end, the table's, felt, a booster or a gap."""
    if to == OFF_THE_TABLE or (tracing and to == OUTSIDE):
        return [replace(here, speed=0, cause="lost")]
    if to >= OUTSIDE:
        return [replace(here, cause="felt") if faces.is_felt else here]
    if faces.gap:
        return [leap := replace(here, cause="leap"), faces.gap.end_of(leap)]
    speed = min(_FASTEST, sqrt(max(0, here.speed**2 + (PUSH if to == BOOST else -PUSH))))
    past = here.point + onwards * _OVER
    return [replace(here, x=past.real, y=past.imag, speed=speed, cause="boost" if speed else "rest")]


def _glide(arc: Arc, start: Leg, outwards: complex) -> list[Leg]:
    """Along a hollow wall, to its end or until it stops."""
    _, mx, my, _, radius, _, half = arc
    centre, outwards = start.point - outwards * radius, outwards / abs(outwards)
    at = centre + outwards * radius  # or many knocks along one wall would add up their rounding
    sideways = (complex(start.dx, start.dy) / outwards).imag
    turn, speed = copysign(1, sideways), start.speed * min(1, abs(sideways))
    way = outwards * 1j * turn
    along = Leg(start.ms, at.real, at.imag, way.real, way.imag, speed, "glide", turn / radius)
    to_its_end = max(0, half - turn * phase(outwards / complex(mx, my))) * radius
    slower = sqrt(max(0, speed * speed - _TWICE * to_its_end))
    end, way = along.after((speed * speed - slower * slower) / _TWICE)
    ms = start.ms + (speed - slower) / SLOWING
    return [along, Leg(ms, end.real, end.imag, way.real, way.imag, slower, "glide" if slower else "rest")]


def _jump(course: Course, leg: Leg) -> list[Leg]:
    """It bounds straight on over everything, until it stops or leaves the table."""
    first, last = course.plan.table_corners
    edge = min(
        ((high if step > 0 else low) - now) / step if step else inf
        for low, high, now, step in (
            (first.real, last.real, leg.x, leg.dx),
            (first.imag, last.imag, leg.y, leg.dy),
        )
    )
    left = max(0.0, leg.speed**2 - _TWICE * max(0.0, edge))
    ms = leg.ms + (leg.speed - sqrt(left)) / SLOWING
    end = leg.at(ms)[0]
    return [leg, Leg(ms, end.real, end.imag, leg.dx, leg.dy, 0, "lost" if left else "landed")]
