"""The picture of a set-up: the track on its mat."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.games.flick_maze.booklet import SHIPPED, shipped_track
from boardgames_gui.games.flick_maze.drawing import Fit, paint_table
from boardgames_gui.games.flick_maze.track.code import BadCode, track_from
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage.sketching import Drawing, Subject


def draw(subject: Subject) -> Drawing | None:
    if (name := str(subject.options.get("track"))) in SHIPPED:
        return partial(paint_on_a_mat, track=shipped_track(name))
    with suppress(BadCode):
        if (track := track_from(subject.sketch)).pieces:
            return partial(paint_on_a_mat, track=track)
    return None


def paint_on_a_mat(painter: QPainter, room: QRectF, track: Track) -> None:
    mat = room.adjusted(3, 3, -3, -3)
    paint_table(painter, track, Fit.into(track.plan.bounds, mat.adjusted(26, 24, -26, -32)), mat)
