"""One disc alone, from event to event in closed form. This is the hot path, so it keeps to bare floats."""

from math import atan2, cos, inf, sin, sqrt

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.physics.course import BOOST, OFF_THE_TABLE, OUTSIDE, SLACK, Course
from boardgames_gui.games.flick_maze.physics.path import SLOWING, Leg

JUMP_SPEED = 2.3  # towards the wall
AFTER_A_JUMP = 0.6  # of its speed
GLIDE_BELOW = 0.01  # the share of its speed towards a hollow wall; below it, the bounces would never end
PUSH = 2.0  # what a booster adds to the square of the speed, or takes from a disc that goes the wrong way

_FASTEST = 14  # only a hundred boosters in a row come near it
_OVER = 10 * SLACK  # how far past a line a disc is put, so that it does not meet it again
_MOST_EVENTS = 450  # a safeguard: a real shot has a few dozen
_TWICE = 2 * SLOWING
_ON_IT = 1e-4  # in square millimetres


def slide(course: Course, start: Leg, enclosure: int | None = None, tracing: bool = False) -> list[Leg]:
    """The disc's legs, from `start` until it stops or leaves the table.

    When `tracing` it never jumps, and stops where it leaves the track: any gentler flick follows that line.
    """
    ms, x, y, dx, dy, speed = start.ms, start.x, start.y, start.dx, start.dy, start.speed
    enclosure = course.enclosure_at(start.point) if enclosure is None else enclosure
    faces = course[enclosure]
    drag, slowing, twice = faces.drag, SLOWING * faces.drag, _TWICE * faces.drag
    legs, behind = [start if start.drag == drag else replace(start, drag=drag)], None
    if faces.gap and faces.gap.holds(start.point):  # it was knocked in the air
        return [start, Leg(ms, x, y, dx, dy, 0, "fell")]
    for _ in range(_MOST_EVENTS):
        nearest = speed * speed / twice
        flat = arc = None
        for line in faces.flats:
            nx, ny, level, least, most, _, _ = line
            closing = -dx * nx - dy * ny
            if closing > 1e-9:
                gap = x * nx + y * ny - level
                if -SLACK < gap < nearest * closing:
                    far = gap / closing if gap > 0 else 0.0
                    if least <= (x + dx * far) * ny - (y + dy * far) * nx <= most:
                        nearest, flat = far, line
        for circle in faces.bulges:
            cx, cy, radius, mx, my, least, _, _ = circle
            ex, ey = x - cx, y - cy
            ahead = -ex * dx - ey * dy
            if ahead > 1e-9:
                out = ex * ex + ey * ey - radius * radius
                if -_ON_IT < out < ahead * ahead:
                    far = ahead - sqrt(ahead * ahead - out) if out > 0 else 0.0
                    if far < nearest and (ex + dx * far) * mx + (ey + dy * far) * my >= least:
                        nearest, arc, side = far, circle, 1.0
        for circle in faces.hollows:
            cx, cy, radius, mx, my, least, _, _ = circle
            ex, ey = x - cx, y - cy
            ahead = -ex * dx - ey * dy
            square = ahead * ahead - ex * ex - ey * ey + radius * radius
            if square > -_ON_IT and circle is not behind:
                far = ahead + sqrt(square) if square > 0 else ahead
                if -0.01 < far < nearest and (ex + dx * far) * mx + (ey + dy * far) * my >= least:
                    nearest, arc, side = far if far > 0 else 0.0, circle, -1.0

        x, y, behind = x + dx * nearest, y + dy * nearest, None
        left = speed * speed - twice * nearest
        slower = sqrt(left) if left > 0 and (flat or arc) else 0.0
        ms, speed = ms + (speed - slower) / slowing, slower
        if not speed:
            break
        if arc:
            nx, ny, bounce = side * (x - arc[0]) / arc[2], side * (y - arc[1]) / arc[2], arc[7]
        elif flat and (to := flat[6]) is not None:
            if to == OFF_THE_TABLE or (tracing and to == OUTSIDE):
                return [*legs, Leg(ms, x, y, dx, dy, 0, "lost")]
            if to >= OUTSIDE:
                faces = course[to]
                if faces.drag != drag:
                    drag, slowing, twice = faces.drag, SLOWING * faces.drag, _TWICE * faces.drag
                    legs.append(Leg(ms, x, y, dx, dy, speed, "glide", 0, 0, drag))
            elif faces.gap:
                legs.append(Leg(ms, x, y, dx, dy, speed, "leap"))
                legs.append(end := faces.gap.end_of(legs[-1]))
                ms, x, y, speed = end.ms, end.x, end.y, end.speed
                if not speed:
                    return legs
            else:
                x, y = x - flat[0] * _OVER, y - flat[1] * _OVER
                speed = min(_FASTEST, sqrt(max(0.0, speed * speed + (PUSH if to == BOOST else -PUSH))))
                if not speed:
                    break
                legs.append(Leg(ms, x, y, dx, dy, speed, "boost"))
            continue
        elif flat:
            nx, ny, bounce = flat[0], flat[1], flat[5]

        head_on = -dx * nx - dy * ny
        knock = head_on * speed
        if knock >= JUMP_SPEED and not tracing:
            return legs + _jump(course, Leg(ms, x, y, dx, dy, speed * AFTER_A_JUMP, "jump", 0, knock))
        glides = arc and side < 0 and head_on < GLIDE_BELOW
        push = head_on if glides else (1 + bounce) * head_on
        dx, dy = dx + push * nx, dy + push * ny
        kept = sqrt(dx * dx + dy * dy)
        dx, dy, speed = dx / kept, dy / kept, speed * kept if kept < 1 else speed
        if not (glides and arc):
            legs.append(
                Leg(
                    ms,
                    x,
                    y,
                    dx,
                    dy,
                    speed,
                    "bumper" if bounce == 1 else "wall",
                    0,
                    knock if knock > 0 else 0,
                    drag,
                )
            )
            continue

        cx, cy, radius, mx, my, _, half, _ = behind = arc
        turn = 1.0 if dx * ny - dy * nx > 0 else -1.0
        legs.append(Leg(ms, x, y, dx, dy, speed, "glide", turn / radius))
        along = max(0.0, half - turn * atan2(my * nx - mx * ny, -mx * nx - my * ny)) * radius
        left = speed * speed - twice * along
        slower = sqrt(left) if left > 0 else 0.0
        angle = turn * (speed * speed - slower * slower) / twice / radius
        nx, ny = nx * cos(angle) - ny * sin(angle), nx * sin(angle) + ny * cos(angle)
        size = sqrt(nx * nx + ny * ny)
        nx, ny = nx / size, ny / size
        x, y, dx, dy = cx - nx * radius, cy - ny * radius, turn * ny, -turn * nx
        ms, speed = ms + (speed - slower) / slowing, slower
        if not speed:
            break
        legs.append(Leg(ms, x, y, dx, dy, speed, "glide"))
    legs.append(Leg(ms, x, y, dx, dy, 0, "rest"))
    return legs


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
