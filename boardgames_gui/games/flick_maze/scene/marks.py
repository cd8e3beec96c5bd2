"""The light round a disc or the ring, the band that is pulled, and the power meter."""

import cmath
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, pen
from boardgames_gui.stage.stamp import Holder, Stamp

_STRAND = 100  # long, before it is stretched
_CORNER, _EDGE = 7, 3  # of the meter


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


class Band(Holder):
    def __init__(self, colour: str, strands: int) -> None:
        super().__init__()
        self._strands = [Stamp(self, QRectF(0, -6, _STRAND, 12), _paint_strand) for _ in range(strands)]
        for strand in self._strands:
            strand.tint(colour)

    def stretch(self, pegs: Sequence[QPointF], lever: QPointF) -> None:
        for strand, peg in zip(self._strands, pegs, strict=True):
            length, heading = cmath.polar(complex(*(lever - peg).toTuple()))
            strand.lay(peg, cmath.rect(1, heading), length / _STRAND)


def _paint_strand(painter: QPainter, colour: str) -> None:
    for fill, width in ((theme.OUTLINE, 8), (colour, 5)):
        painter.fillRect(QRectF(0, -width / 2, _STRAND, width), QColor(fill))


class Meter(Item):
    """The power of a flick, with a mark for the last one and for a hint."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self._shown: tuple[float, tuple[tuple[float, str], ...]] = (0, ())

    def show_power(self, power: float, marks: tuple[tuple[float, str], ...]) -> None:
        power = round(power * 100) / 100  # a trembling finger need not have it drawn again
        (was, had), self._shown = self._shown, (power, marks)
        if marks != had:
            self.update()
        elif power != was:  # only the end of the bar has moved
            bar, (least, most) = self._bar, sorted((was, power))
            moved = QRectF(bar.x() + bar.width() * least, bar.y(), bar.width() * (most - least), bar.height())
            self.update(moved.adjusted(-2 * _CORNER - _EDGE, -_EDGE, _EDGE, _EDGE))

    @property
    def _bar(self) -> QRectF:
        return self.box.adjusted(5, 6, -5, -6)

    def draw(self, painter: QPainter) -> None:
        (power, marks), bar = self._shown, self._bar
        painter.setPen(Qt.PenStyle.NoPen)
        _paint_edged(painter, bar, _CORNER, theme.NIGHT)
        if power:
            _paint_edged(
                painter, QRectF(bar.x(), bar.y(), bar.width() * power, bar.height()), _CORNER, theme.GOLD
            )
        for share, colour in marks:
            mark = QRectF(bar.x() + bar.width() * share - 4, bar.y() - 4, 8, bar.height() + 8)
            _paint_edged(painter, mark, 3, colour)


def _paint_edged(painter: QPainter, place: QRectF, corner: float, colour: str) -> None:
    """Two fills take less time than a fill and a pen."""
    for fill, out in ((theme.OUTLINE, _EDGE / 2), (colour, -_EDGE / 2)):
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(place.adjusted(-out, -out, out, out), corner + out, corner + out)
