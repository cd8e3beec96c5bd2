"""The boards, read from their files."""

from functools import cache
from pathlib import Path

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import Format
from boardgames_gui.core.paths import resources
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules.maze import Board, board_problems

BOARD = Format("gnomes-board", 1, Message("a Gnomes at Night board"))


def read_board(path: Path) -> Board:
    """Raises BadFile, with every problem."""
    board = BOARD.read(path, Board)
    if problems := board_problems(board):
        raise BadFile(path, problems)
    return board


@cache
def shipped_boards() -> tuple[Board, ...]:
    return tuple(read_board(resources() / "gnomes_at_night" / "boards" / f"{name}.json") for name in "ABCD")
