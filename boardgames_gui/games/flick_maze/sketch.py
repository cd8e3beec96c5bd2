"""The picture of a set-up: the track on its mat, or a cup's trophy and its five."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from boardgames_gui.games.flick_maze.booklet import SHIPPED, shipped_track
from boardgames_gui.games.flick_maze.cups.code import cup_from
from boardgames_gui.games.flick_maze.cups.model import Cup
from boardgames_gui.games.flick_maze.drawing import Fit, paint_table, picture
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS
from boardgames_gui.games.flick_maze.themes import on_table
from boardgames_gui.games.flick_maze.track.code import BadCode, track_from
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.sketching import Drawing, Subject

_SMALL_MAT = 230  # high, in the units that a mat is drawn in


def draw(subject: Subject) -> Drawing | None:
    if subject.options.get("cup"):
        with suppress(BadCode):
            return partial(paint_cup, cup=cup_from(subject.sketch))
        return None
    if (name := str(subject.options.get("track"))) in SHIPPED:
        return partial(paint_on_a_mat, track=on_table(shipped_track(name), subject.options.get("table")))
    with suppress(BadCode):
        if (track := track_from(subject.sketch)).pieces:
            return partial(paint_on_a_mat, track=track)
    return None


def paint_on_a_mat(painter: QPainter, room: QRectF, track: Track) -> None:
    mat = room.adjusted(3, 3, -3, -3)
    paint_table(painter, track, Fit.into(track.plan.bounds, mat.adjusted(26, 24, -26, -32)), mat)


def paint_small(painter: QPainter, place: QRectF, track: Track) -> None:
    """With the mat's edge and stitches in proportion."""
    scale = min(place.height(), place.width()) / _SMALL_MAT
    painter.save()
    painter.translate(place.topLeft())
    painter.scale(scale, scale)
    paint_on_a_mat(painter, QRectF(0, 0, place.width() / scale, place.height() / scale), track)
    painter.restore()


def paint_cup(painter: QPainter, room: QRectF, cup: Cup) -> None:
    """The trophy on the left, and the tracks in reading order, of which the last is the widest."""
    gap = room.height() * 0.03
    stand = QRectF(room.left(), room.top(), room.width() * 0.44, room.height())
    light = QRadialGradient(stand.center(), room.width() * 0.6)
    light.setColorAt(0, QColor("#7A62B4"))
    light.setColorAt(1, QColor(theme.RAISED))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(room, gap * 1.5, gap * 1.5)
    art.paint(
        painter, picture("bunting"), QRectF(stand.left(), stand.top(), stand.width(), stand.width() * 0.18)
    )
    art.paint(painter, trophy_of(cup.emblem), stand.adjusted(gap, 4 * gap, -gap, -gap))
    places = grid(room.adjusted(stand.width(), gap, -gap, -gap), 2, 3, gap / 2)
    places[TRACKS - 1] |= places[TRACKS]
    for place, track in zip(places, cup.tracks, strict=False):
        if track.pieces:
            paint_small(painter, place, track)
