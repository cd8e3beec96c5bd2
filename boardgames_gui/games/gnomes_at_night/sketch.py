"""The picture of a set-up: the board between its two gnomes, above the lesson and the four boards."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_gui.games.gnomes_at_night.boards import shipped_boards
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.lesson import LESSON_BOARD
from boardgames_gui.games.gnomes_at_night.rules.pieces import BACK, BOARD_NAMES, FRONT, LESSON
from boardgames_gui.games.gnomes_at_night.scene.face import TREASURE_SHARE, FacePicture
from boardgames_gui.games.gnomes_at_night.scene.layout import arrange
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Plate, around
from boardgames_gui.stage.sketching import (
    LEAST_ROOM,
    Drawing,
    Stops,
    Subject,
    on_the_picture,
    paint_item,
    zoom_into,
)

_STOPS = (LESSON, *"ABCD")
_MAZE = QRectF(138, 10, 324, 324)


def draw(subject: Subject) -> Drawing | None:
    name = subject.options.get("board")
    if name not in (LESSON, *BOARD_NAMES):
        return None
    stop = str(name).removeprefix("new-")
    return partial(_paint, level=_STOPS.index(stop), is_new=stop != name)


def _paint(painter: QPainter, room: QRectF, level: int, is_new: bool) -> Stops:
    art.paint(painter, picture("castle"), room, cover=True)
    zoom_into(painter, QRectF(QPointF(), LEAST_ROOM), room)
    _paint_front(painter, level, is_new)
    if is_new:
        art.paint(painter, picture("dice"), around(_MAZE.center(), 190))
    for side, way in ((FRONT, 1), (BACK, -1)):  # each holds its magnet to the board
        painter.save()
        painter.translate(_MAZE.center() + QPointF(-way * 226, 60))
        painter.scale(way, 1)
        art.paint(painter, gnome_of(side), around(QPointF(), 150))
        painter.restore()
    stops: Stops = {}
    for index, stop in enumerate(_STOPS):
        centre, is_chosen = QPointF(_MAZE.center().x() + (index - 2) * 66, 366), index == level
        plate = Plate(theme.GOLD if is_chosen else theme.RAISED, theme.OUTLINE, 14, 3)
        plate.cover(around(centre, 60 if is_chosen else 48))
        paint_item(painter, plate)
        shown = picture("practice" if stop == LESSON else f"level-{stop.lower()}")
        art.paint(painter, shown, around(centre, 50 if is_chosen else 40))
        stops[stop] = on_the_picture(painter, around(centre, 66))
    return stops


def _paint_front(painter: QPainter, level: int, is_new: bool) -> None:
    """Never the back as well, or there would be nothing to ask each other. A new maze has no walls yet."""
    board = (LESSON_BOARD, *shipped_boards())[level]
    layout = arrange(QSizeF(LEAST_ROOM), with_sand=False)
    face = FacePicture(layout)
    face.show_front(board.size, () if is_new else board.front)
    painter.save()
    zoom_into(painter, face.place, _MAZE)
    paint_item(painter, face)
    for treasure, cell in () if is_new else board.faces[FRONT].treasures.items():
        art.paint(painter, picture(treasure), layout.cell(cell, board.size, TREASURE_SHARE))
    painter.restore()
