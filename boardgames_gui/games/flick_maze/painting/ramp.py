"""The ramp: a slope, a gap and a landing."""

from PySide6.QtGui import QColor, QPainter

from boardgames_gui.games.flick_maze.painting.strokes import both_sides, fill, line
from boardgames_gui.games.flick_maze.themes import Look
from boardgames_gui.games.flick_maze.track.shape import SIDE, Shape, Straight, box
from boardgames_gui.stage import theme

_PLANKS = 6


def paint_ramp(painter: QPainter, shape: Shape, look: Look) -> None:
    assert shape.gap
    lip, landing = shape.gap
    half = max(abs(wall.start.imag) for wall in shape.walls if isinstance(wall, Straight))
    fill(painter, box(lip, landing, half), look.gap_bank)
    fill(painter, box(lip + 5, landing - 6, half - 8), look.gap)
    for plank in range(_PLANKS):
        colour = QColor("#C98A4B").lighter(88 + 9 * plank)
        fill(painter, box(lip * plank / _PLANKS, lip * (plank + 1) / _PLANKS, SIDE), colour, "#8A5429", 1)
    arrow = (22 - 5j, 50 - 5j, 50 - 14j, 76)
    fill(painter, both_sides(corner + lip - 90 for corner in arrow), "white")
    line(painter, (lip - SIDE * 1j, lip + SIDE * 1j), theme.OUTLINE, 2)
