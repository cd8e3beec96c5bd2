"""The command line's grammar."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import verbatim
from boardgames_gui.games import CATALOGUE
from boardgames_gui.version import __version__

PACES = ("slow", "normal", "fast", "instant")


class BadArguments(BadOption):
    def __init__(self, cause: str, usage: str) -> None:
        super().__init__(verbatim(cause))
        self.usage = usage


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadArguments(message, f"{self.format_usage()}{self.prog}: error: {message}")


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="boardgames",
        usage="boardgames [FILE]\n       boardgames COMMAND ...",
        description="Family board games. With no command, opens the library, or any file that it reads.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"boardgames {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="boardgames")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    command("list", "show the games and their options").add_argument("--json", action="store_true")

    _add_setup(command("play", "go straight to the board"))

    command("edit", "design a track").add_argument("track", nargs="?", type=Path, metavar="TRACK")

    host = _add_setup(command("host", "open a table on this network"))
    host.add_argument("--bind", metavar="ADDRESS", help="host on this address only")
    host.add_argument("--port", type=_number(0, 65535), metavar="N", help="0 picks a free port")
    host.add_argument("--code", help="four letters, A to Z")
    host.add_argument("--headless", action="store_true", help="take no seat, and need no display")

    join = command("join", "join a table by its address and code")
    join.add_argument("address", metavar="ADDRESS:PORT")
    join.add_argument("--code", required=True, help="the table's four letters")
    join.add_argument("--name")
    join.add_argument("--bot", action="store_true", help="let the computer play, with no display")
    join.add_argument("--pace", choices=PACES)

    simulate = _add_setup(command("simulate", "let bots play every seat, with no display"))
    simulate.add_argument("--games", type=_number(1, 10**9), default=1, metavar="N")
    simulate.add_argument("--json", action="store_true", help="print one line a game")

    command("check", "list every problem in files").add_argument(
        "files", nargs="+", type=Path, metavar="FILE"
    )

    kit = command("kit", "write a reference, a schema and an example for those who write a game's files")
    kit.add_argument("game", choices=[entry.id for entry in CATALOGUE], metavar="GAME")
    kit.add_argument("folder", type=Path, metavar="FOLDER")
    return parser


def _add_setup(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    games = [entry.id for entry in CATALOGUE]
    parser.add_argument("game", choices=games, metavar="GAME", help=", ".join(games))
    parser.add_argument("--players", type=int, metavar="N", help="all the seats")
    parser.add_argument("--bots", type=_number(0, 99), metavar="N", help="the last seats go to the computer")
    parser.add_argument("--seed", type=_number(-(2**62), 2**62), metavar="N")
    parser.add_argument("--pace", choices=PACES, help="how long bots take over each action")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="see `boardgames list`"
    )
    return parser


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"must be from {lowest} to {highest}, not {text}")
        return int(text)

    return number
