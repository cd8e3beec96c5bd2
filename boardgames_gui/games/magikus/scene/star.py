"""A little one's lucky star. It waits at their place, and flies to the die to give another go."""

import math

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.stage.items import Item, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fly, grow, together
from boardgames_gui.stage.spots import SpotScene

_Z = 82
_AT_WORK = 84  # its width beside the die


class LuckyStar:
    def __init__(self, scene: SpotScene, home: QRectF, die: QRectF) -> None:
        self._scene, self._home, self._die = scene, home, die
        self.sprite = scene.add(Sprite("magikus/lucky-star", _AT_WORK))
        self.show(False, False, False)

    def show(self, is_there: bool, is_awake: bool, at_work: bool) -> None:
        self.sprite.show_picture("magikus/lucky-star" if is_awake or at_work else "magikus/lucky-star-asleep")
        self.sprite.setVisible(is_there)
        self.sprite.setPos(self._by_the_die if at_work else self._home.center())
        self.sprite.setScale(1 if at_work else self._home.width() / _AT_WORK)
        self.sprite.setRotation(0)
        self.sprite.setZValue(32)

    def give_another_go(self, die: Item) -> Script:
        star, centre, reach = self.sprite, self._die.center(), self._die.width() * 0.8

        def circle(share: float) -> None:
            angle = share * 2 * math.pi
            star.setPos(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
            star.setRotation(360 * share % 360)
            die.setRotation(-360 * share % 360)

        star.setZValue(_Z)
        self._scene.sound("magic")
        yield together(fly(star, centre - QPointF(0, reach), 400, arc=140), grow(star, 1))
        yield Tween(500, circle, Ease.InOutSine)
        yield fly(star, self._by_the_die, 150)

    @property
    def _by_the_die(self) -> QPointF:
        return self._die.topLeft() - QPointF(0.1, 0.2) * self._die.width()
