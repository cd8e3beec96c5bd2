"""The room when all brew together: the hearth and the candle stand in place of the mats."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.candle import Candle
from boardgames_gui.games.magikus.scene.hearth import Hearth
from boardgames_gui.games.magikus.scene.layout import MagikusLayout
from boardgames_gui.games.magikus.scene.pieces import Pieces
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Script, Tween, fly, grow, wiggle

_CAT_Z = 33
_CAULDRONS = {"won": "common/cauldron-boiling", "lost": "magikus/cauldron-asleep"}


class TogetherPieces(Pieces):
    def _make_places(self, layout: MagikusLayout, view: View) -> list[QRectF]:
        hearth, nook = layout.hearth_and_nook
        self.hearth = Hearth(self._scene, hearth, self.players, view.house.spell)
        self.candle = Candle(self._scene, nook, view.house.candle)
        self.cat = self._scene.add(Sprite("magikus/cat-asleep", self.candle.cushion.width()), z=_CAT_Z)
        return self.hearth.star_places

    def _show_places(self, frame: Frame[View]) -> None:
        view, hearth = frame.view, self.hearth
        hearth.show_turn(frame.chairs, None if view.is_over or view.phase == "stir" else view.turn)
        hearth.show_spell(view.wanted(view.turn))
        hearth.spoon.setVisible(view.phase == "stir")
        hearth.cauldron.show_picture(_CAULDRONS.get(view.phase, "common/cauldron"))
        self.candle.show(view.candle)
        self._wake_the_cat(view.phase == "take" and view.face == "black")
        self.cat.setPos(self.candle.cushion.center())
        self.cat.setVisible(not view.is_over)  # it is in the last picture
        self._brewing.show_together(frame)

    def _light_turn(self, frame: Frame[View], seat: Seat) -> None:
        self.hearth.show_turn(frame.chairs, seat)

    def _act_out(self, event: moves.Event, frame: Frame[View]) -> Script:
        hearth, sound = self.hearth, self._scene.sound
        match event:
            case moves.Took(_, cell, colour, by_cat=by_cat) if cell < len(self.shelf.ingredients):
                source = self.shelf.ingredients[cell]
                if by_cat:
                    yield from self._pounce(source)
                source.hide()
                sound("gain")
                yield self._carry(f"magikus/{colour}", source.pos(), source.box.width(), hearth.brew)
                self._spare.hide()
                hearth.show_spell(frame.view.wanted(frame.view.turn))
                yield wiggle(hearth.cauldron, 300)
                if by_cat:
                    yield fly(self.cat, self.candle.cushion.center(), 400, arc=120)
            case moves.Missed(enough=True):
                sound("miss")
                yield wiggle(hearth.scroll, 400)
            case moves.Burnt(_, left):
                yield from self.candle.burn_to(min(left, self.house.candle))
                if not left:
                    yield from self._brewing.play_together(frame)
            case moves.Stirred():
                sound("magic")
                yield wiggle(hearth.spoon, 600)
                yield from self._brewing.play_together(frame)
            case moves.OwlPlaced() | moves.Rolled() | moves.Missed() | moves.Refilled():
                yield from super()._act_out(event, frame)
                if isinstance(event, moves.Rolled) and event.face == "black":
                    self._wake_the_cat(True)
                    sound("steal")
                    yield fly(self.cat, self.cat.pos(), 350, arc=70)

    def _wake_the_cat(self, is_awake: bool) -> None:
        self.cat.show_picture("magikus/cat" if is_awake else "magikus/cat-asleep")
        self.cat.setScale(1.2 if is_awake else 1)

    def _pounce(self, on: Sprite) -> Script:
        self._scene.sound("move")
        yield grow(self.cat, 1, 120)
        yield fly(self.cat, on.pos() + QPointF(0.55, 0) * on.box.width(), 400, arc=160)
        yield wiggle(on, 250)
        yield Tween(60)
