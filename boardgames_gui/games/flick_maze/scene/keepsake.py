"""The button with which a guest keeps the host's track."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.keepsake import Keepsake
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.pad import Pad, PadLook, Tag
from boardgames_gui.stage.slices import SLICE_S, Slices
from boardgames_gui.stage.spots import Spot

_LOOK = PadLook(
    72, QPointF(0, -14.25), label=Tag(QPointF(0, 33.75), 240, 22, theme.GOLD, theme.OUTLINE), z=70
)


class KeepsakeButton:
    def __init__(self, scene: BoardScene[View, Event], controller: FlickController, place: QRectF) -> None:
        self._scene, self._controller, self._pad = scene, controller, Pad(scene, _LOOK)
        self._place = place

    def spots(self) -> list[Spot]:
        placed = [(control, self._place) for control in self._controller.keeping()]
        return self._pad.show(self._controller.seat, placed)


def look_whether_to_offer(scene: BoardScene[View, Event], keepsake: Keepsake) -> None:
    """Once a match, a little at a time. The scene is drawn again when it is known."""

    def show_once_known() -> None:
        if not looking.busy:
            scene.redraw()

    if not keepsake.is_shipped:
        looking = Slices(scene)
        looking.start(keepsake.look_among_own(), at_once_s=SLICE_S)
        looking.worked.connect(show_once_known)
