"""The stickers that each person here won in the match that has just ended, as ways into their albums."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import counted
from boardgames_gui.core.stickers import Sticker
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.album.places import paint_sticker
from boardgames_gui.ui.navigator import Navigator

_FACE, _SIDE, _STEP = 36, 52, 46
_ROOM_FOR = 6  # stickers, between them all


def just_won(window: Navigator, game: AnyGame, match: str) -> list["NewStickers"]:
    album = window.props.album.read().claimed_by(window.props.people.now)
    stickers = game.highlights.stickers if game.highlights else ()
    chairs = window.joined.client.status.chairs if window.joined else ()
    winnings = {}
    for person in window.props.people.now.here:
        new = {id for id, won in album.of(person.id, game.id).items() if won.match == match}
        if own := [sticker for sticker in stickers if sticker.id in new]:
            seated = next(filter(person.is_in, chairs), person.chair)  # perhaps in a borrowed colour
            winnings[replace(person, colour=seated.colour)] = own
    return [
        NewStickers(window, game, person, own, _ROOM_FOR // len(winnings) or 1)
        for person, own in winnings.items()
    ]


class NewStickers(Button):
    def __init__(
        self, window: Navigator, game: AnyGame, person: Person, stickers: Sequence[Sticker], most: int
    ) -> None:
        name = counted(
            "{count} new sticker for {name}",
            "{count} new stickers for {name}",
            len(stickers),
            name=person.chair.label,
        )
        super().__init__(
            window.translator(name), partial(window.show_album, person.id, game.id), role="picture"
        )
        self._face, self._shown = person.picture, stickers[-most:]  # the rarest come last
        zoomed(self.setFixedSize, QSize(_FACE + _STEP * len(self._shown) + 18, _SIDE + 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            art.paint(painter, self._face, QRectF(px(5), px(9), px(_FACE), px(_FACE)))
            for index, sticker in enumerate(self._shown):
                box = QRectF(px(_FACE + 5 + _STEP * index), px(1), px(_SIDE), px(_SIDE))
                paint_sticker(painter, sticker, box, True, (-7, 6)[index % 2])
            art.paint(painter, "common/sparkle", QRectF(self.width() - px(22), 0, px(22), px(22)))
