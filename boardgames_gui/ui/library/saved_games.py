"""The games to continue, as cards; and the library's list of the newest few."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import home, newest_first
from boardgames_gui.core.sentences import Message, Translator, counted, listed, separated
from boardgames_gui.core.text import how_long_ago, one_line, shortened
from boardgames_gui.core.writing import move
from boardgames_gui.games import CATALOGUE, find_entry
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
    row,
)
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage.locks import HERE, open_on
from boardgames_gui.table.unfinished import (
    SUFFIX,
    SaveSummary,
    summary_of,
    unfinished_folder,
    unfinished_games,
)
from boardgames_gui.ui.library.faces import Faces
from boardgames_gui.ui.navigator import Navigator

if TYPE_CHECKING:
    from boardgames_gui.core.people import People

_LISTED_AT_FIRST = 4  # so that the tables nearby stay in sight
PUT_AWAY = "put-away"
_DAMAGED, _WHY = Message("Cannot be opened"), Message("Click to see why")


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

    def show_saved_games(self, in_full: bool = True) -> None:
        games, had_the_keys = unfinished_games(), self.isAncestorOf(self.window().focusWidget())
        if had_the_keys:
            self.setFocus()  # or Qt would pass them down the page, and scroll the list from under the pointer
        clear(self._rows)
        fill(self._rows, Line(self._tr("Continue"), "heading"))
        cards = [card(self._window, path, in_full) for path in games[:_LISTED_AT_FIRST]]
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


class SavedTile(Tile):
    """The game, then its board and its age, then who plays it. The board and the faces wait for `fill_in`."""

    def __init__(
        self, tr: Translator, path: Path, naming: Callable[[Message], Message], pressed: Callable[[], object]
    ) -> None:
        self.summary = summary = _summary(path)
        self._tr, self._naming = tr, naming
        self._when = (_open_where(path) or how_long_ago(summary.saved_at)) if summary else _WHY
        self._title = find_entry(summary.game).title if summary else _DAMAGED
        self._about, self.faces, self._names = (
            Text(tr(self._when), "quiet"),
            Faces(tr, 32),
            Line(role="small"),
        )
        who = row(self.faces, self._names, spacing=4)
        who.setStretch(1, 1)
        words = column(STRETCH, Line(tr(self._title), "strong"), self._about, who, STRETCH, spacing=0)
        face = row(
            Picture(find_entry(summary.game).emblem if summary else "common/oops", 44),
            words,
            margin=7,
            spacing=6,
        )
        face.setStretch(1, 1)
        super().__init__(tr(naming(self._title)), face, pressed)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def fill_in(self, people: "People") -> None:
        if not (summary := self.summary):
            return
        board = find_entry(summary.game).board_title(summary.setup.options)
        about = (
            Message("{board}, {when}", board=shortened(board, 24), when=self._when) if board else self._when
        )
        chairs = people.up_to_date(summary.chairs)
        names = listed([chair.label for chair in chairs])
        self._about.setText(self._tr(about))
        if not any(chair.person for chair in chairs):  # then the faces alone do not tell who it is
            self._names.say(self._tr(names))
        self.faces.show_chairs(chairs)
        self.setAccessibleName(self._tr(self._naming(separated(". ", (names, self._title, about)))))


def _summary(path: Path) -> SaveSummary | None:
    """None if it is damaged, or of a game that is not known."""
    summary = summary_of(path)
    return summary if summary and any(entry.id == summary.game for entry in CATALOGUE) else None


def card(window: Navigator, path: Path, in_full: bool = True) -> QWidget:
    tr = window.translator
    tile = SavedTile(
        tr,
        path,
        lambda game: Message("Continue: {game}", game=game),
        partial(open_saved, window, path, to_host=False),
    )
    if in_full:
        tile.fill_in(window.props.people.now)
    extras = [Button(tr("Put this game away"), partial(_put_away, window, path), "common/remove", "bare")]
    if tile.summary:
        host = partial(open_saved, window, path, to_host=True)
        extras.insert(0, Button(tr("Host this game on the network"), host, "common/network", "bare"))
    for extra in extras:
        zoomed(extra.setIconSize, QSize(24, 24))
    line = row(tile, column(*extras, spacing=0), spacing=0)
    line.setStretch(0, 1)
    return panel(line, "clear")


def put_away_card(window: Navigator, path: Path) -> QWidget:
    tr = window.translator
    tile = SavedTile(
        tr, path, lambda game: Message("Bring back: {game}", game=game), partial(_bring_back, window, path)
    )
    tile.fill_in(window.props.people.now)
    return panel(row(tile), "clear")


def _open_where(path: Path) -> Message | None:
    computer = open_on(path)
    if computer is None:
        return None
    if computer == HERE:
        return Message("Open in another window")
    return Message("Open on {computer}", computer=one_line(computer))


def open_saved(window: Navigator, path: Path, to_host: bool) -> None:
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
