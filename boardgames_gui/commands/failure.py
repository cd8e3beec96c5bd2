"""Says why a command failed: on standard error, and on the screen if nobody would read it there."""

import os
import shutil
import stat
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from boardgames_gui.commands.arguments import BadArguments
from boardgames_gui.core.crash import report, write_log
from boardgames_gui.core.errors import BadFile, BadOption, CannotSave, CannotStart, NoQt
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import cannot_open

_WITHOUT_A_WINDOW = {"list", "simulate", "check", "kit", "--headless", "--bot"}
_MACOS_ALERT = 'on run {why}\ndisplay alert "Boardgames" message why\nend run'


def report_failure(error: Exception, arguments: Sequence[str]) -> int:
    """Returns the exit status, once any message on the screen has been dismissed."""
    words = (
        error.message if isinstance(error, BadFile | BadOption | CannotSave | CannotStart) else report(error)
    )
    match error:
        case BadFile():
            print(error, file=sys.stderr)
            words = cannot_open(Path(error.path).name, error.problems)
        case BadArguments():
            print(error.usage, file=sys.stderr)
        case BadOption() | CannotSave() | CannotStart():
            print(f"boardgames: {words}", file=sys.stderr)
        case _:
            print(words, file=sys.stderr)
    sys.stderr.flush()
    if _WITHOUT_A_WINDOW.isdisjoint(arguments) and not _is_being_read(arguments):
        write_log(str(words))
        has_display = (
            sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
        )
        if has_display and (isinstance(error, NoQt) or not _show_with_qt(words)):
            _show_without_qt(str(words))
    return 2 if isinstance(error, BadOption) else 1


def _is_being_read(arguments: Sequence[str]) -> bool:
    """A script must never be kept waiting at a box. But a desktop starts the app with any kind of stream."""
    if sys.__stderr__ is None:  # as under pythonw
        return False
    if sys.__stderr__.isatty() or os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return True
    if getattr(sys, "frozen", False):
        return False
    could_be_a_double_click = not arguments or (len(arguments) == 1 and os.path.isfile(arguments[0]))
    return not could_be_a_double_click or stat.S_ISFIFO(os.fstat(sys.__stderr__.fileno()).st_mode)


def _show_with_qt(words: Message) -> bool:
    try:
        from boardgames_gui.ui.app import apologise

        apologise(words, lambda: _show_without_qt(str(words)))
    except Exception:  # whatever stopped the app may stop this too
        return False
    return True


def _show_without_qt(words: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, words, "Boardgames", 0x10)
        return
    for command in (
        ["osascript", "-e", _MACOS_ALERT, words],
        ["zenity", "--error", "--no-markup", f"--text={words}"],
        ["xmessage", "-center", f"Boardgames: {words}"],
    ):
        if shutil.which(command[0]):
            subprocess.run(command, stdin=subprocess.DEVNULL)
            return
