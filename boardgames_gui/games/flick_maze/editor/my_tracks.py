"""One's own tracks, as pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.paths import home, unused
from boardgames_gui.core.text import counted, one_line
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cards import card, shelf_of
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.page import EditorPage
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.track.file import read_track, write_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage.fields import Entry, scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, clear, column, fill, row


def deleted_folder() -> Path:
    return home() / "deleted-tracks"


class MyTracksPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._shelf = shell, column()
        self._new = Button("New track", partial(self._edit, None), picture("new"))
        self._bring_back = Button("Bring back the last one deleted", self._restore, "common/undo")
        back = Button("Back", partial(shell.set_up, GAME_ID), "common/back")
        heading = row(Line("My tracks", "title"), STRETCH, self._new)
        page = column(heading, scrolling(column(self._shelf, STRETCH)), row(back, STRETCH, self._bring_back))
        page.setStretch(1, 1)
        self.lay_out(page)
        self._refresh()

    def arrive(self) -> None:
        self._new.setFocus()

    def _refresh(self) -> None:
        cards, damaged = [], []
        for path in booklet.own_files():
            try:
                cards.append(self._card(path, read_track(path)))
            except BadFile as error:
                damaged.append(
                    Text(f"{one_line(path.name)} cannot be opened: {error.problems[0]}", "warning")
                )
        clear(self._shelf)
        fill(self._shelf, shelf_of(cards) if cards else self._invitation(), *damaged)
        self._bring_back.setVisible(any(deleted_folder().glob("*")))

    def _invitation(self) -> QBoxLayout:
        cover = Picture(picture("editor-cover"))
        cover.setFixedSize(560, 368)
        face = column(
            cover,
            Text("Tracks that you save will be here. Build your first!", "strong", centred=True, wrap=False),
            margin=14,
        )
        return row(
            STRETCH,
            Tile("Build your first track", face, partial(self._edit, None), "cover"),
            STRETCH,
            margin=30,
        )

    def _card(self, path: Path, track: Track) -> QWidget:
        name = Entry(f"Rename {track.name}", track.title, longest=200, hint=track.name)
        name.editingFinished.connect(partial(self._rename, path, name))
        copy = replace(track, title=one_line(f"{track.name} again", 200))
        tools = [
            Button(
                f"Duplicate {track.name}", partial(self._try, booklet.keep, copy), picture("copy"), "bare"
            ),
            Button(f"Delete {track.name}", partial(self._delete, path), picture("delete"), "bare"),
        ]
        about = "Unfinished" if track_problems(track) else counted(len(track.plan.lanes), "lane")
        return card(track, about, partial(self._edit, path), tools, name)

    def _try(self, change: Callable[..., object], *arguments: object) -> None:
        try:
            change(*arguments)
        except (OSError, BadFile, CannotSave) as error:
            self._shell.complain(
                f"That could not be done: {error.strerror}." if isinstance(error, OSError) else error
            )
        self._refresh()

    def _rename(self, path: Path, name: Entry) -> None:
        """Only the title changes, so that set-ups which name the file still find it."""
        if name.isModified():
            name.setModified(False)
            self._try(lambda: write_track(path, replace(read_track(path), title=name.text())))

    def _delete(self, path: Path) -> None:
        def put_away() -> None:
            deleted_folder().mkdir(exist_ok=True)
            path.rename(unused(deleted_folder() / path.name)).touch()

        self._try(put_away)

    def _restore(self) -> None:
        def bring_back() -> None:
            last = max(deleted_folder().glob("*"), key=lambda path: path.stat().st_mtime_ns)
            last.rename(unused(booklet.own_folder() / last.name))

        self._try(bring_back)

    def _edit(self, path: Path | None) -> None:
        try:
            self._shell.turn_to(EditorPage(self._shell, path))
        except BadFile as error:
            self._shell.complain(error)
