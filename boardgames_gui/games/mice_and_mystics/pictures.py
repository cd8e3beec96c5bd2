"""What the pictures are called."""

from boardgames_gui.games.mice_and_mystics.content.files import shipped_pictures
from boardgames_gui.games.mice_and_mystics.rules.board import Board


def picture(name: str) -> str:
    """A chapter of one's own, or a newer host, may name a picture that is not here."""
    return f"mice_and_mystics/{name if name in shipped_pictures() else 'storybook'}"


def portrait(board: Board, kind: str) -> str:
    minion = board.book.minions.get(kind)
    return picture(f"{(minion and minion.picture) or kind}-portrait")
