"""Where things go, and what their pictures are called."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.mice_and_mystics.content.tiles import SIZE
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.stage import art

WIDTH, HEIGHT = 1400, 1060
TRACK = QRectF(10, 6, SIZE.real + 16, 88)
BOARD = QRectF(18, 116, SIZE.real, SIZE.imag)
TIME = QRectF(950, 6, 444, 116)
GOAL = QRectF(950, 128, 444, 100)
PARTY = QRectF(950, 234, 444, 470)
MAP = QRectF(950, 710, 444, 130)
BUTTONS = QRectF(6, 850, 640, 204)
CARDS = QRectF(654, 850, 740, 204)
SHEET_Z = 70


@lru_cache(maxsize=512)
def picture(name: str) -> str:
    """A chapter of one's own, or a newer host, may name a picture that is not here."""
    return f"mice_and_mystics/{name if art.file_of(f'mice_and_mystics/{name}').exists() else 'storybook'}"


def portrait(board: Board, kind: str) -> str:
    minion = board.book.minions.get(kind)
    return picture(f"{(minion and minion.picture) or kind}-portrait")


def on_board(point: complex) -> QPointF:
    return BOARD.topLeft() + QPointF(point.real, point.imag)
