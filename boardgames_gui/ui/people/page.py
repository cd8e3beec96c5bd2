"""Everyone in the family, and what each has done. Deleting only puts a person out of sight."""

from functools import partial

from msgspec.structs import replace

from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Picture,
    Text,
    column,
    keep_its_place,
    panel,
    row,
    stack_if,
)
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.feats import Feats
from boardgames_gui.ui.people.tiles import FaceTile, PeopleTiles
from boardgames_gui.ui.people.wrapping import Wrapping


class PeoplePage(Page):
    largest = 1160, 660

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._family = window, window.props.people
        self.tiles = PeopleTiles(window, self._choose)
        self._records = window.props.records.read()
        self._person = next(iter(self._family.read().here), None)
        self._invitation = Text(
            tr("Make each of you once. After that, just tap your faces to play."), "notice"
        )
        self._deleted_title, self._deleted = Text(tr("Deleted. Tap to bring back:"), "quiet"), Wrapping()
        listing = column(self._invitation, self.tiles, STRETCH, self._deleted_title, self._deleted)
        self._portrait, self._name, self.feats = Picture(None, 60), Line(role="heading"), Feats(tr)
        top = row(self._portrait, self._name)
        top.setStretch(1, 1)
        buttons = row(
            Button(tr("Album"), self._show_album, "common/album"),
            Button(tr("Change"), lambda: window.show_person(self._person), "common/settings"),
            Button(tr("Delete"), self._delete, "common/remove"),
            spacing=6,
        )
        own = column(top, scrolling(column(self.feats)), buttons, margin=14, spacing=6)
        own.setStretch(1, 1)
        self._own = panel(own)
        keep_its_place(self._own)
        self._middle = row(panel(column(scrolling(listing), margin=14)), self._own, spacing=16)
        self._middle.setStretch(0, 1)
        self._middle.setStretch(1, 1)
        foot = row(Button(tr("Back"), self.go_back, "common/back"), STRETCH)
        whole = column(Line(tr("Family"), "title"), self._middle, foot)
        whole.setStretch(1, 1)
        self.lay_out(whole)
        self.listen(self._family.changed, self._show)
        self._show()

    def arrive(self) -> None:
        (self.tiles.faces[self._person.id] if self._person else self.tiles.others[0]).setFocus()

    def fit(self) -> None:
        super().fit()
        stack_if(self.height() > self.width(), self._middle)

    def go_back(self) -> None:
        self._window.back()

    def _choose(self, person: Person) -> None:
        self._person = person
        self._show()
        self.arrive()

    def _show_album(self) -> None:
        self._window.show_album(self._person.id if self._person else None)

    def _delete(self) -> None:
        if person := self._person:
            self._person = None  # so that a second press does not delete the next
            self._family.change(person.id, lambda kept: replace(kept, deleted=True))
            self.arrive()
            gone = Message("{name} is deleted. Their stars and stickers are kept.", name=person.chair.label)
            self._window.offer(gone, Message("Bring back"), partial(self._bring_back, person))

    def _bring_back(self, person: Person) -> None:
        name = self._family.now.naming(person, person.name).name  # someone may have taken theirs
        self._family.change(person.id, lambda kept: replace(kept, name=name, deleted=False))
        self._choose(person)

    def _show(self) -> None:
        people = self._family.now
        self._person = person = self._person and people.find(self._person.id)
        self.tiles.show_people([person.id] if person else [])
        self._invitation.setVisible(not people.here)
        self._own.setVisible(bool(person))
        if person:
            self._portrait.show_picture(person.picture)
            self._name.say(self._tr(person.chair.label))
            self.feats.show_for(person, self._records)
        self._deleted.show_tiles([self._way_back(gone) for gone in people.everyone if gone.deleted])
        for widget in (self._deleted_title, self._deleted):
            widget.setVisible(bool(self._deleted.tiles))

    def _way_back(self, person: Person) -> FaceTile:
        tile = FaceTile(person.picture, self._tr(person.chair.label), partial(self._bring_back, person))
        tile.setAccessibleName(self._tr("Bring back {name}", name=person.chair.label))
        return tile
