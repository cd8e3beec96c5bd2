"""The small pictures and buttons of the analysis' panel."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.games.flick_maze.drawing import Fit, outline_of, paint_pieces
from boardgames_gui.games.flick_maze.editor.markers import paint_badge
from boardgames_gui.games.flick_maze.track.model import THEMES, Theme, plan_of
from boardgames_gui.games.flick_maze.track.pieces import Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LENGTH
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.widgets import Line, Picture, Tile, row
from boardgames_gui.stage.zoom import px, zoomed

WidgetT = TypeVar("WidgetT", bound=QWidget)


def leaving_the_keys(widget: WidgetT) -> WidgetT:
    """A click on it leaves the keys with the table."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def paint_kind(painter: QPainter, kind: Kind, table: Theme, room: QRectF, rim: str | None = None) -> None:
    pieces = (Piece(kind, Pose()),)
    first, last = plan_of(pieces).bounds
    size = last - first
    zoom = min(room.width() / max(size.real, LENGTH / 2), room.height() / size.imag)
    fit = Fit(complex(room.center().x(), room.center().y()) - (first + last) / 2 * zoom, zoom)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if rim:
        painter.strokePath(fit.transform.map(outline_of(kind)), pen(rim, px(6)))
    paint_pieces(painter, pieces, fit, shadow=False, table=table)


class PiecePicture(QWidget):
    """With the rim that it has on the table."""

    def __init__(self, rim: str) -> None:
        super().__init__()
        self.kind: Kind | None = None
        self._rim, self._table = rim, THEMES[0]
        zoomed(self.setFixedSize, 50, 46)

    def show_kind(self, kind: Kind | None, table: Theme) -> None:
        self.kind, self._table = kind, table
        self.setVisible(kind is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.kind:
            with QPainter(self) as painter:
                paint_kind(
                    painter,
                    self.kind,
                    self._table,
                    QRectF(self.rect()).adjusted(*map(px, (4, 4, -4, -4))),
                    self._rim,
                )


class _Badge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number, self.is_picked = 1, False
        zoomed(self.setFixedSize, 28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_badge(painter, QRectF(self.rect()), self.number, self.is_picked)


class LaneTile(Tile):
    def __init__(self, picked: Callable[[int], object]) -> None:
        self._badge, self._picture, self.words = _Badge(), Picture(None, 28), Line(role="strong")
        face = row(self._badge, self._picture, self.words, spacing=3, margin=5)
        face.setStretch(2, 1)
        super().__init__("", face, lambda: picked(self._badge.number - 1))
        self.setCheckable(True)
        leaving_the_keys(self)

    def show_lane(
        self, number: int, is_picked: bool, is_alone: bool, picture: str | None, words: str
    ) -> None:
        self._badge.number, self._badge.is_picked = number, is_picked
        self._badge.setHidden(is_alone)
        self._badge.update()
        self._picture.show_picture(picture)
        self._picture.setVisible(picture is not None)
        self.words.say(words)
        self.setChecked(is_picked)

    def nextCheckState(self) -> None:
        """It is checked by `show_lane` alone."""
