"""The end: the potion is stirred and poured, and the frog turns back into the King. Or he does not."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Script, Tween, fly, wiggle
from boardgames_gui.stage.spots import SpotScene

_WIDTH, _HEIGHT = 900, 700  # at which it is drawn
_BESIDE_THE_POT = 210


class Ending:
    def __init__(self, scene: SpotScene, clearing: QRectF) -> None:
        self._scene, self._centre = scene, clearing.center()
        self._scale = min(1.15, clearing.width() / _WIDTH, clearing.height() / _HEIGHT)
        self._finale: Finale | None = None

    def clear(self) -> None:
        if self._finale:
            self._finale.discard()

    def play(self, position: Position, silently: bool) -> Script:
        """It leaves its last picture standing. Skip to its end to have that alone."""
        yield Tween(650)  # time to see the last move
        scale, board = self._scale, position.board
        place = around(self._centre, _WIDTH * scale, _HEIGHT * scale)
        finale = self._finale = Finale(self._scene, place, self._at(0, -320), round(72 * scale))
        if position.phase == "lost":
            finale.say(Message("Out of time!"))
            self._put(picture("run-out"), 260, 190, 0)
            yield wiggle(self._put(picture("frog"), 340, -140, 20), 400)
            return
        if board.deck or board.brews:
            yield from self._brew(position)
            east, reach = _BESIDE_THE_POT, 205
        else:
            east, reach = 0, 360
        if not silently:
            self._scene.sound("win")
        finale.say(Message("The King is back!") if board.deck else Message("Well done!"))
        prize = self._put(picture("king") if board.deck else "common/star", 380, east, 30)
        yield finale.cheer(prize, finale.burst(prize.pos(), reach * scale))

    def _brew(self, position: Position) -> Script:
        discard = self._scene.discard
        pot = self._put("common/cauldron", 340, -210, 90)
        frog = self._put(picture("frog"), 260, _BESIDE_THE_POT, 110)
        ingredients = [*position.board.brews, *(mission.ingredient for mission in position.card)]
        for index, ingredient in enumerate(ingredients):
            token = self._put(picture(ingredient), 120, -330 + 70 * index, -190)
            yield fly(token, self._at(-210, 20), 260, arc=50)
            discard([token])
        yield wiggle(pot, 400)
        discard([pot])
        self._put("common/cauldron-boiling", 340, -210, 39)
        if position.board.deck:
            potion = self._put(picture("potion"), 170, -210, -60)
            yield fly(potion, self._at(_BESIDE_THE_POT + 70, -80), 400, arc=110)
            yield wiggle(frog, 400)
            discard([potion])
        discard([frog])

    def _put(self, name: str, width: float, east: float, south: float) -> Sprite:
        assert self._finale
        return self._finale.put(name, width * self._scale, self._at(east, south))

    def _at(self, east: float, south: float) -> QPointF:
        """From the middle of the picture, which lies under the words."""
        return self._centre + QPointF(east, south + 50) * self._scale
