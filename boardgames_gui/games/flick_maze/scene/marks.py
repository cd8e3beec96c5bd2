"""What is chalked on the table: aiming aids, trails, and how far a flick is pulled back."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

from boardgames_gui.games.flick_maze.drawing import pen, plain, qt
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item


class Stroke(Item):
    """A line through some points of the scene, which may end in a ring. It is dotted or solid."""

    def __init__(self, colour: QColor | str, width: float, dotted: bool = False, edged: bool = False) -> None:
        super().__init__(1, 1)
        self.points: Sequence[QPointF] = ()
        self.colour, self._width, self._dotted, self._edged = QColor(colour), width, dotted, edged
        self._ring = 0.0
        self._line = QPolygonF()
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
            self._line = QPolygonF(_spaced(points, 2.4 * self._width) if self._dotted else points)
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, more in [(QColor(theme.OUTLINE), 3)] * self._edged + [(self.colour, 0)]:
            painter.setPen(pen(colour, self._width + more))
            painter.drawPoints(self._line) if self._dotted else painter.drawPolyline(self._line)
            if self._ring:
                painter.setPen(pen(colour, min(4, self._width) + more))
                painter.drawEllipse(self.points[-1], self._ring, self._ring)


class Light(Item):
    """Shines round a disc that may be flicked, and round the ring while a disc lies in it."""

    def __init__(self, radius: float) -> None:
        super().__init__(radius * 4.2, radius * 4.2)
        self._radius = radius
        self.hide()

    def draw(self, painter: QPainter) -> None:
        shine = QRadialGradient(QPointF(), self.box.width() / 2)
        for stop, alpha in ((0, 120), (0.46, 170), (0.5, 255), (0.7, 120), (1, 0)):
            shine.setColorAt(stop, theme.tint("#FFF36B", alpha))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shine)
        painter.drawEllipse(self.box)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen("#FFFFFF", self._radius / 8))
        painter.drawEllipse(QPointF(), self._radius, self._radius)


class Meter(Item):
    """The power of a flick, with a mark for the last one and for a hint."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self._shown: tuple[float, tuple[tuple[float, str], ...]] = (0, ())

    def show_power(self, power: float, marks: tuple[tuple[float, str], ...]) -> None:
        if (power, marks) != self._shown:
            self._shown = power, marks
            self.update()

    def draw(self, painter: QPainter) -> None:
        (power, marks), bar = self._shown, self.box.adjusted(5, 6, -5, -6)
        painter.setPen(pen(theme.OUTLINE, 3))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(bar, 7, 7)
        if power:
            painter.setBrush(QColor(theme.GOLD))
            painter.drawRoundedRect(QRectF(bar.x(), bar.y(), bar.width() * power, bar.height()), 7, 7)
        for share, colour in marks:
            painter.setBrush(QColor(colour))
            mark = QRectF(bar.x() + bar.width() * share - 4, bar.y() - 4, 8, bar.height() + 8)
            painter.drawRoundedRect(mark, 3, 3)


def _spaced(points: Sequence[QPointF], gap: float) -> list[QPointF]:
    dots, ahead = [], gap
    for start, end in pairwise(map(plain, points)):
        length = abs(end - start)
        while ahead < length:
            dots.append(qt(start + (end - start) * ahead / length))
            ahead += gap
        ahead -= length
    return dots
