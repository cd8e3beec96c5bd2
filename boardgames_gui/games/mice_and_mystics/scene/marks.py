"""What is drawn over the room to help a choice: bright stones with their badges, and odds."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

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
            self.cover(shape.boundingRect().adjusted(-4, -4, 4, 4))
            self.update()

    def draw(self, painter: QPainter) -> None:
        shape, is_risky = self.marks
        painter.translate(-self.pos())
        painter.fillPath(shape, theme.tint(_RISKY if is_risky else _BRIGHT, 70 if is_risky else 125))
        painter.strokePath(shape, pen(_RISKY if is_risky else theme.GOLD, 6))


class Tag(Item):
    """A few letters on a pill: a stone's steps, or the odds against a minion. A danger adds its sign."""

    def __init__(self) -> None:
        super().__init__(128, BADGE + 6)
        self.text, self.warns, self._fill = "", False, theme.GOLD

    def say(self, text: str, warns: bool, fill: str = theme.GOLD) -> None:
        if (text, warns, fill) != (self.text, self.warns, self._fill):
            self.text, self.warns, self._fill = text, warns, fill
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setFont(theme.font(25))
        width = max(BADGE, painter.fontMetrics().horizontalAdvance(self.text) + 14)
        pill = around(QPointF(), width, BADGE - 4 * (width > BADGE))
        ink.plate(painter, pill, theme.WARNING if self.warns else self._fill, pill.height() / 2)
        ink.words(painter, QRectF(pill).adjusted(-9, -2, 9, 2), self.text, 25, theme.OUTLINE)
        if self.warns:
            ink.icon(painter, picture("warning"), QPointF(pill.right() + 11, 0), 36)
