"""The analysis’ own marks. They are drawn in pixels, and scaled to stay the same size at any zoom."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from boardgames_gui.games.flick_maze.drawing import RED, picture
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Sprite, around, pen

BADGE = 34
_CROSS, _TAG_TEXT = 4, 15


def paint_badge(painter: QPainter, place: QRectF, number: int, is_picked: bool) -> None:
    """The same on the table and in the panel."""
    edge = place.width() / 12
    painter.setPen(pen(theme.OUTLINE, edge))
    painter.setBrush(QColor(theme.GOLD if is_picked else theme.PARCHMENT))
    inset = edge * (0.5 if is_picked else 1.2)
    painter.drawEllipse(place.adjusted(inset, inset, -inset, -inset))
    painter.setFont(theme.font(round(place.width() * (0.62 if is_picked else 0.52))))
    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))


def goal_disc() -> Sprite:
    return Sprite(picture("goal-disc-blue"), DISC_PICTURE)


class LaneBadge(Item):
    def __init__(self) -> None:
        super().__init__(BADGE, BADGE)
        self.number, self.is_picked = 0, False

    def show_lane(self, number: int, is_picked: bool) -> None:
        if (number, is_picked) != (self.number, self.is_picked):
            self.number, self.is_picked = number, is_picked
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint_badge(painter, self.box, self.number, self.is_picked)


class Crosses(Item):
    """Where discs end."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self.spare_memory()
        self.points: Sequence[QPointF] = ()
        self._size = 1.0

    def scatter(self, points: Sequence[QPointF], scale: float) -> None:
        self.setVisible(bool(points))
        if points and (points, scale) != (self.points, self._size):
            self.points, self._size, edge = points, scale, 2 * _CROSS * scale
            self.cover(QPolygonF(points).boundingRect().adjusted(-edge, -edge, edge, edge))
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        arms = [QPointF(_CROSS, _CROSS * way) * self._size for way in (1, -1)]
        # Crosses on top of one another would be a blot.
        apart = {(point / (2.5 * _CROSS * self._size)).toPoint().toTuple(): point for point in self.points}
        for point in apart.values():
            for colour, width in ((theme.PARCHMENT, 5), (RED, 2.6)):
                painter.setPen(pen(colour, width * self._size))
                painter.drawLines([QLineF(point - arm, point + arm) for arm in arms])


class Tag(Item):
    """A few words, with a tail that points at what they are about."""

    def __init__(self, colour: str) -> None:
        super().__init__(1, 1)
        self.text, self._colour = "", colour
        self._pill, self._tail = QRectF(), QPointF()

    def say(self, text: str) -> QSizeF:
        width = QFontMetricsF(theme.font(_TAG_TEXT)).horizontalAdvance(text)
        self.text, self._pill = text, around(QPointF(), width + 22, 27)
        self.prepareGeometryChange()
        self.box = self._pill.adjusted(-14, -14, 14, 14)
        return self._pill.size()

    def hang(self, at: QPointF, towards: QPointF, scale: float) -> None:
        self.setPos(at)
        self.setScale(scale)
        way, reach = towards - at, self._pill.bottomRight() + QPointF(11, 11)
        self._tail = way / max(abs(way.x()) / reach.x(), abs(way.y()) / reach.y(), 1e-9)
        self.update()

    def draw(self, painter: QPainter) -> None:
        pill, tip = self._pill, self._tail
        root = QPointF(min(max(tip.x(), pill.left() + 14), pill.right() - 14), 0)
        aside = QLineF(QPointF(), tip - root).normalVector().unitVector().p2() * 11
        painter.setBrush(QColor(self._colour))
        for edge in (pen(theme.OUTLINE, 5), pen(self._colour, 0.5)):
            painter.setPen(edge)
            painter.drawPolygon(QPolygonF([root + aside, tip, root - aside]))
            painter.drawRoundedRect(pill, 13, 13)
        painter.setFont(theme.font(_TAG_TEXT))
        painter.setPen(QColor(theme.OUTLINE))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.text)
