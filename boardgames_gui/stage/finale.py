"""What every game's last scene has: a backing, a few big words, and a burst of sparkles round the winner."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite
from boardgames_gui.stage.motion import Ease, Tween, grow, together
from boardgames_gui.stage.spots import SpotScene

_Z = 60
_SPARKLES = 18


class Burst:
    def __init__(self, scene: SpotScene, centre: QPointF, reach: float, z: float) -> None:
        self._centre, self._reach = centre, reach
        self.sprites = [
            scene.add(
                Sprite("common/bubble" if index % 3 else "common/sparkle", 34 + 11 * (index % 4)), centre, z
            )
            for index in range(_SPARKLES)
        ]

    def spread(self, share: float) -> None:
        for index, sprite in enumerate(self.sprites):
            angle = math.pi * (1.12 * index / (_SPARKLES - 1) - 0.06)
            reach = self._reach * (0.7 + 0.15 * (index * 2 % 3)) * share
            sprite.setPos(self._centre + QPointF(math.cos(angle), -math.sin(angle) * 0.8) * reach)

    def fly_out(self) -> Tween:
        self.spread(0)
        return Tween(400, self.spread, Ease.OutCubic)


class Finale:
    """A game puts its own pictures on it, and acts them out."""

    def __init__(self, scene: SpotScene, place: QRectF, words_at: QPointF, pixels: int) -> None:
        self._scene = scene
        self.backing = scene.add(Plate(theme.PANEL, theme.GOLD, 36, 7), z=_Z)
        self.backing.spare_memory()  # a cache this big would cost more than it does to fill it
        self.backing.cover(place)
        self.words = scene.add(Caption(place.width() - 60, pixels, theme.GOLD), words_at, _Z + 5)
        self._items: list[Item] = [self.backing, self.words]

    def say(self, words: Message) -> None:
        self.words.say(self._scene.props.tr(words))

    def put(self, picture: str, width: float, at: QPointF) -> Sprite:
        """In front of the burst, and of whatever was put before."""
        sprite = self._scene.add(Sprite(picture, width), at, _Z + 2)
        self._items.append(sprite)
        return sprite

    def console(self, chairs: Sequence[Chair], winner: Chair, width: float, at: QPointF) -> None:
        """Little ones who have not won are in the picture too, each with a heart, from there upwards."""
        for number, chair in enumerate(chair for chair in chairs if chair.is_little and chair != winner):
            place = at - QPointF(0, 1.1 * width * number)
            self.put(chair.picture, width, place)
            self.put("evening/heart", 0.55 * width, place + QPointF(-0.3, -0.45) * width)

    def burst(self, centre: QPointF, reach: float) -> Burst:
        """It stands spread out, until it is played."""
        burst = Burst(self._scene, centre, reach, _Z + 1)
        burst.spread(1)
        self._items += burst.sprites
        return burst

    def cheer(self, hero: Item, burst: Burst | None) -> Tween:
        """The hero springs up, and the sparkles fly."""
        hero.setScale(0.2)
        springs = grow(hero, 1, 400)
        return together(springs, burst.fly_out()) if burst else springs

    def discard(self) -> None:
        self._scene.discard(self._items)
