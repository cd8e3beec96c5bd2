"""Each seat's panel: who sits there, and their pad of tiles and buttons, with the keys for them."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Event
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.pad import Ground, Pad, PadLook, Placed, Tag
from boardgames_gui.stage.spots import TOP_Z, Spot

_BUTTON = 96
_KEY = Tag(QPointF(28, 29), 104, 23)
_TILES = PadLook(_BUTTON - 4, key=_KEY)
_CHOOSE_AND_DO = PadLook(
    _BUTTON - 4, key=_KEY, ground=Ground(theme.tint(theme.NIGHT, 200), 18, QSizeF(_BUTTON, _BUTTON - 4))
)
_STARE = PadLook(54, key=Tag(QPointF(32, 10), 104, 23))


class Eyes(Item):
    def __init__(self) -> None:
        super().__init__(200, 120)
        self.gaze = 0.0

    def turn(self, gaze: float) -> None:
        self.gaze = gaze
        self.update()

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, picture("eyes"), self.box)
        painter.setPen(Qt.PenStyle.NoPen)
        for eye in (-42, 42):
            pupil = QPointF(eye + 19 * self.gaze, 12)
            for colour, centre, radius in ((theme.OUTLINE, pupil, 15), ("#FFFFFF", pupil - QPointF(5, 5), 4)):
                painter.setBrush(QColor(colour))
                painter.drawEllipse(centre, radius, radius)


class SeatPanel:
    def __init__(self, scene: BoardScene[View, Event], seat: Seat, place: QRectF) -> None:
        self._scene, self._seat, self.place = scene, seat, place
        self._plate = scene.add(Plate(theme.PANEL), z=1)
        self._plate.cover(place)
        head = place.top() + 27
        self.badge = scene.add(Sprite("common/seat-blue", 44), QPointF(place.left() + 32, head), 20)
        self._name = scene.add(Caption(place.width() - 190, 27), QPointF(place.center().x() - 36, head), 20)
        self._status = scene.add(Sprite("common/hand", 40), QPointF(place.right() - 106, head), 20)
        self.stare_place = around(QPointF(place.right() - 52, head), _STARE.picture_width)
        self.eyes = scene.add(Eyes(), QPointF(place.center().x(), place.top() - 44), TOP_Z - 1)
        self.eyes.hide()
        self._tiles, self._choose_and_do = Pad(scene, _TILES), Pad(scene, _CHOOSE_AND_DO)
        self._stare = Pad(scene, _STARE)  # only to show its key: a touch there stares at this seat
        self._shown: object = None
        self.spots: list[Spot] = []  # of the bottom row

    @property
    def buttons(self) -> dict[Hashable, Sprite]:
        """Those of the bottom row, by command."""
        return self._tiles.sprites | self._choose_and_do.sprites

    def show_chair(self, chair: Chair, status: str | None) -> None:
        colour = QColor(theme.SEAT_COLOURS[chair.colour])
        self._plate.colour(colour.darker(260), colour.name(), 6)
        self.badge.show_picture(chair.picture)
        self._name.say(self._scene.props.tr(chair.label))
        self._status.setVisible(status is not None)
        self._status.show_picture(status or "common/hand")

    def show_controls(self, controls: Sequence[Control]) -> None:
        # This is called at every step, and seldom has news. The last two decide which keys are shown.
        wanted = controls, self._scene.controller.keyed_seats, self._scene.props.choices
        if wanted == self._shown:
            return
        self._shown = wanted
        row = self._in_a_row([control for control in controls if control.id is not Command.STARE])
        self._stare.show(self._seat, [(c, self.stare_place) for c in controls if c.id is Command.STARE])
        self.spots = [
            *self._tiles.show(self._seat, [(c, place) for c, place in row if c.id in DIRECTION_OF]),
            *self._choose_and_do.show(
                self._seat, [(c, place) for c, place in row if c.id not in DIRECTION_OF]
            ),
        ]

    def _in_a_row(self, controls: Sequence[Control]) -> list[Placed]:
        step = min(_BUTTON + 22, (self.place.width() - 10) / len(controls))
        left, y = self.place.center().x() - step * (len(controls) - 1) / 2, self.place.bottom() - 52
        return [
            (control, around(QPointF(left + step * n, y), _BUTTON + 10)) for n, control in enumerate(controls)
        ]

    def bounce(self, command: Command) -> Script:
        return (self._tiles if command in DIRECTION_OF else self._choose_and_do).bounce(command)

    def stare_at(self, other: "SeatPanel") -> Script:
        way = 1 if other.place.x() > self.place.x() else -1
        self.eyes.turn(0)
        self.eyes.show()
        yield Tween(300, lambda share: self.eyes.turn(way * share))
        for _ in range(3):
            other.badge.setScale(1.7)
            yield grow(other.badge, 1, 350)
        yield Tween(1200)
        self.eyes.hide()
