"""What is drawn over the room to help a choice: bright stones with their badges, and odds."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, around, pen

BADGE = 38
_BRIGHT, _RISKY = "#FFF3B8", "#FF7A66"


class Light(Item):
    """A stone that can be chosen."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self.marks: tuple[QPainterPath, bool] = QPainterPath(), False

    def shine_on(self, shape: QPainterPath, is_risky: bool) -> None:
        if (shape, is_risky) != self.marks:
            self.marks = shape, is_risky
            self.cover(shape.boundingRect())
            self.update()

    def draw(self, painter: QPainter) -> None:
        shape, is_risky = self.marks
        painter.translate(-self.pos())
        painter.fillPath(shape, theme.tint(_RISKY if is_risky else _BRIGHT, 70 if is_risky else 105))
        painter.strokePath(shape, pen(_RISKY if is_risky else theme.GOLD, 22))
        painter.strokePath(shape, pen("#FFFFFF", 14))
        # Only the inner part of those lines is kept, so that the seams between stones still show.
        outside = QPainterPath()
        outside.addRect(self.place.adjusted(-9, -9, 9, 9))
        outside.addPath(shape)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(outside, Qt.GlobalColor.black)
        painter.strokePath(shape, pen(theme.OUTLINE, 8))


class Tag(Item):
    """A few letters on a pill: a stone's steps, or the odds against a minion. A danger adds its sign."""

    def __init__(self, size: float = 1) -> None:
        super().__init__(128 * size, (BADGE + 6) * size)
        self._size = size
        self.text, self.warns, self._fill = "", False, theme.GOLD

    def say(self, text: str, warns: bool, fill: str = theme.GOLD) -> None:
        if (text, warns, fill) != (self.text, self.warns, self._fill):
            self.text, self.warns, self._fill = text, warns, fill
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.scale(self._size, self._size)
        painter.setFont(theme.font(25))
        width = max(BADGE, painter.fontMetrics().horizontalAdvance(self.text) + 14)
        pill = around(QPointF(), width, BADGE - 4 * (width > BADGE))
        ink.plate(painter, pill, theme.WARNING if self.warns else self._fill, pill.height() / 2)
        ink.words(painter, QRectF(pill).adjusted(-9, -2, 9, 2), self.text, 25, theme.OUTLINE)
        if self.warns:
            ink.icon(painter, picture("warning"), QPointF(pill.right() + 11, 0), 36)


class Halo(Item):
    """Behind the mouse whose turn it is, where it can hide nobody."""

    def __init__(self) -> None:
        super().__init__(170, 170)

    def draw(self, painter: QPainter) -> None:
        glow = QRadialGradient(QPointF(), self.box.width() / 2)
        glow.setStops(
            [
                (0, QColor("#FFFFFF")),
                (0.62, QColor("#FFFBE0")),
                (0.74, theme.tint("#FFC21A", 235)),
                (1, theme.tint("#FFC21A", 0)),
            ]
        )
        painter.fillRect(self.box, glow)
