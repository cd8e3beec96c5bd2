"""A row of the faces in some chairs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Translator, listed
from boardgames_gui.stage.widgets import Picture, clear, fill, row
from boardgames_gui.stage.zoom import zoomed


class Faces(QWidget):
    def __init__(self, tr: Translator, side: int) -> None:
        super().__init__()
        self._tr, self._side = tr, side
        self.pictures: list[str] = []
        self._row = row(spacing=2)
        self.setLayout(self._row)
        zoomed(self.setFixedHeight, side)

    def show_chairs(self, chairs: Sequence[Chair]) -> None:
        self.setAccessibleName(self._tr(listed([chair.label for chair in chairs])) if chairs else "")
        self.show_pictures([chair.picture for chair in chairs])

    def show_pictures(self, pictures: list[str]) -> None:
        if pictures != self.pictures:
            self.pictures = pictures
            clear(self._row)
            fill(self._row, *(Picture(picture, self._side) for picture in pictures))
