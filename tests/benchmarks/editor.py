"""The track editor at 1920×1080: dragging, the first analysis, and how checking grows with a track."""

import os
import time
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_gui.games.flick_maze import analysis, booklet, validator
from boardgames_gui.games.flick_maze.drawing import qt
from boardgames_gui.games.flick_maze.editor import edits
from boardgames_gui.games.flick_maze.track import model, overlap
from boardgames_gui.games.flick_maze.track.file import read_track, write_track
from boardgames_gui.stage import theme
from boardgames_gui.ui.window import Window
from tests.benchmarks.report import percentile, report
from tests.games.flick_maze.tracks import track_of
from tests.support.window import wait, wait_until

LEFT = Qt.MouseButton.LeftButton


def serpent(pieces):
    row = "s" * 18
    return track_of((f"{row}LL{row}RR" * pieces)[: pieces - 2])


def ms_of(work, *arguments):
    before = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - before) * 1000


def dragging(window, what, chosen):
    page, handle = window.page, window.windowHandle()
    page.document.open(serpent(200))
    page.document.select(chosen)
    wait_until(lambda: not page.insight.working.busy)
    held = page.view.mapFromScene(qt(page.document.track.pieces[90].middle))
    start = page.view.viewport().mapTo(window, held)

    def move(step):
        QTest.mouseMove(handle, start + QPoint(2 * step - 4 * max(0, step - 150), step % 120))
        QApplication.processEvents()

    QTest.mousePress(handle, LEFT, pos=start)
    costs = [ms_of(move, step) for step in range(400)]
    assert page.canvas.carry
    QTest.mouseRelease(handle, LEFT, pos=start)
    report(f"Dragging {what} of 200: frame, 95th percentile", f"{percentile(costs, 0.95):.1f} ms", "8 ms")


def first_analysis(page):
    def edit():
        pieces = page.document.track.pieces
        page.document.edit(edits.rotate(pieces, range(len(pieces)), 1))
        wait_until(lambda: page.insight.findings)
        QApplication.processEvents()

    times = []
    for track in (track for track in map(booklet.shipped_track, booklet.SHIPPED) if track.boxes == "one"):
        page.document.open(track)
        wait(30)
        times.append(ms_of(edit))
    report(
        "From an edit to a first analysis on screen, slowest",
        f"{max(times):.0f} ms, of {len(times)}",
        "150 ms",
    )


def load_and_check(path):
    for cached in (model.plan_of, validator._building_problems, overlap._overlap, analysis.survey):
        cached.cache_clear()
    assert not validator.track_problems(read_track(path))


def growth():
    times = []
    for pieces in (200, 2000):
        write_track(path := Path(os.environ["BOARDGAMES_HOME"]) / f"{pieces}.flicktrack", serpent(pieces))
        times.append(min(ms_of(load_and_check, path) for _ in range(5)))
    report("Loading and checking 200 and 2,000 pieces", f"{times[0]:.0f} and {times[1]:.0f} ms", "about 10×")


def measure():
    theme.dress(QApplication.instance() or QApplication([]))
    window = Window()
    window.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    window.resize(1920, 1080)
    window.edit("flick-maze")
    window.show()
    wait(200)
    for what, chosen in (("one piece", [90]), ("a run of 40", range(80, 120)), ("all", range(200))):
        dragging(window, what, chosen)
    first_analysis(window.page)
    growth()
    window.page.document.now.origin.kept = window.page.document.track
    window.close()
