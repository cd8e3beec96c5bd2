"""What the other players hold. It lies over the shelf while the glove may take from them."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.mat import Hand
from boardgames_gui.stage.items import Caption, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.spots import SpotScene

_ROW, _HEAD, _SLOT, _GAP = 204, 66, 124, 22  # a row has a face and a name, over four slots
_WIDTH = 4 * _SLOT + 3 * _GAP


class Rivals:
    def __init__(self, scene: SpotScene, place: QRectF, seats: list[Seat], z: float) -> None:
        self._scene = scene
        self.hands: dict[Seat, Hand] = {}
        self._heads: dict[Seat, tuple[Sprite, Caption]] = {}
        rows = grid(around(place.center(), _WIDTH, _ROW * len(seats)), 1, len(seats))
        for seat, row in zip(seats, rows, strict=True):
            head = QPointF(row.center().x(), row.top() + _HEAD / 2)
            face = scene.add(Sprite("common/seat-blue", _HEAD - 6), head - QPointF(_WIDTH / 2 - 32, 0), z + 2)
            self._heads[seat] = face, scene.add(Caption(_WIDTH - 2 * _HEAD, 34), head, z + 2)
            slots = grid(QRectF(row.left(), row.top() + _HEAD + 4, _WIDTH, _SLOT), 4, 1, _GAP)
            self.hands[seat] = Hand(scene, slots, z)

    def show(self, frame: Frame[View], is_open: bool) -> None:
        for seat, hand in self.hands.items():
            face, name = self._heads[seat]
            for item in (face, name, *hand.items):
                item.setVisible(is_open)
            if is_open:
                face.show_picture(frame.chairs[seat].picture)
                name.say(self._scene.props.tr(frame.chairs[seat].label))
                hand.show(frame.view.players[seat].ingredients, but=self._scene.carried)
