"""The open album: one sticker large on the left, with its words, and all of a game's on the right."""

from PySide6.QtCore import QDateTime, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.stickers import Sticker
from boardgames_gui.stage import theme
from boardgames_gui.stage.widgets import Line, Text, column, panel, row, stack_if
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.album.places import Places, paint_sticker

_EDGES = "#E3D2AE"  # of the leaves underneath
_COVER = 9  # how far it shows round the leaves


class _Large(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[Sticker, bool] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown and min(self.width(), self.height()) > 0:
            with QPainter(self) as painter:
                paint_sticker(painter, self.shown[0], QRectF(self.rect()), self.shown[1])


class Book(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.colour = theme.RAISED  # of its cover
        self._large, self.places = _Large(), Places(tr)
        self.title, self.words = Text(role="heading", centred=True), Text(role="strong", centred=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        zoomed(self.words.setMinimumHeight, 72)  # so that the picture stays still as the words change
        self.heading, self.count = Line(role="heading"), Line(role="strong")
        self._left = panel(column(self._large, self.title, self.words, spacing=2, margin=14), "leaf")
        top = row(self.heading, self.count)
        top.setStretch(0, 1)
        self._right = panel(column(top, self.places, spacing=4, margin=14), "leaf")
        self._leaves = row(self._left, self._right, spacing=0, margin=_COVER + 5)
        for index, (leaf, share) in enumerate(((self._left, 1), (self._right, 2))):
            leaf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._leaves.setStretch(index, share)
        self.setLayout(self._leaves)

    def stand_upright(self, is_upright: bool) -> None:
        stack_if(is_upright, self._leaves)

    def show_large(self, sticker: Sticker, won_at: int | None) -> None:
        self._large.shown = sticker, won_at is not None
        self._large.update()
        self.places.mark(sticker)
        self.title.setText(self._tr(sticker.title))
        if won_at is not None:
            day = QLocale().toString(QDateTime.fromSecsSinceEpoch(won_at).date(), "d MMMM yyyy")
            found = self._tr("Yours since {day}", day=day)
            self.words.setText(f"{self._tr(sticker.story or sticker.hint)}\n{found}")
        else:
            self.words.setText(self._tr(sticker.hint))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, inset = QRectF(self.rect()).adjusted(2, 2, -2, -2), px(_COVER)
        left, right = QRectF(self._left.geometry()), QRectF(self._right.geometry())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.OUTLINE), px(3)))
            painter.setBrush(QColor(self.colour))
            painter.drawRoundedRect(whole, px(22), px(22))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_EDGES))
            painter.drawRoundedRect(whole.adjusted(inset, inset, -inset, -inset), px(14), px(14))
            # Each leaf darkens towards the spine.
            is_upright = left.left() == right.left()
            spine = right.topLeft()
            across = (0, px(26)) if is_upright else (px(26), 0)
            fold = QLinearGradient(
                spine.x() - across[0], spine.y() - across[1], spine.x() + across[0], spine.y() + across[1]
            )
            for at, colour in ((0, theme.PARCHMENT), (0.4, _EDGES), (0.5, "#B79F72"), (0.6, _EDGES)):
                fold.setColorAt(at, QColor(colour))
            fold.setColorAt(1, QColor(theme.PARCHMENT))
            painter.setBrush(fold)
            for leaf in (left, right):
                painter.drawRoundedRect(leaf, px(12), px(12))
