"""The first page: the games, those that are unfinished, and the tables nearby."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy

from boardgames_gui.core.paths import home, unused
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games import CATALOGUE, Entry, find_entry
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Picture,
    Text,
    Tile,
    clear,
    column,
    fill,
    panel,
    picture_tile,
    row,
    scrolling,
)
from boardgames_gui.table.autosave import Unfinished, unfinished_games

if TYPE_CHECKING:
    from boardgames_gui.ui.nearby import Nearby
    from boardgames_gui.ui.window import Window

_SIDE_WIDTH = 372
_LISTED_AT_FIRST = 4  # more would slow the first picture, and are out of sight anyway


class LibraryPage(Page):
    largest = 1560, 900

    def __init__(self, window: "Window", just_started: bool = False) -> None:
        """At a table, it only picks the party's next game."""
        super().__init__()
        self._window = window
        self._just_started = just_started
        self._painted = False
        self.nearby: Nearby | None = None
        self.covers = {entry.id: self._cover(entry) for entry in CATALOGUE}
        shelf, across = QGridLayout(), 1 if len(CATALOGUE) == 1 else 2 if len(CATALOGUE) <= 4 else 3
        shelf.setSpacing(14)
        shelf.setRowStretch(len(CATALOGUE), 1)
        self._across = across
        for index, cover in enumerate(self.covers.values()):
            shelf.addWidget(cover, *divmod(index, across))
        self._unfinished, self._tables = column(spacing=6), column(spacing=6)

        if window.sitting:
            heading = row(
                Button("Back", window.back, "common/back"), Line("What shall we play next?", "title")
            )
            heading.setStretch(1, 1)
            self.lay_out(column(heading, shelf, spacing=14))
            return
        heading = row(
            Picture("common/logo", 64),
            Line("Boardgames", "title"),
            STRETCH,
            Button("Open", window.choose_file, "common/open"),
            Button("Settings", window.show_settings, "common/settings"),
        )
        self._side = panel(column(self._unfinished, self._tables, margin=14, spacing=14))
        side = scrolling(column(self._side, STRETCH))
        side.setFixedWidth(_SIDE_WIDTH)
        self._side.setVisible(False)
        self.lay_out(column(heading, row(shelf, side, spacing=16), spacing=14))
        self._list_unfinished(_LISTED_AT_FIRST)

    def arrive(self) -> None:
        next(iter(self.covers.values())).setFocus()

    def leave(self) -> None:
        super().leave()
        self._painted = True
        if self.nearby:
            self.nearby.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Covers keep the shape of their pictures, as far as the height allows."""
        super().resizeEvent(event)
        room = self.rect().marginsRemoved(self.margins)
        width = (room.width() - (0 if self._window.sitting else _SIDE_WIDTH)) / self._across
        rows = -(-len(self.covers) // self._across)
        for cover in self.covers.values():
            cover.setFixedHeight(max(120, int(min(width * 0.62 + 84, (room.height() - 66) / rows - 14))))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted and not self._window.sitting:
            self._painted = True
            QTimer.singleShot(30, self, self._finish)

    def _finish(self) -> None:
        """Whatever can wait until the pictures are up."""
        from boardgames_gui.ui.nearby import Nearby

        if self._window.page is self:
            if self._unfinished.count() > _LISTED_AT_FIRST:
                self._list_unfinished()
            self.nearby = Nearby(self._window, self._just_started)
            self._tables.addWidget(self.nearby)
            self._side.show()

    def _cover(self, entry: Entry) -> Tile:
        words = column(Line(entry.title, "heading"), Text(entry.about, "quiet"), spacing=0, margin=6)
        face = column(Picture(entry.cover), words, margin=10, spacing=2)
        tile = Tile(entry.title, face, partial(self._window.set_up, entry.id), "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return tile

    def _list_unfinished(self, most: int | None = None) -> None:
        clear(self._unfinished)
        if games := unfinished_games()[:most]:
            fill(self._unfinished, Line("Continue", "heading"), *map(self._unfinished_row, games))
            self._side.show()

    def _unfinished_row(self, game: Unfinished) -> QBoxLayout:
        picture, title, about = "common/oops", "A game that cannot be opened", "Click to see why"
        extras = [Button("Put this game away", partial(self._put_away, game.path), "common/remove", "bare")]
        with suppress(KeyError):
            if glance := game.glance:
                entry = find_entry(glance.game)
                picture, title = entry.emblem, listed([chair.title for chair in glance.chairs])
                about = f"{entry.title}, {_how_long_ago(glance.saved_at)}"
                host = partial(self._window.open_file, game.path, to_host=True)
                extras.insert(0, Button("Host this game on the network", host, "common/network", "bare"))
        tile = picture_tile(picture, title, about, partial(self._window.open_file, game.path))
        tile.setAccessibleName(f"Continue: {tile.accessibleName()}")
        line = row(tile, *extras, spacing=0)
        line.setStretch(0, 1)
        return line

    def _put_away(self, path: Path) -> None:
        away = unused(home() / "put-away" / path.name)
        if self._move(path, away):
            self._window.toast.say(
                "That game is put away.", remedy=("Bring it back", partial(self._move, away, path))
            )

    def _move(self, source: Path, target: Path) -> bool:
        try:
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
        except OSError as error:
            self._window.complain(f"{source.name} could not be moved: {error.strerror}.")
            return False
        if isinstance(page := self._window.page, LibraryPage):
            page._list_unfinished()
        return True


def _how_long_ago(saved_at: int) -> str:
    seconds = time.time() - saved_at
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
