"""Flick Maze: how scripted players with a person's errors score, beside each lane's stated difficulty."""

from statistics import mean
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import Task, survey
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.validator import Use, tasks_for
from tests.benchmarks.report import report
from tests.games.flick_maze.practised import INPUTS, Errors, share_scored

FLICKS, MS, PIXELS = 1000, 50, 2
ROOMS = {"1366×768": QSizeF(1366, 667), "1920×1080": QSizeF(1920, 950)}  # what the window's bars leave


class Lane(NamedTuple):
    track: str
    task: Task
    stated: float
    gearing: float  # pixels to a unit of the pull


def lanes(room):
    """In set-up's style. Lanes that are alike count once, or twice if a race shortens the pull."""
    for name in booklet.SHIPPED:
        track, use = booklet.shipped_track(name), Use("solo", "finger", 1)
        use = use._replace(style=measures.of_shipped(name, use).style)
        tasks = tasks_for(track, use)
        alike = {round(survey(task).finish().share, 4): task for task in tasks}
        layouts = (
            FlickLayout.of(room, track, Variant(mode, use.style, 1, False), range(players))
            for mode, players in (("solo", 1), ("one-goal" if tasks[1:] else "solo", len(tasks)))
        )
        for gearing in {layout.pixels * layout.pull for layout in layouts}:
            yield from (Lane(name, task, stated, gearing) for stated, task in alike.items())


def shares(own, kind, ms, pixels, flicks):
    return [share_scored(lane.task, INPUTS[kind], Errors(ms, pixels / lane.gearing), flicks) for lane in own]


def measure():
    for size, room in ROOMS.items():
        every = list(lanes(room))
        for kind in INPUTS:
            own = [lane for lane in every if kind != "swipe" or lane.task.style == "finger"]
            usual = shares(own, kind, MS, PIXELS, FLICKS)
            gaps = sorted(
                (100 * (got - lane.stated), lane.track) for got, lane in zip(usual, own, strict=True)
            )
            figures = " to ".join(f"{points:+.0f} ({name})" for points, name in (gaps[0], gaps[-1]))
            report(f"By {kind} at {size}, points from the stated, {len(own)} lanes", figures, "±15")
            halved = shares(own, kind, MS / 2, PIXELS / 2, FLICKS // 10)
            heedless = shares(own, kind, None, 0, FLICKS // 10)
            means = (f"{mean(each):.0%}" for each in ([lane.stated for lane in own], usual, halved, heedless))
            report("  Stated; scored; with half the error; ignoring the beat", "; ".join(means))
