"""Where things go."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.mice_and_mystics.content.tiles import SIZE
from boardgames_gui.stage.layout import Layout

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

# It is the same in every room, and is release 1.0's, so it is also the chart by which points travel.
LAYOUT = Layout(
    QSizeF(WIDTH, HEIGHT),
    {
        "board": BOARD,
        "track": TRACK,
        "time": TIME,
        "goal": GOAL,
        "party": PARTY,
        "map": MAP,
        "buttons": BUTTONS,
        "cards": CARDS,
    },
)


def on_board(point: complex) -> QPointF:
    return BOARD.topLeft() + QPointF(point.real, point.imag)
