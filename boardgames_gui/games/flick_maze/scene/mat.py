"""The mat and the track on it, as one picture that never changes during a match."""

from PySide6.QtGui import QPainter

from boardgames_gui.games.flick_maze.drawing import Fit, paint_mat, paint_pieces
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.stage.items import Item


class MatPicture(Item):
    def __init__(self, plan: Plan, fit: Fit) -> None:
        super().__init__(1, 1)
        self._plan, self._fit = plan, fit
        self.cover(fit.rect(plan.table_corners).adjusted(-3, -3, 3, 3))

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        paint_mat(painter, self._fit.rect(self._plan.table_corners))
        paint_pieces(painter, self._plan.pieces, self._fit)
