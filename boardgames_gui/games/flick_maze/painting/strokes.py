"""Simple marks, in millimetres. A place is a complex number, as everywhere in a track."""

import cmath
import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from boardgames_gui.games.flick_maze.track.shape import Curve, Straight
from boardgames_gui.stage import art
from boardgames_gui.stage.items import around, pen

Colour = QColor | str


def polygon(corners: Iterable[complex]) -> QPolygonF:
    return QPolygonF([QPointF(corner.real, corner.imag) for corner in corners])


def spikes(centre: complex, radius: float, tips: int = 5, waist: float = 0.48) -> list[complex]:
    """The corners of a star."""
    return [
        centre + cmath.rect(radius * (waist if n % 2 else 1), math.pi * (n / tips - 0.5))
        for n in range(2 * tips)
    ]


def both_sides(half: Iterable[complex]) -> list[complex]:
    """These corners, and then back along their mirror image across the lane."""
    corners = list(half)
    return [*corners, *(corner.conjugate() for corner in reversed(corners))]


def fill(
    painter: QPainter, corners: Iterable[complex], colour: Colour, edge: Colour = "", width: float = 1.5
) -> None:
    painter.setPen(pen(edge, width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(polygon(corners))


def dot(painter: QPainter, centre: complex, radius: float, colour: Colour) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(centre.real, centre.imag), radius, radius)


def line(painter: QPainter, points: Iterable[complex], colour: Colour, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawPolyline(polygon(points))


def stamp(
    painter: QPainter, picture: str, centre: complex, width: float, height: float | None = None
) -> None:
    """It turns with its piece, but never so far as to be upside down."""
    painter.save()
    painter.translate(centre.real, centre.imag)
    if painter.transform().m11() < -1e-9:
        painter.rotate(180)
    art.renderer(picture).render(painter, around(QPointF(), width, height))
    painter.restore()


def add_wall(path: QPainterPath, wall: Straight | Curve, inwards: float = 0) -> None:
    if isinstance(wall, Straight):
        aside = (wall.end - wall.start) / abs(wall.end - wall.start) * 1j * inwards
        return path.addPolygon(polygon((wall.start + aside, wall.end + aside)))
    radius = wall.radius + (-inwards if wall.hollow else inwards)
    circle = QRectF(wall.centre.real - radius, wall.centre.imag - radius, 2 * radius, 2 * radius)
    path.arcMoveTo(circle, -math.degrees(wall.start))
    path.arcTo(circle, -math.degrees(wall.start), -math.degrees(wall.sweep))
