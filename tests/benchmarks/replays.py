"""Replays of four seats at one machine: their size, and how long recording, opening and seeking take."""

import gc
import time
from random import Random
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from boardgames_gui.core.paths import home
from boardgames_gui.core.recorder import Recorder
from boardgames_gui.games import CATALOGUE
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS
from boardgames_gui.stage import theme
from boardgames_gui.ui.window import Window
from tests.benchmarks.report import percentile, report
from tests.support.replays import bot_replay, fill_shelf
from tests.support.window import wait

MICE, SEEKS, SEEDS = "mice-and-mystics", 100, 3
OPTIONS = {"magic-maze-kids": {"board": "D"}}


def took_ms(do, *arguments):
    began = time.perf_counter()
    do(*arguments)
    return (time.perf_counter() - began) * 1000


def longest_game(game):
    """Of a few seeds, and of every chapter. Also how long each of its steps took to record."""
    kinds = [{"chapter": number} for number in CHAPTERS] if game == MICE else [OPTIONS.get(game, {})]
    add, costs = Recorder.add, []
    with patch.object(Recorder, "add", lambda *arguments: costs.append(took_ms(add, *arguments))):
        games = [bot_replay(game, 4, seed=seed, **options) for options in kinds for seed in range(SEEDS)]
    return max(games, key=len), costs


def measure():
    theme.dress(_app := QApplication([]))
    window, files = Window(), []
    window.resize(1366, 768)
    window.show()
    window.welcome()
    window.settings.change(muted=True)

    def drawn(do, *arguments):
        do(*arguments)
        QApplication.processEvents()
        window.repaint()

    for entry in CATALOGUE:
        data, costs = longest_game(entry.id)
        files.append(data)
        (path := home() / f"{entry.id}.bgreplay").write_bytes(data)
        opening = took_ms(drawn, window.show_replay, path)
        projector, random = window.page.projector, Random(1)
        projector.play(False)
        wait(300)
        gc.freeze()  # as the app does
        end = projector.starts[-1]
        places = [end, 0, *(random.randrange(end) for _ in range(SEEKS))]
        seeks = [took_ms(drawn, projector.seek, place) for place in places]
        limits = ("1000 KB", "100 ms") if entry.id == MICE else ("", "")
        report(
            f"{entry.title}: its longest replay",
            f"{len(data) / 1000:.0f} KB, {len(projector.starts)} steps",
            limits[0],
        )
        report(
            "  A seek, drawn: median; worst",
            f"{percentile(seeks, 0.5):.0f} ms; {max(seeks):.0f} ms",
            limits[1],
        )
        report("  Opening it", f"{opening:.0f} ms")
        report(
            "  Recording a step: median; 99th percentile",
            f"{percentile(costs, 0.5):.2f} ms; {percentile(costs, 0.99):.2f} ms",
        )
        window.back()

    fill_shelf(100, *files)
    wait(200)
    report("The shelf, with 100 replays", f"{took_ms(drawn, window.show_replays):.0f} ms", "300 ms")
    window.close()
