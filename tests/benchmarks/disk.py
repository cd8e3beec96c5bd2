"""A window hosts Gnomes at Night on a disk whose every sync is slow, and a guest acts 8 times a second."""

import gc
import json
import os
import sys
import time
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, Qt, QTimer

from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.rules.moves import Walk
from boardgames_gui.net.addresses import Address
from boardgames_gui.table.messages import Answer
from tests.benchmarks.report import percentile, report
from tests.support import program
from tests.support.network import CODE, Network
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait, wait_until

SECONDS, ACTIONS_A_SECOND = 20, 8


def host(sync_s):
    from PySide6.QtWidgets import QApplication

    from boardgames_gui.net.host import Host
    from boardgames_gui.stage import theme
    from boardgames_gui.ui.window import Window

    os.fsync = lambda file, sync=os.fsync: time.sleep(sync_s) or sync(file)
    theme.dress(app := QApplication([]))
    window, beats = Window("normal"), []
    window.host(offer_of("gnomes-at-night"), chairs_of("PO"), lambda table: Host(table, port=0, code=CODE))
    window.resize(1280, 860)
    window.show()
    gc.freeze()  # as the app does
    table = window.joined.table
    print(json.dumps(window.joined.host.addresses[0]), flush=True)
    wait_until(lambda: not table.why_not_start)
    table.start()
    wait(1000)  # for the board's first picture, and its sounds
    window.joined.client.act(0, Ready())
    beat = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    beat.timeout.connect(lambda: beats.append(time.perf_counter()))
    beat.start()
    QTimer.singleShot(SECONDS * 1000, lambda: app.exit())
    app.exec()
    print(max(later - earlier for earlier, later in pairwise(beats)), flush=True)
    window.close()


def play(sync_s):
    network, sent, waits, drops = Network(), {}, [], []
    with program.start("-m", __name__, sync_s, command=[sys.executable], env=dict(os.environ)) as process:
        guest = network.guest(Address(*json.loads(process.stdout.readline())))
        guest.link.dropped.connect(lambda: drops.append(1))
        wait_until(lambda: guest.views)
        guest.act(1, Ready())
        wait_until(lambda: guest.views[1].phase == "play")

        def note(news):
            if isinstance(news, Answer) and news.id in sent:
                waits.append((time.perf_counter() - sent.pop(news.id), news.refused))

        guest.link.received.connect(note)
        for _ in range((SECONDS - 8) * ACTIONS_A_SECOND):
            view = guest.views[1]
            sent[guest._last_id + 1] = time.perf_counter()
            guest.act(1, Walk((next(iter(view.face.exits[view.at])),), view.pulls, guest.game_ms()))
            wait(1000 // ACTIONS_A_SECOND)
        wait_until(lambda: not sent)
        network.close()
        held = float(process.communicate()[0])
    times, name = [seconds * 1000 for seconds, _ in waits], f"With each sync taking {sync_s * 1000:.0f} ms"
    answers = f"{max(times):.0f} ms (median {percentile(times, 0.5):.0f})"
    report(f"{name}: slowest of {len(times)} answers", answers, "1 s" if sync_s == 0.3 else "")
    report(f"{name}: the host's window held, at most", f"{held * 1000:.0f} ms", "50 ms")
    report(
        f"{name}: guests dropped, and moves refused", f"{len(drops)}, {sum(bool(why) for _, why in waits)}"
    )


def measure():
    _app = QCoreApplication([])
    for sync_s in (0.3, 1.6):
        play(sync_s)


if __name__ == "__main__":
    host(float(sys.argv[1]))
