"""`boardgames [FILE]`, `play` and `edit`, and opening the window for the other commands."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames_gui.core.errors import NoQt
from boardgames_gui.core.sentences import Message

if TYPE_CHECKING:
    from argparse import Namespace

    from boardgames_gui.ui.window import Window

NO_DISPLAY = Message("there is no display to open a window on; `list`, `simulate` and `check` need none.")


def library(file: Path | None) -> int:
    if file is None:
        return run_window(lambda window: window.welcome())
    from boardgames_gui.commands.check import describe

    describe(file, to_open=True)  # a bad file fails here, with or without a display
    return run_window(lambda window: window.open_file(file))


def play(arguments: "Namespace") -> int:
    from boardgames_gui.commands.setup import read_setup

    offer, chairs = read_setup(arguments)

    def begin(window: "Window") -> None:
        window.play(offer, chairs)
        window.mention(offer.game.warnings(offer.options or {}))

    return run_window(begin, arguments.pace)


def edit(arguments: "Namespace") -> int:
    from boardgames_gui.games import CATALOGUE, find_game

    game = find_game(next(entry.id for entry in CATALOGUE if entry.editor))
    if arguments.track is None:
        return run_window(lambda window: window.edit(game.id))
    game.files[0].read(arguments.track)
    return run_window(lambda window: window.open_file(arguments.track))


def run_window(begin: Callable[["Window"], None], pace: str | None = None) -> int:
    wanted = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform not in ("win32", "darwin") and not wanted:
        raise NoQt(NO_DISPLAY)
    gc.disable()  # starting makes many objects and no garbage; the app switches it on again
    try:
        from boardgames_gui.ui.app import run
    except ImportError as error:
        from boardgames_gui.system_libraries import advice

        raise NoQt(Message("Qt cannot start. {cause}", cause=advice() or str(error))) from None
    return run(begin, pace, _say_that_qt_has_failed)


def _say_that_qt_has_failed() -> None:
    from boardgames_gui.commands.failure import report_failure
    from boardgames_gui.system_libraries import advice

    lacking = advice()
    report_failure(
        NoQt(Message("Qt cannot open a window. {cause}", cause=lacking) if lacking else NO_DISPLAY),
        sys.argv[1:],
    )
