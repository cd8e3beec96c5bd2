"""Where things stood in the fixed layout of release 1.0, by which points travel. It must never change."""

from PySide6.QtCore import QRectF

from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.stage.layout import Regions


def chart(position: Position) -> Regions:
    players = len(position.hands)
    width = min(720, 1372 / players)
    left = 690 - width * players / 2
    return {
        "board": Grid(position.forest, QRectF(268, 6, 1106, 846), largest=200).ground,
        "card": QRectF(8, 8, 252, 345),
        "sand": QRectF(8, 362, 252, 180),
        "talk": QRectF(8, 556 if position.board.timed else 382, 252, 96),
        "pot": QRectF(8, 676, 258, 176),
        **{f"seat {seat}": QRectF(left + width * seat + 4, 858, width - 8, 148) for seat in range(players)},
    }
