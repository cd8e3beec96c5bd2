"""The processor time that a still screen takes."""

import os
import time
from pathlib import Path

from tests.benchmarks.report import report
from tests.support import program

SECONDS = 10
SCREENS = {
    "library, looking for tables": [],
    "Magikus, waiting for a move": ["play", "magikus"],
    "Gnomes at Night, before a round": ["play", "gnomes-at-night"],
    "Magic Maze Kids, board C": ["play", "magic-maze-kids", "--set", "board=C"],
    "Flick Maze, waiting for a flick": ["play", "flick-maze"],
    "Mice and Mystics": ["play", "mice-and-mystics"],
    "The track editor": ["edit"],
}


def busy_ns(pid):
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))


def measure():
    for name, arguments in SCREENS.items():
        with program.start(*arguments, env=dict(os.environ)) as process:
            time.sleep(7)  # by when the hand has come, for a player who waits
            before = busy_ns(process.pid)
            time.sleep(SECONDS)
            share = (busy_ns(process.pid) - before) / 1e9 / SECONDS
            process.kill()
        report(f"Still screen: {name}", f"{share:.2%} of a core", "1%")
