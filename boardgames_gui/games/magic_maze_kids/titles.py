"""What boards are called. The library imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message


def board_title(board: str) -> Message:
    if board.startswith("tutorial-"):
        return Message("Tutorial {number}", number=board.removeprefix("tutorial-"))
    if board.startswith("new-"):
        return Message("New forest {letter}", letter=board.removeprefix("new-"))
    return Message("Board {letter}", letter=board)
