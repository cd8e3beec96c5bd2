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
PAUSE_S = 0.4, 0.9  # before each tap: quick, for a child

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
_LOCK = """
Object.defineProperty(document, "hidden", {{value: {}, configurable: true}});
document.dispatchEvent(new Event("visibilitychange"));
window.firstAt = undefined; performance.now()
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


def has_been_seen(phone, pause_s):
    """Nobody taps a picture that is still on its way, or that has only just come."""
    from boardgames_gui.core import presses

    return phone.is_at_rest and presses.now_ms() > phone.board.scene.occasion_began_ms + pause_s * 1000


def on_the_page(handset, at):
    box, seen = handset.box, handset.phone.board.scene.seen
    at = (at - seen.topLeft()) * box["width"] / seen.width()
    return box["x"] + at.x(), box["y"] + at.y()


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

    from boardgames_gui.net.addresses import page_at
    from boardgames_gui.net.host import Host
    from boardgames_gui.stage import theme
    from boardgames_gui.table.clock import RealTime
    from boardgames_gui.table.linked_bot import LinkedBot
    from boardgames_gui.ui.window import Window
    from tests.benchmarks.bare_browser import BareBrowser, BarePhone
    from tests.support.tables import NAMES, chairs_of, guest_at, offer_of
    from tests.support.window import wait_until

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched, event):
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    app, watcher = QApplication([]), Watcher()
    theme.dress(app)
    window, browser = Window("normal"), BareBrowser()
    window.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    window.resize(1920, 1080)
    window.host(offer_of(players=4, seed=3, **GAMES[name]), chairs_of("OOOO"), lambda t: Host(t, port=0))
    window.show()
    host, table, handsets = window.joined.host, window.joined.table, []
    url = page_at(host.addresses[0], host.code)
    for seat in range(4):
        if alone_mb == "alone":
            guest = guest_at(table, NAMES[seat])
            guest.bot = LinkedBot(guest, "normal", "normal", RealTime(), Random(seat))
        else:
            handsets.append(handset := BarePhone(browser, url, _TIMING))
            wait_until(
                lambda handset=handset: handset.run("document.querySelector('#faces button') !== null")
            )
            handset.run(f"document.getElementById('name').value = {NAMES[seat]!r}; join.click()")
            handset.phone = wait_until(lambda seat=seat: host.phones.of(seat + 1))
    table.start()
    for handset in handsets:
        wait_until(lambda handset=handset: handset.run("window.firstAt"))
        handset.box = handset.run("board.getBoundingClientRect().toJSON()")
    for view in window.page.board.panes.views:
        view.viewport().installEventFilter(watcher)
    bytes_before = [handset.run(_BYTES) for handset in handsets]
    hands = [fingers(handset, seat, handset.phone.client) for seat, handset in enumerate(handsets)]
    began = time.perf_counter()
    random = Random(0)
    pauses = [random.uniform(*PAUSE_S) for _ in range(4)]
    due = [began + pause for pause in pauses]
    costs, work = [], []
    while not table.match.outcome and (now := time.perf_counter()) < began + SECONDS:
        cpu = time.thread_time()
        app.processEvents()
        work.append((time.perf_counter(), time.thread_time() - cpu))
        if watcher.painted:  # it is charged with all work since the last, unless that ended a frame ago
            costs.append(1000 * sum(seconds for ended, seconds in work if ended > now - 1 / 60))
            watcher.painted, work = False, []
        for seat, handset in enumerate(handsets):
            if now > due[seat]:
                step = next(hands[seat]) if has_been_seen(handset.phone, pauses[seat]) else None
                due[seat] = now + 0.02
                if step is not None:
                    pauses[seat] = random.uniform(*PAUSE_S)
                    due[seat] = now + pauses[seat]
                    points = step[:2] if isinstance(step, tuple) else [step]
                    handset.touch(*(on_the_page(handset, point) for point in points))
        time.sleep(0.001)
    seconds = time.perf_counter() - began
    if handsets:
        describe(name, handsets, costs, seconds, bytes_before, table.match.actions)
        report("    the host grows by", f"{peak_mb() - float(alone_mb):.0f} MB", "40 MB")
        come_and_go(browser, handsets[0])
    else:
        print(peak_mb())
    browser.close()
    window.close()


def describe(name, handsets, costs, seconds, bytes_before, actions):
    waits = [wait for handset in handsets for wait in handset.run("waits")]
    figures = f"{percentile(waits, 0.5):.0f} and {percentile(waits, 0.95):.0f} ms"
    figures += f" ({sum(wait > 120 for wait in waits)} of {len(waits)} over 120)"
    report(f"{name}, {actions} actions: a tap drawn, median and 95th", figures, "60 and 120 ms")
    most = max(handset.run(_BYTES) - before for handset, before in zip(handsets, bytes_before, strict=True))
    report("    the busiest phone", f"{most / seconds / 1000:.0f} KB/s", "100 KB/s")
    report(
        "    the host's frame, 95th percentile", f"{percentile(costs, 0.95):.1f} ms ({len(costs)})", "10 ms"
    )


def come_and_go(browser, old):
    """A browser with nothing cached opens the address in mid-game, with a seat's ticket. Then it locks."""
    from tests.benchmarks.bare_browser import BarePhone
    from tests.support.window import wait, wait_until

    url, memory = old.run("location.href"), old.run("localStorage.boardgames")
    new = BarePhone(browser, url, f"localStorage.boardgames = {memory!r};{_TIMING}")
    first_ms = wait_until(lambda: new.run("window.firstAt"))
    report("    from the address to the first picture", f"{first_ms:.0f} ms", "1500 ms")
    new.run(_LOCK.format("true"))
    wait(500)
    woke_ms = new.run(_LOCK.format("false"))
    back_ms = wait_until(lambda: new.run("window.firstAt")) - woke_ms
    report("    from waking to a picture", f"{back_ms:.0f} ms", "2000 ms")


if __name__ == "__main__":
    play(*sys.argv[1:])
