"""A whole game between bots, at 1080p and 4K. A frame costs all the work done since the frame before it."""

import re
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from random import Random

from tests.benchmarks.report import percentile, report

GAMES = {
    "Flick Maze, eight discs": (
        "PPPP",
        "fast",
        {"game": "flick-maze", "mode": "two-goal", "track": "whirlpool"},
    ),
    **{
        f"Flick Maze, no pause, {mode}": (
            "PPPP",
            "fast",
            {"game": "flick-maze", "mode": mode, "track": "whirlpool", "rounds": 5},
        )
        for mode in ("one-goal", "two-goal")
    },
    "Flick Maze, four bots": ("BBBB", "fast", {"game": "flick-maze", "mode": "indirect", "rounds": 5}),
    "Flick Maze, camera": ("BBBB", "fast", {"game": "flick-maze", "mode": "turns", "track": "octopus"}),
    "Gnomes at Night": ("PP", "fast", {"game": "gnomes-at-night", "board": "D", "seed": 3}),
    "Gnomes at Night, two windows": ("PP", "fast", {"game": "gnomes-at-night", "board": "D", "seed": 3}),
    "Magic Maze Kids": ("PPPP", "fast", {"game": "magic-maze-kids", "board": "D", "seed": 3}),
    "Mice and Mystics": ("P", "normal", {"game": "mice-and-mystics", "chapter": 2, "seed": 3}),
    "Magikus": ("BBBB", "fast", {"game": "magikus", "fifth_element": True, "secret_spell": True, "seed": 3}),
    "Magikus, together": ("BBBB", "fast", {"game": "magikus", "together": "medium", "seed": 3}),
}
SCREENS = {"1080p": ((1920, 1080), "8 ms"), "4K": ((3840, 2160), "16 ms")}


def measure():
    for screen, name in product(SCREENS, GAMES):  # each in a fresh process, so that its memory is its own
        subprocess.run([sys.executable, "-m", __name__, name, screen], check=True)


def keep_flicking(client):
    """All the discs are flicked hard, together, as soon as they are back."""
    from PySide6.QtCore import QTimer

    from boardgames_gui.core.ready import Ready
    from boardgames_gui.games.flick_maze.physics.shot import Shot
    from boardgames_gui.games.flick_maze.rules.moves import Flick

    def flick():
        state = client.views[0].state
        if state.phase == "lanes":
            return [client.act(seat, Ready()) for seat in range(4)]
        if not any(disc.back_ms or disc.path[-1].ms > client.game_ms() for disc in state.discs if disc.path):
            for seat, along in product(range(4), (1, 0)):
                if client.views[seat].header.may_act:
                    shot = Shot(0, along, random.gauss(0, 5), random.uniform(0.7, 0.9))
                    client.act(seat, Flick(shot, client.game_ms()))

    random, timer = Random(0), QTimer(interval=100)
    timer.timeout.connect(flick)
    timer.start()
    return timer


def keep_pulling(client, scene):
    """Four fingers that never rest: each takes aim while its disc is away, and lets go once it is back."""
    from PySide6.QtCore import Qt, QTimer

    from boardgames_gui.core.ready import Ready
    from boardgames_gui.games.flick_maze.physics.shot import Shot

    def finger(seat):
        while True:
            while not scene.state.may_aim(seat):
                yield
            station, aim, power = scene.stations[seat], random.gauss(0, 5), random.uniform(0.6, 0.8)
            scene.grab(seat, at := station.disc.scenePos())
            frames, late = 0, random.randint(1, 6)  # nobody lets go in the very frame that allows it
            while late and station.hand.is_held:
                yield
                frames += 1
                late -= frames > 10 and scene.state.may_flick(seat)
                drawn = min(1, frames / 10) * power + random.gauss(0, 0.003)  # it never stops trembling
                at = station.pull_point(Shot(0, station.hand.shot.along, aim + random.gauss(0, 0.3), drawn))
                at = table.mapToScene(at) if (table := station.disc.parentItem()) else at
                scene.drag(seat, at)
            scene.let_go(seat, at)
            for _ in range(3):  # on its way back to the disc
                yield

    for seat in range(4):
        client.act(seat, Ready())
    random, timer = Random(0), QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    fingers = [finger(seat) for seat in range(4)]
    timer.timeout.connect(lambda: [next(each) for each in fingers])
    timer.start()
    return timer


def play(name, screen="1080p"):
    from PySide6.QtCore import QEvent, QObject, Qt
    from PySide6.QtWidgets import QApplication

    from boardgames_gui.stage import theme
    from boardgames_gui.table.clock import RealTime
    from boardgames_gui.table.linked_bot import LinkedBot
    from boardgames_gui.ui.window import Window
    from tests.support.tables import chairs_of, offer_of

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched, event):
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    (kinds, pace, offer), (size, limit) = GAMES[name], SCREENS[screen]
    app, watcher = QApplication([]), Watcher()
    theme.dress(app)
    window = Window(pace)
    window.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    window.resize(*size)
    window.gamepads.start()
    window.play(offer_of(players=len(kinds), **offer), chairs_of(kinds))
    page, costs, busy, began = window.page, [], 0, time.perf_counter()
    if "two windows" in name:
        page.board.panes.apart = True
        page.board.presenter.remake_scenes()
        page.board.panes.desktop.gather()  # the one screen here stands in for two monitors
        for each in (window, *page.board.panes.side_windows):
            each.resize(*size)
    window.show()
    if "eight discs" in name:
        _volleys = keep_flicking(window.joined.client)
    elif "no pause" in name:
        _fingers = keep_pulling(window.joined.client, page.board.scenes[0])
    elif "P" in kinds:  # bots play the people's seats from outside, so that their own views are drawn
        _bots = LinkedBot(window.joined.client, "normal", pace, RealTime(), Random(0))
        window.joined.table.attach(0, window.joined.client.link.received.emit)
    for view in page.board.panes.views:
        view.viewport().installEventFilter(watcher)
    worked, cpu = [], time.process_time()
    while page.end_card.isHidden() and time.perf_counter() < began + 30:
        before = time.perf_counter()
        app.processEvents()
        busy += time.perf_counter() - before
        if watcher.painted:
            costs.append(busy * 1000)
            worked.append((time.process_time() - cpu) * 1000)
            watcher.painted, busy, cpu = False, 0, time.process_time()
        time.sleep(0.002)
    assert window.size().toTuple() == size
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
    figures = f"{percentile(costs, 0.95):.1f} ms (median {percentile(costs, 0.5):.1f}, {len(costs)} frames)"
    report(f"{name}, {screen}: frame, 95th percentile", figures, limit)
    report("    in CPU time, on every thread", f"{percentile(worked, 0.95):.1f} ms", "")
    sound = "with" if "PySide6.QtMultimedia" in sys.modules else "without"
    is_limited = screen == "1080p" and "two windows" not in name
    report(
        f"    peak resident memory, {sound} sound loaded", f"{peak:.0f} MB", "150 MB" if is_limited else ""
    )
    window.close()


if __name__ == "__main__":
    play(*sys.argv[1:])
