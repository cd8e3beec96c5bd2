"""What lies on the editor's table. Its units are millimetres."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.flick_maze.drawing import GOOD, RED, Fit, outline_of, paint_pieces, qt
from boardgames_gui.games.flick_maze.track.model import THEMES, Pieces, Theme, plan_of
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, pen

TWIN = "#A5D5FF"  # the rim of a piece that changes with the picked one
_RIM, _WIDEST_RIM = 7, 16
_LEAST_RIM_PIXELS = 4


class PiecesItem(Item):
    """One piece or several, as they look in play. A `rim` marks them as picked, fitting or clashing."""

    def __init__(self, pieces: Pieces = (), pale: bool = False) -> None:
        super().__init__(1, 1)
        self.pieces: Pieces = ()
        self.rim: str | None = None
        self._table = THEMES[0]
        self.home = QPointF()
        self.setOpacity(0.7 if pale else 1)
        self.show_pieces(pieces)

    def show_pieces(self, pieces: Pieces) -> None:
        self.setVisible(bool(pieces))
        if pieces and pieces != self.pieces:
            self.pieces = pieces
            self.cover(
                Fit()
                .rect(plan_of(pieces).bounds)
                .adjusted(-_WIDEST_RIM, -_WIDEST_RIM, _WIDEST_RIM, _WIDEST_RIM)
            )
            self.home = self.pos()
            self.update()

    def dress(self, table: Theme) -> None:
        if table != self._table:
            self._table = table
            self.update()

    def mark(self, rim: str | None) -> None:
        if rim != self.rim:
            self.rim = rim
            self.update()

    def mark_fit(self, fits: bool) -> None:
        self.mark(GOOD if fits else RED)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.home)
        rim = min(_WIDEST_RIM - 1, max(_RIM, _LEAST_RIM_PIXELS / painter.transform().m11()))
        for piece in self.pieces if self.rim else ():
            painter.strokePath(
                Fit.of(piece.pose).transform.map(outline_of(piece.kind)), pen(self.rim or "", 2 * rim)
            )
        paint_pieces(painter, self.pieces, Fit(), shadow=False, table=self._table)


class EndMark(Item):
    """An open end. The tip, where the next piece will go, glows."""

    def __init__(self, is_tip: bool) -> None:
        super().__init__(84, 84)
        self._is_tip = is_tip

    def draw(self, painter: QPainter) -> None:
        paint_end(painter, self._is_tip)


def paint_end(painter: QPainter, is_tip: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for radius, alpha in ((40, 50), (32, 80), (24, 255)) if is_tip else ((15, 70),):
        painter.setBrush(theme.tint(theme.GOLD if is_tip else theme.PARCHMENT, alpha))
        painter.drawEllipse(QPointF(), radius, radius)
    painter.setPen(pen(theme.OUTLINE if is_tip else theme.PARCHMENT, 5 if is_tip else 3))
    for arm in (1, 1j):
        painter.drawLine(qt(arm * (-12 if is_tip else -7)), qt(arm * (12 if is_tip else 7)))


class Band(Item):
    def __init__(self) -> None:
        super().__init__(1, 1)
        self.spare_memory()
        self.hide()

    def draw(self, painter: QPainter) -> None:
        edge = pen(theme.GOLD, 2)
        edge.setCosmetic(True)
        painter.setPen(edge)
        painter.setBrush(QColor(242, 184, 75, 40))
        painter.drawRect(QRectF(self.box).adjusted(3, 3, -3, -3))


def keep_size(item: QGraphicsItem) -> None:
    """It stays as large on the screen whatever the zoom."""
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
