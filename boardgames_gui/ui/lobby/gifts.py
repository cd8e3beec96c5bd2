"""Where a guest picks something of their own to offer the party, such as a track."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QSize, QTimer

from boardgames_gui.core.game import AnyGame
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, Tile, column, panel, row
from boardgames_gui.table.messages import Give
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.tiles import name_line
from boardgames_gui.ui.people.wrapping import Wrapping
from boardgames_gui.ui.sketch import SketchView

MOST_SHOWN = 24
_TILE = QSize(260, 210)


class GiftsPage(Page):
    needs_a_table = True

    def __init__(self, window: Navigator, joined: JoinedTable, game: AnyGame) -> None:
        super().__init__()
        assert game.gifts
        tr = window.translator
        self._window, self._joined, self._game = window, joined, game
        self.tiles = [self._tile(*gift) for gift in islice(game.gifts.own(), MOST_SHOWN)]
        shelf = Wrapping(_TILE)
        shelf.show_tiles(self.tiles)
        inside = shelf if self.tiles else Text(tr(game.gifts.none_yet), "heading", centred=True)
        self._back = Button(tr("Back"), self.go_back, "common/back")
        foot = row(self._back, STRETCH)
        if any(gift.member == joined.client.status.you for gift in joined.client.status.gifts):
            foot.addWidget(Button(tr("Take my offer back"), partial(self._give, ""), "common/remove"))
        page = column(
            Line(tr(game.gifts.title), "title"),
            panel(column(scrolling(column(inside, STRETCH)), margin=16)),
            foot,
        )
        page.setStretch(1, 1)
        self.lay_out(page)

    def arrive(self) -> None:
        (self.tiles[0] if self.tiles else self._back).setFocus()

    def come_back(self) -> None:
        if self._window.joined is not self._joined:  # the table has closed meanwhile
            QTimer.singleShot(0, self, self.go_back)

    def go_back(self) -> None:
        self._window.back()

    def _tile(self, title: str, text: str) -> Tile:
        picture = SketchView(self._window.props)
        picture.show_game(self._game, {}, text)
        face = column(picture, name_line(title, "strong"), spacing=4, margin=10)
        face.setStretch(0, 1)
        return Tile(title, face, partial(self._give, text))

    def _give(self, text: str) -> None:
        self._joined.client.link.send(Give(self._game.id, text))
        self.go_back()
