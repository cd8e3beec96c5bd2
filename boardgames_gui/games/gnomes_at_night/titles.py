"""What boards are called. The library imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message


def board_title(board: str) -> Message:
    if board == "lesson":
        return Message("First lesson")
    if len(board) == 1:
        return Message("Board {letter}", letter=board)
    return Message("New maze, like {letter}", letter=board[-1])
