"""The library's list of games to continue."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QWidget
from shiboken6 import isValid

from boardgames_gui.core.paths import home, unused
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games import find_entry
from boardgames_gui.stage.widgets import Button, Line, clear, column, fill, picture_tile, row
from boardgames_gui.table.autosave import Unfinished, unfinished_games

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

_LISTED_AT_FIRST = 4  # so that the tables nearby stay in sight


class UnfinishedList(QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        self._all = False
        self._rows = column(spacing=6)
        self.setLayout(self._rows)

    def refresh(self) -> None:
        games = unfinished_games()
        shown = games if self._all else games[:_LISTED_AT_FIRST]
        clear(self._rows)
        fill(self._rows, Line("Continue", "heading"), *map(self._row, shown))
        if len(games) > len(shown):
            fill(self._rows, Button(f"{len(games) - len(shown)} more", self._show_all))
        self.setVisible(bool(games))

    def _show_all(self) -> None:
        self._all = True
        self.refresh()

    def _row(self, game: Unfinished) -> QBoxLayout:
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
        for extra in extras:
            extra.setIconSize(QSize(24, 24))
        line = row(tile, column(*extras, spacing=0), spacing=0)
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
        if isValid(self):  # the offer to bring it back outlives the page
            self.refresh()
        return True


def _how_long_ago(saved_at: int) -> str:
    seconds = time.time() - saved_at
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
