"""The family's faces, to tap."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from boardgames_gui.core.people import Person
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import STRETCH, Line, Tile, column
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.wrapping import Wrapping

_UNDER_THE_PICTURE = 28


def name_line(text: str = "", role: str = "small") -> Line:
    line = Line(text, role)
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return line


class FaceTile(Tile):
    """A picture over a name. While it is checked it has a tick, and only its owner checks it."""

    def __init__(self, picture: str, title: str, pressed: Callable[[], object]) -> None:
        self._picture, self._title = picture, name_line(title)
        super().__init__(title, column(STRETCH, self._title, spacing=0, margin=4), pressed)

    def show_face(self, picture: str, title: str) -> None:
        self._picture = picture
        self.update()
        self._title.say(title)
        self.setAccessibleName(title)

    def mark(self, is_chosen: bool) -> None:
        self.setCheckable(True)
        self.setChecked(is_chosen)

    def nextCheckState(self) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = QSize(self.width(), self.height() - px(_UNDER_THE_PICTURE))
        with QPainter(self) as painter:
            painter.drawPixmap(0, px(5), art.pixmap(self._picture, side, self.devicePixelRatioF()))
            if self.isChecked():
                art.paint(painter, "common/tick", QRectF(self.width() - px(26), px(3), px(23), px(23)))


class PeopleTiles(Wrapping):
    """A tile after theirs makes a new person, who is then tapped.

    It is as tall as its rows, so it belongs in `scrolling`.
    """

    def __init__(self, window: Navigator, tapped: Callable[[Person], object]) -> None:
        super().__init__()
        self._window, self._tapped = window, tapped
        self.faces: dict[str, FaceTile] = {}
        make = partial(window.show_person, None, tapped)
        self.others = [
            FaceTile("faces/new", window.translator("New person"), make)
        ]  # they come after the people
        self._chosen: Collection[str] = ()
        window.props.people.read()
        window.props.people.changed.connect(self._refresh)

    def show_people(self, chosen: Collection[str]) -> None:
        """Everyone, with a mark on those who have these ids."""
        self._chosen = chosen
        self._refresh()

    def _refresh(self) -> None:
        known, self.faces = self.faces, {}
        for person in self._window.props.people.now.here:
            tile = known.get(person.id) or FaceTile(person.picture, "", partial(self._tap, person.id))
            tile.show_face(person.picture, self._window.translator(person.chair.label))
            tile.mark(person.id in self._chosen)
            self.faces[person.id] = tile
        if (tiles := [*self.faces.values(), *self.others]) != self.tiles:
            self.show_tiles(tiles)

    def _tap(self, id: str) -> None:
        if person := self._window.props.people.now.find(id):
            self._tapped(person)
