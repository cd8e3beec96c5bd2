"""The winner's cauldron boils over."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.pieces import Colour
from boardgames_gui.games.magikus.scene.layout import MIDDLE
from boardgames_gui.games.magikus.scene.mat import Mat
from boardgames_gui.stage.finale import Burst, Finale
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Script, Tween, fade, fly, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_POT = QPointF(MIDDLE, 462)
_BREW = _POT + QPointF(0, -20)


class Brewing:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self._finale: Finale | None = None

    def show(self, winner: Chair | None) -> None:
        if winner:
            self._boil_over(winner)
        elif self._finale:
            self._finale.discard()
            self._finale = None

    def play(self, winner: Chair, mat: Mat, recipe: Sequence[Colour], spare: Sprite) -> Script:
        finale = self._afresh()
        pot = finale.put("common/cauldron", 400, _POT + QPointF(0, 60))
        for item in (finale.backing, pot):
            item.setOpacity(0)
        yield together(fade(finale.backing, 1), fade(pot, 1))
        for colour in recipe:
            mat.lose(colour)
            spare.show_picture(f"magikus/{colour}")
            spare.setPos(mat.slots[colour].center())
            spare.setScale(1)
            spare.show()
            yield fly(spare, _BREW, 300, arc=220)
            self._scene.sound("tap")
        spare.hide()
        yield wiggle(pot, 400)
        self._scene.sound("win")
        finale, burst = self._boil_over(winner)
        yield finale.cheer(finale.words, burst)
        yield Tween(400)

    def _afresh(self) -> Finale:
        self.show(None)
        self._finale = Finale(self._scene, QRectF(MIDDLE - 362, 10, 724, 730), QPointF(MIDDLE, 110), 96)
        return self._finale

    def _boil_over(self, winner: Chair) -> tuple[Finale, Burst]:
        finale = self._afresh()
        finale.say(Message("Magikus!"))
        finale.put("common/cauldron-boiling", 400, _POT)
        finale.put(winner.picture, 150, QPointF(MIDDLE - 262, 620))
        finale.put("common/crown", 104, QPointF(MIDDLE - 262, 528))
        finale.put("magikus/owl-flying", 170, QPointF(MIDDLE + 262, 620))
        return finale, finale.burst(_BREW, 315)
