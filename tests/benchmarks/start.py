"""From starting the process until the library can be used, with Continue painted."""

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
def stop_once_painted(kind):
    paint = kind.paintEvent
    def painted(self, event):
        paint(self, event)
        size = self.window().size()
        QTimer.singleShot(0, lambda: (print(size.width(), size.height(), flush=True), os._exit(0)))
    kind.paintEvent = painted
"""
EMPTY = f"""{STOP_ONCE_PAINTED}
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow): pass
stop_once_painted(Window)
app = QApplication([]); window = Window(); window.resize({{}}, {{}}); window.show(); app.exec()
"""
LIBRARY = f"""
import gc; gc.disable()  # as the program does before it imports any of Qt
{STOP_ONCE_PAINTED}
from boardgames_gui.cli import main
from boardgames_gui.ui.library import drafts
def start_listing_fonts(start=drafts.start_listing_fonts):  # to import the list no earlier than usual
    start()
    from boardgames_gui.ui.library.saved_games import UnfinishedList
    stop_once_painted(UnfinishedList)
drafts.start_listing_fonts = start_listing_fonts
main([])
"""


def start(code):
    """The seconds that it took, and the size of its window."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as process:
        width, height = process.stdout.readline().split()
        return time.perf_counter() - began, (width, height)


def measure():
    offer = offer_of()
    for number in range(2):
        write_save(
            unfinished_folder() / f"{number}.bgsave", Saved(Match(offer.game, offer.setup), chairs_of("PB"))
        )
    size = start(LIBRARY)[1]
    pairs = [(start(EMPTY.format(*size))[0], start(LIBRARY)[0]) for _ in range(RUNS)]
    empty, library = (median(times) for times in zip(*pairs, strict=True))
    report(f"Empty window of {'×'.join(size)} painted, median", f"{empty * 1000:.0f} ms")
    report("Library with Continue painted, median", f"{library * 1000:.0f} ms, {library / empty:.2f}×", "2×")
