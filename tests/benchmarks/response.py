"""How soon a press is drawn, and a resized window laid out, at 1920×1080."""

import gc
import time
from itertools import cycle
from random import Random

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_gui.core import presses
from boardgames_gui.core.ready import Ready
from boardgames_gui.stage import theme
from boardgames_gui.ui.window import Window
from tests.benchmarks.report import percentile, report
from tests.support.window import User, wait

PRESSES = 300
_Key = Qt.Key
_WALKING = (
    _Key.Key_Up,
    _Key.Key_Right,
    _Key.Key_Down,
    _Key.Key_Left,
    _Key.Key_W,
    _Key.Key_D,
    _Key.Key_S,
    _Key.Key_A,
)
GAMES = {  # those with no keys are played by clicking whatever glows
    "magikus": ("PPPP", {}, ()),
    "magic-maze-kids": ("PP", {"board": "D"}, (*_WALKING, _Key.Key_Q, _Key.Key_Slash)),
    "gnomes-at-night": ("PP", {"board": "D"}, _WALKING),
    "flick-maze": ("PP", {"mode": "two-goal"}, _WALKING),
    "mice-and-mystics": ("P", {"chapter": 2}, ()),
}
SIZES = ((1366, 748), (1920, 1060), (1280, 1000), (1000, 1060), (1600, 880))


class Watcher(QObject):
    painted = False
    laid_out_ms = began = 0  # the first is from the press until painting starts

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and not self.painted:
            self.painted, self.laid_out_ms = True, (time.perf_counter() - self.began) * 1000
        return False

    def ms_until_drawn(self, do):
        """Or None if it changes nothing on the board."""
        self.painted, began = False, time.perf_counter()
        self.began = began
        do()
        while not self.painted and time.perf_counter() < began + 0.3:
            QApplication.processEvents()
        return (time.perf_counter() - began) * 1000 if self.painted else None


def begin(user, watcher, game, seed):
    kinds, options, keys = GAMES[game]
    user.play(kinds, game=game, seed=seed, **options)
    for view in user.page.board.panes.views:
        view.viewport().installEventFilter(watcher)
    for seat in range(len(kinds) if keys else 0):
        user.client.act(seat, Ready())
    wait(3500 if game == "flick-maze" else 500)


def press_times(user, watcher, game):
    keys, random, times = GAMES[game][2], Random(0), []
    while len(times) < PRESSES:
        if user.client.outcome:
            begin(user, watcher, game, len(times))
        user.settle()
        wait(40)
        spots = [spot for spot in user.scene.spots if spot.live and spot.glows and not spot.faint]
        spots = spots or [spot for spot in user.scene.spots if spot.live]
        if user.client.outcome or not (keys or spots):
            continue
        if keys:
            ms = watcher.ms_until_drawn(
                lambda: QTest.keyClick(user.window.windowHandle(), random.choice(keys))
            )
        else:
            ms = watcher.ms_until_drawn(lambda spots=spots: user.click(random.choice(spots).place.center()))
        times += [] if ms is None else [ms]
    return times


def measure():
    presses.MOMENT_MS = presses.CLICK_AGAIN_MS = presses.KEY_AGAIN_MS = 0
    app, watcher = QApplication([]), Watcher()
    theme.dress(app)
    user = User(Window("instant"))
    user.window.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    user.window.show()
    gc.freeze()  # as the app does
    for game in GAMES:
        user.window.resize(1920, 1080)
        begin(user, watcher, game, 3)
        times = press_times(user, watcher, game)
        figures = f"{percentile(times, 0.99):.1f} ms (median {percentile(times, 0.5):.1f})"
        report(f"{game}: a press drawn, 99th percentile", figures, "25 ms")
        drawn, laid_out = [], []
        for _, size in zip(range(20), cycle(SIZES)):
            user.settle()
            wait(100)
            drawn.append(watcher.ms_until_drawn(lambda size=size: user.window.resize(*size)))
            laid_out.append(watcher.laid_out_ms)
        figures = f"{max(laid_out):.0f} ms, and drawn in {max(drawn):.0f}"
        report(f"{game}: a resize laid out, slowest of 20", figures, "100 ms")
    user.window.close()
