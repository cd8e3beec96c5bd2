"""Tiles of one size, in as many rows as their width needs."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.stage.zoom import ZOOM, px

_GAP = 6
_SMALL, _LARGE = QSize(86, 92), QSize(104, 122)
_ROOMY = 1200  # a window as wide as this gets large tiles


class Wrapping(QWidget):
    """It places them itself: Qt has no such layout, and a grid cannot be refilled while it is resized."""

    def __init__(self, least: QSize | None = None) -> None:
        """With no size they have a face's, which is larger in a roomy window."""
        super().__init__()
        self._small, self._large = least or _SMALL, least or _LARGE
        self.tiles: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        ZOOM.changed.connect(self._place)

    def show_tiles(self, tiles: Sequence[QWidget]) -> None:
        """Those that it had already stay, and so does the focus. The others are deleted."""
        kept = next((tile for tile in self.tiles if tile in tiles), None)
        for tile in set(self.tiles) - set(tiles):
            tile.hide()
            tile.deleteLater()
        for tile in tiles:
            if tile.parentWidget() is not self:
                tile.setParent(self)
                tile.show()
        self.tiles = list(tiles)
        in_order = [kept, *tiles] if kept else self.tiles  # or Tab would reach new ones last of all
        for one, after in pairwise(in_order):
            QWidget.setTabOrder(one, after)
        self._place()

    def heightForWidth(self, width: int) -> int:
        rows = -(-len(self.tiles) // self._across(width))
        return max(0, rows * (px(self._least.height()) + px(_GAP)) - px(_GAP))

    def sizeHint(self) -> QSize:
        width = 4 * (px(self._least.width()) + px(_GAP))
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return self._small * ZOOM.factor

    def showEvent(self, event: QShowEvent) -> None:
        self._place()  # only now is it sure to be in its window

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_tiles()

    @property
    def _least(self) -> QSize:
        """Not by its own width, which a scroll bar would change to and fro."""
        return self._large if self.window().width() >= px(_ROOMY) else self._small

    def _across(self, width: int) -> int:
        return max(1, (width + px(_GAP)) // (px(self._least.width()) + px(_GAP)))

    def _place(self) -> None:
        self._move_tiles()
        self.updateGeometry()

    def _move_tiles(self) -> None:
        across, gap, height = self._across(self.width()), px(_GAP), px(self._least.height())
        step = (self.width() + gap) // across
        for index, tile in enumerate(self.tiles):
            down, along = divmod(index, across)
            tile.setGeometry(along * step, down * (height + gap), step - gap, height)
