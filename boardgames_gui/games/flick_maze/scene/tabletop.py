"""What lies on the table, as one item that a camera can slide behind a window."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from boardgames_gui.games.flick_maze.drawing import Fit, paint_pieces, scenery_on
from boardgames_gui.games.flick_maze.scene.clearings import place_of_piece
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.stage import art
from boardgames_gui.stage.items import Item, around

ABOVE_THE_TABLE = 40  # a height, from which items stay put on the screen

_TILE, _BLOCK = 200, 6200  # scene units
_ORNAMENT = 45  # by which scenery may jut out of its cell
_SPARE_CELLS = 100  # that are kept out of sight. A home-made track may have thousands.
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
        self._items: dict[_Cell, list[QGraphicsItem]] = {}
        self._pieces: dict[_Cell, list[Piece]] = {}

    @property
    def shift(self) -> QPointF:
        """From a place on the table to where it is on the screen."""
        return self._top.pos()

    def carry(self, item: QGraphicsItem) -> None:
        item.setParentItem(self._top)

    def lay_out(self, layout: FlickLayout) -> None:
        track = layout.track
        self._drop(list(self._items))
        self._layout, self._pieces = layout, defaultdict(list)
        self._places: dict[_Cell, QRectF] = defaultdict(QRectF)  # no more of a cell than pieces cover
        self._strewn = QRectF()
        self._scenery: dict[_Cell, list[tuple[str, QRectF]]] = {}
        self._window.setRect(layout.window)
        self._window.setFlag(_Flag.ItemClipsChildrenToShape, layout.map is not None)
        self._top.setPos(0, 0)
        edge = _OVERHANG * layout.fit.zoom
        for piece in track.pieces if layout.map else ():
            place = place_of_piece(piece, layout.fit).adjusted(-edge, -edge, edge, edge)
            for cell in _cells(place):
                self._pieces[cell].append(piece)
                self._places[cell] |= place & _square(cell)

    def shift_for(self, sight: QRectF) -> QPointF:
        """Whole pixels, or Qt would draw every cached picture afresh."""
        pixels = self._layout.pixels * self._pixel_ratio
        return QPointF(((self._layout.window.center() - sight.center()) * pixels).toPoint()) / pixels

    def show(self, sight: QRectF) -> None:
        self._top.setPos(self.shift_for(sight))
        wanted = set(_cells(sight.adjusted(-_ORNAMENT, -_ORNAMENT, _ORNAMENT, _ORNAMENT)))
        for cell in wanted - self._items.keys():
            self._items[cell] = list(self._items_in(cell))
            for item in self._items[cell]:
                item.setZValue(-1)
                self.carry(item)
        if len(self._items) > len(wanted) + _SPARE_CELLS:
            middle = sight.center()
            unseen = sorted(
                self._items.keys() - wanted, key=lambda c: (_square(c).center() - middle).manhattanLength()
            )
            self._drop(unseen[_SPARE_CELLS:])

    def _items_in(self, cell: _Cell) -> Iterator[QGraphicsItem]:
        layout = self._layout
        for name, place in self._scenery_in(cell):  # there are scores of these, so they share their pixels
            size = (place.size() * layout.pixels).toSize()
            ornament = QGraphicsPixmapItem(art.pixmap(name, size, self._pixel_ratio))
            ornament.setFlag(_Flag.ItemIgnoresTransformations)
            ornament.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            ornament.setPos(place.topLeft())
            yield ornament
        if cell in self._pieces:
            yield _Tile(self._places[cell], layout.track, self._pieces[cell], layout.fit)

    def _scenery_in(self, cell: _Cell) -> list[tuple[str, QRectF]]:
        """It is worked out for a block of cells at a time, and on a table of any usual size only once."""
        layout, square = self._layout, _square(cell)
        if not self._strewn.contains(square):
            self._strewn, self._scenery = around(square.center(), _BLOCK), defaultdict(list)
            ground = layout.mat | around(layout.mat.center(), layout.table.width(), layout.table.height())
            for name, place in scenery_on(layout.track, layout.fit, ground, self._strewn):
                self._scenery[next(_cells(around(place.center(), 0)))].append((name, place))
        return self._scenery[cell]

    @property
    def _pixel_ratio(self) -> float:
        return next((view.devicePixelRatioF() for view in self._scene.views()), 1)

    def _drop(self, cells: Sequence[_Cell]) -> None:
        for cell in cells:
            for item in self._items.pop(cell):
                self._scene.removeItem(item)


def _square(cell: _Cell) -> QRectF:
    return QRectF(cell[0] * _TILE, cell[1] * _TILE, _TILE, _TILE)


def _cells(place: QRectF) -> Iterator[_Cell]:
    edges = place.left(), place.top(), place.right(), place.bottom()
    left, top, right, bottom = (int(edge // _TILE) for edge in edges)
    return product(range(left, right + 1), range(top, bottom + 1))
