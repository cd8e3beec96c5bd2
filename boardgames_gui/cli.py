"""Arguments in, one command out. Qt is imported only by the commands that need it."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

COMMANDS = {
    "list": "catalogue:list_games",
    "play": "window:play",
    "edit": "window:edit",
    "host": "hosting:host",
    "join": "joining:join",
    "simulate": "simulate:simulate_games",
    "check": "check:check",
    "kit": "kit:write_kit",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit 0 is fine, 1 a bad file or a failed connection, 2 bad arguments."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as under pythonw, and in the packaged app on Windows
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        if reconfigure := getattr(getattr(sys, name), "reconfigure", None):
            reconfigure(errors="backslashreplace")  # a name may be in a script that the terminal lacks
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `boardgames simulate … | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from boardgames_gui.commands.failure import report_failure

        return report_failure(error, arguments)
    return status


def _run(arguments: Sequence[str]) -> int:
    if not arguments or (len(arguments) == 1 and _looks_like_a_file(arguments[0])):
        from boardgames_gui.commands.window import library

        return library(Path(arguments[0]) if arguments else None)
    from boardgames_gui.commands.arguments import make_parser

    parsed = make_parser().parse_args(arguments)
    module, function = COMMANDS[parsed.command].split(":")
    status: int = getattr(import_module(f"boardgames_gui.commands.{module}"), function)(parsed)
    return status


def _looks_like_a_file(word: str) -> bool:
    if word in COMMANDS or word.startswith("-"):
        return False
    return os.path.lexists(word) or any(mark in word for mark in "./\\")
