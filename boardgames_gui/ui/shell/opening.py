"""Opening any kind of file in the window. A bad one is left as it is, and so is whatever was being played."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core import replays
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.files import read_document
from boardgames_gui.core.saves import SAVE, SUFFIX, save_warnings
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import cannot_open
from boardgames_gui.games import all_games, find_file_kind, find_game
from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.shell.table_follower import TableFollower


def choose_file(window: Navigator) -> None:
    tr = window.translator
    suffixes = dict.fromkeys(
        [SUFFIX, replays.SUFFIX, *(kind.suffix for game in all_games() for kind in game.files)]
    )
    wanted = (
        f"{tr('Boardgames files')} ({' '.join(f'*{suffix}' for suffix in suffixes)});;{tr('All files')} (*)"
    )
    if window.joined:
        window.joined.look_away()
    chosen, _ = QFileDialog.getOpenFileName(window.page.window(), tr("Open"), str(Path.home()), wanted)
    if chosen:
        window.open_file(Path(chosen))


def open_file(window: Navigator, follower: TableFollower, path: Path, to_host: bool) -> None:
    try:
        _open(window, follower, path, to_host)
    except (BadFile, BadOption) as error:
        if type(window.page) is Page:  # the window has only just been made
            window.library()
        problems = error.problems if isinstance(error, BadFile) else [error.message]
        window.complain(cannot_open(path.name, problems))


def _open(window: Navigator, follower: TableFollower, path: Path, to_host: bool) -> None:
    name, again = read_document(path)["format"], partial(window.open_file, path, to_host)
    if name == SAVE.name:
        if follower.may_leave(again):
            warnings = save_warnings(path, find_game)
            follower.resume(path, to_host)
            window.mention({path: warnings})
        return
    if name == replays.REPLAY.name:
        from boardgames_gui.ui.replays.page import ReplayPage

        page = ReplayPage(window, path)
        if window.joined:
            window.joined.look_away()
        return window.turn_to(page)
    if name.startswith("boardgames-"):
        raise BadFile(path, Message("this is one of the program's own files, not a game"))
    game, kind = find_file_kind(path, name)
    kind.read(path)
    if not follower.may_leave(again):
        return
    follower.leave(for_good=True)
    if kind.page:
        window.turn_to(kind.page(window, path))
    else:
        window.set_up(
            game.id, {option.name: str(path) for option in game.options if option.file_format == name}
        )
    window.mention({path: kind.warnings(path)})
