"""The score, for those who cannot read it: a slot for each of the round's treasures."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES, Treasure
from boardgames_gui.games.gnomes_at_night.scene.plans import SLOT
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Sprite, around, pen
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script, fly, grow, together
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import CARRIED_Z, SpotScene

_WOOD, _SHADE, _VELVET = "#A9713F", "#7C4E2C", "#4B2545"


class Shelf(Item):
    def __init__(self, scene: SpotScene, place: QRectF, across: int, scale: float, cards: int) -> None:
        down, self._edge = len(TREASURES) // across, 6 * scale
        room = QSizeF(across, down) * SLOT * scale
        if cards < len(TREASURES):  # fewer, and larger, in the same room
            across, down = (cards, 1) if across > 2 * down else (cards // 2, 2)
        slot = min(room.width() / across, room.height() / down)
        super().__init__(slot * across + 2 * self._edge, slot * down + 2 * self._edge)
        foot = place.top() + room.height() + 2 * self._edge
        scene.add(self, QPointF(place.center().x(), foot - self.box.height() / 2), 20)
        inside = self.box.adjusted(self._edge, self._edge, -self._edge, -self._edge)
        self._scene = scene
        self._slots: list[QRectF] = grid(inside, across, down)
        self._treasures = Pool(scene, lambda: Sprite(picture(TREASURES[0]), slot), 21)
        self.found: Sequence[Treasure] = ()

    def show_found(self, found: Sequence[Treasure]) -> None:
        if found == self.found:
            return
        self.found = found
        for sprite, treasure, slot in zip(self._treasures.take(len(found)), found, self._slots, strict=False):
            sprite.show_picture(picture(treasure))
            sprite.setPos(self.mapToScene(slot.center()))

    def collect(self, treasure: Treasure, start: QPointF) -> Script:
        """It flies to its slot, which looks empty until then."""
        if treasure not in self.found:
            return
        kept = self._treasures.shown[self.found.index(treasure)]
        token = self._scene.add(Sprite(picture(treasure), 88), start, CARRIED_Z)
        kept.setOpacity(0)
        yield grow(token, 1.8, 200)
        yield together(fly(token, kept.pos(), 400, arc=90), grow(token, kept.box.width() / token.box.width()))
        kept.setOpacity(1)
        self._scene.discard([token])

    def draw(self, painter: QPainter) -> None:
        edge = self._edge
        painter.setPen(pen(theme.OUTLINE, edge / 2))
        painter.setBrush(QColor(_WOOD))
        painter.drawRoundedRect(
            self.box.adjusted(edge / 4, edge / 4, -edge / 4, -edge / 4), 2 * edge, 2 * edge
        )
        painter.setPen(Qt.PenStyle.NoPen)
        for slot in self._slots:
            for colour, lower in ((_SHADE, 0), (_VELVET, edge / 3)):
                painter.setBrush(QColor(colour))
                hollow = around(slot.center(), slot.width() - edge * 0.7).adjusted(0, lower, 0, 0)
                painter.drawRoundedRect(hollow, 1.4 * edge, 1.4 * edge)
