"""Flick Maze: how scripted players with a person's errors score, beside each lane's stated difficulty."""

from statistics import mean

from PySide6.QtCore import QSizeF

from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.validator import Use, tasks_for
from tests.benchmarks.report import report
from tests.games.flick_maze.practised import INPUTS, Errors, share_scored

FLICKS, MS, PIXELS = 1000, 50, 2
ROOMS = {"1366×768": QSizeF(1366, 667), "1920×1080": QSizeF(1920, 950)}  # what the window's bars leave


def lanes():
    """In the style that set-up gives each track. Of lanes that are alike, one is enough."""
    for name in booklet.SHIPPED:
        track, use = booklet.shipped_track(name), Use("solo", "finger", 1)
        use = use._replace(style=measures.of_shipped(name, use).style)
        alike = {round(survey(task).finish().share, 4): task for task in tasks_for(track, use)}
        variant = Variant("solo", use.style, 1, False)
        pixels = {size: FlickLayout.of(room, track.plan, variant, [0]).pixels for size, room in ROOMS.items()}
        yield from ((name, task, stated, pixels) for stated, task in alike.items())


def measure():
    every = list(lanes())
    for kind, flick_by in INPUTS.items():
        own = [lane for lane in every if kind != "swipe" or lane[1].style == "finger"]
        for size in ROOMS:

            def shares(ms, pixels, flicks, own=own, flick_by=flick_by, size=size):
                return [
                    share_scored(task, flick_by, Errors(ms, pixels / scale[size]), flicks)
                    for _, task, _, scale in own
                ]

            usual = shares(MS, PIXELS, FLICKS)
            gaps = sorted((100 * (got - lane[2]), lane[0]) for got, lane in zip(usual, own, strict=True))
            halved, heedless = shares(MS / 2, PIXELS / 2, FLICKS // 10), shares(None, 0, FLICKS // 10)
            figures = " to ".join(f"{points:+.0f} ({name})" for points, name in (gaps[0], gaps[-1]))
            report(f"By {kind} at {size}, points from the stated, {len(own)} lanes", figures, "±15")
            means = (mean(lane[2] for lane in own), *map(mean, (usual, halved, heedless)))
            report(
                "  Stated; scored; with half the error; ignoring the beat",
                "; ".join(f"{m:.0%}" for m in means),
            )
