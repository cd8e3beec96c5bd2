"""The last picture: a cauldron boils over, or a spell that was not finished goes to sleep."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.pieces import Colour
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.mat import Mat
from boardgames_gui.games.magikus.scene.plans import drawn_into
from boardgames_gui.stage.finale import Burst, Finale
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Script, Tween, fade, fly, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_DRAWN = QSizeF(724, 730)  # the size for which these places are written
_WORDS, _POT, _BREW = QPointF(362, 100), QPointF(362, 452), QPointF(362, 432)


class Brewing:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._scene, self._place = scene, place
        self._to_scene = drawn_into(place, _DRAWN)
        self._scale = self._to_scene.m11()
        self._finale: Finale | None = None

    def show(self, winner: Chair | None, chairs: Sequence[Chair] = ()) -> None:
        if winner:
            self._boil_over(winner, chairs)
        elif self._finale:
            self._finale.discard()
            self._finale = None

    def play(
        self, winner: Chair, chairs: Sequence[Chair], mat: Mat, recipe: Sequence[Colour], spare: Sprite
    ) -> Script:
        finale = self._afresh()
        pot = self._put(finale, "common/cauldron", 400, _POT + QPointF(0, 60))
        for item in (finale.backing, pot):
            item.setOpacity(0)
        yield together(fade(finale.backing, 1), fade(pot, 1))
        for colour in recipe:
            mat.hand.lose(colour)
            spare.show_picture(f"magikus/{colour}")
            spare.setPos(mat.hand.slots[colour].center())
            spare.setScale(1)
            spare.show()
            yield fly(spare, self._to_scene.map(_BREW), 300, arc=220)
            self._scene.sound("tap")
        spare.hide()
        yield wiggle(pot, 400)
        yield from self.cheer(winner, chairs)

    def cheer(self, winner: Chair, chairs: Sequence[Chair]) -> Script:
        self._scene.sound("win")
        finale, burst = self._boil_over(winner, chairs)
        yield finale.cheer(finale.words, burst)
        yield Tween(400)

    def show_together(self, frame: Frame[View]) -> None:
        self.show(None)
        if frame.view.is_over:
            self._end_together(frame)

    def play_together(self, frame: Frame[View]) -> Script:
        finale, burst = self._end_together(frame)
        self._scene.sound("win" if burst else "magic")
        yield finale.cheer(finale.words, burst)
        yield Tween(400)

    def _end_together(self, frame: Frame[View]) -> tuple[Finale, Burst | None]:
        finale, view, burst = self._afresh(), frame.view, None
        if view.phase == "won":
            finale.say(Message("Magikus!"))
            self._put(finale, "magikus/rainbow", 640, QPointF(362, 330))
            self._put(finale, "common/cauldron-boiling", 340, QPointF(362, 410))
            burst = finale.burst(self._to_scene.map(_BREW), 330 * self._scale)
        else:  # all that was found is kept, like stars over a sleeping cauldron
            finale.say(Message("Good night!"))
            found = [colour for hand in view.hands for colour in hand][: len(view.house.spell)]
            for index, colour in enumerate(found):
                angle = math.pi * (index + 0.5) / len(found)
                at = QPointF(362 - 290 * math.cos(angle), 450 - 230 * math.sin(angle))
                self._put(finale, f"magikus/{colour}", min(100, 800 / len(found)), at)
            self._put(finale, "magikus/cauldron-asleep", 300, QPointF(362, 440))
        self._put(finale, "magikus/cat" if burst else "magikus/cat-asleep", 150, QPointF(110, 530))
        self._put(finale, "magikus/owl-flying" if burst else "magikus/owl", 150, QPointF(614, 530))
        for seat, chair in enumerate(frame.chairs):
            self._put(
                finale, chair.picture, 104, QPointF(362 + 120 * (seat - (len(frame.chairs) - 1) / 2), 656)
            )
        return finale, burst

    def _afresh(self) -> Finale:
        self.show(None)
        self._finale = Finale(self._scene, self._place, self._to_scene.map(_WORDS), round(96 * self._scale))
        return self._finale

    def _boil_over(self, winner: Chair, chairs: Sequence[Chair]) -> tuple[Finale, Burst]:
        finale = self._afresh()
        finale.say(Message("Magikus!"))
        self._put(finale, "common/cauldron-boiling", 400, _POT)
        self._put(finale, winner.picture, 150, QPointF(100, 610))
        self._put(finale, "common/crown", 104, QPointF(100, 518))
        self._put(finale, "magikus/owl-flying", 170, QPointF(624, 610))
        finale.console(chairs, winner, 110 * self._scale, self._to_scene.map(QPointF(644, 460)))
        return finale, finale.burst(self._to_scene.map(_BREW), 315 * self._scale)

    def _put(self, finale: Finale, picture: str, width: float, at: QPointF) -> Sprite:
        return finale.put(picture, width * self._scale, self._to_scene.map(at))
