"""The stickers that were won in the match that has just ended, as a way into the album."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from boardgames_gui.core.sentences import counted
from boardgames_gui.games import find_game
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.album.places import paint_sticker
from boardgames_gui.ui.navigator import Navigator

_SIDE, _STEP, _MOST = 50, 36, 5


class JustWon(Button):
    """It is hidden if there were none."""

    def __init__(self, window: Navigator, match: str) -> None:
        won = [won for won in window.props.album.read().won if won.match == match]
        highlights = find_game(window.joined.client.status.game).highlights if window.joined else None
        ids = {each.sticker for each in won}
        self.stickers = [each for each in highlights.stickers if each.id in ids] if highlights else []
        name = counted("{count} new sticker", "{count} new stickers", len(self.stickers))
        first = won[0].person if won else None
        super().__init__(window.translator(name), partial(window.show_album, first), role="picture")
        self._shown = self.stickers[-_MOST:]  # the rarest come last
        zoomed(self.setFixedSize, QSize(_SIDE + 22 + _STEP * max(0, len(self._shown) - 1), _SIDE + 2))
        if not self.stickers:
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for index, sticker in enumerate(self._shown):
                box = QRectF(px(8 + _STEP * index), px(1), px(_SIDE), px(_SIDE))
                paint_sticker(painter, sticker, box, True, (-7, 6)[index % 2])
            art.paint(painter, "common/sparkle", QRectF(self.width() - px(24), 0, px(24), px(24)))
