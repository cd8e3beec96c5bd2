"""The first page: the games, those that are unfinished, and the tables nearby."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QImage, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.ui.library.drafts import draft_file
from boardgames_gui.ui.navigator import Navigator

if TYPE_CHECKING:
    from boardgames_gui.ui.library.nearby import Nearby

_SIDE_WIDTH = 340
_ACROSS = 3


class LibraryPage(Page):
    """The pictures are painted first. Everything else follows a moment later."""

    largest = 1720, 900

    def __init__(self, window: Navigator, just_started: bool = False) -> None:
        """At a table, it only picks the party's next game."""
        super().__init__()
        tr = self._tr = window.translator
        self._window = window
        self._just_started = just_started
        self._painted = False
        self.nearby: Nearby | None = None
        self._pictures: list[Picture] = []
        self.covers = [
            self._cover(entry.cover, entry.title, entry.about, partial(window.set_up, entry.id))
            for entry in CATALOGUE
        ]
        self.covers += [
            self._cover(entry.editor_cover, *entry.editor, partial(window.edit, entry.id))
            for entry in CATALOGUE
            if entry.editor and not window.joined
        ]
        shelf = QGridLayout()
        shelf.setSpacing(14)
        for index, cover in enumerate(self.covers):
            shelf.addWidget(cover, *divmod(index, _ACROSS))
        shelf.setRowStretch(shelf.rowCount(), 1)

        self._side = QWidget()
        self._side.setFixedWidth(0 if window.joined else _SIDE_WIDTH)
        title = Line(tr("What shall we play next?") if window.joined else tr("Boardgames"), "title")
        self._heading = heading = row(Picture("common/logo", 64), title, STRETCH)
        self.lay_out(column(heading, row(shelf, self._side, spacing=16), spacing=14))

    def arrive(self) -> None:
        self.covers[0].setFocus()

    def leave(self) -> None:
        super().leave()
        if self.nearby:
            self.nearby.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Covers keep the shape of their pictures, as far as the height allows."""
        super().resizeEvent(event)
        room = self.rect().marginsRemoved(self.margins)
        width = (room.width() - self._side.maximumWidth()) / _ACROSS
        rows = -(-len(self.covers) // _ACROSS)
        wanted, allowed = max(290, width * 0.72 + 110), (room.height() - 66) / rows - 14
        for cover in self.covers:
            cover.setFixedHeight(max(120, int(min(wanted, allowed))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Left and right go along the shelf by themselves. Up and down must be told of its rows."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and isinstance(watched, Tile)
        ):
            rows = {QtCore.Qt.Key.Key_Up.value: -1, QtCore.Qt.Key.Key_Down.value: 1}.get(event.key())
            if rows and 0 <= (index := self.covers.index(watched) + rows * _ACROSS) < len(self.covers):
                self.covers[index].setFocus()
                return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        hurried = self._just_started and not self._painted
        for picture in self._pictures:
            picture.draft = QImage(str(draft_file(picture.name))) if hurried and picture.name else None
        if not hurried:
            super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(1, self, self._finish)

    def _finish(self) -> None:
        from boardgames_gui.stage.fields import scrolling
        from boardgames_gui.storage.locks import clear_leftovers
        from boardgames_gui.ui.library.nearby import Nearby
        from boardgames_gui.ui.library.unfinished import UnfinishedList

        window = self._window
        window.wake()
        for cover in self.covers:
            cover.installEventFilter(self)
        self.update()
        if window.joined:
            self._heading.addWidget(Button(self._tr("Back"), window.back, "common/back"))
        elif window.page is self:
            self._heading.addWidget(Button(self._tr("Open"), window.choose_file, "common/open"))
            self._heading.addWidget(Button(self._tr("Settings"), window.show_settings, "common/settings"))
            self._heading.addWidget(Button(self._tr("About"), window.show_about, "common/rulebook"))
            unfinished, self.nearby = UnfinishedList(window), Nearby(window, self._just_started)
            lists = panel(column(unfinished, self.nearby, margin=14, spacing=14))
            self._side.setLayout(column(scrolling(column(lists, STRETCH))))
            unfinished.refresh()
            clear_leftovers()

    def _cover(self, picture: str, title: Message, about: Message, chosen: Callable[[], None]) -> Tile:
        self._pictures.append(Picture(picture))
        line = Text(self._tr(about), "quiet")
        line.setProperty("alignment", "AlignTop")
        line.setFixedHeight(42)  # two lines, so that every picture is of one height
        face = column(
            self._pictures[-1],
            column(Line(self._tr(title), "strong"), line, spacing=0, margin=6),
            margin=10,
            spacing=2,
        )
        tile = Tile(self._tr(title), face, chosen, "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return tile
