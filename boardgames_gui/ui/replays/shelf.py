"""The replays that are kept, newest first; and after them, those that were deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.stage.long_list import LongList, Row, rows_of
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage import replays
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.replays.card import replay_tile
from boardgames_gui.ui.replays.keeping import moved, star_face, toggle_star

_ACROSS, _HEIGHT, _HEADING_HEIGHT, _EMPTY_HEIGHT = 2, 146, 60, 260


class ReplaysPage(Page):
    largest = 1240, 1900

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self.replays = window, LongList(tr("Replays"))
        self._back = Button(tr("Back"), self.go_back, "common/back")
        self._only_starred = Button(tr("Starred"), self._list, "common/star")
        self._only_starred.setCheckable(True)
        kept = counted(
            "The last game is kept, and all that have a star.",
            "The last {count} games are kept, and all that have a star.",
            replays.KEPT,
        )
        top = row(
            Picture("replays/replay", 52),
            Line(tr("Replays"), "title"),
            STRETCH,
            Line(tr(kept), "quiet"),
            self._only_starred,
        )
        foot = row(self._back, STRETCH)
        self.lay_out(column(top, panel(column(self.replays, margin=14)), foot))
        self._list()

    def arrive(self) -> None:
        (self.replays.findChild(Tile) or self._back).setFocus()

    def come_back(self) -> None:
        self._list()

    def go_back(self) -> None:
        self._window.back()

    def _list(self) -> None:
        kept, deleted = replays.kept_replays(), replays.deleted_replays()
        if self._only_starred.isChecked():
            kept, deleted = [path for path in kept if replays.is_starred(path)], []
        rows = list(rows_of(kept, _ACROSS, _HEIGHT, self._card))
        rows = rows or [Row(self._only_starred.isChecked(), _EMPTY_HEIGHT, self._nothing_yet)]
        if deleted:
            heading = self._tr("Deleted: click one to bring it back")
            rows.append(
                Row(
                    heading,
                    _HEADING_HEIGHT,
                    lambda: panel(
                        row(Picture("replays/bin", 36), Line(heading, "heading"), STRETCH), "clear"
                    ),
                )
            )
            rows += rows_of(deleted, _ACROSS, _HEIGHT, self._deleted_card)
        self.replays.show_rows(rows)

    def _nothing_yet(self) -> QWidget:
        picture, words = "replays/replay", self._tr("Finish a game, and you can watch it again here.")
        if self._only_starred.isChecked():
            picture, words = "common/star-empty", self._tr("Give a replay a star, and it is kept for good.")
        middle = row(STRETCH, Picture(picture, 130), STRETCH)
        return panel(column(STRETCH, middle, Text(words, "heading", centred=True), STRETCH), "clear")

    def _card(self, path: Path) -> QWidget:
        tr, watch = self._tr, partial(self._window.show_replay, path)
        tile = replay_tile(
            path,
            self._window.props.people.now,
            tr,
            lambda about: Message("Watch: {replay}", replay=about),
            watch,
        )
        title, picture = star_face(tr, replays.is_starred(path))
        extras = [
            Button(title, partial(self._move, toggle_star, path), picture, "bare"),
            Button(tr("Delete this replay"), partial(self._delete, path), "replays/bin", "bare"),
        ]
        for extra in extras:
            zoomed(extra.setIconSize, QSize(38, 38))
        line = row(tile, column(extras[0], STRETCH, extras[1], spacing=0), spacing=0)
        line.setStretch(0, 1)
        return panel(line, "clear")

    def _deleted_card(self, path: Path) -> QWidget:
        bring_back = partial(self._move, replays.bring_back, path)
        tile = replay_tile(
            path,
            self._window.props.people.now,
            self._tr,
            lambda about: Message("Bring back: {replay}", replay=about),
            bring_back,
        )
        return panel(row(tile), "clear")

    def _delete(self, path: Path) -> None:
        if away := self._move(replays.throw_out, path):
            bring_back = partial(self._move, replays.bring_back, away)
            self._window.offer(Message("That replay is deleted."), Message("Bring it back"), bring_back)

    def _move(self, move: Callable[[Path], Path], path: Path) -> Path | None:
        now_at = moved(self._window, move, path)
        self._list()
        return now_at
