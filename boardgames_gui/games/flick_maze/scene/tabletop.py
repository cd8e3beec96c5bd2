"""What lies on the table, as one item that a camera can slide behind a window."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from boardgames_gui.games.flick_maze.drawing import Fit, paint_pieces
from boardgames_gui.games.flick_maze.scene.clearings import place_of_piece
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.stage.items import Item

ABOVE_THE_TABLE = 40  # a height, from which items stay put on the screen

_TILE = 200  # scene units
_MOST_TILES = 100  # that are kept. A home-made track may have thousands.
_OVERHANG = 10  # millimetres, of a piece's shadow
_Flag = QGraphicsItem.GraphicsItemFlag
_Cell = tuple[int, int]


class _Tile(Item):
    """A square of the track. Like any item it is drawn once, and after that only copied."""

    def __init__(self, place: QRectF, track: Track, pieces: Sequence[Piece], fit: Fit) -> None:
        super().__init__(1, 1)
        self.cover(place)
        self._track, self._pieces, self._fit = track, pieces, fit

    def draw(self, painter: QPainter) -> None:
        painter.setClipRect(self.box)
        painter.translate(-self.pos())
        paint_pieces(painter, self._pieces, self._fit, table=self._track.theme)


class Tabletop:
    """It outlasts layouts. With no camera it neither moves nor clips, and the track is in the background."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._window = QGraphicsRectItem()
        self._top = QGraphicsRectItem(self._window)
        for item in (self._window, self._top):
            item.setFlag(_Flag.ItemHasNoContents)
        scene.addItem(self._window)
        self._tiles: dict[_Cell, _Tile] = {}
        self._pieces: dict[_Cell, list[Piece]] = {}

    @property
    def shift(self) -> QPointF:
        """From a place on the table to where it is on the screen."""
        return self._top.pos()

    def carry(self, item: QGraphicsItem) -> None:
        item.setParentItem(self._top)

    def lay_out(self, layout: FlickLayout) -> None:
        track = layout.track
        self._drop(list(self._tiles))
        self._layout, self._pieces = layout, defaultdict(list)
        self._make = partial(_Tile, track=track, fit=layout.fit)
        self._places: dict[_Cell, QRectF] = defaultdict(QRectF)  # no more of a cell than pieces cover
        self._window.setRect(layout.window)
        self._window.setFlag(_Flag.ItemClipsChildrenToShape, layout.map is not None)
        self._top.setPos(0, 0)
        edge = _OVERHANG * layout.fit.zoom
        for piece in track.pieces if layout.map else ():
            place = place_of_piece(piece, layout.fit).adjusted(-edge, -edge, edge, edge)
            for cell in _cells(place):
                self._pieces[cell].append(piece)
                self._places[cell] |= place & QRectF(cell[0] * _TILE, cell[1] * _TILE, _TILE, _TILE)

    def shift_for(self, sight: QRectF) -> QPointF:
        """Whole pixels, or Qt would draw every cached picture afresh."""
        views = self._scene.views()
        pixels = self._layout.pixels * (views[0].devicePixelRatioF() if views else 1)
        return QPointF(((self._layout.window.center() - sight.center()) * pixels).toPoint()) / pixels

    def show(self, sight: QRectF) -> None:
        self._top.setPos(self.shift_for(sight))
        wanted = self._pieces.keys() & _cells(sight)
        for cell in wanted - self._tiles.keys():
            self._tiles[cell] = self._make(self._places[cell], pieces=self._pieces[cell])
            self._tiles[cell].setZValue(-1)
            self.carry(self._tiles[cell])
        if len(self._tiles) > _MOST_TILES:
            self._drop(list(self._tiles.keys() - wanted))

    def _drop(self, cells: Sequence[_Cell]) -> None:
        for cell in cells:
            self._scene.removeItem(self._tiles.pop(cell))


def _cells(place: QRectF) -> Iterator[_Cell]:
    left, top, right, bottom = (int(edge // _TILE) for edge in place.getCoords())
    return product(range(left, right + 1), range(top, bottom + 1))
