"""What years of play cost: the library and the album with 10,000 records and 100 replays, and with none."""

import os
import subprocess
import sys
import time
from statistics import median

from boardgames_gui.core.album import ALBUM, Album, Won
from boardgames_gui.core.evening import EVENING
from boardgames_gui.core.identity import COLOURS, FACES
from boardgames_gui.core.paths import home
from boardgames_gui.core.people import PEOPLE, People, Person
from boardgames_gui.core.records import RECORDS, Record, Records
from boardgames_gui.games import all_games
from tests.benchmarks.report import report
from tests.support.evenings import crowded_evening
from tests.support.replays import bot_replay, fill_shelf

RUNS = 15
# Each in a process of its own, so that nothing has been read or imported before.
OPEN_BOTH = """
import gc, os, time
began = time.perf_counter()
gc.disable()
from PySide6.QtWidgets import QApplication
from boardgames_gui.stage import theme
from boardgames_gui.ui.window import Window
def settle():
    for _ in range(8):
        app.processEvents()
    window.repaint()
    return time.perf_counter()
theme.dress(app := QApplication([]))
window = Window(); window.resize(1366, 768); window.welcome(); window.show()
while not window.page.nearby:
    app.processEvents()
library = settle() - began
time.sleep(0.2); began = settle()
window.show_album()
print(library, settle() - began, flush=True)
os._exit(0)
"""


def fill_home():
    """Six people, who have every sticker, and are in the middle of a long evening."""
    people = [Person(str(n), f"Person {n}", COLOURS[n % 4], list(FACES)[n]) for n in range(6)]
    games = all_games()
    options = {game.id: dict(game.set_up(2, {}).options) for game in games}
    records = [
        Record(person.name, game.id, f"{n:016x}", n, n % 3 == 0, n % 12, options[game.id], person=person.id)
        for n in range(10_000)
        for person, game in [(people[n % 6], games[n % 5])]
    ]
    stickers = [(game.id, sticker.id) for game in games for sticker in game.highlights.stickers]
    won = [Won(person.id, *sticker, "a match", 0) for person in people for sticker in stickers]
    PEOPLE.write(home() / "people.json", People(tuple(people), gathered=True))
    RECORDS.write(home() / "records.json", Records(tuple(records)), indent=False)
    ALBUM.write(home() / "album.json", Album(tuple(won)), indent=False)
    EVENING.write(home() / "evening.json", crowded_evening("Person", people=6))
    fill_shelf(100, *(bot_replay(game.id, 4) for game in games))


def opening_ms(folder):
    env = os.environ | {"BOARDGAMES_HOME": str(folder)}
    said = subprocess.run([sys.executable, "-c", OPEN_BOTH], env=env, capture_output=True, check=True).stdout
    return [float(seconds) * 1000 for seconds in said.split()]


def measure():
    fill_home()
    os.sync()
    time.sleep(1)
    runs = [(*opening_ms(home() / "empty"), *opening_ms(home())) for _ in range(RUNS)]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for what, empty, full in zip(("The whole library", "The album"), medians[:2], medians[2:], strict=True):
        figures = f"{empty:.0f} ms; {full:.0f} ms; {full - empty:+.0f} ms"
        report(f"{what}, median: with none; with all; later by", figures, "+100 ms")
