"""The track editor at 1920×1080: dragging, the first analysis, and how checking grows with a track."""

import os
import time
from itertools import pairwise, product
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_gui.games.flick_maze import analysis, booklet, validator
from boardgames_gui.games.flick_maze.drawing import qt
from boardgames_gui.games.flick_maze.editor import edits, tweaks
from boardgames_gui.games.flick_maze.editor.question import Question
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
    study = page.insight.study

    def until_found(questions, since):
        """By the clock and by the processor."""
        while any(each not in study.found and each.task(page.document.track.pieces) for each in questions):
            QApplication.processEvents()
        QApplication.processEvents()
        return 1000 * (time.perf_counter() - since[0]), 1000 * (time.process_time() - since[1])

    for way, indirect in (("", False), (", indirect", True)):
        study.ask(Question(indirect=indirect))
        firsts, lasts = [], []
        for track in map(booklet.shipped_track, booklet.SHIPPED):
            page.document.open(track)
            wait(30)
            since = time.perf_counter(), time.process_time()
            page.document.edit(edits.rotate(track.pieces, range(len(track.pieces)), 1))
            firsts.append(until_found([study.question], since))
            lasts.append(until_found(study.rivals, since))
        for what, times, limit in (("a first analysis", firsts, "100 ms"), ("one of every lane", lasts, "")):
            slowest, busiest = map(max, zip(*times, strict=True))
            figure = f"{slowest:.0f} ms ({busiest:.0f} ms of CPU)"
            report(f"From an edit to {what} on screen{way}, slowest of {len(times)}", figure, limit)


def advice():
    """By the processor's time."""
    firsts, wholes, steps = [], [], []
    for name, wish in product(list(booklet.SHIPPED)[::6], ("easier", "harder")):
        times, offers = [time.process_time()], []
        for found in tweaks.search(booklet.shipped_track(name), Question(style="launcher"), wish):
            times.append(time.process_time())
            offers += [times[-1] - times[0]] if isinstance(found, tweaks.Offer) else []
        firsts += offers[:1]
        wholes.append(times[-1] - times[0])
        steps += [later - earlier for earlier, later in pairwise(times)]
    report(
        f"Easier or harder, median of {len(wholes)}: the first offer, and all",
        f"{percentile(firsts, 0.5):.2f} and {percentile(wholes, 0.5):.2f} s",
        "",
    )
    report("A step of that search, 99th percentile", f"{1000 * percentile(steps, 0.99):.1f} ms", "8 ms")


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
    advice()
    growth()
    window.page.document.now.origin.kept = window.page.document.track
    window.close()
