"""One game's page of the album: a place for each sticker, filled or waiting."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.stickers import Sticker
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui.evening.trophy import middle_of_rosette

_TILTS = -5, 3, -2, 6, -4, 2, 5  # as if a child had stuck them in
_FEWEST = 12  # places that a page has room for, so that a first prize does not fill it
_FAINT = 0.3
_PENCIL = "#C9B48C"


def paint_sticker(painter: QPainter, sticker: Sticker, box: QRectF, is_won: bool, tilt: float = 0) -> None:
    """One that is not won is printed faintly in grey, which hints at it for those who cannot read."""
    side = min(box.width(), box.height())
    drawn = art.pixmap(
        sticker.picture, QSize(int(side), int(side)), painter.device().devicePixelRatioF()
    ).toImage()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(box.center())
    if is_won:
        painter.rotate(tilt)
    else:
        shape = drawn.convertToFormat(QImage.Format.Format_Alpha8)
        drawn = drawn.convertToFormat(QImage.Format.Format_Grayscale8)
        drawn.setAlphaChannel(shape)
        painter.setOpacity(_FAINT)
    square = QRectF(-side / 2, -side / 2, side, side)
    painter.drawImage(square, drawn)
    if sticker.inset:
        art.paint(painter, sticker.inset, middle_of_rosette(square))
    painter.restore()


class Place(Button):
    repeats = True

    def __init__(self, name: str, sticker: Sticker, looked_at: Callable[[], object], tilt: float) -> None:
        super().__init__(name, None, role="tile")
        self.sticker, self._looked_at, self._tilt = sticker, looked_at, tilt
        self.setMouseTracking(True)
        self.is_won = self.is_fresh = self.is_shown = False

    def minimumSizeHint(self) -> QSize:
        return QSize(px(36), px(36))

    sizeHint = minimumSizeHint

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._looked_at()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Not on entering, or the album would open at wherever the pointer was left."""
        super().mouseMoveEvent(event)
        if not self.is_shown:
            self._looked_at()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        edge = whole.adjusted(px(3), px(3), -px(3), -px(3))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.is_shown or not self.is_won:
                pen = QPen(QColor(_PENCIL), px(2), Qt.PenStyle.DashLine)
                if self.is_shown:
                    pen = QPen(QColor(theme.OUTLINE if self.hasFocus() else theme.GOLD), px(3))
                    painter.setBrush(theme.tint(theme.GOLD, 90))
                painter.setPen(pen)
                painter.drawRoundedRect(edge, px(16), px(16))
            inset = whole.width() * (0.03 if self.is_won else 0.12)
            box = whole.adjusted(inset, inset, -inset, -inset)
            paint_sticker(painter, self.sticker, box, self.is_won, self._tilt)
            if self.is_fresh:
                side = whole.width() * 0.34
                art.paint(painter, "common/sparkle", QRectF(whole.right() - side, 0, side, side))


class Places(QWidget):
    """It has no layout: the places are squares, in whichever number of columns makes them largest."""

    looked_at = Signal(object)  # a Sticker
    pressed = Signal(object)

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.places: list[Place] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_stickers(
        self, stickers: Sequence[Sticker], won: Collection[str], fresh: Collection[str]
    ) -> None:
        if [place.sticker for place in self.places] != list(stickers):
            for place in self.places:
                place.hide()
                place.deleteLater()
            self.places = [self._place(sticker, index) for index, sticker in enumerate(stickers)]
            self._arrange()
        for place in self.places:
            sticker = place.sticker
            place.is_won, place.is_fresh = sticker.id in won, sticker.id in fresh
            waiting = self._tr("{title}, not found yet. {hint}", title=sticker.title, hint=sticker.hint)
            place.setAccessibleName(self._tr(sticker.title) if place.is_won else waiting)
        self.update()

    def mark(self, sticker: Sticker) -> None:
        for place in self.places:
            place.is_shown = place.sticker == sticker
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _place(self, sticker: Sticker, index: int) -> Place:
        look = partial(self.looked_at.emit, sticker)
        place = Place(self._tr(sticker.title), sticker, look, _TILTS[index % len(_TILTS)])
        place.clicked.connect(lambda: self.pressed.emit(sticker))
        place.setParent(self)
        place.show()
        return place

    def _arrange(self) -> None:
        count = max(_FEWEST, len(self.places))

        def cell(across: int) -> tuple[int, int]:
            return self.width() // across, self.height() // math.ceil(count / across)

        across = max(range(1, count + 1), key=lambda across: min(cell(across)))
        wide, high = cell(across)
        side = min(wide, high)
        for index, place in enumerate(self.places):
            down, along = divmod(index, across)
            place.setGeometry(along * wide + (wide - side) // 2, down * high + (high - side) // 2, side, side)
