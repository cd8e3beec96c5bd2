"""`boardgames [FILE]` and `boardgames play`, and opening the window for the other commands."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

NO_DISPLAY = "boardgames: there is no display to open a window on; `list`, `simulate` and `check` need none."


def library(arguments: Namespace) -> int:
    if arguments.file is None:
        return run_window(lambda window: window.welcome())
    from boardgames_gui.commands.check import describe

    describe(arguments.file)  # a bad file fails here, with or without a display
    return run_window(lambda window: window.open_file(arguments.file))


def play(arguments: Namespace) -> int:
    from boardgames_gui.commands.setup import read_setup

    offer, chairs = read_setup(arguments)
    return run_window(lambda window: window.play(offer, chairs), arguments.pace)


def run_window(begin: Callable[["Window"], None], pace: str | None = None) -> int:
    wanted = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform not in ("win32", "darwin") and not wanted:
        print(NO_DISPLAY, file=sys.stderr)
        return 1
    try:
        from boardgames_gui.ui.app import run
    except ImportError as error:
        from boardgames_gui.system_libraries import advice

        print(f"boardgames: Qt cannot start. {advice() or error}", file=sys.stderr)
        return 1
    return run(begin, pace, NO_DISPLAY)
