"""What a game draws the picture of a set-up with."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.stage import art
from boardgames_gui.stage.items import Item
from boardgames_gui.stage.props import Props

T = TypeVar("T")

LEAST_ROOM = QSizeF(600, 400)
Stops = dict[Value, QRectF]  # where a press on the picture chooses each of these
Drawing = Callable[[QPainter, QRectF], Stops | None]
"""Paints all of a room that is as wide or as high as LEAST_ROOM, and no smaller the other way."""


class Subject(NamedTuple):
    """`options` and `sketch` may come from another machine, so nothing in them can be trusted."""

    props: Props
    options: Mapping[str, Value]
    sketch: str  # from Game.sketch; empty from a host of release 1.0
    chairs: Sequence[Chair] = ()  # whose progress to show


def decoded(sketch: str, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(sketch, type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None


def zoom_into(painter: QPainter, written: QRectF, place: QRectF) -> None:
    """From now on what is painted in `written` lands in the middle of `place`, as large as it will go."""
    scale = art.placed(written.size(), place, cover=False).width() / written.width()
    painter.translate(place.center())
    painter.scale(scale, scale)
    painter.translate(-written.center())


def on_the_picture(painter: QPainter, place: QRectF) -> QRectF:
    return painter.transform().mapRect(place)


def paint_item(painter: QPainter, item: Item) -> None:
    """Where it would stand in a scene."""
    painter.save()
    painter.translate(item.pos())
    item.draw(painter)
    painter.restore()
