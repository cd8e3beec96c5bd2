"""The first page: the games, those that are unfinished, and the tables nearby."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from boardgames_gui.games import CATALOGUE, Entry
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.ui.drafts import draft_file

if TYPE_CHECKING:
    from boardgames_gui.ui.nearby import Nearby
    from boardgames_gui.ui.window import Window

_SIDE_WIDTH = 340


class LibraryPage(Page):
    """The pictures are painted first. Everything else follows a moment later."""

    largest = 1340, 900

    def __init__(self, window: "Window", just_started: bool = False) -> None:
        """At a table, it only picks the party's next game."""
        super().__init__()
        self._window = window
        self._just_started = just_started
        self._painted = False
        self.nearby: Nearby | None = None
        self._across = 1 if len(CATALOGUE) <= 2 else 2 if len(CATALOGUE) <= 4 else 3
        self._pictures = {entry: Picture(entry.cover) for entry in CATALOGUE}
        self.covers = {entry.id: self._cover(entry) for entry in CATALOGUE}
        shelf = QGridLayout()
        shelf.setSpacing(14)
        for index, cover in enumerate(self.covers.values()):
            shelf.addWidget(cover, *divmod(index, self._across))
        shelf.setRowStretch(shelf.rowCount(), 1)

        self._side = QWidget()
        self._side.setFixedWidth(0 if window.sitting else _SIDE_WIDTH)
        title = Line("What shall we play next?" if window.sitting else "Boardgames", "title")
        self._heading = heading = row(Picture("common/logo", 64), title, STRETCH)
        self.lay_out(column(heading, row(shelf, self._side, spacing=16), spacing=14))

    def arrive(self) -> None:
        next(iter(self.covers.values())).setFocus()

    def leave(self) -> None:
        super().leave()
        if self.nearby:
            self.nearby.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Covers keep the shape of their pictures, as far as the height allows."""
        super().resizeEvent(event)
        room = self.rect().marginsRemoved(self.margins)
        width = (room.width() - self._side.maximumWidth()) / self._across
        rows = -(-len(self.covers) // self._across)
        for cover in self.covers.values():
            cover.setFixedHeight(
                max(
                    120,
                    int(min(width * 0.62 + (84 if width > 280 else 160), (room.height() - 66) / rows - 14)),
                )
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        hurried = self._just_started and not self._painted
        for entry, picture in self._pictures.items():
            picture.draft = QImage(str(draft_file(entry))) if hurried else None
        if not hurried:
            super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(1, self, self._finish)

    def _finish(self) -> None:
        from boardgames_gui.stage.fields import scrolling
        from boardgames_gui.ui.nearby import Nearby
        from boardgames_gui.ui.unfinished import UnfinishedList

        window = self._window
        window.wake()
        self.update()
        if window.sitting:
            self._heading.addWidget(Button("Back", window.back, "common/back"))
        elif window.page is self:
            for entry in (entry for entry in CATALOGUE if entry.editor):
                edit = partial(window.edit, entry.id)
                self._heading.addWidget(Button(entry.editor or "", edit, f"{entry.folder}/editor"))
            self._heading.addWidget(Button("Open", window.choose_file, "common/open"))
            self._heading.addWidget(Button("Settings", window.show_settings, "common/settings"))
            unfinished, self.nearby = UnfinishedList(window), Nearby(window, self._just_started)
            lists = panel(column(unfinished, self.nearby, margin=14, spacing=14))
            self._side.setLayout(column(scrolling(column(lists, STRETCH))))
            unfinished.refresh()

    def _cover(self, entry: Entry) -> Tile:
        words = column(
            Text(entry.title, "heading" if self._across < 3 else "strong"),
            Text(entry.about, "quiet"),
            spacing=0,
            margin=6,
        )
        face = column(self._pictures[entry], words, margin=10, spacing=2)
        if self._across == 1:  # the tile is much wider than its picture
            words.insertStretch(0)
            words.addStretch()
            face.setDirection(QBoxLayout.Direction.LeftToRight)
            face.setSpacing(10)
            face.setStretch(0, 2)
            face.setStretch(1, 1)
        tile = Tile(entry.title, face, partial(self._window.set_up, entry.id), "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return tile
