"""Runs the real command in a process of its own. `python -m tests.support.program` adds the test game."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
COMMAND = [sys.executable, "-m", "boardgames_gui"]
WITH_FIREFLIES = [sys.executable, "-m", "tests.support.program"]


def without_a_display():
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}


def run(*arguments, env=None, timeout=60):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=env or without_a_display(), capture_output=True, text=True, timeout=timeout
    )


def start(*arguments, command=COMMAND, env=None):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*command, *map(str, arguments)],
        cwd=ROOT,
        env=env or without_a_display(),
        stdout=pipe,
        stderr=pipe,
        text=True,
    )


if __name__ == "__main__":
    from boardgames_gui.cli import main
    from boardgames_gui.games import CATALOGUE
    from tests import fireflies

    CATALOGUE.append(fireflies.ENTRY)
    sys.exit(main())
