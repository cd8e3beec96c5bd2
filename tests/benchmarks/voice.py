"""What the narrator costs the window's thread, with a real speech process."""

import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QProcess

from boardgames_gui.core.speech import Cue
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.voice import Presence
from boardgames_gui.storage.settings import Settings
from boardgames_gui.storage.worker import finish_everything
from tests.benchmarks.report import percentile, report
from tests.support.window import wait_until

LINES = 1000


def measure():
    app, chance = QCoreApplication([]), Random(1)
    (settings := Settings(print)).change(voice=True)
    narrator = Narrator(settings)
    began = time.perf_counter()
    narrator.wake()
    report("Voice: starting its process", f"{(time.perf_counter() - began) * 1000:.1f} ms", "8 ms")
    wait_until(lambda: narrator.voice.presence is not Presence.SOUGHT, 30)
    assert narrator.has_voice
    report("Voice: until it can speak, in the background", f"{time.perf_counter() - began:.2f} s")
    costs = []
    for number in range(LINES):
        began = time.perf_counter()
        narrator.say(f"Ada, put the owl on perch number {number}.", chance.choice(list(Cue)))
        app.processEvents()  # in which it is weighed, and written to the process
        costs.append((time.perf_counter() - began) * 1000)
        time.sleep(0.005)
    report(
        "Voice: a line, median and 99%",
        f"{percentile(costs, 0.5):.2f}, {percentile(costs, 0.99):.2f} ms",
        "1 ms",
    )
    status = Path(f"/proc/{narrator.findChild(QProcess).processId()}/smaps_rollup").read_text()
    report("Voice: its process's share of memory", f"{int(status.split('Pss:')[1].split()[0]) // 1024} MB")
    narrator.close()
    finish_everything()
