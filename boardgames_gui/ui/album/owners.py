"""The faces of those who have an album, in one row."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QScrollArea

from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.widgets import STRETCH, Button, clear, fill, panel, row, set_role
from boardgames_gui.stage.zoom import zoomed


class Owners(QScrollArea):
    """A family that is too large for the row scrolls sideways."""

    def __init__(self, tr: Translator, chosen: Callable[[Person], object]) -> None:
        super().__init__(widgetResizable=True)
        self._tr, self._chosen = tr, chosen
        self._row, self._group = row(spacing=4), QButtonGroup(self)
        self._faces: dict[str, Button] = {}
        self.setWidget(panel(self._row, "clear"))
        set_role(self.viewport(), "clear")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        zoomed(self.setFixedHeight, 74)
        zoomed(self.setMinimumWidth, 300)

    def show_people(self, people: Sequence[Person]) -> None:
        clear(self._row)
        self._faces = {person.id: self._face(person) for person in people}
        fill(self._row, STRETCH, *self._faces.values())

    def mark(self, person: Person | None) -> None:
        if person:
            self._faces[person.id].setChecked(True)
            self.ensureWidgetVisible(self._faces[person.id])

    def _face(self, person: Person) -> Button:
        name = self._tr("{name}’s album", name=one_line(person.name))
        face = Button(name, partial(self._chosen, person), person.picture, "picture")
        face.setCheckable(True)
        zoomed(face.setIconSize, QSize(48, 48))
        self._group.addButton(face)
        return face
