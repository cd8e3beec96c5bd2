"""How far discs get along a lane, and what stops them."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from itertools import pairwise, product
from statistics import NormalDist
from typing import Literal, NamedTuple

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.analysis import SPOTS, UNSTEADY_AIM, Task, unsteady_power
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.path import Path, crossing, resting
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LANE, LENGTH, RING
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT

Cause = Literal["slow", "back", "open", "astray", "jump", "gap", "fast", "wide", "untouched"]

_AIMS = sorted(range(-24, 25, 3), key=abs)
_POWERS = (0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.87, 1)
_SPREAD = [NormalDist().inv_cdf((number + 0.5) / 6) for number in range(6)]  # equally likely errors
_TURNED_BACK = 0.4  # of a piece; any less is only a rattle
_PAST = 1e-3  # a glide ends exactly in a doorway, and has not yet gone through it


class Fate(NamedTuple):
    """Of one flick; in indirect play, of the goal disc that it pushes."""

    shot: Shot
    path: Path
    reach: float  # how many of the lane's pieces it got through
    cause: Cause | None  # None if it scores, or gets to the end of an unfinished lane
    piece: int  # the one to blame
    point: complex  # where it stopped, or left the track

    @property
    def track_part(self) -> Path:
        """Its path as far as `point`."""
        for number, leg in enumerate(self.path[:-1] if self.point != self.path[-1].point else ()):
            along = (self.point - leg.point) / complex(leg.dx, leg.dy)
            if (
                not leg.bend
                and abs(along.imag) < _PAST
                and 0 <= along.real <= leg.length(self.path[number + 1].ms)
            ):
                return (*self.path[: number + 1], *resting(self.point, self.path[number + 1].ms))
        return self.path


class Outlook(NamedTuple):
    """The best flick, and the misses of a hand that tries it again and again."""

    best: Fate
    misses: Sequence[Fate]

    @property
    def commonest(self) -> Fate | None:
        """A miss that stands for most of them."""
        if not self.misses:
            return None
        ((cause, _),) = Counter(miss.cause for miss in self.misses).most_common(1)
        alike = [miss for miss in self.misses if miss.cause == cause]
        ((piece, _),) = Counter(miss.piece for miss in alike).most_common(1)
        return next(miss for miss in alike if miss.piece == piece)


def outlook(task: Task, best: Shot | None) -> Generator[None, None, Outlook]:
    """With no `best`, it takes the flick that comes nearest. The lane need not be finished."""
    follower, tried = Follower(task), []
    for shot in [best] if best else _sweep(task):
        tried.append(follower.fate(shot))
        yield
    leader, misses = max(tried, key=follower.merit), []
    if not leader.cause and not follower.is_whole:
        return Outlook(leader, ())
    for aside, harder in product(_SPREAD, _SPREAD):
        aim, power = leader.shot.aim, leader.shot.power
        shot = replace(
            leader.shot, aim=aim + aside * UNSTEADY_AIM, power=power + harder * unsteady_power(power)
        )
        if (fate := follower.fate(shot.allowed(task.style))).cause:
            misses.append(fate)
        yield
    return Outlook(leader, misses)


def paths_of(task: Task, shot: Shot, ms: float = 0) -> list[Path]:
    """The disc that has to score comes first."""
    course, start = course_of(task.pieces), shot.start(task.pieces[task.launch].pose, task.style, ms)
    if task.target is None:
        return [tuple(slide(course, start))]
    return crowd.join(course, [resting(task.target, ms)], start)


def _sweep(task: Task) -> Iterable[Shot]:
    """The plainest come first, and so win a tie."""
    for aim, across, power in product(_AIMS, SPOTS, _POWERS):
        if not across or power == 1:
            yield replace(first_shot(task.style, across), aim=aim, power=power)


class Follower:
    """Follows flicks along a lane, by counting the joints that they pass."""

    def __init__(self, task: Task) -> None:
        self._task, self._course = task, course_of(task.pieces)
        self._plan = plan = self._course.plan
        lane = next(lane for lane in plan.lanes if lane.launch == task.launch)
        self.is_whole, self._is_open = plan.is_whole(lane), lane.arrives is None
        self._doors = [plan.openings[end] for end in lane.exits]
        self._pieces = [*lane.pieces, (lane.arrives or lane.exits[-1]).piece]
        self._own = set(self._pieces)
        self._ways_out = [end for end in plan.open_ends if end.piece in self._own]

    def merit(self, fate: Fate) -> tuple[bool, float, float]:
        """Of those that get to the goal, the best ends nearest to the ring."""
        arrives = self.is_whole and fate.reach >= len(self._doors)
        return not fate.cause, fate.reach, -abs(fate.path[-1].point - self._plan.ring) if arrives else 0

    def fate(self, shot: Shot) -> Fate:
        path = paths_of(self._task, shot)[0]
        reach, last = self._progress(path)
        cause, piece, point = self._ending(path, reach, last)
        return Fate(shot, path, reach, cause, piece, point)

    def _progress(self, path: Path) -> tuple[float, float]:
        """The farthest that it gets, and where it ends."""
        doors, passed = self._doors, 0 if self._task.target is None else GOAL_DISC_JOINT
        reach = now = float(passed)
        for leg, after in pairwise(path):
            if leg.is_aloft:
                break
            while passed < len(doors) and _through(doors[passed], leg.point, after.point) is not None:
                passed += 1
            while passed and _through(doors[passed - 1], after.point, leg.point) is not None:
                passed -= 1
            now = passed
            if passed < len(doors):
                length = abs(doors[passed].point - doors[passed - 1].point) if passed else LENGTH
                now += min(0.99, max(0, 1 - abs(doors[passed].point - after.point) / length))
            reach = max(reach, now)
        return reach, now

    def _ending(self, path: Path, reach: float, last: float) -> tuple[Cause | None, int, complex]:
        plan, stop, farthest = self._plan, path[-1], self._pieces[int(reach)]
        arrives, lies_in = reach >= len(self._doors), self._course.enclosure_at(stop.point)
        if arrives and self._is_open:
            return None, farthest, self._doors[-1].point
        if self.is_whole and not stop.is_aloft and is_in_ring(plan, stop.point):
            return None, farthest, stop.point
        if len(path) == 1:
            return "untouched", farthest, stop.point
        if stop.cause == "fell":
            return "gap", lies_in if lies_in >= 0 else farthest, stop.point
        jump = next((leg for leg in path if leg.cause == "jump"), None)
        is_over = arrives and self.is_whole and _crosses(path, plan.ring)
        if is_over and (booster := self._last_booster(path)) is not None:
            return "fast", booster, self._way_out(path)[1] if lies_in < 0 else stop.point
        if jump:
            return "jump", self._pieces[int(last)], jump.point
        if lies_in < 0:
            return "open", *self._way_out(path)
        if is_over:
            return "fast", farthest, stop.point
        if lies_in not in self._own and not arrives:
            return "astray", self._pieces[int(last)], stop.point
        if reach - last > _TURNED_BACK or (arrives and not self.is_whole):
            return "back", farthest, stop.point
        nears = arrives and ((plan.ring - stop.point) / complex(stop.dx, stop.dy)).real > 0
        return "wide" if arrives and not nears else "slow", self._pieces[int(last)], stop.point

    def _last_booster(self, path: Path) -> int | None:
        """The one that gave this disc its last push."""
        push = next((leg for leg in reversed(path) if leg.cause == "boost"), None)
        booster = self._course.enclosure_at(push.point) if push else -1
        return booster if booster >= 0 else None

    def _way_out(self, path: Path) -> tuple[int, complex]:
        for (leg, after), end in product(pairwise(path), self._ways_out):
            if (point := _through(self._plan.openings[end], leg.point, after.point)) is not None:
                return end.piece, point
        inside = [leg.point for leg in path if self._course.enclosure_at(leg.point) >= 0]
        return self._course.enclosure_at(inside[-1]), path[-1].point  # by the open end of another lane


def _through(door: Pose, start: complex, end: complex) -> complex | None:
    """Where a straight line goes through a doorway, the way that it faces."""
    before, after = door.local(start), door.local(end)
    if not before.real <= _PAST < after.real:
        return None
    point = before + (after - before) * (_PAST - before.real) / (after.real - before.real)
    return door.place(point) if abs(point.imag) <= LANE / 2 else None


def _crosses(path: Path, ring: complex) -> bool:
    on_the_floor = [(leg, after) for leg, after in pairwise(path) if not leg.is_aloft]
    return any(crossing(leg, leg.length(after.ms), ring, RING) for leg, after in on_the_floor)
