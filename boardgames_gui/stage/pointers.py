"""Hands that point at a board: the game's own, for a hint, and those of others at the table."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core.chairs import Chair
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Script, Tween, fly, grow
from boardgames_gui.stage.spots import TOP_Z, SpotScene

_FINGERTIP = QPointF(18, 42)  # from the tip of the pointing hand to its centre
_MOST = 16


class Pointers:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self.hand = scene.add(Sprite("common/hand", 96), z=TOP_Z)
        self.hand.hide()
        self._others: dict[str, tuple[Sprite, Caption]] = {}

    def point_hand(self, at: QPointF, start: QPointF | None) -> None:
        self._scene.player("hint").drop()
        self.hand.setPos((at + QPointF(40, 70) if start is None else start) + _FINGERTIP)
        self.hand.show()
        waits = Tween(1 if start is None else 400)
        self._scene.flourish("hint", [waits, fly(self.hand, at + _FINGERTIP, 350)])

    def show_other(self, at: QPointF, name: str, chair: Chair | None) -> None:
        if name in self._others or len(self._others) < _MOST:
            self._scene.flourish(("pointer", name), self._point(at, name, chair))

    def _point(self, at: QPointF, name: str, chair: Chair | None) -> Script:
        scene, colour = self._scene, theme.SEAT_COLOURS[chair.colour] if chair else theme.PARCHMENT
        hand = scene.add(Sprite("common/hand", 96), at + _FINGERTIP, TOP_Z)
        tag = scene.add(Caption(240, 26, theme.OUTLINE, colour, name), at + QPointF(24, 108), TOP_Z)
        self._others[name] = hand, tag
        hand.setScale(1.5)
        yield grow(hand, 1)
        yield Tween(2200)
        items: tuple[QGraphicsItem, ...] = self._others.pop(name)
        scene.discard(items)
