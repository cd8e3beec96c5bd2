"""What follows a finger. A phone is sent each picture once, so these only move, stretch and fade."""

import cmath
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.flick_maze.drawing import GOOD, plain
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.scene.beat import (
    ARROW_BOX,
    LIT,
    TARGET,
    Closing,
    arrow_stretch,
    paint_arrow,
)
from boardgames_gui.games.flick_maze.sway import SPOT_ON_MS, off_the_beat
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Plate, pen
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stroke import spaced

_STRAND = 100  # long, before it is stretched
_RINGS = 1.25  # times the big screen's, so that they show round a fingertip


def lay(item: QGraphicsItem, start: QPointF, way: complex, stretch: float) -> None:
    """With its origin at `start`, and its x axis along `way`, which is of length 1."""
    along = way * stretch
    item.setTransform(QTransform(along.real, along.imag, -way.imag, way.real, start.x(), start.y()))


class Ring(Item):
    def __init__(self, radius: float, colour: str, width: float) -> None:
        super().__init__(2 * radius + width + 6, 2 * radius + width + 6)
        self.radius, self._colour, self._width = radius, colour, width
        self.hide()

    def draw(self, painter: QPainter) -> None:
        for line in (pen(theme.OUTLINE, self._width + 4), pen(self._colour, self._width)):
            painter.setPen(line)
            painter.drawEllipse(QPointF(), self.radius, self.radius)


class Dot(Item):
    def __init__(self, width: float, colour: str) -> None:
        super().__init__(width + 3, width + 3)
        self._colour = colour

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(theme.OUTLINE, min(1.5, self.box.width() / 9)))
        painter.setBrush(QColor(self._colour))
        painter.drawEllipse(self.box.adjusted(1, 1, -1, -1))


class Dotted:
    """A line of a few dots, which spread out along a long one. It may end in a ring."""

    def __init__(
        self, scene: SpotScene, colour: str, width: float, most: int, z: float, ring: float = 0
    ) -> None:
        self.dots = Pool(scene, lambda: Dot(width, colour), z)
        self.ring = scene.add(Ring(ring, colour, min(5, width)), z=z) if ring else None
        self._gap, self._most = 2.4 * width, most

    def run(self, points: Sequence[QPointF], has_a_ring: bool = True) -> None:
        length = sum(QLineF(*ends).length() for ends in pairwise(points))
        places = spaced(points, max(self._gap, length / self._most))
        for dot, place in zip(self.dots.take(len(places)), places, strict=True):
            dot.setPos(place)
        if self.ring:
            self.ring.setVisible(has_a_ring and bool(points))
            self.ring.setPos(points[-1] if points else QPointF())


class Strand(Item):
    """Of the band that is pulled."""

    def __init__(self, colour: str) -> None:
        super().__init__(1, 1)
        self.box, self._colour = QRectF(0, -5, _STRAND, 10), colour

    def stretch(self, peg: QPointF, lever: QPointF) -> None:
        length, heading = cmath.polar(plain(lever - peg))
        lay(self, peg, cmath.rect(1, heading), max(1, length) / _STRAND)

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.box, QColor(theme.OUTLINE))
        painter.fillRect(self.box.adjusted(0, 2, 0, -2), QColor(self._colour))


class _Arrow(Item):
    def __init__(self, colour: str) -> None:
        super().__init__(1, 1)
        self.box, self._colour = ARROW_BOX, colour
        self.hide()

    def draw(self, painter: QPainter) -> None:
        paint_arrow(painter, self._colour)


class Sway:
    """The beat's rings and its arrow. They are round the disc, since a thumb hides the end of the pull."""

    def __init__(self, scene: SpotScene, colour: str, z: float) -> None:
        radius = TARGET * _RINGS
        self.glow = scene.add(Dot(2 * radius, LIT), z=z)
        self.target = scene.add(Ring(radius, "#FFFFFF", 5), z=z + 0.1)
        self.closing = scene.add(Ring(1.5 * radius, colour, 8), z=z + 0.2)
        self._lit = scene.add(Ring(radius, LIT, 8), z=z + 0.3)
        self._arrows = {
            is_lit: scene.add(_Arrow(LIT if is_lit else colour), z=z + 1) for is_lit in (False, True)
        }
        self.hide()

    def hide(self) -> None:
        for item in (self.glow, self.target, self.closing, self._lit, *self._arrows.values()):
            item.hide()

    def show(self, ms: int, disc: QPointF, rim: QPointF, way: complex) -> None:
        now, off_ms = Closing.at(ms), off_the_beat(ms)
        is_lit = abs(off_ms) <= SPOT_ON_MS
        for ring in (self.glow, self.target, self.closing, self._lit):
            ring.setPos(disc)
            ring.setVisible(is_lit or ring is not self._lit)
        self.glow.setOpacity(now.glow)
        self.closing.setScale(now.radius * _RINGS / self.closing.radius)
        self.closing.setOpacity(now.opacity)
        self._arrows[not is_lit].hide()
        self._arrows[is_lit].show()
        lay(self._arrows[is_lit], rim, way, arrow_stretch(off_ms))


class _Bar(Item):
    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(self.box, QColor(theme.GOLD))


class Meter:
    """The power of a flick, with a mark for the last one and for a hint."""

    def __init__(self, scene: SpotScene, place: QRectF, z: float) -> None:
        self._inside = inside = place.adjusted(5, 5, -5, -5)
        self._plate = scene.add(Plate(theme.NIGHT, theme.OUTLINE, 7, 3), z=z)
        self._plate.cover(place)
        self.bar = scene.add(_Bar(1, 1), z=z + 1)
        self.bar.box = QRectF(0, -inside.height() / 2, inside.width(), inside.height())
        self._marks = [scene.add(Plate(colour, theme.OUTLINE, 3, 2), z=z + 2) for colour in ("#FFFFFF", GOOD)]
        for mark in self._marks:
            mark.cover(QRectF(0, 0, 10, place.height() + 8))

    def show(self, is_up: bool, drawn: Shot | None, last: Shot | None, advice: Shot | None) -> None:
        start = QPointF(self._inside.left(), self._inside.center().y())
        self._plate.setVisible(is_up)
        self.bar.setVisible(drawn is not None)
        if drawn:
            lay(self.bar, start, 1, drawn.power)
        for mark, shot in zip(self._marks, (last, advice), strict=True):
            mark.setVisible(is_up and shot is not None)
            if shot:
                mark.setPos(start + QPointF(self._inside.width() * shot.power, 0))
