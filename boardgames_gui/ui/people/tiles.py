"""The family's faces, to tap."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.people import Person
from boardgames_gui.stage.widgets import Button, clear, fill, row
from boardgames_gui.ui.navigator import Navigator


class PeopleTiles(QWidget):
    """With `may_add` its last tile makes a new person, who is then tapped."""

    def __init__(self, window: Navigator, tapped: Callable[[Person], object], may_add: bool = True) -> None:
        super().__init__()
        self._window, self._tapped, self._may_add = window, tapped, may_add
        self._row = row()
        self.setLayout(self._row)

    def show_people(self, chosen: Collection[str]) -> None:
        """Everyone, with a mark on those who have these ids."""
        clear(self._row)
        for person in self._window.props.people.read().here:
            fill(self._row, tile := Button(person.name, lambda p=person: self._tapped(p), person.picture))  # type: ignore[misc]
            tile.setCheckable(True)
            tile.setChecked(person.id in chosen)
