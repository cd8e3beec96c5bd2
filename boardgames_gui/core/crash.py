"""What is done about an error that nobody expected."""

import platform
import time
import traceback
from pathlib import Path

from boardgames_gui.core.paths import home, unused
from boardgames_gui.core.sentences import Message
from boardgames_gui.version import __version__

KEPT_LOGS = 50


def report(error: BaseException) -> Message:
    """Write the details to a log, and return what to tell the user."""
    if path := write_log("".join(traceback.format_exception(error))):
        return Message("Something went wrong in the program. The details are in {path}", path=str(path))
    return Message(
        "Something went wrong in the program ({error}). No log could be written in {folder}.",
        error=repr(error),
        folder=str(home()),
    )


def write_log(details: str) -> Path | None:
    folder = home() / "logs"
    heading = f"Boardgames {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = unused(folder / f"error-{time.strftime('%Y%m%d-%H%M%S')}.log")
        path.write_text(heading + details, "utf-8", "backslashreplace")
        for old in sorted(folder.glob("error-*.log"))[:-KEPT_LOGS]:
            old.unlink()
    except OSError:
        return None
    return path
