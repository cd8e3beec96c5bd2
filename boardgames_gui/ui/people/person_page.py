"""Making or changing one person. Whoever types no name is called after their face."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QKeyEvent

from boardgames_gui.core.chairs import COLOUR_NAMES
from boardgames_gui.core.identity import COLOURS, FACES, LITTLE, Colour, portrait, switching
from boardgames_gui.core.people import MAX_PEOPLE, Person
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.text import one_line, shortened
from boardgames_gui.stage.fields import Entry, scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, stack_if
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.help_fields import HelpFields
from boardgames_gui.ui.people.keeping import keep_person
from boardgames_gui.ui.people.little_fields import LittleFields
from boardgames_gui.ui.people.tiles import FaceTile
from boardgames_gui.ui.people.wrapping import Wrapping


class PersonPage(Page):
    largest = 1280, 720

    def __init__(
        self, window: Navigator, person: Person | None, then: Callable[[Person], object] | None
    ) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._then, self._family = window, then, window.props.people
        people = self._family.read()
        self._before = person and (people.find(person.id) or person)
        self._person = self._before or people.newcomer(
            window.joined.client.status.chairs if window.joined else ()
        )
        self._portrait = Picture(None, 104)
        is_suggested = self._person.name == self._suggestion
        self.name = Entry(tr("Name"), "" if is_suggested else one_line(self._person.name))
        self.name.textEdited.connect(lambda: self._show())
        self.name.returnPressed.connect(self._keep)
        self._note = Text(role="notice")
        self._colours = {colour: self._colour_button(colour) for colour in COLOURS}
        self._faces = {
            face: FaceTile(f"faces/{face}", tr(title), partial(self._change, face=face))
            for face, title in FACES.items()
        }
        faces = Wrapping()
        faces.show_tiles(list(self._faces.values()))
        self.helps = HelpFields(self._person.helps, tr)
        self.little = LittleFields(self._person, tr)
        self.little.changed.connect(self._show)
        naming = column(STRETCH, Line(tr("Name"), "strong"), self.name, STRETCH, spacing=4)
        own = column(
            row(self._portrait, naming),
            row(*self._colours.values(), spacing=6),
            self._note,
            self.little,
            Line(tr("Helps for any age"), "strong"),
            self.helps,
            STRETCH,
            spacing=6,
        )
        self._middle = row(
            panel(column(scrolling(column(faces, STRETCH)), margin=14)),
            panel(column(scrolling(own), margin=14)),
            spacing=16,
        )
        self._middle.setStretch(0, 8)
        self._middle.setStretch(1, 5)
        foot = row(
            Button(tr("Back"), self.go_back, "common/back"),
            STRETCH,
            Button(tr("Done"), self._keep, "common/tick", "main"),
        )
        whole = column(Line(tr("Pick a face"), "title"), self._middle, foot)
        whole.setStretch(1, 1)
        self.lay_out(whole)
        self._show()

    @property
    def greeting(self) -> Message | None:
        return Message("Pick a face and a colour. Then press the big yellow button.")

    def arrive(self) -> None:
        self._faces.get(self._person.face, self.name).setFocus()

    def fit(self) -> None:
        super().fit()
        stack_if(self.height() > self.width(), self._middle)

    def hear_key(self, event: QKeyEvent) -> bool:
        """Whoever starts typing means the name."""
        if event.type() == QEvent.Type.KeyPress and event.text().isalnum() and not self.name.hasFocus():
            self.name.setFocus()
            self.name.selectAll()
        return False

    def go_back(self) -> None:
        self._window.back()

    @property
    def _suggestion(self) -> str:
        return self._tr(FACES[self._person.face]) if self._person.face in FACES else self._person.name

    @property
    def _typed(self) -> str:
        return one_line(self.name.text())

    @property
    def _made(self) -> Person:
        helps = self.helps.helps
        if (is_little := self.little.mark.isChecked()) != self._person.is_little:
            helps = switching(helps, LITTLE, is_little)
        person = replace(
            self._person, helps=helps, learnt=() if self.little.again.isChecked() else self._person.learnt
        )
        return self._family.now.naming(person, self._typed or self._suggestion)

    def _colour_button(self, colour: Colour) -> Button:
        choose = partial(self._change, colour=colour)
        button = Button(self._tr(COLOUR_NAMES[colour]), choose, f"faces/on-{colour}", "picture")
        button.setCheckable(True)
        zoomed(button.setIconSize, QSize(44, 44))
        return button

    def _change(self, **changes: str) -> None:
        self._person = replace(self._person, **changes)
        self._window.props.sounds.play("tap")
        self._show()

    def _show(self) -> None:
        made = self._made
        self._portrait.show_picture(made.picture)
        self.name.setPlaceholderText(made.name)
        notes = list(self._clashes(made))
        self._note.setVisible(bool(notes))
        self._note.setText(self._tr(sentences(*notes)))
        for colour, button in self._colours.items():
            button.setChecked(colour == made.colour)
        for face, tile in self._faces.items():
            tile.show_face(portrait(face, made.colour), self._tr(FACES[face]))
            tile.mark(face == made.face)

    def _clashes(self, made: Person) -> Iterator[Message]:
        if self._typed not in ("", made.name):
            yield Message("Someone has that name, so this is {name}.", name=shortened(made.chair.label, 24))
        others = [person for person in self._family.now.here if person.id != made.id]
        if twin := next((person for person in others if person.colour == made.colour), None):
            yield Message(
                "{name} has that colour too. When both play, one borrows another.",
                name=shortened(twin.chair.label),
            )

    def _keep(self) -> None:
        if self._window.page is not self:
            return None
        if self._family.read().is_full and not self._before:
            return self._window.complain(
                Message("There is room for only {most} people. Change one instead.", most=MAX_PEOPLE)
            )
        keep_person(self._window, person := self._made)
        self._window.back()
        if self._then:
            self._then(person)
