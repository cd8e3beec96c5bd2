"""Each tile that has been seen, with its castle face above its tunnels."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.sentences import Translator, authored
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.room import FRAMES
from boardgames_gui.stage import theme


def paint_map(painter: QPainter, place: QRectF, tr: Translator, board: Board) -> None:
    across, down = [pin.column for pin in board.pins] or [0], [pin.row for pin in board.pins] or [0]
    left, top = min(across), min(down)
    columns, rows = max(across) - left + 1, max(down) - top + 1
    width, height = min(260, (place.width() - 20) / columns), (place.height() - 20) / rows / 2
    for pin in board.pins:
        x = place.center().x() + width * (pin.column - left - columns / 2)
        y = place.top() + 10 + height * (2 * (pin.row - top) + (pin.level == "tunnels"))
        room, is_here = QRectF(x + 3, y + 1, width - 6, height - 2), pin.room == board.face.id
        colour = QColor(FRAMES[pin.level]).lighter(130 if is_here else 100)
        ink.plate(painter, room, colour, 8, "#FFFFFF" if is_here else theme.OUTLINE, 4 if is_here else 2)
        ink.words(painter, room, tr(authored(pin.name)), min(26, height - 8), theme.OUTLINE)
