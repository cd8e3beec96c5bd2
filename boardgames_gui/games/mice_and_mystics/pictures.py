"""What the pictures are called."""

from boardgames_gui.games.mice_and_mystics.content.files import shipped_pictures
from boardgames_gui.games.mice_and_mystics.rules.board import Board


def picture(name: str) -> str:
    """One of the game's. A chapter of one's own, or a newer host, may name a picture that is not here."""
    return f"mice_and_mystics/{name if name in shipped_pictures() else 'storybook'}"


def picture_in(board: Board, name: str) -> str:
    """For any that a chapter can name. Its own come first, so that no later picture of ours displaces one."""
    return board.book.pictures.get(name) or picture(name)


def portrait(board: Board, kind: str) -> str:
    """A figure that has no portrait is shown whole."""
    minion, own = board.book.minions.get(kind), board.book.pictures
    whole = (minion and minion.picture) or kind
    face = f"{whole}-portrait"
    has_one = face in own or (face in shipped_pictures() and whole not in own)
    return picture_in(board, face if has_one else whole)
