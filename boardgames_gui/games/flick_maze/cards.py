"""Tracks as cards with pictures, for the picker and for My tracks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from boardgames_gui.games.flick_maze.drawing import paint_mat, paint_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import theme
from boardgames_gui.stage.widgets import Line, Tile, column, panel, row

ACROSS = 4


class TrackPicture(QWidget):
    def __init__(self, track: Track) -> None:
        super().__init__()
        self._track, self._drawn = track, QPixmap()
        self.setFixedHeight(140)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = QPixmap(self.size() * ratio)
            self._drawn.setDevicePixelRatio(ratio)
            self._drawn.fill(theme.tint(theme.NIGHT, 0))
            with QPainter(self._drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(0.5, 0.5)
                mat = QRectF(3, 3, 2 * self.width() - 6, 2 * self.height() - 6)
                paint_mat(painter, mat)
                paint_track(painter, self._track, mat.adjusted(26, 24, -26, -32))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)


def card(
    track: Track,
    about: str,
    pressed: Callable[[], object],
    tools: Sequence[QWidget],
    name: QWidget | None = None,
) -> QFrame:
    """`name` is a field to show in place of the title."""
    face = column(TrackPicture(track), *[Line(track.name, "strong")] * (not name), margin=8, spacing=2)
    foot = row(Line(about, "quiet"), *tools, spacing=2)
    foot.setStretch(0, 1)
    foot.setContentsMargins(12, 0, 6, 6)
    frame = panel(
        column(Tile(track.name, face, pressed, "cover"), *[row(name, margin=6)] * bool(name), foot, spacing=0)
    )
    frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return frame


def shelf_of(cards: Sequence[QWidget]) -> QGridLayout:
    shelf = QGridLayout()
    shelf.setSpacing(10)
    for index, widget in enumerate(cards):
        shelf.addWidget(widget, *divmod(index, ACROSS))
    for index in range(ACROSS):
        shelf.setColumnStretch(index, 1)
    return shelf
