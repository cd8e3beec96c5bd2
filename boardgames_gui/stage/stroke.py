"""A line on the board: an aim, a trail, a way to go."""

from collections.abc import Sequence
from itertools import pairwise, starmap

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, pen


class Stroke(Item):
    """A line through some points of the scene, which may end in a ring. It is dotted or solid."""

    def __init__(self, colour: QColor | str, width: float, dotted: bool = False, edged: bool = False) -> None:
        super().__init__(1, 1)
        self.points: Sequence[QPointF] = ()
        self.colour, self._width, self._dotted, self._edged = QColor(colour), width, dotted, edged
        self._ring = 0.0
        self._line: Sequence[QPointF] = ()
        self.hide()

    def run(self, points: Sequence[QPointF], ring: float = 0, colour: QColor | str | None = None) -> None:
        """With no points it is hidden."""
        colour = QColor(colour or self.colour)
        if (points, ring, colour) == (self.points, self._ring, self.colour):
            return
        self.points, self._ring, self.colour = points, ring, colour
        self.setVisible(bool(points))
        if points:
            edge = ring + self._width + 3
            self.cover(QPolygonF(points).boundingRect().adjusted(-edge, -edge, edge, edge))
            self._line = spaced(points, 2.4 * self._width) if self._dotted else points
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        if self._edged:
            self._trace(painter, theme.OUTLINE, wider=3)
        self._trace(painter, self.colour, wider=0)

    def _trace(self, painter: QPainter, colour: QColor | str, wider: float) -> None:
        if self._dotted:  # `drawPoints` takes twice as long
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            radius = (self._width + wider) / 2
            for dot in self._line:
                painter.drawEllipse(dot, radius, radius)
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(pen(colour, self._width + wider))
            painter.drawPolyline(self._line)
        if self._ring:
            painter.setPen(pen(colour, min(4, self._width) + wider))
            painter.drawEllipse(self.points[-1], self._ring, self._ring)


def spaced(points: Sequence[QPointF], gap: float) -> list[QPointF]:
    dots, ahead = [], gap
    for line in starmap(QLineF, pairwise(points)):
        length = line.length()
        while ahead < length:
            dots.append(line.pointAt(ahead / length))
            ahead += gap
        ahead -= length
    return dots
