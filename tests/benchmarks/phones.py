"""Real Chromium pages on loopback, as phones at a window of 1920×1080. They share the machine with it."""

import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from tests.benchmarks.report import percentile, report

GAMES = {
    "Magikus": {"game": "magikus", "fifth_element": True, "secret_spell": True},
    "Magic Maze Kids": {"game": "magic-maze-kids", "board": "D"},
    "Gnomes at Night": {"game": "gnomes-at-night", "board": "B"},
    "Flick Maze": {"game": "flick-maze", "mode": "one-goal", "track": "whirlpool", "rounds": 5},
    "Mice and Mystics": {"game": "mice-and-mystics", "chapter": 2},
}
SECONDS = 60
TAP_EVERY_S = 0.6  # on each phone: quick, for a child
LONGEST_WAIT_MS = 500  # a tap that has changed nothing by then was not meant to

# The page's own clock, from the touch that chooses to the first drawing of a frame that came after it.
_TIMING = """
window.waits = []; window.received = 0;
let touchedAt = null, isAnswered = false;
addEventListener("pointerdown", (event) => { touchedAt = event.timeStamp; isAnswered = false; }, true);
addEventListener("drawn", () => {
    window.firstAt ??= performance.now();
    if (touchedAt !== null && isAnswered) { waits.push(performance.now() - touchedAt); touchedAt = null; }
}, true);
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(hear) {
    set.call(this, hear && ((event) => {
        received += event.data.length ?? event.data.byteLength;
        isAnswered ||= typeof event.data === "string" && event.data.startsWith('{"type":"frame"');
        hear(event);
    }));
}});
"""
_BYTES = (
    "received + performance.getEntriesByType('resource').reduce((sum, each) => sum + each.transferSize, 0)"
)


def measure():
    for name in GAMES:  # each in a fresh process, so that its memory is its own
        alone = subprocess.run([sys.executable, "-m", __name__, name, "alone"], check=True, stdout=-1)
        subprocess.run([sys.executable, "-m", __name__, name, alone.stdout.split()[-1]], check=True)


def peak_mb():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def has_been_seen(phone):
    """Nobody taps a picture that is still on its way, or that has only just come."""
    from boardgames_gui.core import presses

    return phone.is_at_rest and presses.now_ms() > phone.board.scene.occasion_began_ms + TAP_EVERY_S * 1000


def fingers(handset, seat, client):
    """Yields each touch that it takes to do as a bot wishes, or None while there is nothing to do."""
    from tests.support.phone_fingers import touches_for

    bot, unheard = client.game.bot(seat, "normal", Random(seat)), list(client.history[seat])
    client.progressed.connect(lambda progress: unheard.extend(progress.events.get(seat, ())))
    while True:
        scene, wish = handset.phone.board.scene, None
        if scene.caught_up and client.views[seat].header.may_act and not client.is_waiting(seat):
            events, unheard[:] = list(unheard), []
            wish = bot.think(client.views[seat], events, client.game_ms()).action
        try:
            yield from [None] if wish is None else touches_for(client.game, scene, seat, wish)
        except (AssertionError, AttributeError):  # the game has moved on since it wished
            yield None


def play(name, alone_mb):
    """With "alone", guests with no screen take the phones' seats, and only the memory is printed."""
    from PySide6.QtCore import QEvent, QObject, Qt
    from PySide6.QtWidgets import QApplication

    from boardgames_gui.net.host import Host
    from boardgames_gui.stage import theme
    from boardgames_gui.table.clock import RealTime
    from boardgames_gui.table.linked_bot import LinkedBot
    from boardgames_gui.ui.window import Window
    from tests.support.browser import Browser
    from tests.support.tables import NAMES, chairs_of, guest_at, offer_of

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched, event):
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    app, watcher = QApplication([]), Watcher()
    theme.dress(app)
    window, browser = Window("normal"), Browser()
    window.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    window.resize(1920, 1080)
    window.host(offer_of(players=4, seed=3, **GAMES[name]), chairs_of("OOOO"), lambda t: Host(t, port=0))
    window.show()
    host, table, handsets = window.joined.host, window.joined.table, []
    for seat in range(4):
        if alone_mb == "alone":
            guest = guest_at(table, NAMES[seat])
            guest.bot = LinkedBot(guest, "normal", "normal", RealTime(), Random(seat))
        else:
            handsets.append(browser.phone(ratio=2))
            browser.do(handsets[-1].page.add_init_script, _TIMING)
            handsets[-1].join(host, NAMES[seat])
    table.start()
    for handset in handsets:
        handset.wait_for_the_board()
    for view in window.page.board.panes.views:
        view.viewport().installEventFilter(watcher)
    for handset in handsets:
        handset.run("waits = []")
    bytes_before = [handset.run(_BYTES) for handset in handsets]
    hands = [fingers(handset, seat, handset.phone.client) for seat, handset in enumerate(handsets)]
    began = time.perf_counter()
    due = [began + seat * TAP_EVERY_S / 4 for seat in range(4)]
    costs, work, touching = [], [], None
    while not table.match.outcome and (now := time.perf_counter()) < began + SECONDS:
        cpu = time.thread_time()
        app.processEvents()
        work.append((time.perf_counter(), time.thread_time() - cpu))
        if watcher.painted:  # it is charged with all work since the last, unless that ended a frame ago
            costs.append(1000 * sum(seconds for ended, seconds in work if ended > now - 1 / 60))
            watcher.painted, work = False, []
        for seat, handset in enumerate(handsets):
            if now > due[seat] and not (touching and not touching.done()):
                step = next(hands[seat]) if has_been_seen(handset.phone) else None
                due[seat] = now + (0.02 if step is None else TAP_EVERY_S)
                touching = touching if step is None else handset.begin_touch(step)
        time.sleep(0.001)
    seconds = time.perf_counter() - began
    if handsets:
        describe(name, handsets, costs, seconds, bytes_before, table.match.actions)
        report("    the host grows by", f"{peak_mb() - float(alone_mb):.0f} MB", "40 MB")
        report(
            "    from the address to the first picture",
            f"{first_picture_ms(browser, handsets[0]):.0f} ms",
            "1500 ms",
        )
    else:
        print(peak_mb())
    browser.close()
    window.close()


def describe(name, handsets, costs, seconds, bytes_before, actions):
    waits = [wait for handset in handsets for wait in handset.run("waits") if wait < LONGEST_WAIT_MS]
    figures = f"{percentile(waits, 0.5):.0f} and {percentile(waits, 0.95):.0f} ms ({len(waits)} taps)"
    report(f"{name}, {actions} actions: a tap drawn, median and 95th", figures, "60 and 120 ms")
    most = max(handset.run(_BYTES) - before for handset, before in zip(handsets, bytes_before, strict=True))
    report("    the busiest phone", f"{most / seconds / 1000:.0f} KB/s", "100 KB/s")
    report(
        "    the host's frame, 95th percentile", f"{percentile(costs, 0.95):.1f} ms ({len(costs)})", "10 ms"
    )


def first_picture_ms(browser, old):
    """A browser that has nothing cached opens the address in mid-game, with a seat's ticket."""
    new, url, memory = browser.phone(ratio=2), old.run("location.href"), old.run("localStorage.boardgames")
    old.lock()
    browser.do(new.page.add_init_script, f"localStorage.boardgames = {memory!r};{_TIMING}")
    new.open(url)
    browser.do(new.page.wait_for_function, "() => window.firstAt")
    return new.run("firstAt")


if __name__ == "__main__":
    play(*sys.argv[1:])
