"""The first page: the games, those that are unfinished, and the tables nearby."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.sentences import Message
from boardgames_gui.games import CATALOGUE, Facts
from boardgames_gui.stage import art
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import (
    NOT_FOR_GAMEPADS,
    STRETCH,
    Button,
    Line,
    Picture,
    column,
    fill,
    panel,
    row,
    spoken_as,
    stack_if,
)
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.storage.locks import clear_leftovers
from boardgames_gui.ui.library.drafts import draft_file
from boardgames_gui.ui.library.saved_games import SavedTile, UnfinishedList
from boardgames_gui.ui.library.shelf import CoverTile, Shelf
from boardgames_gui.ui.navigator import Navigator

if TYPE_CHECKING:
    from boardgames_gui.ui.library.nearby import Nearby
    from boardgames_gui.ui.library.voice_offer import VoiceOffer

_SIDE_WIDTH = 330
_FOOT_SHARE = 0.26  # of an upright page's height, where the lists are under the covers

_BEHIND_THE_DOORS = {
    "common/family": Message("Your family’s faces."),
    "common/album": Message("Your sticker album."),
    "replays/replay": Message("Watch your games again."),
}


class LibraryPage(Page):
    """All that can be pressed is painted first. Sharp covers, menus and the network follow at once."""

    is_a_start = True
    largest = 1900, 1900

    def __init__(self, window: Navigator, just_started: bool = False) -> None:
        """At a table, it only picks the party's next game."""
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._just_started = window, just_started
        self._painted = False
        self._finishing = Slices(self)
        self.nearby: Nearby | None = None
        self._voice_offer: VoiceOffer | None = None
        self._games = {
            entry: self._cover(
                entry.cover, entry.title, entry.about, partial(window.set_up, entry.id), entry.facts
            )
            for entry in CATALOGUE
        }
        self.covers = [*self._games.values()] + [
            self._cover(entry.editor_cover, *entry.editor, partial(window.edit, entry.id))
            for entry in CATALOGUE
            if entry.editor and not window.joined
        ]
        self._shelf, self._lists = Shelf(self.covers), column(margin=14, spacing=14)
        self._side, self._panel = QWidget(), panel(self._lists)
        self._in_side = column(self._panel, STRETCH, spacing=0)
        self._above_lists = column(self._in_side)
        self._side.setLayout(self._above_lists)
        self._body = row(self._shelf, self._side, spacing=16)
        title = Line(tr("What shall we play next?") if window.joined else tr("Boardgames"), "title")
        self._heading = heading = row(Picture("common/logo", 64), title, STRETCH)
        page = column(heading, self._body, spacing=14)
        page.setStretch(1, 1)
        self.lay_out(page)
        self._doors: dict[str, Button] = {}  # by their pictures
        if window.joined:
            heading.addWidget(Button(tr("Back"), self.go_back, "common/back"))
            self._side.hide()
        else:
            self._add_doors(heading)
            self._lists.addWidget(unfinished := UnfinishedList(window))
            unfinished.show_saved_games(in_full=False)
        if not just_started:
            self._fill_in()

    def _add_doors(self, heading: QBoxLayout) -> None:
        window, tr = self._window, self._tr
        self._doors = {
            "common/family": Button(tr("Family"), window.show_people, role="tab"),
            "common/album": Button(tr("Album"), window.show_album, role="tab"),
            "replays/replay": Button(tr("Replays"), window.show_replays, role="tab"),
        }
        opener = Button(tr("Open"), window.choose_file, "common/open", "picture")
        opener.setProperty(NOT_FOR_GAMEPADS, True)  # the system's file dialog would not hear it
        settings = Button(tr("Settings"), window.show_settings, "common/settings", "picture")
        about = Button(tr("About"), window.show_about, "common/rulebook", "picture")
        fill(heading, *self._doors.values(), opener, settings, about)

    def _fill_in(self) -> None:
        """All that the first picture of a run can do without."""
        from boardgames_gui.ui.evening.strip import TallyStrip

        window = self._window
        for entry, cover in self._games.items():
            spoken_as(cover, self._tr("{title}. {about}", title=entry.title, about=entry.about))
            if entry.facts:
                cover.show_facts(self._tr, entry.facts)
        for picture, door in self._doors.items():
            spoken_as(door, self._tr(_BEHIND_THE_DOORS[picture]))
            door.setIcon(art.icon(picture))
            zoomed(door.setIconSize, QSize(44, 44))
        for tile in self.findChildren(SavedTile):
            tile.fill_in(window.props.people.now)
        if not window.joined:
            self._above_lists.insertWidget(0, TallyStrip(window))
        else:
            from boardgames_gui.ui.library.votes import Votes

            self._heading.insertWidget(self._heading.count() - 1, TallyStrip(window))
            self.votes = votes = Votes(self, self._tr, window.joined.client, self._games)
            self.listen(window.joined.client.status_changed, votes.show)

    @property
    def greeting(self) -> Message:
        return Message("What shall we play? Pick a picture.")

    def arrive(self) -> None:
        chosen = self._window.remembered.get(LibraryPage)
        next((c for c in self.covers if c.picture.name == chosen), self.covers[0]).setFocus()

    def fit(self) -> None:
        super().fit()
        is_upright = self.height() > self.width()
        stack_if(is_upright, self._body)
        stack_if(not is_upright, self._lists)
        if self._voice_offer:
            stack_if(not is_upright, self._voice_offer.parts)
        for index in range(self._lists.count()):
            self._lists.setStretch(index, is_upright)
        room = self.rect().marginsRemoved(self.margins)
        self._side.setFixedWidth(room.width() if is_upright else px(_SIDE_WIDTH))
        self._side.setMaximumHeight(int(room.height() * (_FOOT_SHARE if is_upright else 1)))

    def go_back(self) -> None:
        if self._window.joined:
            self._window.back()

    def leave(self) -> None:
        super().leave()
        self._finishing.stop()
        if self.nearby:
            self.nearby.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        hurried = self._just_started and not self._painted
        for picture in (cover.picture for cover in self.covers):
            picture.draft = QImage(str(draft_file(picture.name))) if hurried and picture.name else None
        if not hurried:
            super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(1, self, lambda: self._finishing.start(self._finish()))

    def _finish(self) -> Iterator[None]:
        """In steps, so that a press need not wait for all of it."""
        window = self._window
        self._shelf.wake()
        window.wake()
        self.update()
        if self._just_started:
            self._fill_in()
        yield
        if window.page is self and not window.joined:
            self._add_nearby()
            yield
            clear_leftovers()
            if window.settings.now.voice is None:
                yield
                self._offer_the_voice()

    def _offer_the_voice(self) -> None:
        from boardgames_gui.ui.library.voice_offer import VoiceOffer

        narrator = self._window.props.narrator
        self._voice_offer = offer = VoiceOffer(self._window)
        self._above_lists.insertWidget(0, offer)
        self.fit()
        self.listen(narrator.changed, offer.follow)
        narrator.wake()
        offer.follow()

    def _add_nearby(self) -> None:
        """With it the lists may be too long for the page, so now they get their scroll bar."""
        from boardgames_gui.stage.fields import scrolling
        from boardgames_gui.ui.library.nearby import Nearby

        self.nearby, had_focus = Nearby(self._window, self._just_started), self.focusWidget()
        self._lists.addWidget(self.nearby)
        self._in_side.insertWidget(0, scrolling(column(self._panel, STRETCH, spacing=0)))
        self.fit()
        if had_focus and self._panel.isAncestorOf(had_focus):
            had_focus.setFocus()

    def _cover(
        self,
        picture: str,
        title: Message,
        about: Message,
        chosen: Callable[[], None],
        facts: Facts | None = None,
    ) -> CoverTile:
        def choose() -> None:
            self._window.remembered[LibraryPage] = picture
            chosen()

        return CoverTile(picture, self._tr(title), self._tr(about), choose, has_facts=facts is not None)
