"""A lesson's line, beside the thing that it explains and clear of all else that matters."""

import cmath
import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, around, pen

Weighted = Sequence[tuple[QRectF, int]]  # places, each with how bad it is to cover it

_PIXELS, _TEXT_WIDTH, _PICTURE = 27, 400, 72
_PAPER = "#D6F2FF"  # like nothing else on the screen
_GAPS = (22, 70, 130, 200, 280, 360)
_A_STEP_AWAY = 40  # in square units covered


class LessonLine(Item):
    def __init__(self) -> None:
        super().__init__(1, 1)
        self.text, self._picture = "", ""
        self.bubble, self._tip = QRectF(), QPointF()

    def point_out(self, text: str, picture: str, thing: QRectF, bounds: QRectF, clear_of: Weighted) -> None:
        metrics = QFontMetricsF(theme.font(_PIXELS, bold=False))
        lines = metrics.boundingRect(QRectF(0, 0, _TEXT_WIDTH, 0), Qt.TextFlag.TextWordWrap.value, text)
        size = QSizeF(
            min(_TEXT_WIDTH, lines.width()) + _PICTURE + 30, min(400, max(_PICTURE, lines.height() + 18))
        )
        bubble = _place_for(size, thing, bounds, clear_of)
        tip = _nearest(thing, bubble.center())
        if (text, picture, bubble, tip) != (self.text, self._picture, self.bubble, self._tip):
            self.text, self._picture, self.bubble, self._tip = text, picture, bubble, tip
            self.cover(bubble.united(around(tip, 2)).adjusted(-4, -4, 4, 4))
            self.update()
        self.show()

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        root = _nearest(self.bubble.adjusted(26, 20, -26, -20), self._tip)
        way = complex(*(self._tip - root).toTuple())
        across = cmath.rect(13, cmath.phase(way) + math.pi / 2)
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(self.bubble, 18, 18)
        tail.addPolygon(
            QPolygonF(
                [
                    root + QPointF(across.real, across.imag),
                    self._tip,
                    root - QPointF(across.real, across.imag),
                ]
            )
        )
        painter.setPen(pen(theme.OUTLINE, 4))
        painter.setBrush(QColor(_PAPER))
        painter.drawPath(shape.united(tail))
        ink.icon(
            painter, self._picture, QPointF(self.bubble.left() + 42, self.bubble.center().y()), _PICTURE - 16
        )
        ink.words(
            painter,
            self.bubble.adjusted(_PICTURE + 6, 4, -12, -4),
            self.text,
            _PIXELS,
            theme.OUTLINE,
            bold=False,
        )


def _nearest(area: QRectF, to: QPointF) -> QPointF:
    return QPointF(min(max(to.x(), area.left()), area.right()), min(max(to.y(), area.top()), area.bottom()))


def _place_for(size: QSizeF, thing: QRectF, bounds: QRectF, clear_of: Weighted) -> QRectF:
    middles = bounds.adjusted(
        size.width() / 2 + 6, size.height() / 2 + 6, -size.width() / 2 - 6, -size.height() / 2 - 6
    )

    def cost(place: QRectF) -> float:
        shared = ((place.intersected(other), weight) for other, weight in ((thing, 4), *clear_of))
        away = (_nearest(place, thing.center()) - thing.center()).manhattanLength()
        return sum(each.width() * each.height() * weight for each, weight in shared) + _A_STEP_AWAY * away

    places = []
    for gap in _GAPS:
        x, y = (thing.width() + size.width()) / 2 + gap, (thing.height() + size.height()) / 2 + gap
        for east, south in ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1)):
            at = _nearest(middles, thing.center() + QPointF(east * x, south * y))
            places.append(around(at, size.width(), size.height()))
    return min(places, key=cost)
