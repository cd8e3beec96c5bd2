"""What the library calls a chapter. It imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message


def board_title(chapter: str) -> Message:
    return Message("Chapter {number}", number=chapter)
