"""Marking the little ones of a family, beside what that does for them."""

from collections.abc import Callable

from msgspec.structs import replace

from boardgames_gui.core.identity import LITTLE, switching
from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, stack_if
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.keeping import keep_person
from boardgames_gui.ui.people.little_fields import little_helps
from boardgames_gui.ui.people.person_page import PersonPage
from boardgames_gui.ui.people.tiles import PeopleTiles

_ADVICE = Message("Tap each child who cannot read yet. Their picture gets a chick.")


class LittleOnesPage(Page):
    largest = 1280, 720

    def __init__(self, window: Navigator, made: Callable[[Person], object]) -> None:
        """`made` is told of each new person."""
        super().__init__()
        tr, self._window, self._made = window.translator, window, made
        self._known = {person.id for person in window.props.people.read().here}
        self.tiles = PeopleTiles(window, self._tap)
        self.tiles.others[0].clicked.connect(self._mark_the_newcomer)
        advice = Text(tr(_ADVICE), "notice")
        helps = column(
            Line(tr("What they get"), "heading"), scrolling(column(little_helps(tr), STRETCH)), margin=14
        )
        helps.setStretch(1, 1)
        faces = column(scrolling(column(advice, self.tiles, STRETCH)), margin=14)
        self._middle = row(panel(faces), panel(helps), spacing=16)
        self._middle.setStretch(0, 1)
        self._middle.setStretch(1, 1)
        heading = row(Picture("common/little", 52), Line(tr("Who is little?"), "title"), STRETCH)
        whole = column(
            heading, self._middle, row(STRETCH, Button(tr("Done"), self.go_back, "common/tick", "main"))
        )
        whole.setStretch(1, 1)
        self.lay_out(whole)
        self._show()

    @property
    def greeting(self) -> Message | None:
        return _ADVICE

    def arrive(self) -> None:
        self.tiles.tiles[0].setFocus()

    def fit(self) -> None:
        super().fit()
        stack_if(self.height() > self.width(), self._middle)

    def go_back(self) -> None:
        self._window.back()

    def _tap(self, person: Person) -> None:
        """Someone who has just been made stays as their own page left them."""
        if person.id in self._known:
            helps = switching(person.helps, LITTLE, not person.is_little)
            keep_person(self._window, replace(person, helps=helps))
            self._window.props.sounds.play("tap")
        else:
            self._known.add(person.id)
            self._made(person)
        self._show()

    def _mark_the_newcomer(self) -> None:
        if isinstance(page := self._window.page, PersonPage):
            page.little.mark.setChecked(True)

    def _show(self) -> None:
        self.tiles.show_people([one.id for one in self._window.props.people.now.here if one.is_little])
