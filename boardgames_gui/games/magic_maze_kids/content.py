"""The boards and cards, read from their files."""

from functools import cache
from pathlib import Path

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.paths import resources
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules.board import Board, Decks
from boardgames_gui.games.magic_maze_kids.rules.board_checks import board_problems, mission_problems

BOARD = Format("magic-maze-board", 1, Message("a Magic Maze Kids board"))
CARDS = Format("magic-maze-cards", 1, Message("a set of Magic Maze Kids cards"))
SUFFIX = ".mazeboard"

TUTORIALS = tuple(f"tutorial-{number}" for number in range(1, 12))
BOARDS = (*TUTORIALS, "A", "B", "C", "D")
NEW_FORESTS = {f"new-{letter}": letter for letter in "ABCD"}  # and the board that each is like
TRAIL = (*TUTORIALS[:3], "A", *TUTORIALS[3:6], "B", *TUTORIALS[6:10], "C", TUTORIALS[10], "D")
# With each new forest just after its board. Those are there to linger at, and progress passes them by.
STOPS = tuple(stop for name in TRAIL for stop in (name, f"new-{name}") if stop in (*BOARDS, *NEW_FORESTS))


def read_board(path: Path) -> Board:
    """Raises BadFile, with every problem."""
    board = BOARD.read(path, Board)
    if problems := board_problems(board):
        raise BadFile(path, problems)
    return board


def read_decks(path: Path) -> Decks:
    """Raises BadFile, with every problem."""
    decks = CARDS.read(path, Decks)
    problems = [
        located(f"{name}[{index}]", problem)
        for name, deck in (("first", decks.first), ("full", decks.full))
        for index, card in enumerate(deck)
        for problem in (mission_problems(card) if card else [Message("a card needs a mission")])
    ]
    if problems:
        raise BadFile(path, problems)
    return decks


@cache
def shipped_board(name: str) -> Board:
    """For a new forest, the board that it is like."""
    return read_board(resources() / "magic_maze_kids" / "boards" / f"{NEW_FORESTS.get(name, name)}{SUFFIX}")


@cache
def shipped_decks() -> Decks:
    return read_decks(resources() / "magic_maze_kids" / "cards.json")
