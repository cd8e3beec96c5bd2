"""The games to continue: the newest few in the library, and all of them on a page of their own."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import home, newest_first
from boardgames_gui.core.text import counted, listed, one_line
from boardgames_gui.core.writing import move
from boardgames_gui.games import find_entry
from boardgames_gui.stage.long_list import LongList, Row, rows_of
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, clear, column, fill, panel, picture_tile, row
from boardgames_gui.storage.locks import HERE, open_on
from boardgames_gui.table.unfinished import SUFFIX, summary_of, unfinished_folder, unfinished_games

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

_LISTED_AT_FIRST = 4  # so that the tables nearby stay in sight
_ACROSS, _HEIGHT, _HEADING_HEIGHT = 2, 74, 60
_PUT_AWAY = "put-away"
_DAMAGED = "common/oops", "Cannot be opened", "Click to see why"


class UnfinishedList(QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        self._rows = column(spacing=6)
        self.setLayout(self._rows)

    def refresh(self) -> None:
        games = unfinished_games()
        clear(self._rows)
        fill(self._rows, Line("Continue", "heading"))
        fill(self._rows, *(_card(self._window, path) for path in games[:_LISTED_AT_FIRST]))
        more, put_away = len(games) - _LISTED_AT_FIRST, _put_away_games()
        if more > 0 or put_away:
            title = f"{more} more" if more > 0 else f"{len(put_away)} put away"
            fill(self._rows, Button(title, self._window.show_unfinished))
        self.setVisible(bool(games or put_away))


class UnfinishedPage(Page):
    largest = 1100, 860

    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window, self.games = window, LongList("Games to continue")
        self._back = Button("Back", window.library, "common/back")
        self.lay_out(
            column(Line("Continue", "title"), panel(column(self.games, margin=14)), row(self._back, STRETCH))
        )
        self.refresh()

    def arrive(self) -> None:
        self._back.setFocus()

    def refresh(self) -> None:
        rows = list(rows_of(unfinished_games(), _ACROSS, _HEIGHT, partial(_card, self._window)))
        if put_away := _put_away_games():
            rows.append(
                Row(
                    "put away",
                    _HEADING_HEIGHT,
                    lambda: Line("Put away: click one to bring it back", "heading"),
                )
            )
            rows += rows_of(put_away, _ACROSS, _HEIGHT, partial(_put_away_card, self._window))
        self.games.show_rows(rows)


def _put_away_games() -> list[Path]:
    return newest_first(home() / _PUT_AWAY, SUFFIX)


def _face(path: Path) -> tuple[str, str, str] | None:
    """A picture, a title and a line; or None if it is damaged."""
    with suppress(KeyError):
        if summary := summary_of(path):
            entry, players = find_entry(summary.game), listed([chair.title for chair in summary.chairs])
            return (
                entry.emblem,
                players,
                _open_where(path) or f"{entry.title}, {_how_long_ago(summary.saved_at)}",
            )
    return None


def _card(window: "Window", path: Path) -> QWidget:
    face = _face(path)
    extras = [Button("Put this game away", partial(_put_away, window, path), "common/remove", "bare")]
    if face:
        host = partial(_open, window, path, to_host=True)
        extras.insert(0, Button("Host this game on the network", host, "common/network", "bare"))
    tile = picture_tile(*(face or _DAMAGED), partial(_open, window, path, to_host=False))
    tile.setAccessibleName(f"Continue: {tile.accessibleName()}")
    for extra in extras:
        extra.setIconSize(QSize(24, 24))
    line = row(tile, column(*extras, spacing=0), spacing=0)
    line.setStretch(0, 1)
    return panel(line, "clear")


def _put_away_card(window: "Window", path: Path) -> QWidget:
    tile = picture_tile(*(_face(path) or _DAMAGED), partial(_bring_back, window, path))
    tile.setAccessibleName(f"Bring back: {tile.accessibleName()}")
    return panel(row(tile), "clear")


def _open_where(path: Path) -> str | None:
    computer = open_on(path)
    if computer is None:
        return None
    return "Open in another window" if computer == HERE else f"Open on {one_line(computer)}"


def _open(window: "Window", path: Path, to_host: bool) -> None:
    open_it = partial(window.open_file, path, to_host)
    if where := _open_where(path):
        window.offer(f"{where}. If both play on, each keeps a game of its own.", "Open it here", open_it)
    else:
        open_it()


def _put_away(window: "Window", path: Path) -> None:
    if away := _move(window, path, home() / _PUT_AWAY / path.name):
        window.toast.say(
            "That game is put away.", remedy=("Bring it back", partial(_bring_back, window, away))
        )


def _bring_back(window: "Window", path: Path) -> None:
    if _move(window, path, unfinished_folder() / path.name):
        window.tell("That game is under Continue again.")


def _move(window: "Window", source: Path, wanted: Path) -> Path | None:
    try:
        moved = move(source, wanted)
    except CannotSave as error:
        window.complain(error)
        return None
    # The offer to bring it back outlives the page that made it.
    for showing in (window.page, *window.page.findChildren(UnfinishedList)):
        if isinstance(showing, UnfinishedPage | UnfinishedList):
            showing.refresh()
    return moved


def _how_long_ago(saved_at: int) -> str:
    seconds = time.time() - saved_at
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
