"""Each seat's panel: its name, its rounds, its power, and its keys, which are also buttons."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.drawing import GOOD, picture
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.marks import Meter
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.pad import Pad, PadLook, Tag
from boardgames_gui.stage.spots import Spot

_Z = 40  # above a lever that is pulled off the table


class SeatPanel:
    def __init__(self, scene: BoardScene[View, Event], seat: Seat, place: QRectF, rounds: int) -> None:
        self._scene, self._seat, self.place, self._tr = scene, seat, place, scene.props.tr
        self._seated: object = None
        self._plate = scene.add(Plate(theme.PANEL), z=_Z)
        self._plate.cover(place)
        head, cup = place.top() + 31, min(38, 120 / max(1, rounds))
        self.badge = scene.add(Sprite("common/seat-blue", 46), QPointF(place.left() + 34, head), _Z + 1)
        self._name = scene.add(Caption(place.width() - 76 - cup * rounds, 28), z=_Z + 1)
        self._name.setPos(place.center().x() + 22 - cup * rounds / 2, head)
        self.cups = [
            scene.add(Sprite(picture("rounds"), 40), QPointF(place.right() - 32 - cup * n, head), _Z + 1)
            for n in reversed(range(rounds))
        ]
        self.meter = scene.add(Meter(), z=_Z + 1)
        self.meter.cover(QRectF(place.left() + 12, place.top() + 56, place.width() - 130, 32))
        self.figures = scene.add(Caption(112, 21), QPointF(place.right() - 66, place.top() + 72), _Z + 1)
        self._status = scene.add(Caption(place.width() - 30, 27), z=_Z + 1)
        self._status.setPos(place.center().x(), place.bottom() - 52)
        self._size = min(74, (place.width() - 16) / 5.4)
        key = Tag(QPointF(0, 29), self._size, 19)
        self._pad = Pad(scene, PadLook(self._size - 6, QPointF(0, -12), key, z=_Z + 2))
        self._offered: object = None
        self._spots: list[Spot] = []

    def show_chair(self, chair: Chair, wins: int, lit: bool) -> None:
        if (chair, wins, lit) == self._seated:
            return
        self._seated = chair, wins, lit
        colour = QColor(theme.SEAT_COLOURS[chair.colour])
        self._plate.colour(colour.darker(260) if lit else theme.PANEL, colour.name(), 7 if lit else 3)
        self.badge.show_picture(chair.picture)
        self._name.say(self._tr(chair.label))
        for number, cup in enumerate(self.cups):
            cup.setOpacity(1 if number < wins else 0.22)

    def show_power(self, drawn: Shot | None, last: Shot | None, advice: Shot | None, aim: float) -> None:
        marks = tuple((shot.power, colour) for shot, colour in ((last, "#FFFFFF"), (advice, GOOD)) if shot)
        self.meter.show_power(drawn.power if drawn else 0, marks)
        power = drawn or last
        self.figures.say(f"{round(aim):d}°" + (f" · {power.power * 100:.0f}" if power else ""))

    def show_buttons(self, buttons: Sequence[Control], status: Message | None) -> list[Spot]:
        """The status takes their place when there are none."""
        self._status.say("" if buttons else self._tr(status))
        # A race redraws at every step, and neither the buttons nor their keys change at most of them.
        offered = buttons, self._scene.controller.keyed_seats, self._scene.props.choices
        if offered != self._offered:
            placed = list(zip(buttons, self._places(len(buttons)), strict=True))
            self._offered, self._spots = offered, self._pad.show(self._seat, placed)
        return self._spots

    def _places(self, count: int) -> Iterator[QRectF]:
        step = min(self._size + 14, (self.place.width() - 14) / max(1, count))
        for number in range(count):
            x = self.place.center().x() + step * (number - (count - 1) / 2)
            yield around(QPointF(x, self.place.bottom() - 52), step - 2, 90)
