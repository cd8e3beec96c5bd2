"""Tracks as cards with pictures, for the picker and for My tracks."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games.flick_maze.sketch import paint_on_a_mat
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import theme
from boardgames_gui.stage.long_list import Row, rows_of
from boardgames_gui.stage.widgets import Line, Tile, column, row, set_role
from boardgames_gui.stage.zoom import zoomed

T = TypeVar("T", bound=Hashable)

ACROSS = 4
_HEIGHT, _HEIGHT_WITH_A_FIELD = 236, 256
_MAT_HEIGHT = 280  # in the units that a mat is drawn in


class TrackPicture(QWidget):
    def __init__(self, track: Track) -> None:
        super().__init__()
        self._track = track
        zoomed(self.setMinimumHeight, 110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, drawn = self.devicePixelRatioF(), QPixmap()
        key = f"track {self._track.pieces} {self._track.theme} {self.size().toTuple()} {ratio}"
        if not QPixmapCache.find(key, drawn):
            drawn = QPixmap(self.size() * ratio)
            drawn.setDevicePixelRatio(ratio)
            drawn.fill(theme.tint(theme.NIGHT, 0))
            with QPainter(drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scale = self.height() / _MAT_HEIGHT
                painter.scale(scale, scale)
                paint_on_a_mat(painter, QRectF(0, 0, self.width() / scale, _MAT_HEIGHT), self._track)
            QPixmapCache.insert(key, drawn)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawn)


class TrackCard(QFrame):
    def __init__(
        self,
        tr: Translator,
        track: Track,
        about: Message,
        pressed: Callable[[], object],
        tools: Sequence[QWidget],
        name: QWidget | None = None,
    ) -> None:
        """`name` is a field to show in place of the title."""
        super().__init__()
        set_role(self, "panel")
        self.about = Line(tr(about), "quiet")
        face = column(TrackPicture(track), margin=8, spacing=2)
        tile = Tile(tr(track.label), face, pressed, "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        whole = column(tile, spacing=0)
        if name:
            whole.addLayout(row(name, margin=6))
        else:
            face.addWidget(Line(tr(track.label), "strong"))
        foot = row(self.about, *tools, spacing=2)
        foot.setStretch(0, 1)
        zoomed(foot.setContentsMargins, 12, 0, 6, 6)
        whole.addLayout(foot)
        self.setLayout(whole)


def shelves(things: Sequence[T], card: Callable[[T], QWidget], with_a_field: bool = False) -> list[Row]:
    return list(rows_of(things, ACROSS, _HEIGHT_WITH_A_FIELD if with_a_field else _HEIGHT, card))
