"""One side's face on its player's phone."""

from PySide6.QtCore import QLineF, QPointF, QSizeF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.controller import GnomeController
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.games.gnomes_at_night.scene.phone_layout import arrange_between, arrange_round
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Script, fade, grow
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import CARRIED_Z, Spot

_FINGER, _WOBBLE = 44, 10  # pixels


class GnomePhoneScene(GnomeScene):
    def __init__(self, props: Props, controller: GnomeController) -> None:
        super().__init__(props, controller)
        self._undecided: dict[int, QPointF] = {}  # fingers that came down just beside the gnome, and where

    def arrange(self, room: QSizeF, frame: Frame[View]) -> GnomeLayout:
        view = frame.view
        if view.phase == "play" or self.controller.interval.shows_routes:
            return arrange_round(room, view.variant.has_sand and view.phase == "play")
        return arrange_between(room, view.phase == "over")

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.view.phase, self.controller.interval.shows_routes

    def build(self, frame: Frame[View]) -> None:
        super().build(frame)
        self._undecided.clear()
        self.tally.banner.hide()  # it would lie on the maze, and the bubbles say as much

    def help_for(self, frame: Frame[View]) -> Message | None:
        """It would lie on the maze too."""
        return None

    def sound_of(self, event: Event) -> str | None:
        is_anothers_step = isinstance(event, moves.Walked) and event.seat != self.controller.seat
        return None if is_anothers_step else super().sound_of(event)

    def show_find(self, treasure: Treasure) -> Script:
        """There is no shelf for it to fly to."""
        place = self.layout.cell(self.view.at, self.view.size)
        token = self.add(Sprite(picture(treasure), place.width()), place.center(), CARRIED_Z)
        yield grow(token, 1.8, 250)
        yield fade(token, 0, 300)
        self.discard([token])

    def spots_in_the_maze(self, frame: Frame[View]) -> list[Spot]:
        under_the_gnome = Place(frame.view.at)
        return [spot for spot in super().spots_in_the_maze(frame) if spot.id != under_the_gnome]

    # Where cells are smaller than a finger, a drag may begin a little beside the gnome.

    def grab(self, finger: int, at: QPointF) -> bool:
        self._undecided.pop(finger, None)
        gnome, spot = self.spot(GnomeControl.GNOME), self.spot_at(at)
        is_near = gnome and around(gnome.place.center(), self._in_units(_FINGER)).contains(at)
        if is_near and spot is not gnome:
            self._undecided[finger] = at
            return True
        return super().grab(finger, at)

    def drag(self, finger: int, at: QPointF) -> None:
        start = self._undecided.get(finger)
        if start is not None and QLineF(start, at).length() > self._in_units(_WOBBLE):
            del self._undecided[finger]
            if gnome := self.spot(GnomeControl.GNOME):
                super().grab(finger, gnome.place.center())
        super().drag(finger, at)

    def let_go(self, finger: int, at: QPointF) -> None:
        start = self._undecided.pop(finger, None)
        if start is not None and (spot := self.spot_at(start)):
            spot.choose()  # it was a tap after all
        super().let_go(finger, at)

    def release_all(self) -> None:
        self._undecided.clear()
        super().release_all()

    def _in_units(self, pixels: float) -> float:
        return pixels / self.layout.zoom_in(self._room)
