"""How a track looks, wherever it is shown: in play, in the editor, as a small picture or on paper."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LANE, LENGTH, RING, WALL, Curve, Straight
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen

MAT, MAT_EDGE, STITCH = "#2F6F6B", "#245652", "#5FA39A"
FLOOR, GRAIN, WOOD, WOOD_LIGHT = "#F3D9A4", "#E2BE7E", "#B9773E", "#D99A5B"
RED, FELT, GOOD = "#E2483D", "#8E6BD1", "#3FBF5F"

_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def picture(name: str) -> str:
    return f"flick_maze/{name}"


def qt(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def plain(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def within(area: QRectF, point: QPointF) -> QPointF:
    """The nearest point of the area."""
    if area.contains(point):
        return point
    return QPointF(
        min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom())
    )


@dataclass(frozen=True)
class Fit:
    """From the table's millimetres to a scene's units. `factor` both scales and turns."""

    origin: complex = 0
    factor: complex = 1

    @classmethod
    def into(cls, corners: tuple[complex, complex], room: QRectF, most: float = math.inf) -> "Fit":
        """As large as it will go, on its side if that is clearly larger."""
        size = corners[1] - corners[0] + 1 + 1j
        upright = min(most, room.width() / size.real, room.height() / size.imag)
        turned = min(most, room.width() / size.imag, room.height() / size.real)
        factor = turned * -1j if turned > upright * 1.1 else complex(upright)
        return cls(plain(room.center()) - sum(corners) / 2 * factor, factor)

    @classmethod
    def of(cls, pose: Pose) -> "Fit":
        return cls(pose.point, pose.way)

    @property
    def zoom(self) -> float:
        return abs(self.factor)

    @property
    def transform(self) -> QTransform:
        factor, origin = complex(self.factor), complex(self.origin)
        return QTransform(factor.real, factor.imag, -factor.imag, factor.real, origin.real, origin.imag)

    def at(self, point: complex) -> QPointF:
        return qt(self.origin + point * self.factor)

    def back(self, point: QPointF) -> complex:
        return (plain(point) - self.origin) / self.factor

    def rect(self, corners: tuple[complex, complex]) -> QRectF:
        return QRectF(self.at(corners[0]), self.at(corners[1])).normalized()


def line_of(path: Path) -> list[complex]:
    """Points along a disc's path, close enough together on arcs."""
    points = []
    for leg, following in pairwise(path):
        length = leg.length(following.ms)
        steps = 1 + int(length * abs(leg.bend) / 0.12)
        points += [leg.after(length * step / steps)[0] for step in range(steps)]
    return [*points, *(leg.point for leg in path[-1:])]


def paint_mat(painter: QPainter, place: QRectF) -> None:
    painter.setPen(pen(theme.OUTLINE, 4))
    painter.setBrush(QColor(MAT_EDGE))
    painter.drawRoundedRect(place, 24, 24)
    painter.setPen(_NO_PEN)
    painter.setBrush(QColor(MAT))
    painter.drawRoundedRect(place.adjusted(2, 2, -2, -9), 22, 22)
    stitches = pen(STITCH, 2.5)
    stitches.setDashPattern([4, 4])
    painter.setPen(stitches)
    painter.setBrush(_NO_BRUSH)
    painter.drawRoundedRect(place.adjusted(14, 14, -14, -20), 14, 14)


def paint_pieces(painter: QPainter, pieces: Iterable[Piece], fit: Fit, shadow: bool = True) -> None:
    placed = [(piece.kind, Fit.of(piece.pose).transform * fit.transform) for piece in pieces]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    base, below = painter.transform(), QTransform.fromTranslate(3 * fit.zoom, 5 * fit.zoom)
    for kind, transform in placed if shadow else ():
        painter.setTransform(transform * below * base)
        painter.fillPath(outline_of(kind), QColor(MAT_EDGE))
    for kind, transform in placed:
        painter.setTransform(transform * base)
        paint_piece(painter, kind)
    painter.restore()


def paint_track(painter: QPainter, track: Track, room: QRectF, shadow: bool = True) -> None:
    paint_pieces(painter, track.pieces, Fit.into(track.plan.bounds, room), shadow)


