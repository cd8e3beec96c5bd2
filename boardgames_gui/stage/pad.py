"""Draws the controls that are not things on the board: a picture each, with its key and perhaps its name."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, grow
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot

Placed = tuple[Control, QRectF]
_GROUND_Z = 2


class Tag(NamedTuple):
    """A line of text on a button. Every `at` is measured from the centre of the button's place."""

    at: QPointF
    width: float
    pixels: int
    pill: str | None = None
    ink: str = theme.PARCHMENT  # of a label; a key is always dark


class Ground(NamedTuple):
    """A plate under a button."""

    fill: QColor | str
    radius: float
    size: QSizeF | None = None  # or else the whole place
    lit: tuple[str, str | None] | None = None  # its fill and edge while the control is enabled


@dataclass(frozen=True)
class PadLook:
    picture_width: float
    picture_at: QPointF = field(default_factory=QPointF)
    key: Tag | None = None  # with none, the key is written after the label
    label: Tag | None = None
    ground: Ground | None = None
    z: float = 20
    dim: float = 0.3  # the opacity of one that is not enabled


class Pad:
    def __init__(self, scene: BoardScene[Any, Any], look: PadLook) -> None:
        self._scene, self._look = scene, look
        key, label, ground = look.key, look.label, look.ground
        self._pictures = Pool(scene, lambda: Sprite("common/hand", look.picture_width), look.z)
        self._keys = key and Pool(
            scene, lambda: Caption(key.width, key.pixels, theme.OUTLINE, key.pill or theme.GOLD), look.z + 2
        )
        self._labels = label and Pool(
            scene, lambda: Caption(label.width, label.pixels, label.ink, label.pill), look.z + 1
        )
        self._grounds = ground and Pool(scene, lambda: Plate(ground.fill, radius=ground.radius), _GROUND_Z)
        self._drawn: object = None
        self.sprites: dict[Hashable, Sprite] = {}  # by control

    def show(
        self, seat: Seat | None, placed: Sequence[Placed], glows: bool = False, keyed: bool = True
    ) -> list[Spot]:
        """Returns the spots, for the scene to offer if they can be pressed at this screen."""
        keys = [self._scene.key_name(seat, control.command) if keyed else "" for control, _ in placed]
        if (placed, keys) != self._drawn:  # a real-time game redraws at every step, and these seldom change
            self._drawn = placed, keys
            self._draw(placed, keys)
        return [
            self._scene.spot_for(seat, control, place, glows=glows, piece=self.sprites[control.id])
            for control, place in placed
        ]

    def bounce(self, control: Hashable) -> Script:
        """Shows which button a key has pressed."""
        if sprite := self.sprites.get(control):
            sprite.setScale(0.8)
            yield grow(sprite, 1, 160)

    def _draw(self, placed: Sequence[Placed], keys: Sequence[str]) -> None:
        look, tr = self._look, self._scene.props.tr
        for pool in (self._pictures, self._keys, self._labels, self._grounds):
            if pool:
                pool.take(len(placed))
        self.sprites = {}
        for index, ((control, place), key) in enumerate(zip(placed, keys, strict=True)):
            opacity = 1 if control.enabled else look.dim
            sprite = self.sprites[control.id] = self._pictures.shown[index]
            sprite.show_picture(control.picture)
            sprite.setOpacity(opacity)
            sprite.setPos(place.center() + look.picture_at)
            if look.key and self._keys:
                self._keys.shown[index].say(key)
                self._keys.shown[index].setPos(place.center() + look.key.at)
            if look.label and self._labels:
                label, with_key = self._labels.shown[index], key and not look.key
                label.say(
                    tr("{label} ({key})", label=control.label, key=key) if with_key else tr(control.label)
                )
                label.setOpacity(1 if look.label.pill else opacity)
                label.setPos(place.center() + look.label.at)
            if look.ground and self._grounds:
                _lay_ground(self._grounds.shown[index], look.ground, place, control.enabled)


def _lay_ground(plate: Plate, ground: Ground, place: QRectF, enabled: bool) -> None:
    plate.cover(around(place.center(), ground.size.width(), ground.size.height()) if ground.size else place)
    if ground.lit:
        fill, edge = ground.lit if enabled else (ground.fill, None)
        plate.colour(fill, edge, 4)
