"""How a track looks, wherever it is shown: in play, in the editor, as a small picture or on paper."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from boardgames_gui.games.flick_maze.painting.pieces import floor_of, paint_piece
from boardgames_gui.games.flick_maze.painting.scenery import ornaments
from boardgames_gui.games.flick_maze.painting.strokes import polygon, spikes
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import Theme, Track
from boardgames_gui.games.flick_maze.track.pieces import Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import around, pen

RED, GOOD = "#E2483D", "#3FBF5F"
FINE = 16  # pixels to a scene unit: for a view that zooms, where nothing need be `on_a_pixel`
_SCENERY_APART = 120  # in a scene's units, on all but a small mat


def picture(name: str) -> str:
    return f"flick_maze/{name}"


def qt(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def plain(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def on_a_pixel(point: QPointF, pixels: float) -> QPointF:
    """Qt draws a cached picture afresh when a fraction of a pixel changes the size that it covers."""
    return QPointF(round(point.x() * pixels) / pixels, round(point.y() * pixels) / pixels)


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


def paint_mat(painter: QPainter, place: QRectF, table: Theme = "parlour") -> None:
    look = LOOKS[table]
    painter.setPen(pen(theme.OUTLINE, 4))
    painter.setBrush(QColor(look.mat_edge))
    painter.drawRoundedRect(place, 24, 24)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.mat))
    painter.drawRoundedRect(place.adjusted(2, 2, -2, -9), 22, 22)
    stitches = pen(look.stitch, 2.5)
    stitches.setDashPattern([4, 4])
    painter.setPen(stitches)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(place.adjusted(14, 14, -14, -20), 14, 14)


def paint_scenery(painter: QPainter, track: Track, fit: Fit, mat: QRectF, part: QRectF | None = None) -> None:
    for name, place in scenery_on(track, fit, mat, part):
        art.paint(painter, name, place)


def scenery_on(track: Track, fit: Fit, mat: QRectF, part: QRectF | None) -> Iterator[tuple[str, QRectF]]:
    """Upright, inside the mat's stitches and clear of the pieces. With `part`, only what shows there."""
    inside = mat.adjusted(16, 16, -16, -22)
    seen = inside if part is None else inside & part
    if seen.isEmpty():
        return
    area = fit.transform.inverted()[0].mapRect(seen)
    apart = min(_SCENERY_APART, math.sqrt(mat.width() * mat.height()) / 6) / fit.zoom
    for name, centre, radius in ornaments(track, plain(area.topLeft()), plain(area.bottomRight()), apart):
        place = around(fit.at(centre), 2 * radius * fit.zoom)
        if inside.contains(place) and seen.intersects(place):
            yield name, place


def paint_pieces(
    painter: QPainter, pieces: Iterable[Piece], fit: Fit, shadow: bool = True, table: Theme = "parlour"
) -> None:
    placed = [(piece.kind, Fit.of(piece.pose).transform * fit.transform) for piece in pieces]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    base, below = painter.transform(), QTransform.fromTranslate(3 * fit.zoom, 5 * fit.zoom)
    for kind, transform in placed if shadow else ():
        painter.setTransform(transform * below * base)
        painter.fillPath(outline_of(kind), QColor(LOOKS[table].mat_edge))
    for kind, transform in placed:
        painter.setTransform(transform * base)
        paint_piece(painter, kind, LOOKS[table])
    painter.restore()


def paint_table(painter: QPainter, track: Track, fit: Fit, mat: QRectF) -> None:
    """The mat, its scenery and the pieces, in the track's theme."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_mat(painter, mat, track.theme)
    paint_scenery(painter, track, fit, mat)
    paint_pieces(painter, track.pieces, fit, table=track.theme)


def outline_of(kind: Kind) -> QPainterPath:
    return floor_of(kind)


def star(centre: complex, radius: float) -> QPolygonF:
    return polygon(spikes(centre, radius))