def paint_piece(painter: QPainter, kind: Kind) -> None:
    """As it lies at the origin, in millimetres."""
    shape = SHAPES[kind]
    painter.fillPath(outline_of(kind), QColor(FLOOR))
    if kind == "launch":
        _paint_start(painter)
    elif kind == "goal":
        _paint_ring(painter, shape.middle)
    elif kind == "block":
        painter.fillPath(outline_of(kind), QColor(FELT).lighter(135))
    else:
        grain = pen(GRAIN, 1.3)
        grain.setDashPattern([22, 9, 7, 12])
        painter.strokePath(_grain_of(kind), grain)
    painter.setPen(pen(WOOD, 1.4, flat=True))
    for mouth in shape.openings.values():
        painter.drawLine(qt(mouth.place(-0.5j * LANE)), qt(mouth.place(0.5j * LANE)))
    walls, bends = _walls_of(kind)
    wood = (FELT, "#B79BF0") if kind == "block" else (WOOD, WOOD_LIGHT)
    for colour, width in ((theme.OUTLINE, WALL + 1.6), (wood[0], WALL - 1.4), (wood[1], 1.5)):
        painter.strokePath(walls, pen(colour, width, flat=True))
        painter.setPen(_NO_PEN)
        painter.setBrush(QColor(colour))
        for bend in bends:
            painter.drawEllipse(bend, width / 2, width / 2)


@cache
def outline_of(kind: Kind) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for polygon in SHAPES[kind].footprint:
        outline.addPolygon(QPolygonF([qt(corner) for corner in polygon]))
        outline.closeSubpath()
    return outline


def star(centre: complex, radius: float) -> QPolygonF:
    tips = (cmath.rect(radius * (0.48 if n % 2 else 1), math.pi * (n / 5 - 0.5)) for n in range(10))
    return QPolygonF([qt(centre + tip) for tip in tips])


@cache
def _walls_of(kind: Kind) -> tuple[QPainterPath, list[QPointF]]:
    """Their middle lines, and the places where two of them meet."""
    path, ends = QPainterPath(), Counter[tuple[float, float]]()
    for wall in SHAPES[kind].walls:
        _add_wall(path, wall)
        tips = wall[:2] if isinstance(wall, Straight) else (wall.at(0), wall.at(1))
        ends.update((round(tip.real, 3), round(tip.imag, 3)) for tip in tips)
    return path, [QPointF(*end) for end, count in ends.items() if count > 1]


@cache
def _grain_of(kind: Kind) -> QPainterPath:
    path = QPainterPath()
    for wall in SHAPES[kind].walls:
        _add_wall(path, wall, inwards=17)
    return path


def _add_wall(path: QPainterPath, wall: Straight | Curve, inwards: float = 0) -> None:
    if isinstance(wall, Straight):
        aside = (wall.end - wall.start) / abs(wall.end - wall.start) * 1j * inwards
        path.moveTo(qt(wall.start + aside))
        return path.lineTo(qt(wall.end + aside))
    radius = wall.radius + (-inwards if wall.hollow else inwards)
    circle = QRectF(qt(wall.centre - radius * (1 + 1j)), qt(wall.centre + radius * (1 + 1j)))
    path.arcMoveTo(circle, -math.degrees(wall.start))
    path.arcTo(circle, -math.degrees(wall.start), -math.degrees(wall.sweep))


def _paint_start(painter: QPainter) -> None:
    painter.fillPath(outline_of("launch"), QColor(theme.PARCHMENT))
    painter.setPen(pen(GRAIN, 5))
    for x in (42, 70, 98):
        painter.drawPolyline([QPointF(x - 5, -11), QPointF(x + 5, 0), QPointF(x - 5, 11)])
    for square in range(16):
        column, row, side = square % 2, square // 2, LANE / 8
        if (column + row) % 2:
            place = QRectF(LENGTH - side * (column + 1), side * row - LANE / 2, side, side)
            painter.fillRect(place, theme.tint(theme.OUTLINE, 150))


def _paint_ring(painter: QPainter, centre: complex) -> None:
    """Its outer edge is the line that counts."""
    painter.setPen(_NO_PEN)
    for colour, radius in ((theme.OUTLINE, RING), (RED, RING - 1.3), (theme.PARCHMENT, RING - 8)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(qt(centre), radius, radius)
    painter.setPen(pen("#D9952B", 1.5))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawPolygon(star(centre, 19))
