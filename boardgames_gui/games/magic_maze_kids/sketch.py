"""The picture of a set-up: the board, above its stretch of the trail."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_gui.core.options import Value
from boardgames_gui.games.magic_maze_kids.content import NEW_FORESTS, STOPS, shipped_board
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.board_checks import board_problems
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import ForestFloor
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.games.magic_maze_kids.trail_parts import EMBLEMS, colour_of, paint_road, winners
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Plate, around
from boardgames_gui.stage.sketching import Drawing, Stops, Subject, decoded, on_the_picture, paint_item

_TRAIL_HEIGHT, _STEP = 92, 84


def draw(subject: Subject) -> Drawing | None:
    if (name := str(subject.options.get("board"))) in STOPS:
        won = winners(subject.props, subject.chairs) if subject.chairs else {}
        return partial(_paint, board=shipped_board(name), stop=STOPS.index(name), won=won)
    board = decoded(subject.sketch, Board)
    return partial(_paint, board=board, stop=None, won=()) if board and not board_problems(board) else None


def _paint(painter: QPainter, room: QRectF, board: Board, stop: int | None, won: Collection[Value]) -> Stops:
    art.paint(painter, picture("trail"), room, cover=True)
    space = room.adjusted(14, 12, -14, -12 if stop is None else -_TRAIL_HEIGHT)
    if stop is not None and STOPS[stop] in NEW_FORESTS:
        _paint_surprise(painter, space, board.forest)
    else:
        grid = Grid(board.forest, space)
        paint_item(painter, ForestFloor(grid, board.abilities))
        for figure in board.forest.pawns:
            art.paint(painter, picture(figure.kind), around(grid.standing(figure.start), grid.side * 0.98))
    return {} if stop is None else _paint_trail(painter, room, stop, won)


def _paint_surprise(painter: QPainter, space: QRectF, forest: Forest) -> None:
    """Nobody knows its paths yet, so it lies under mist, with all who will be in it waiting outside."""
    place = art.fitted(picture("misty-forest"), space)
    art.paint(painter, picture("misty-forest"), place)
    heroes = [figure.kind for figure in forest.pawns if figure.is_hero]
    creatures = [figure.kind for figure in forest.pawns if not figure.is_hero]
    line = [*creatures[::2], *heroes, *creatures[1::2]]
    step = place.width() * min(0.15, 0.92 / len(line))
    for index, kind in enumerate(line):
        across = place.center().x() + (index - (len(line) - 1) / 2) * step
        feet = place.top() + place.height() * (0.95 if kind in heroes else 0.9)
        art.paint(painter, picture(kind), around(QPointF(across, feet - step * 0.6), step * 1.2))


def _paint_trail(painter: QPainter, room: QRectF, stop: int, won: Collection[Value]) -> Stops:
    """It slides along, so that the chosen stop stays in sight."""
    length, margin = (len(STOPS) - 1) * _STEP, _STEP * 0.6
    left = min(margin, max(room.width() - margin - length, room.center().x() - stop * _STEP))
    places = [
        QPointF(left + index * _STEP, room.bottom() - _TRAIL_HEIGHT / 2 + (4 if index % 2 else -2))
        for index in range(len(STOPS))
    ]
    road = QPainterPath(places[0])
    for centre in places[1:]:
        road.lineTo(centre)
    paint_road(painter, road, 28)
    for index, (name, centre) in enumerate(zip(STOPS, places, strict=True)):
        place, fill = (
            around(centre, 74 if index == stop else 50),
            colour_of(name),
        )
        if index == stop:
            (halo := Plate("#FFFFFF", radius=22, line=0)).cover(around(centre, 84))
            paint_item(painter, halo)
        (plate := Plate(fill, theme.OUTLINE, place.width() / 5, 3)).cover(place)
        paint_item(painter, plate)
        art.paint(painter, EMBLEMS[name], around(centre, place.width() * 0.8))
        if name in won:
            art.paint(painter, "common/star", around(place.topRight() + QPointF(-3, 5), 34))
    return {name: on_the_picture(painter, around(at, _STEP)) for name, at in zip(STOPS, places, strict=True)}
