"""From starting the process until its first picture has been painted."""

import subprocess
import sys
import time
from statistics import median

from boardgames_gui.core.match import Match
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.table.unfinished import unfinished_folder
from tests.benchmarks.report import report
from tests.support.tables import chairs_of, offer_of

RUNS = 41
STOP_ONCE_PAINTED = """
import os
from PySide6.QtCore import QTimer
def stop_once_painted(page):
    paint = page.paintEvent
    def painted(self, event):
        paint(self, event)
        QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
    page.paintEvent = painted
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow): pass
stop_once_painted(Window)
app = QApplication([]); window = Window(); window.resize(1280, 860); window.show(); app.exec()
"""
LIBRARY = """
from boardgames_gui.cli import main
from boardgames_gui.ui.library import drafts
def start_listing_fonts(start=drafts.start_listing_fonts):  # to import the page no earlier than usual
    start()
    from boardgames_gui.ui.library.page import LibraryPage
    stop_once_painted(LibraryPage)
drafts.start_listing_fonts = start_listing_fonts
main([])
"""


WITH_LISTS = LIBRARY.replace("page import LibraryPage", "unfinished import UnfinishedList").replace(
    "LibraryPage", "UnfinishedList"
)


def seconds(code):
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", STOP_ONCE_PAINTED + code], stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        return time.perf_counter() - began


def measure():
    offer = offer_of()
    for number in range(2):
        write_save(
            unfinished_folder() / f"{number}.bgsave", Saved(Match(offer.game, offer.setup), chairs_of("PB"))
        )
    pairs = [(seconds(EMPTY), seconds(LIBRARY), seconds(WITH_LISTS)) for _ in range(RUNS + 1)][1:]
    empty, library, lists = (median(times) for times in zip(*pairs, strict=True))
    report("Empty window painted, median", f"{empty * 1000:.0f} ms")
    report("Library painted, median", f"{library * 1000:.0f} ms, {library / empty:.2f}×", "1.5×")
    report("Its Continue list painted too, median", f"{lists * 1000:.0f} ms")
