"""Pages that list 1,000 tracks of one's own, all of different shapes, or 500 unfinished games."""

import gc
import os
import re
import shutil
import time
from itertools import islice, product
from pathlib import Path

from PySide6.QtWidgets import QApplication

from boardgames_gui.games import CATALOGUE
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.track.file import encode_track
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage import theme
from boardgames_gui.table.unfinished import unfinished_folder
from boardgames_gui.ui.window import Window
from tests.benchmarks.report import report
from tests.games.flick_maze.tracks import track_of
from tests.support.program import SAMPLES
from tests.support.window import User, wait, wait_until


def fill_home():
    tracks = (track_of("".join(letters)) for letters in product("slrLR", repeat=5))
    booklet.own_folder().mkdir(parents=True)
    for number, track in enumerate(islice((track for track in tracks if not track_problems(track)), 1000)):
        (booklet.own_folder() / f"{number}.flicktrack").write_bytes(encode_track(track))
    unfinished_folder().mkdir()
    for number in range(500):
        sample = SAMPLES / f"{CATALOGUE[number % len(CATALOGUE)].id}-1.bgsave"
        shutil.copy(sample, unfinished_folder() / f"{number}.bgsave")
    os.sync()


def measure():
    fill_home()
    theme.dress(_app := QApplication([]))
    user = User(window := Window())
    window.resize(1366, 768)
    window.show()

    def timed(what, do, shown=lambda: True):
        wait(200)
        began = time.perf_counter()
        do()
        wait_until(shown)
        QApplication.processEvents()
        window.repaint()
        report(what, f"{(time.perf_counter() - began) * 1000:.0f} ms", "300 ms")

    def press(what, name):
        timed(what, wait_until(lambda: user.buttons(name))[0].click)

    window.welcome()
    wait(200)
    gc.freeze()  # as the app does
    press("All 500 unfinished games", "496 more")
    press("Putting one away", "Put this game away")
    timed("The library, with Continue", window.library, lambda: user.buttons("495 more"))
    press("Flick Maze's set-up page", "Flick Maze")
    press("The picker, with 1,000 tracks of one's own", "Pick a track")
    wait_until(lambda: not user.page.reading.busy)
    timed("Its far end", user.page.tracks.scrollToBottom)
    press("Another of its tabs", "Solo")
    press("My tracks", "My tracks")
    press("Deleting one", "Delete")
    timed("Its far end", user.page.tracks.scrollToBottom)
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
    report("Peak resident memory", f"{peak:.0f} MB")
    window.close()
