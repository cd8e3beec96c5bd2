"""The room's picture, with the lines that the rules put in it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.mice_and_mystics.content.files import shipped_pictures, shipped_tiles
from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import floor
from boardgames_gui.games.mice_and_mystics.scene.layout import ROOM
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import AS_DRAWN, Viewpoint
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, pen

FRAMES = {"castle": "#E08A3C", "tunnels": "#4C8FD1"}
_WATER, _YELLOW, _RED = "#4FA8DE", "#FFD83D", "#E2483D"


def door_of(face: TileFace, side: Direction | None, space: str, seen: Viewpoint = AS_DRAWN) -> QPointF:
    """With no side, it is the way up or down."""
    stone = seen.standing_room(face, space)
    match side:
        case "north":
            return QPointF(stone.center().x(), max(40, stone.top() - 62))
        case "south":
            return QPointF(stone.right() - 40, seen.room.bottom() - 40)
        case "west" | "east":
            return QPointF(40 if side == "west" else ROOM.right() - 40, stone.center().y())
    return stone.topLeft() + QPointF(40, 36)


def illustration_of(face: TileFace) -> str | None:
    """None for a face that is not laid out as ours is, such as one from a newer host."""

    def plan(face: TileFace) -> object:
        return face.id, face.rows, face.water, face.currents, face.ledges, face.heights, face.gaps

    is_ours = any(plan(tile.face(face.level)) == plan(face) for tile in shipped_tiles().values())
    return picture(f"room-{face.id}") if is_ours and f"room-{face.id}" in shipped_pictures() else None


class RoomPicture(Item):
    def __init__(self, seen: Viewpoint = AS_DRAWN) -> None:
        super().__init__(1, 1)
        self._seen = seen
        self.cover(seen.room)
        self.face: TileFace | None = None

    def show_room(self, face: TileFace) -> None:
        if face != self.face:
            self.face = face
            self.update()

    def draw(self, painter: QPainter) -> None:
        if not (face := self.face):
            return
        painter.translate(-self.pos())
        painter.save()
        painter.setTransform(self._seen.from_the_picture, combine=True)
        paint_room(painter, face)
        painter.restore()
        _round_the_corners(painter, self._seen.room)


def paint_room(painter: QPainter, face: TileFace) -> None:
    if name := illustration_of(face):
        art.paint(painter, name, ROOM)
    else:
        _draw_plainly(painter, face)
    _draw_lines(painter, face)


def _draw_plainly(painter: QPainter, face: TileFace) -> None:
    painter.fillRect(ROOM, QColor(face.floor).darker(230))
    painter.setPen(pen(theme.OUTLINE, 5))
    for space in face.terrain.spaces:
        painter.setBrush(QColor(_WATER if space in face.water else face.floor))
        painter.drawPath(floor.surface(face, space))
    for prop in face.props:
        art.paint(painter, picture(prop.picture), floor.footprint(face, prop.letter).boundingRect())


def _draw_lines(painter: QPainter, face: TileFace) -> None:
    red = floor.rim(face, face.heights)
    for one, other in face.gaps:
        for column, row in face.terrain.cells[one]:
            for east, south in HEADINGS.values():
                if face.terrain.letter(column + east, row + south) == other:
                    x, y = column + 0.5 + east / 2, row + 0.5 + south / 2
                    red.moveTo(floor.in_the_picture(x - south / 2, y - east / 2))
                    red.lineTo(floor.in_the_picture(x + south / 2, y + east / 2))
    for colour, line in ((_YELLOW, floor.rim(face, face.ledges)), (_RED, red)):
        painter.strokePath(line, pen(theme.OUTLINE, 9))
        painter.strokePath(line, pen(colour, 5))


def _round_the_corners(painter: QPainter, room: QRectF) -> None:
    """Like a page of a book. A clip would leave them jagged."""
    corners = QPainterPath()
    corners.addRect(room.adjusted(-9, -9, 9, 9))
    corners.addRoundedRect(room.adjusted(2, 2, -2, -2), 22, 22)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillPath(corners, Qt.GlobalColor.black)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setPen(pen(theme.PARCHMENT, 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(room.adjusted(2, 2, -2, -2), 22, 22)
