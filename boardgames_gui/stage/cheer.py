"""What every game's last scene has: a backing, and bubbles and sparkles that fly out round the winner."""

import math

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Plate, Sprite
from boardgames_gui.stage.spots import SpotScene

_COUNT = 18


def backing(scene: SpotScene, place: QRectF, z: float) -> Plate:
    plate = scene.add(Plate(theme.PANEL, theme.GOLD, 36, 7), z=z)
    plate.spare_memory()  # a cache this big would cost more than it does to fill it
    plate.cover(place)
    return plate


class Burst:
    def __init__(self, scene: SpotScene, centre: QPointF, reach: float, z: float) -> None:
        self._centre, self._reach = centre, reach
        self.sprites = [
            scene.add(
                Sprite("common/bubble" if index % 3 else "common/sparkle", 34 + 11 * (index % 4)), centre, z
            )
            for index in range(_COUNT)
        ]

    def spread(self, share: float) -> None:
        for index, sprite in enumerate(self.sprites):
            angle = math.pi * (1.12 * index / (_COUNT - 1) - 0.06)
            reach = self._reach * (0.7 + 0.15 * (index * 2 % 3)) * share
            sprite.setPos(self._centre + QPointF(math.cos(angle), -math.sin(angle) * 0.8) * reach)
