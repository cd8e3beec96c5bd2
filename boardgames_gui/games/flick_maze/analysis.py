"""Which flicks score on a lane, and how hard that is.

A lone disc follows the same line whatever its power, so one trace at full power gives, exactly, every power
that scores at that aim. Only the aims and the spots are sampled.
"""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.physics.course import Course, course_of
from boardgames_gui.games.flick_maze.physics.crowd import first_touch, knock
from boardgames_gui.games.flick_maze.physics.gap import CARRY
from boardgames_gui.games.flick_maze.physics.path import SLOWING, Leg, crossing, index_at, resting
from boardgames_gui.games.flick_maze.physics.shot import LEAST_POWER, Shot, Style, first_shot, scoring_radius
from boardgames_gui.games.flick_maze.physics.sliding import JUMP_SPEED, slide
from boardgames_gui.games.flick_maze.track.model import Pieces
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS

UNSTEADY_AIM = 3.0  # a person's standard deviation, in degrees
WIDEST = 30  # degrees either way
ROUGH, FINE = 2.0, 0.5  # degrees between the aims that are tried
SPOTS = (0, -1, 1)  # across the launch piece
EVEN_WITHIN = 0.2

Difficulty = Literal["easy", "medium", "hard"]
EASY_FROM, MEDIUM_FROM = 0.55, 0.4  # shares of flicks that score
HOPELESS = 0.1  # below this with a finger, the launcher is suggested

Window = tuple[float, float]  # the least and the most power that score
_TRACES_A_SLICE = 8
_NARROWEST = 1e-4
_CLOSER = 5  # times as many aims, round the best one


@dataclass(frozen=True)
class Findings:
    best: Shot | None  # it scores; None if none was found
    share: float  # of the flicks that score, when `best` is tried with an unsteady hand
    windows: Sequence[Sequence[Window]]  # from the best spot, for each aim from left to right

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.share)


def unsteady_power(power: float) -> float:
    """A person's standard deviation, as a share of full power. Harder flicks are wilder."""
    return 0.01 + 0.025 * power


def difficulty_of(share: float) -> Difficulty:
    if share >= EASY_FROM:
        return "easy"
    return "medium" if share >= MEDIUM_FROM else "hard"


def are_even(shares: Sequence[float]) -> bool:
    return min(shares) >= max(shares) * (1 - EVEN_WITHIN)


@dataclass(frozen=True)
class Task:
    """A lane to be scored on: directly, or by pushing a goal disc that lies at `target`."""

    pieces: Pieces
    launch: int
    style: Style
    strict: bool = False
    target: complex | None = None
    step: float = FINE
    spot: Shot | None = None  # left out, a few are tried


class Survey:
    """The search for a task's best shot, done a slice of about a millisecond at a time."""

    def __init__(self, task: Task) -> None:
        self.findings: Findings | None = None
        self._slices = _search(task)

    def work(self) -> Findings | None:
        if not self.findings:
            try:
                next(self._slices)
            except StopIteration as end:
                self.findings = end.value
        return self.findings

    def slices(self) -> Generator[None, None, Findings]:
        while not (findings := self.work()):
            yield
        return findings

    def finish(self) -> Findings:
        while not (findings := self.work()):
            pass
        return findings


@lru_cache(maxsize=256)
def survey(task: Task) -> Survey:
    """Whoever asks for the same task shares the work."""
    return Survey(task)


def _search(task: Task) -> Generator[None, None, Findings]:
    count = round(WIDEST / task.step)
    aims = [number * task.step for number in range(-count, count + 1)]
    findings: Findings | None = None
    for spot in [task.spot] if task.spot else [first_shot(task.style, across) for across in SPOTS]:
        windows = yield from _windows_at(task, spot, aims)
        findings = findings or Findings(None, 0, windows)
        for number, aim in enumerate(aims):
            for least, most in windows[number]:
                power = (least + most) / 2
                share = _share(windows, number, power, task.step)
                if share > findings.share + 1e-9 and most - least > _NARROWEST:
                    findings = Findings(replace(spot, aim=aim, power=power), share, windows)
            if number % 24 == 0:
                yield
    assert findings
    if findings.best and any(piece.kind in EXTRAS for piece in task.pieces):
        share = yield from _closer_look(task, findings.best)
        return Findings(findings.best, max(share, _NARROWEST), findings.windows)
    return findings


