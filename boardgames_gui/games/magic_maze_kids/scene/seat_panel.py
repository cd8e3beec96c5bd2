"""Each seat's panel: who sits there, and their pad of tiles and buttons, with the keys for them."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Event
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.layout import BUTTON, HEAD, MazeLayout
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.pad import Ground, Pad, PadLook, Placed, Tag
from boardgames_gui.stage.spots import TOP_Z, Spot

_MOST_BUTTONS = {1: 6, 2: 4, 3: 4, 4: 3}  # on one pad, by the number of players
_LIKE_A_KEYBOARD = (Command.CHOOSE, Command.NORTH, Command.DO), (Command.WEST, Command.SOUTH, Command.EAST)
_EDGE = 6


class Eyes(Item):
    def __init__(self, width: float) -> None:
        super().__init__(width, width * 0.6)
        self.gaze = 0j

    def turn(self, gaze: complex) -> None:
        self.gaze = gaze
        self.update()

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, picture("eyes"), self.box)
        painter.scale(self.box.width() / 200, self.box.width() / 200)
        painter.setPen(Qt.PenStyle.NoPen)
        for eye in (-42, 42):
            pupil = QPointF(eye + 19 * self.gaze.real, 12 + 19 * self.gaze.imag)
            for colour, centre, radius in ((theme.OUTLINE, pupil, 15), ("#FFFFFF", pupil - QPointF(5, 5), 4)):
                painter.setBrush(QColor(colour))
                painter.drawEllipse(centre, radius, radius)


class SeatPanel:
    def __init__(self, scene: BoardScene[View, Event], seat: Seat, layout: MazeLayout, players: int) -> None:
        self._scene, self._seat, self._rows = scene, seat, layout.rows
        place, scale = layout.pad(seat), layout.scale
        self.place = place
        self._plate = scene.add(Plate(theme.PANEL), z=1)
        self._plate.cover(place)

        head = QRectF(place.topLeft(), QSizeF(place.width(), HEAD * scale))
        self.stare_place = head.adjusted(head.width() - 92 * scale, 0, 0, 0)
        self.name_place = head.adjusted(0, 0, -self.stare_place.width(), 0)
        middle = QPointF(head.left(), head.center().y())
        self.badge = scene.add(Sprite("common/seat-blue", 52 * scale), middle + QPointF(38 * scale, 0), 20)
        self._status = scene.add(Sprite("common/hand", 38 * scale), middle + QPointF(56, 17) * scale, 21)
        for_name = self.name_place.adjusted(68 * scale, 0, 0, 0)
        self._name = scene.add(Caption(for_name.width(), round(30 * scale)), for_name.center(), 20)
        self.eyes = scene.add(Eyes(170 * scale), for_name.center() - QPointF(0, 12 * scale), TOP_Z - 1)
        self.eyes.hide()

        self._below_the_head = place.adjusted(_EDGE, head.height(), -_EDGE, -12 * scale)
        across = _MOST_BUTTONS[players] // self._rows
        side = min((BUTTON - 12) * scale, self._below_the_head.width() / across - 4)
        key = Tag(QPointF(0.28, 0.32) * side, 104 * scale, round(23 * scale))
        wide_key = key._replace(at=QPointF(0.12, 0.38) * side)  # so that "Enter" stays on the pad
        ground = Ground(theme.tint(theme.NIGHT, 200), 18, QSizeF(side + 4, side))
        self._tiles = Pad(scene, PadLook(side, key=key))
        self._choose_and_do = Pad(scene, PadLook(side - 8, QPointF(0, -3), wide_key, ground=ground))
        # This one only shows its key: a touch there stares at this seat.
        self._stare = Pad(
            scene, PadLook(58 * scale, QPointF(-10, -5) * scale, key._replace(at=QPointF(19, 17) * scale))
        )
        self._sitting: object = None
        self._shown: object = None
        self.spots: list[Spot] = []  # of the buttons

    @property
    def buttons(self) -> dict[Hashable, Sprite]:
        """Those below the head, by command."""
        return self._tiles.sprites | self._choose_and_do.sprites

    def show_chair(self, chair: Chair, status: str | None) -> None:
        if (chair, status) == self._sitting:
            return
        self._sitting = chair, status
        colour = QColor(theme.SEAT_COLOURS[chair.colour])
        self._plate.colour(colour.darker(260), colour.name(), 6)
        self.badge.show_picture(chair.picture)
        self._name.say(self._scene.props.tr(chair.label))
        self._status.setVisible(status is not None)
        self._status.show_picture(status or "common/hand")

    def show_controls(self, controls: Sequence[Control]) -> None:
        wanted = controls, [self._scene.key_name(self._seat, control.command) for control in controls]
        if wanted == self._shown:  # this is called at every step, and seldom has news
            return
        self._shown = wanted
        placed = list(self._place({c.id: c for c in controls if c.id is not Command.STARE}))
        self._stare.show(self._seat, [(c, self.stare_place) for c in controls if c.id is Command.STARE])
        self.spots = [
            *self._tiles.show(self._seat, [(c, place) for c, place in placed if c.id in DIRECTION_OF]),
            *self._choose_and_do.show(
                self._seat, [(c, place) for c, place in placed if c.id not in DIRECTION_OF]
            ),
        ]

    def _place(self, controls: Mapping[Hashable, Control]) -> Iterator[Placed]:
        """The buttons' places leave no gap between them for a finger to miss by."""
        tiles = [command for command in controls if command in DIRECTION_OF]
        rows: Sequence[Sequence[Hashable]]
        if self._rows == 1:
            rows = [list(controls)]
        elif len(tiles) == len(DIRECTION_OF):
            rows = _LIKE_A_KEYBOARD
        else:
            rows = [tiles, [command for command in controls if command not in tiles]]
        for row, line in zip(rows, grid(self._below_the_head, 1, self._rows), strict=True):
            line = around(line.center(), min(line.width(), len(row) * line.height() * 1.4), line.height())
            for command, place in zip(row, grid(line, max(1, len(row)), 1), strict=False):
                if command in controls:
                    yield controls[command], place

    def bounce(self, command: Command) -> Script:
        return (self._tiles if command in DIRECTION_OF else self._choose_and_do).bounce(command)

    def stare_at(self, other: "SeatPanel") -> Script:
        offset = other.place.center() - self.place.center()
        way = complex(offset.x(), offset.y()) / max(1, math.hypot(offset.x(), offset.y()))
        self.eyes.turn(0)
        self.eyes.show()
        self._name.hide()
        yield Tween(300, lambda share: self.eyes.turn(way * share))
        for _ in range(3):
            other.badge.setScale(1.7)
            yield grow(other.badge, 1, 350)
        yield Tween(1200)
        self.eyes.hide()
        self._name.show()
