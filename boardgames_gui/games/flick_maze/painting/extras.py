"""The extras. What a disc can hit has a dark outline and its true size; the rest is paint on the floor."""

import cmath
import math
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_gui.games.flick_maze.painting.strokes import both_sides, dot, fill, line, polygon, spikes
from boardgames_gui.games.flick_maze.themes import Look
from boardgames_gui.games.flick_maze.track.shape import LANE, SIDE, Curve, Post, Shape, box
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen

_HALF = LANE / 2
_YELLOW, _AMBER, _RUBBER = "#FFD84D", "#F2A93B", "#E2483D"


def paint_floor(painter: QPainter, shape: Shape, look: Look) -> None:
    """What lies under the walls."""
    length = shape.openings["out"].point.real
    if shape.is_felt:
        _paint_felt(painter, length)
    if shape.booster is not None:
        _paint_booster(painter, shape.booster, length)
    if shape.part == "fork":
        _paint_fork(painter, shape, look, length)
    if shape.part == "gate":
        _paint_threshold(painter, shape.posts[0], look)
    for post in shape.posts:
        if post.lively:
            _paint_burst(painter, post)


def paint_post(painter: QPainter, post: Post, look: Look) -> None:
    centre, radius = post.centre, post.radius
    dot(painter, centre, radius + 0.8, theme.OUTLINE)
    if post.lively:
        for colour, share in ((_RUBBER, 0.92), ("white", 0.56), (_RUBBER, 0.26)):
            dot(painter, centre, radius * share, colour)
    else:
        for colour, share in (("#77708C", 0.92), ("#A9A3BA", 0.72), (theme.OUTLINE, 0.5), (theme.GOLD, 0.4)):
            dot(painter, centre, radius * share, colour)


def _paint_burst(painter: QPainter, post: Post) -> None:
    """A comic's "boing"."""
    fill(painter, spikes(post.centre, post.radius + 19, 10, 0.62), _AMBER)
    fill(painter, spikes(post.centre, post.radius + 14, 10, 0.64), _YELLOW)
    for way in (-1, 1):
        for radius, sweep in ((post.radius + 25, 0.42), (post.radius + 32, 0.26)):
            arc = (post.centre + way * cmath.rect(radius, sweep * step / 4) for step in range(-4, 5))
            line(painter, arc, _AMBER, 2.4)


def _paint_felt(painter: QPainter, length: float) -> None:
    """Purple, like the block, which is the other soft thing in the box."""
    fill(painter, box(0, length, SIDE), "#A58BE0")
    dark, light = _tufts(length)
    painter.strokePath(dark, pen("#8466C9", 1.3))
    painter.strokePath(light, pen("#C9B6F5", 1.3))
    stitches = pen(theme.PARCHMENT, 1.6)
    stitches.setDashPattern([3, 3])
    painter.setPen(stitches)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(polygon(box(6, length - 6, _HALF - 4.5)))


@cache
def _tufts(length: float) -> tuple[QPainterPath, QPainterPath]:
    paths = QPainterPath(), QPainterPath()
    for column in range(count := int(length / 11) - 1):
        for row in range(3):
            root = complex(
                15 + column * (length - 30) / (count - 1), row * 12 - 12 + (3 if column % 2 else -3)
            )
            lean = cmath.rect(1, column * 2.4 + row * 1.7)
            for hair in (-3 - 1j, -4j, 3 - 1j):
                paths[(column + row) % 2].addPolygon(polygon((root + 2j * lean, root + hair * lean)))
    return paths


def _paint_booster(painter: QPainter, push: float, length: float) -> None:
    """The arrow's head begins where a disc gets its push."""
    fill(painter, box(0, length, SIDE), "#D9473C")
    for y, start in ((-17, 22), (17, 22), (0, 7)):
        line(painter, (complex(push - 70 + start, y), complex(push - (12 if y else 54), y)), "#FF9A6B", 2.6)
    for step, colour in ((-46, _AMBER), (-24, _YELLOW)):
        chevron = both_sides(push + step + corner for corner in (7, -9.5j, 15 - 9.5j, 22))
        fill(painter, chevron, colour)
    head = both_sides(push + corner for corner in (5, -2 - 9.5j, 16 - 9.5j, 14 - 21j, 58))
    fill(painter, head, "#FFF3B0")


def _paint_threshold(painter: QPainter, post: Post, look: Look) -> None:
    """Warning stripes between the posts, and lines that lead in between them."""
    x, half = post.centre.real, abs(post.centre.imag) - post.radius
    for way in (-1, 1):
        for side in (-1j, 1j):
            wedge = (
                x + side * half,
                x + side * SIDE,
                x + way * 62 + side * SIDE,
                x + way * 62 + side * _HALF,
            )
            fill(painter, wedge, look.grain)
    fill(painter, box(x - 6, x + 6, SIDE), _YELLOW)
    for y in range(-24, 24, 12):
        stripe = (x + corner + y * 1j for corner in (-6, 6 - 5j, 6 + 1j, -6 + 6j))
        fill(painter, (corner + 2j for corner in stripe), theme.tint(theme.OUTLINE, 170))


def _paint_fork(painter: QPainter, shape: Shape, look: Look, length: float) -> None:
    curves = [wall for wall in shape.walls if isinstance(wall, Curve)]
    shore = [wall.at(step / 12) for wall in curves if not wall.hollow for step in range(13)]
    widest = max(abs(wall.at(0.5).imag) for wall in curves)
    aside = (widest + max(point.imag for point in shore)) / 2
    trail = pen(QColor(look.grain).darker(112), 3.4)
    trail.setDashPattern([2.2, 2.6])
    painter.setPen(trail)
    for side in (-1j, 1j):
        shares = [step / 24 for step in range(25)]
        way = (8 + (length - 16) * s + side * aside * math.sin(math.pi * s) ** 2 for s in shares)
        painter.drawPolyline(polygon(way))
    fill(painter, shore, look.island)
    for step in (-24, 0, 24):
        fill(painter, spikes(shape.middle + step, 4.4 if step else 5.6, 6, 0.6), theme.PARCHMENT)
        dot(painter, shape.middle + step, 1.7, _AMBER)
