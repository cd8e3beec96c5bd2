"""Along the top of a phone: who holds it, and the others, at whom a touch stares."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.phone.button import Button
from boardgames_gui.games.magic_maze_kids.phone.layout import PhoneLayout
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.seat_panel import Eyes
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.spots import SpotScene


class Company:
    def __init__(self, scene: SpotScene, layout: PhoneLayout, frame: Frame[View], own: Seat) -> None:
        others = [seat for seat in range(len(frame.chairs)) if seat != own]
        self.faces = {
            seat: Button(scene, layout.face(index), frame.chairs[seat].picture)
            for index, seat in enumerate(reversed(others))
        }
        head, chair = layout.head, frame.chairs[own]
        at = QPointF(head.left() + 36, head.center().y())
        width = min(220, layout.face(len(others)).right() - at.x() - 40)
        beside = QRectF(at.x() + 36, head.top(), width, head.height()).center()
        name = Caption(width, 28, theme.SEAT_TEXT[chair.colour], text=scene.props.tr(frame.names[own]))
        self._own = scene.add(Sprite(chair.picture, 64), at, 20), scene.add(name, beside, 20)
        self.eyes = scene.add(Eyes(150), QPointF(at.x() + 52, at.y()), 30)
        self.eyes.hide()

    def show(self, frame: Frame[View]) -> None:
        position = frame.view.position
        for seat, face in self.faces.items():
            is_ready = position.phase == "ready" and seat in position.ready
            face.show(badge=None if frame.outcome else "common/tick" if is_ready else picture("stare"))

    def be_stared_at(self, by: Seat) -> Script:
        """The eyes take the place of one's own face, so that they hide no button."""
        self._show_eyes(True)
        for _ in range(3):
            for item in (self.eyes, self.faces[by].picture):
                item.setScale(1.3)
            yield grow(self.eyes, 1, 250)
            yield grow(self.faces[by].picture, 1, 250)
        yield Tween(1200)
        self._show_eyes(False)

    def _show_eyes(self, showing: bool) -> None:
        self.eyes.setVisible(showing)
        for item in self._own:
            item.setVisible(not showing)
