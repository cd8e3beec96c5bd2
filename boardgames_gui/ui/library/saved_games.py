"""The games to continue, as cards; and the library's list of the newest few."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import home, newest_first
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.core.text import how_long_ago, one_line
from boardgames_gui.core.writing import move
from boardgames_gui.games import find_entry
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Tile,
    clear,
    column,
    fill,
    panel,
    picture_tile,
    row,
)
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage.locks import HERE, open_on
from boardgames_gui.table.unfinished import SUFFIX, summary_of, unfinished_folder, unfinished_games
from boardgames_gui.ui.navigator import Navigator

_LISTED_AT_FIRST = 4  # so that the tables nearby stay in sight
PUT_AWAY = "put-away"
_DAMAGED = "common/oops", Message("Cannot be opened"), Message("Click to see why")


@runtime_checkable
class ShowsSavedGames(Protocol):
    def show_saved_games(self) -> None: ...


class UnfinishedList(QWidget):
    def __init__(self, window: Navigator) -> None:
        super().__init__()
        self._tr = window.translator
        self._window = window
        self._rows = column(spacing=6)
        self.setLayout(column(self._rows, STRETCH, spacing=0))

    def show_saved_games(self) -> None:
        games, had_the_keys = unfinished_games(), self.isAncestorOf(self.window().focusWidget())
        if had_the_keys:
            self.setFocus()  # or Qt would pass them down the page, and scroll the list from under the pointer
        clear(self._rows)
        fill(self._rows, Line(self._tr("Continue"), "heading"))
        cards = [card(self._window, path, wrap=True) for path in games[:_LISTED_AT_FIRST]]
        fill(self._rows, *cards)
        if had_the_keys and cards and (tile := cards[0].findChild(Tile)):
            tile.setFocus()
        more, put_away = len(games) - _LISTED_AT_FIRST, put_away_games()
        if more > 0 or put_away:
            title = (
                counted("{count} more", "{count} more", more)
                if more > 0
                else counted("{count} put away", "{count} put away", len(put_away))
            )
            fill(self._rows, Button(self._tr(title), self._window.show_unfinished))
        self.setHidden(not (games or put_away))


def put_away_games() -> list[Path]:
    return newest_first(home() / PUT_AWAY, SUFFIX)


def _face(path: Path) -> tuple[str, Message, Message] | None:
    """A picture, a title and a line; or None if it is damaged."""
    with suppress(KeyError):
        if summary := summary_of(path):
            entry, players = find_entry(summary.game), listed([chair.label for chair in summary.chairs])
            return (
                entry.emblem,
                players,
                _open_where(path)
                or Message("{game}, {when}", game=entry.title, when=how_long_ago(summary.saved_at)),
            )
    return None


def _tile(
    window: Navigator,
    face: tuple[str, Message, Message] | None,
    pressed: Callable[[], object],
    wrap: bool = False,
) -> Tile:
    picture, title, about = face or _DAMAGED
    return picture_tile(picture, window.translator(title), window.translator(about), pressed, wrap=wrap)


def card(window: Navigator, path: Path, wrap: bool = False) -> QWidget:
    tr = window.translator
    face = _face(path)
    extras = [Button(tr("Put this game away"), partial(_put_away, window, path), "common/remove", "bare")]
    if face:
        host = partial(_open, window, path, to_host=True)
        extras.insert(0, Button(tr("Host this game on the network"), host, "common/network", "bare"))
    tile = _tile(window, face, partial(_open, window, path, to_host=False), wrap)
    tile.setAccessibleName(tr("Continue: {game}", game=tile.accessibleName()))
    for extra in extras:
        zoomed(extra.setIconSize, QSize(24, 24))
    line = row(tile, column(*extras, spacing=0), spacing=0)
    line.setStretch(0, 1)
    return panel(line, "clear")


def put_away_card(window: Navigator, path: Path) -> QWidget:
    tr = window.translator
    tile = _tile(window, _face(path), partial(_bring_back, window, path))
    tile.setAccessibleName(tr("Bring back: {game}", game=tile.accessibleName()))
    return panel(row(tile), "clear")


def _open_where(path: Path) -> Message | None:
    computer = open_on(path)
    if computer is None:
        return None
    if computer == HERE:
        return Message("Open in another window")
    return Message("Open on {computer}", computer=one_line(computer))


def _open(window: Navigator, path: Path, to_host: bool) -> None:
    open_it = partial(window.open_file, path, to_host)
    if where := _open_where(path):
        warning = Message("{where}. If both play on, each keeps a game of its own.", where=where)
        window.offer(warning, Message("Open it here"), open_it)
    else:
        open_it()


def _put_away(window: Navigator, path: Path) -> None:
    if away := _move(window, path, home() / PUT_AWAY / path.name):
        window.tell(
            Message("That game is put away."), (Message("Bring it back"), partial(_bring_back, window, away))
        )


def _bring_back(window: Navigator, path: Path) -> None:
    if _move(window, path, unfinished_folder() / path.name):
        window.tell(Message("That game is under Continue again."))


def _move(window: Navigator, source: Path, wanted: Path) -> Path | None:
    try:
        moved = move(source, wanted)
    except CannotSave as error:
        window.complain(error.message)
        return None
    # The offer to bring it back outlives the page that made it.
    for showing in (window.page, *window.page.findChildren(UnfinishedList)):
        if isinstance(showing, ShowsSavedGames):
            showing.show_saved_games()
    return moved
