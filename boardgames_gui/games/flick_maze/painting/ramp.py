"""The ramp: a slope, a gap and a landing."""

from PySide6.QtGui import QColor, QPainter

from boardgames_gui.games.flick_maze.painting.strokes import both_sides, fill, line, stamp
from boardgames_gui.games.flick_maze.themes import Look
from boardgames_gui.games.flick_maze.track.shape import LANE, SIDE, WALL, Shape, Straight, box
from boardgames_gui.stage import theme

_PLANK, _PLANK_EDGE, _SHADE = "#C98A4B", "#8A5429", "#4E2F1F"
_PLANKS = 6


def paint_ramp(painter: QPainter, shape: Shape, look: Look) -> None:
    assert shape.gap
    lip, landing = shape.gap
    half = max(abs(wall.start.imag) for wall in shape.walls if isinstance(wall, Straight)) - WALL / 2
    stamp(painter, look.gap, (lip + landing) / 2, landing - lip, 2 * half)
    _paint_slope(painter, lip)
    fill(painter, box(landing, landing + 7, half), _PLANK, _SHADE, 1)
    for bar in range(-2, 3):  # as on a runway
        fill(painter, box(landing + 14, landing + 52 - 9 * abs(bar), 3.6, bar * half / 3.1), look.grain)


def _paint_slope(painter: QPainter, lip: float) -> None:
    """It grows wider and lighter as it comes up towards the eye."""

    def edge(plank: int) -> complex:
        share = (plank / _PLANKS) ** 1.25
        return complex(lip * share, -LANE / 2 * (0.66 + 0.34 * share))

    fill(painter, box(0, lip, SIDE), _PLANK_EDGE)
    fill(painter, both_sides((lip * 0.1 - SIDE * 1j, lip - SIDE * 1j)), theme.tint(_SHADE, 130))
    for plank in range(_PLANKS):
        colour = QColor(_PLANK).lighter(86 + 11 * plank)
        fill(painter, both_sides((edge(plank), edge(plank + 1))), colour, _PLANK_EDGE, 1)
    for share, size in ((0.26, 7), (0.5, 10.5), (0.79, 15)):
        x = lip * share
        chevron = (complex(x - size / 2, -size), x + size / 2, complex(x - size / 2, size))
        line(painter, chevron, _SHADE, size * 0.36 + 2.2)
        line(painter, chevron, "white", size * 0.36)
    line(painter, (lip - SIDE * 1j, lip + SIDE * 1j), theme.OUTLINE, 2)
