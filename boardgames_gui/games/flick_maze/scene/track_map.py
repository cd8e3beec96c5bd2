"""All of a track that is too large for the screen: first over the table, and then small, beside it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from boardgames_gui.games.flick_maze.drawing import Fit, paint_table, picture, plain, within
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.tabletop import ABOVE_THE_TABLE
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.shape import DISC, RING
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Sprite, pen
from boardgames_gui.stage.spots import SpotScene

_LEAST_DISC, _LEAST_GOAL = 24, 30  # scene units


class _Whole(Item):
    def __init__(self, place: QRectF, track: Track, fit: Fit) -> None:
        super().__init__(1, 1)
        self.cover(place.adjusted(-2, -2, 2, 2))
        self._mat, self._track, self._fit = place, track, fit

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        paint_table(painter, self._track, self._fit, self._mat)


class _Viewfinder(Item):
    def __init__(self) -> None:
        super().__init__(1, 1)
        self.spare_memory()

    def draw(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((theme.OUTLINE, 6), (theme.PARCHMENT, 3)):
            painter.setPen(pen(colour, width))
            painter.drawRoundedRect(self.box.adjusted(3, 3, -3, -3), 8, 8)


class TrackMap:
    """It has the goal, the disc, and a frame round what the camera shows."""

    def __init__(self, scene: SpotScene, layout: FlickLayout, place: QRectF) -> None:
        track = layout.track
        self._scene, self._close, self.place = scene, layout.fit, place
        edge = 14 + min(place.width(), place.height()) * 0.03
        board, room = layout.regions["board"], place.adjusted(edge, edge, -edge, -edge - 6)
        scale = min(room.width() / board.width(), room.height() / board.height())
        origin = plain(room.center()) + (layout.fit.origin - plain(board.center())) * scale
        self.fit = fit = Fit(origin, layout.fit.factor * scale)
        self.chart = Chart(fit, {**layout.regions, "board": self._shrunk(board)})
        self.frame = _Viewfinder()
        self.goal = Sprite("common/star", max(_LEAST_GOAL, RING * fit.zoom))
        self.goal.setPos(fit.at(track.plan.ring))
        self.disc = Sprite(picture("disc-blue"), max(_LEAST_DISC, 2.3 * DISC * fit.zoom))
        self.items: list[Item] = [_Whole(place, track, fit), self.frame, self.goal, self.disc]
        for height, item in enumerate(self.items):
            scene.add(item, z=ABOVE_THE_TABLE + height / 10)

    def show(self, sight: QRectF, disc: tuple[str, QPointF] | None) -> None:
        """`disc` is its picture, and its place on the table."""
        self.frame.cover(self._shrunk(sight) & self.place.adjusted(4, 4, -4, -10))
        self.disc.setVisible(disc is not None)
        if disc:
            self.disc.show_picture(disc[0])
            self.disc.setPos(within(self.place, self.fit.at(self._close.back(disc[1]))))

    def discard(self) -> None:
        self._scene.discard(self.items)

    def _shrunk(self, place: QRectF) -> QRectF:
        corners = (self.fit.at(self._close.back(corner)) for corner in (place.topLeft(), place.bottomRight()))
        return QRectF(*corners)
