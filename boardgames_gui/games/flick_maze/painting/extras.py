"""The extras. What a disc can hit has a dark outline and its true size; the rest is paint on the floor."""

import cmath
import math
import random
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_gui.games.flick_maze.painting.strokes import (
    both_sides,
    dot,
    fill,
    line,
    polygon,
    spikes,
    stamp,
)
from boardgames_gui.games.flick_maze.themes import Look
from boardgames_gui.games.flick_maze.track.shape import LANE, SIDE, Curve, Post, Shape, box
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen

_HALF = LANE / 2
_YELLOW, _AMBER, _RUBBER, _PICKET = "#FFD84D", "#F2A93B", "#E2483D", "#FFFBF0"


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


def paint_post(painter: QPainter, post: Post) -> None:
    centre, radius = post.centre, post.radius
    if not post.lively:
        _paint_open_gate(painter, post)
    dot(painter, centre, radius + 0.8, theme.OUTLINE)
    if post.lively:
        dot(painter, centre, radius - 0.7, _RUBBER)
        coil = (centre + cmath.rect(radius * 0.68 * step / 30, step * 0.42) for step in range(31))
        line(painter, coil, "white", radius * 0.17)
    else:
        dot(painter, centre, radius - 0.7, "#6E6887")
        dot(painter, centre - 0.6 - 0.6j, radius * 0.72, "#A9A3BA")
        dot(painter, centre - radius * (0.25 + 0.25j), radius * 0.24, "#E6E2EF")


def _paint_open_gate(painter: QPainter, post: Post) -> None:
    """A leaf of pickets, swung right back over the wall and out of a disc's way."""
    out = math.copysign(1, post.centre.imag) * 1j
    hinge = post.centre.real + out * _HALF
    for way in (-1, 1):
        for colour, width in ((theme.OUTLINE, 4.4), (_PICKET, 2)):
            line(painter, (hinge + out * 5, hinge + out * 5 + way * 52), colour, width)
        for picket in range(4):
            foot, height = hinge + way * (post.radius + 7 + picket * 11), 14.5 - picket
            corners = ((-3.4, 0), (3.4, 0), (3.4, height - 3.4), (0, height), (-3.4, height - 3.4))
            fill(painter, (foot + x + out * y for x, y in corners), _PICKET, theme.OUTLINE, 1.2)


def _paint_burst(painter: QPainter, post: Post) -> None:
    """A comic's "boing"."""
    fill(painter, spikes(post.centre, post.radius + 12, 8, 0.6), _YELLOW, _AMBER, 1.4)
    for way in (-1, 1):
        for radius, sweep in ((post.radius + 18, 0.55), (post.radius + 26, 0.36), (post.radius + 34, 0.2)):
            arc = (post.centre + way * cmath.rect(radius, sweep * step / 4) for step in range(-4, 5))
            line(painter, arc, theme.tint(_RUBBER, 190), 2.6)


def _paint_felt(painter: QPainter, length: float) -> None:
    """Purple, like the block, which is the other soft thing in the box. The snail says "slow"."""
    fill(painter, box(0, length, SIDE), "#A58BE0")
    for fibres, colour in zip(_fibres(length), ("#8C70D0", "#C2ADF2"), strict=True):
        painter.strokePath(fibres, pen(colour, 0.9, flat=True))
    stitches = pen(theme.PARCHMENT, 1.6, flat=True)
    stitches.setDashPattern([3.4, 2.4])
    painter.setPen(stitches)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(polygon(box(5, length - 5, _HALF - 4.5)))
    stamp(painter, "flick_maze/felt-snail", length / 2, LANE * 0.96)


@cache
def _fibres(length: float) -> tuple[QPainterPath, QPainterPath]:
    paths, chance = (QPainterPath(), QPainterPath()), random.Random(1)
    for fibre in range(count := int(length)):
        root = complex(4 + (length - 8) * fibre / count, (fibre * 0.618 % 1 - 0.5) * (LANE - 4))
        hair = cmath.rect(2.4, chance.uniform(0, math.tau))
        paths[fibre % 2].addPolygon(polygon((root - hair, root + hair * 0.4j, root + hair)))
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
    """A path that narrows to the opening, and two arrows that squeeze it."""
    x, half = post.centre.real, abs(post.centre.imag) - post.radius
    for side in (-1j, 1j):
        verge = (x + 60 * step / 8 + side * (half - 4 + 11 * (step / 8) ** 2) for step in range(-8, 9))
        fill(painter, (*verge, x + 60 + side * SIDE, x - 60 + side * SIDE), look.grain)
        fill(painter, (x + side * (half - 12), x - 7 + side * (half - 3), x + 7 + side * (half - 3)), _RUBBER)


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
    for step, size in ((-21, 10), (0, 14), (21, 10)):
        stamp(painter, look.on_the_island, shape.middle + step, size)
