"""A person's sticker album, with a page for each game and one for prizes."""

import time
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup

from boardgames_gui.core.album import Album
from boardgames_gui.core.evening import LASTS_S
from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Sticker
from boardgames_gui.core.text import one_line
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage import theme
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.album.book import Book
from boardgames_gui.ui.album.leaves import PRIZES, leaf_of
from boardgames_gui.ui.album.owners import Owners
from boardgames_gui.ui.navigator import Navigator


class AlbumPage(Page):
    largest = 1500, 1500

    def __init__(self, window: Navigator, person: str | None, game: str | None) -> None:
        """Unless it is told, it opens at whoever has the newest sticker, and at their newest."""
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._album = window, Album()
        self._person: Person | None = None
        self._open_at = CATALOGUE[0].id
        self._won: dict[str, int] = {}  # when each was
        self.title, self.book = Line(role="title"), Book(tr)
        self.owners = Owners(tr, self._open_for)
        self._tabs = {entry.id: self._tab(entry.id, tr(entry.title), entry.emblem) for entry in CATALOGUE}
        self._tabs[PRIZES] = self._tab(PRIZES, tr("Prizes"), "evening/cup")
        group = QButtonGroup(self)
        for tab in self._tabs.values():
            group.addButton(tab)
        self._invitation = Text(tr("Pick a face and play, and the stickers are yours to keep."), "notice")
        self._make = Button(tr("Pick a face"), self._make_a_person, "faces/fox", "main")
        top = row(self.title, self.owners, self._invitation, self._make)
        top.setStretch(1, 1)
        top.setStretch(2, 1)
        foot = row(Button(tr("Back"), self.go_back, "common/back"), STRETCH, *self._tabs.values(), spacing=8)
        page = column(top, self.book, foot, spacing=8)
        page.setStretch(1, 1)
        self.lay_out(page)
        self.book.places.looked_at.connect(self._show_large)
        self.book.places.pressed.connect(self._read_out)
        self._list_people(person)
        if game:
            self._turn_to(game)

    @property
    def greeting(self) -> Message | None:
        return Message("This is the sticker album. Press a sticker to hear about it.")

    def arrive(self) -> None:
        self._window.props.narrator.wake()  # so that a voice is there for the first press
        next(
            (place for place in self.book.places.places if place.is_shown), self._tabs[self._open_at]
        ).setFocus()

    def fit(self) -> None:
        super().fit()
        self.book.stand_upright(self.height() > self.width())

    def go_back(self) -> None:
        self._window.back()

    def _tab(self, page: str, title: str, picture: str) -> Button:
        tab = Button(title, partial(self._turn_to, page), picture, "picture")
        tab.setCheckable(True)
        zoomed(tab.setIconSize, QSize(46, 46))
        zoomed(tab.setMinimumWidth, 104)
        return tab

    def _list_people(self, wanted: str | None) -> None:
        people = self._window.props.people.read()
        self._album = self._window.props.album.read().claimed_by(people)
        here = {person.id: person for person in people.here}
        self.owners.show_people(list(here.values()))
        self.owners.setHidden(not here)
        for widget in (self._invitation, self._make):
            widget.setHidden(bool(here))
        newest = next((won.person for won in reversed(self._album.won) if won.person in here), "")
        self._open_for(here.get(wanted or newest) or next(iter(here.values()), None), at_the_newest=True)

    def _make_a_person(self) -> None:
        self._window.show_person(None, lambda person: self._list_people(person.id))

    def _open_for(self, person: Person | None, at_the_newest: bool = False) -> None:
        self._person = person
        self.owners.mark(person)
        self.title.say(
            self._tr("{name}’s album", name=one_line(person.name)) if person else self._tr("Album")
        )
        self.book.colour = theme.SEAT_COLOURS[person.colour] if person else theme.RAISED
        own, album = person.id if person else None, self._album
        kept = [(won.at, game.id) for game in CATALOGUE if own for won in album.of(own, game.id).values()]
        kept += [(trophy.at, PRIZES) for trophy in album.trophies if trophy.person == own]
        games = [page for _, page in sorted(kept, key=lambda each: each[0])]
        for game, tab in self._tabs.items():
            tab.setText(f" {games.count(game)}" if game in games else "")
        self._turn_to(games[-1] if games and at_the_newest else self._open_at)

    def _turn_to(self, page: str) -> None:
        leaf = leaf_of(self._album, self._person.id if self._person else "", page)
        self._open_at, self._won = page, leaf.won_at
        fresh = [id for id, at in self._won.items() if time.time() - at < LASTS_S]  # won this evening
        found = [sticker for id in self._won for sticker in leaf.stickers if sticker.id == id]
        self._tabs[page].setChecked(True)
        self.book.heading.say(self._tr(leaf.title))
        self.book.count.say(self._tr(leaf.how_many))
        self.book.places.show_stickers(leaf.stickers, self._won, fresh)
        for sticker in found[-1:] or leaf.stickers[:1]:
            self._show_large(sticker)
        self.book.update()

    def _show_large(self, sticker: Sticker) -> None:
        self.book.show_large(sticker, self._won.get(sticker.id))

    def _read_out(self, sticker: Sticker) -> None:
        props, is_won = self._window.props, sticker.id in self._won
        self._show_large(sticker)
        props.sounds.play("gain" if is_won else "tap")
        props.narrator.read(self._tr((is_won and sticker.story) or sticker.hint))
