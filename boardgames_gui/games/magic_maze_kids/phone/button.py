"""A button that fills its place. It changes by fading and scaling, which cost a phone no new picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Plate, Sprite
from boardgames_gui.stage.motion import Script, grow
from boardgames_gui.stage.spots import SpotScene


class Button:
    def __init__(
        self, scene: SpotScene, place: QRectF, picture: str, fill: QColor | str = theme.PANEL
    ) -> None:
        self.place = place
        self.ground = scene.add(Plate(fill, theme.OUTLINE, 20, 3), z=2)
        self.ground.cover(place.adjusted(3, 3, -3, -3))
        side = min(place.width(), place.height())
        self.picture = scene.add(Sprite(picture, side * 0.84), place.center(), 20)
        self._badge = scene.add(Sprite("common/bot", min(64, side * 0.42)), z=21)
        self._badge.setPos(place.topRight() + QPointF(-0.52, 0.52) * self._badge.box.width())
        self._badge.hide()
        self.items = self.ground, self.picture, self._badge

    def show(self, opacity: float = 1, badge: str | None = None) -> None:
        """With no opacity it is put away."""
        for item in (self.ground, self.picture):
            item.setVisible(opacity > 0)
            item.setOpacity(opacity)
        self._badge.setVisible(opacity > 0 and badge is not None)
        if badge:
            self._badge.show_picture(badge)


def bounce(picture: QGraphicsItem) -> Script:
    picture.setScale(0.8)
    yield grow(picture, 1, 160)
