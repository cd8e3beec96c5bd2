"""Before a first flick by gamepad, the pull and the press are acted out for those who cannot read."""

import cmath
import math

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.flick_maze.drawing import picture, qt
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.scene.beat import Rings
from boardgames_gui.games.flick_maze.scene.clearings import clearest
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.station import Station
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, fly, grow
from boardgames_gui.stage.spots import SpotScene

_Z, _WIDTH = 34, 190
_STICK, _BUTTON = QPointF(-41, -8), QPointF(45, -8)  # from the middle of the picture
_TRAVEL = 20
_SIZE = QSizeF(204, 140)
_WAYS = [cmath.rect(1, math.radians(degrees)) for degrees in (90, -90, 50, -50, 130, -130, 0)]  # from behind


class GamepadLesson:
    """A gamepad lies near the disc. Its stick goes back, and its button is pressed on the beat."""

    def __init__(self, scene: SpotScene, station: Station, layout: FlickLayout, button: str) -> None:
        self._scene = scene
        near = layout.fit.at(station.launch.place(first_shot(station.hand.style).spot))
        back = -station.launch.way * layout.fit.factor / layout.fit.zoom
        middles = (near + qt(back * way * reach) for reach in (190, 250, 310) for way in _WAYS)
        at = clearest(
            _SIZE, middles, layout.table, [*layout.busy, layout.sign, *[around(near, 120)] * 4]
        ).center()
        self._middle, self._pulled = at + _STICK, at + _STICK + qt(back) * _TRAVEL
        self._gamepad = scene.add(Sprite(picture("gamepad"), _WIDTH), at, _Z)
        self.knob = scene.add(Sprite(picture("stick-top"), 58), self._pulled, _Z + 2)
        self.knob.setRotation(math.degrees(cmath.phase(back)))
        self.button = scene.add(Caption(76, 32, theme.OUTLINE, theme.GOLD, button), at + _BUTTON, _Z + 2)
        self._hand = station.hand
        self._rings = scene.add(Rings(theme.SEAT_COLOURS[station.colour]), at + _BUTTON, _Z + 1)
        self._rings.hide()
        self._items: list[QGraphicsItem] = [self._gamepad, self.knob, self.button, self._rings]

    def show_pulled(self, is_pulled: bool) -> None:
        """Once the player pulls, the gamepad fades and leaves its button."""
        for item in (self._gamepad, self.knob):
            item.setOpacity(0.35 if is_pulled else 1)

    def play(self) -> Script:
        for _ in range(3):
            self.knob.setPos(self._middle)
            yield Tween(400)
            yield fly(self.knob, self._pulled, 400)
            self._rings.setVisible(not (self._hand.exact or self._hand.is_drawn))
            yield self._rings.closing()
            self.button.setScale(0.6)
            yield grow(self.button, 1, 300)
            self._rings.hide()
            yield Tween(500)

    def discard(self) -> None:
        self._scene.discard(self._items)
