"""Hands that point at a board: the game's own, for a hint or a tip, and those of others at the table."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core.chairs import Chair
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.miming import FINGERTIP, Mime
from boardgames_gui.stage.motion import Script, Tween, fly, grow
from boardgames_gui.stage.spots import TOP_Z, SpotScene

_MOST = 16


class Aim(NamedTuple):
    at: QPointF
    start: QPointF | None  # of a drag


class Pointers:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self.hand = scene.add(Sprite("common/hand", 96), z=TOP_Z)
        self.hand.hide()
        self.taught: Aim | None = None  # what the hand shows for a tip, or last did
        self._asked: list[Aim] | None = None  # while `teach` finds out where a tip points
        self._others: dict[str, tuple[Sprite, Caption]] = {}

    def point_hand(self, at: QPointF, start: QPointF | None) -> None:
        if self._asked is not None:
            return self._asked.append(Aim(at, start))
        self.stop_teaching()
        self._scene.player("hint").drop()
        self.hand.setPos((at + QPointF(40, 70) if start is None else start) + FINGERTIP)
        self.hand.show()
        waits = Tween(1 if start is None else 400)
        self._scene.flourish("hint", [waits, fly(self.hand, at + FINGERTIP, 350)])

    def hide_hand(self) -> None:
        self.hand.hide()
        if self.taught:
            self._scene.player("hint").finish()
            self._mime.hide_trail()

    def teach(self, point: Callable[[], object], afresh: bool) -> None:
        """The hand acts out the tap or drag at which `point` points it.

        Unless `afresh`, it neither repeats itself nor takes the place of a hint.
        """
        if self.hand.isVisible() and not (self.taught or afresh):
            return None
        self._asked = asked = list[Aim]()
        try:
            point()
        finally:
            self._asked = None
        if not asked:
            return self.stop_teaching()
        if afresh or asked[-1] != self.taught:
            self.taught = asked[-1]
            self._scene.flourish("hint", self._mime.act_out(*self.taught))
        elif not self.hand.isVisible():
            self._mime.rest(*self.taught)

    def stop_teaching(self) -> None:
        if self.taught:
            self.hide_hand()
            self.taught = None
            self.hand.setRotation(0)

    def show_other(self, at: QPointF, name: str, chair: Chair | None) -> None:
        if name in self._others or len(self._others) < _MOST:
            self._scene.flourish(("pointer", name), self._point(at, name, chair))

    @cached_property
    def _mime(self) -> Mime:
        return Mime(self._scene, self.hand)

    def _point(self, at: QPointF, name: str, chair: Chair | None) -> Script:
        scene, colour = self._scene, theme.SEAT_COLOURS[chair.colour] if chair else theme.PARCHMENT
        hand = scene.add(Sprite("common/hand", 96), at + FINGERTIP, TOP_Z)
        tag = scene.add(Caption(240, 26, theme.OUTLINE, colour, name), at + QPointF(24, 108), TOP_Z)
        self._others[name] = hand, tag
        hand.setScale(1.5)
        yield grow(hand, 1)
        yield Tween(2200)
        items: tuple[QGraphicsItem, ...] = self._others.pop(name)
        scene.discard(items)
