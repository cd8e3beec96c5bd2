"""One piece, as it lies at the origin, in millimetres."""

from collections import Counter
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_gui.games.flick_maze.painting.extras import paint_floor, paint_post
from boardgames_gui.games.flick_maze.painting.ramp import paint_ramp
from boardgames_gui.games.flick_maze.painting.strokes import add_wall, dot, fill, line, polygon, spikes
from boardgames_gui.games.flick_maze.themes import Look
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, SHAPES, Kind
from boardgames_gui.games.flick_maze.track.shape import LANE, LENGTH, RING, WALL, Straight
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen

_RING, _FELT = "#E2483D", "#8E6BD1"


def paint_piece(painter: QPainter, kind: Kind, look: Look) -> None:
    shape = SHAPES[kind]
    painter.fillPath(floor_of(kind), QColor(look.floor))
    if kind == "launch":
        _paint_start(painter, look)
    elif kind == "goal":
        _paint_ring(painter, shape.middle)
    elif kind == "block":
        painter.fillPath(floor_of(kind), QColor(_FELT).lighter(135))
    elif shape.gap:
        paint_ramp(painter, shape, look)
    elif kind in EXTRAS:
        paint_floor(painter, shape, look)
    else:
        grain = pen(look.grain, 1.3)
        grain.setDashPattern([22, 9, 7, 12])
        painter.strokePath(_grain_of(kind), grain)
    painter.setPen(pen(look.joint, 1.4, flat=True))
    for mouth in shape.openings.values():
        painter.drawPolyline(polygon((mouth.place(-0.5j * LANE), mouth.place(0.5j * LANE))))
    walls, bends = _walls_of(kind)
    wood = (_FELT, "#B79BF0") if kind == "block" else (look.wall, look.wall_light)
    for colour, width in ((theme.OUTLINE, WALL + 1.6), (wood[0], WALL - 1.4), (wood[1], 1.5)):
        painter.strokePath(walls, pen(colour, width, flat=True))
        for bend in bends:
            dot(painter, bend, width / 2, colour)
    for post in shape.posts:
        paint_post(painter, post)


@cache
def floor_of(kind: Kind) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    shape = SHAPES[kind]
    for corners in shape.footprint[:1] if kind == "gate" else shape.footprint:  # its posts' room is square
        outline.addPolygon(polygon(corners))
        outline.closeSubpath()
    for post in shape.posts:
        outline.addEllipse(QPointF(post.centre.real, post.centre.imag), post.radius, post.radius)
    return outline


@cache
def _walls_of(kind: Kind) -> tuple[QPainterPath, list[complex]]:
    """Their middle lines, and the places where two of them meet."""
    path, ends = QPainterPath(), Counter[complex]()
    for wall in SHAPES[kind].walls:
        add_wall(path, wall)
        tips = wall[:2] if isinstance(wall, Straight) else (wall.at(0), wall.at(1))
        ends.update(complex(round(tip.real, 3), round(tip.imag, 3)) for tip in tips)
    return path, [end for end, count in ends.items() if count > 1]


@cache
def _grain_of(kind: Kind) -> QPainterPath:
    path = QPainterPath()
    for wall in SHAPES[kind].walls:
        add_wall(path, wall, inwards=17)
    return path


def _paint_start(painter: QPainter, look: Look) -> None:
    painter.fillPath(floor_of("launch"), QColor(theme.PARCHMENT))
    for x in (42, 70, 98):
        line(painter, (x - 5 - 11j, x + 5, x - 5 + 11j), look.grain, 5)
    for square in range(16):
        column, row, side = square % 2, square // 2, LANE / 8
        if (column + row) % 2:
            place = QRectF(LENGTH - side * (column + 1), side * row - LANE / 2, side, side)
            painter.fillRect(place, theme.tint(theme.OUTLINE, 150))


def _paint_ring(painter: QPainter, centre: complex) -> None:
    """Its outer edge is the line that counts."""
    for colour, radius in ((theme.OUTLINE, RING), (_RING, RING - 1.3), (theme.PARCHMENT, RING - 8)):
        dot(painter, centre, radius, colour)
    fill(painter, spikes(centre, 19), theme.GOLD, "#D9952B")
