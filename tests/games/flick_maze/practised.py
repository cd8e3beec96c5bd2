"""Scripted players who know the best shot, and make it through the real Hand with a person's errors."""

import cmath
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from boardgames_gui.games.flick_maze import hand as hands
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.hand import AIM_STEP, FULL_PULL, LEVER_REST, POWER_STEP, Hand
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.shot import Shot, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from tests.games.flick_maze.probe import held_for


class Errors(NamedTuple):
    """Standard deviations. With no `ms`, the player pays no heed to the beat."""

    ms: float | None
    units: float  # of the scene, each way


def _mark(best, off):
    return -best.way * best.power * FULL_PULL + off()


def by_pull(hand, best, ms, off):
    """A mouse or a finger, which lets go near the mark."""
    hand.press(start := hand.shot.spot - hand.shot.way * LEVER_REST * (hand.style == "launcher"))
    hand.move(start + _mark(best, off))
    return hand.release(ms)


def by_swipe(hand, best, ms, off):
    """Both ends of the stroke are out."""
    with patch.object(hands, "wall_clock_ms", iter((0, hands.SWIPE_MS, hands.SWIPE_MS)).__next__):
        hand.press(off())
        hand.move(best.way * best.power * hands.FASTEST_SWIPE * hands.SWIPE_MS + off())
        return hand.release(ms)


def by_keys(hand, best, ms, off):
    """Or by the panel's buttons. With no Shift, they step to where the mark seems to be."""

    def step(steps):
        for _ in range(abs(round(steps))):
            hand.press_key(Command.AIM_RIGHT if steps > 0 else Command.AIM_LEFT, 0, fine=False)

    seen = -_mark(best, off)
    step(cmath.phase(seen) * 180 / cmath.pi / AIM_STEP)
    hand.press_key(Command.FLICK, 0, fine=False)
    step((abs(seen) / FULL_PULL - hand.shot.power) / POWER_STEP)
    return hand.press_key(Command.FLICK, ms, fine=False)


def by_stick(hand, best, ms, off):
    """The thumb brings the lever near the mark. A gamepad is read once a frame, so the press is late."""
    seen = -_mark(best, off)
    hand.tilt(held_for(cmath.phase(seen) * 180 / cmath.pi, abs(seen) / FULL_PULL), 0)
    return hand.press_key(Command.FLICK, ms + -ms % 16, fine=False)


INPUTS = {"pull": by_pull, "swipe": by_swipe, "keys": by_keys, "stick": by_stick}


def share_scored(task, flick_by, errors, flicks):
    random, best, course, goals = Random(0), survey(task).finish().best, course_of(task.pieces), 0

    def off():
        return complex(random.gauss(0, errors.units), random.gauss(0, errors.units))

    for number in range(flicks):
        late_ms = random.uniform(0, BEAT_MS) if errors.ms is None else random.gauss(0, errors.ms)
        hand = Hand(task.style, Shot(best.across, best.along))
        if shot := flick_by(hand, best, round((number + 1) * BEAT_MS + late_ms), off):
            stop = slide(course, shot.start(task.pieces[task.launch].pose, task.style))[-1]
            goals += not stop.is_aloft and is_in_ring(course.plan, stop.point)
    return goals / flicks
