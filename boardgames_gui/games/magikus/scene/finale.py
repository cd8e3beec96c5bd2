"""The winner's cauldron boils over."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.magikus.rules.pieces import Colour
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.layout import MIDDLE
from boardgames_gui.games.magikus.scene.mat import Mat
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.finale import Burst, backing
from boardgames_gui.stage.items import Caption, Item, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together, wiggle

_Z = 60
_POT = QPointF(MIDDLE, 462)
_BREW = _POT + QPointF(0, -20)


class Finale:
    def __init__(self, scene: BoardScene[View]) -> None:
        self._scene = scene
        self._plate = backing(scene, QRectF(MIDDLE - 362, 10, 724, 730), _Z)
        self._calm = scene.add(Sprite("common/cauldron", 400), _POT + QPointF(0, 60), _Z + 2)
        self._boiling = scene.add(Sprite("common/cauldron-boiling", 400), _POT, _Z + 2)
        self._call = scene.add(Caption(640, 96, theme.GOLD, text="Magikus!"), QPointF(MIDDLE, 110), _Z + 3)
        self._badge = scene.add(Sprite("common/seat-blue", 150), QPointF(MIDDLE - 262, 620), _Z + 3)
        self._crown = scene.add(Sprite("common/crown", 104), QPointF(MIDDLE - 262, 528), _Z + 4)
        self._owl = scene.add(Sprite("magikus/owl-flying", 170), QPointF(MIDDLE + 262, 620), _Z + 3)
        self._burst = Burst(scene, _BREW, 315, _Z + 1)
        self._cheer: list[Item] = [
            self._boiling,
            self._call,
            self._badge,
            self._crown,
            self._owl,
            *self._burst.sprites,
        ]

    def show(self, winner: Chair | None) -> None:
        self._calm.hide()
        self._plate.setOpacity(1)
        for item in (self._plate, *self._cheer):
            item.setVisible(winner is not None)
            item.setScale(1)
        if winner:
            self._badge.show_picture(winner.picture)
            self._burst.spread(1)

    def play(self, winner: Chair, mat: Mat, recipe: Sequence[Colour], spare: Sprite) -> Script:
        self._plate.setOpacity(0)
        self._calm.setOpacity(0)
        self._plate.show()
        self._calm.show()
        yield together(fade(self._plate, 1), fade(self._calm, 1))
        for colour in recipe:
            mat.lose(colour)
            spare.show_picture(f"magikus/{colour}")
            spare.setPos(mat.slots[colour].center())
            spare.setScale(1)
            spare.show()
            yield fly(spare, _BREW, 300, arc=220)
            self._scene.sound("tap")
        spare.hide()
        yield wiggle(self._calm, 400)
        self._scene.sound("win")
        self.show(winner)
        self._burst.spread(0)
        self._call.setScale(0.3)
        yield together(grow(self._call, 1, 400), Tween(400, lambda share: self._burst.spread(share * 0.6)))
        yield Tween(400, lambda share: self._burst.spread(0.6 + share * 0.4), Ease.OutSine)