def _closer_look(task: Task, best: Shot) -> Generator[None, None, float]:
    """Posts scatter aims that are close together, so the best of a coarse search has had some luck."""
    step = task.step / _CLOSER
    reach = len(_weights(step)) // 2
    aims = [best.aim + number * step for number in range(-reach, reach + 1)]
    return _share((yield from _windows_at(task, best, aims)), reach, best.power, step)


def _windows_at(task: Task, spot: Shot, aims: Sequence[float]) -> Generator[None, None, list[list[Window]]]:
    course, windows = course_of(task.pieces), []
    for number, aim in enumerate(aims, 1):
        legs = _trace(course, task, replace(spot, aim=aim, power=1).allowed(task.style))
        windows.append(scoring_windows(legs, course.plan.ring, scoring_radius(task.strict)))
        if number % (_TRACES_A_SLICE if task.target is None else _TRACES_A_SLICE // 2) == 0:
            yield
    return windows


def _trace(course: Course, task: Task, shot: Shot) -> Sequence[Leg]:
    """With a target: the flick disc as far as the knock, and the goal disc from there."""
    legs = tuple(
        slide(course, shot.start(task.pieces[task.launch].pose, task.style), task.launch, tracing=True)
    )
    if task.target is None:
        return legs
    target = resting(task.target, 0)
    if (ms := first_touch(legs, target, 0)) == math.inf:
        return ()
    pushed = slide(course, knock(legs, target, ms)[1], tracing=True)
    return [*legs[: index_at(legs, ms) + 1], *pushed]


def scoring_windows(legs: Sequence[Leg], ring: complex, radius: float) -> list[Window]:
    """The powers that stop in the ring, from a trace at full power.

    It reckons in the distance that the flick would slide with no walls, which goes with its power squared.
    """
    windows: list[Window] = []
    full = ceiling = legs[0].speed ** 2 / (2 * SLOWING) if legs else 0
    needed, kept = 0.0, 1.0  # to get this far; and how much of any more is left after the bounces
    floor = 0.0  # to reach each booster so far, and to clear each gap
    counts = not any(leg.cause == "disc" for leg in legs)
    for leg, following in pairwise(legs):
        length = leg.length(following.ms)
        counts |= leg.cause == "disc"
        if counts and (inside := crossing(leg, length, ring, radius)):
            least, most = (math.sqrt(max(floor, min(ceiling, needed + far / kept)) / full) for far in inside)
            if windows and least - windows[-1][1] < 1e-9:
                least = windows.pop()[0]
            if most > max(least, LEAST_POWER):
                windows.append((max(least, LEAST_POWER), most))
        arriving = leg.speed - SLOWING * leg.drag * (following.ms - leg.ms)
        if arriving <= 1e-9 or not following.speed:
            break
        if leg.cause == "leap":
            floor = max(floor, needed + length / (CARRY * 2 * SLOWING * kept))
        needed += length * leg.drag / kept
        if following.cause == "boost":
            floor = max(floor, needed)
            needed -= (following.speed**2 - arriving**2) / (2 * SLOWING * kept)
            continue
        if following.cause != "disc" and following.knock >= JUMP_SPEED:
            ceiling = min(
                ceiling, needed + (JUMP_SPEED * arriving / following.knock) ** 2 / (2 * SLOWING * kept)
            )
        kept *= (following.speed / arriving) ** 2
    return windows


def _share(windows: Sequence[Sequence[Window]], aim: int, power: float, step: float) -> float:
    weights, scale, share = _weights(step), math.sqrt(2) * unsteady_power(power), 0.0
    for number, weight in enumerate(weights, aim - len(weights) // 2):
        for least, most in windows[number] if 0 <= number < len(windows) else ():
            share += weight * (math.erf((most - power) / scale) - math.erf((least - power) / scale)) / 2
    return share


@lru_cache
def _weights(step: float) -> list[float]:
    reach = round(3 * UNSTEADY_AIM / step)
    bell = [math.exp(-((number * step / UNSTEADY_AIM) ** 2) / 2) for number in range(-reach, reach + 1)]
    return [height / sum(bell) for height in bell]
