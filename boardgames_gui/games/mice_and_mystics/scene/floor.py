"""Where a face's spaces lie in its picture: a floor that runs back to a wall, with some of it raised."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from boardgames_gui.games.mice_and_mystics.content.tiles import COLUMNS, ROWS, Cell, TileFace

SIZE = QSizeF(1200, 800)  # of every room's picture
_CORNERS = (QPointF(70, 188), QPointF(1130, 188), QPointF(1186, 790), QPointF(14, 790))
BOUNDS = QPolygonF(_CORNERS).boundingRect()

# In rows. What is raised shows its front on its own cells, so that it hides next to nothing of those behind.
_FRONT, _TALL_FRONT, _OVERHANG = 0.32, 0.7, 0.1


def _perspective() -> QTransform:
    grid = QPolygonF([QPointF(0, 0), QPointF(COLUMNS, 0), QPointF(COLUMNS, ROWS), QPointF(0, ROWS)])
    QTransform.quadToQuad(grid, QPolygonF(_CORNERS), found := QTransform())
    return found


_TO_PICTURE = _perspective()  # it keeps lines straight, and so those of sight


def _is_raised(face: TileFace, column: int, row: int) -> bool:
    letter = face.terrain.letter(column, row)
    return bool(letter) and letter in face.ledges + face.heights


def _is_deep(face: TileFace, cell: Cell) -> bool:
    """Whether its space is two rows deep all the way across."""
    cells = face.terrain.cells[face.terrain.letter(*cell)]
    return len(cells) >= 2 * len({column for column, _ in cells})


def _top_of(face: TileFace, cell: Cell) -> QRectF:
    column, row = cell
    top = QRectF(column, row, 1, 1)
    if _is_raised(face, column, row):
        if not _is_raised(face, column, row - 1):
            top.setTop(row - (_OVERHANG if row else _FRONT))
        if not _is_raised(face, column, row + 1):
            top.setBottom(row + 1 - (_TALL_FRONT if _is_deep(face, cell) else _FRONT))
    return top


def _joined(cells: list[QRectF]) -> QPainterPath:
    path = QPainterPath()
    for cell in cells:  # a thousand times as large, since Qt rounds as it joins
        piece = QPainterPath()
        piece.addRect(QRectF(cell.topLeft() * 1000, cell.bottomRight() * 1000).toRect())
        path = path.united(piece)
    return (QTransform.fromScale(0.001, 0.001) * _TO_PICTURE).map(path.simplified())


@lru_cache(maxsize=200)
def footprint(face: TileFace, letter: str) -> QPainterPath:
    """The floor that a space or a prop takes up."""
    return _joined([QRectF(*cell, 1, 1) for cell in face.terrain.cells[letter]])


@lru_cache(maxsize=200)
def surface(face: TileFace, space: str) -> QPainterPath:
    """What figures stand on. A room's picture has this shape, with the id `space-` and its letter."""
    return _joined([_top_of(face, cell) for cell in face.terrain.cells[space]])


@lru_cache(maxsize=200)
def standing_room(face: TileFace, space: str) -> QRectF:
    """The largest plain part of its surface, clear of any bend."""
    first, last = face.terrain.blocks[space]
    block = QRectF(_top_of(face, first).topLeft(), _top_of(face, last).bottomRight())
    top_left, top_right, bottom_right, bottom_left = _TO_PICTURE.map(QPolygonF(block)).toList()[:4]
    return QRectF(
        QPointF(max(top_left.x(), bottom_left.x()), top_left.y()),
        QPointF(min(top_right.x(), bottom_right.x()), bottom_right.y()),
    )


def rim(face: TileFace, spaces: str) -> QPainterPath:
    """Round the surfaces of them all."""
    return _joined([_top_of(face, cell) for space in spaces for cell in face.terrain.cells[space]])


def centre_of(face: TileFace, space: str) -> QPointF:
    return standing_room(face, space).center() if space in face.terrain.blocks else BOUNDS.center()


def in_the_picture(column: float, row: float) -> QPointF:
    return _TO_PICTURE.map(QPointF(column, row))
