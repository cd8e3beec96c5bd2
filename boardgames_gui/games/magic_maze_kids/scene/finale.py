"""The end of the story: the potion is brewed and poured, and the frog is the King again. Or he is not."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.tableau import Tableau, appear
from boardgames_gui.stage import art
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Script, Tween, fly, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_WIDTH, _HEIGHT = 900, 700  # at which it is drawn
_Z = 60.1  # over the backing, and under the sparkles
_MIDDLE = 600
_HEROES_AT = (375, 500), (825, 500), (205, 555), (995, 555)


class Ending:
    def __init__(self, scene: SpotScene, clearing: QRectF, frog: Sprite) -> None:
        """The `frog` that has waited beside the board changes when the one in the picture does."""
        self._frog = frog
        self._scene, self._centre = scene, clearing.center()
        self._scale = min(1.15, clearing.width() / _WIDTH, clearing.height() / _HEIGHT)
        self._parts: list[Finale | Tableau] = []

    def clear(self) -> None:
        self._frog.show_picture(picture("frog"))
        while self._parts:
            self._parts.pop().discard()

    def play(self, position: Position, silently: bool) -> Script:
        """It leaves its last picture standing. Skip to its end to have that alone."""
        yield Tween(650)  # time to see the last move
        if not silently:
            art.let_go()  # of the game's many small drawings, to make room for these large ones
        scale, board, is_lost = self._scale, position.board, position.phase == "lost"
        place = around(self._centre, _WIDTH * scale, _HEIGHT * scale)
        finale = Finale(
            self._scene, place, QPointF(place.center().x(), place.top() + 62 * scale), round(68 * scale)
        )
        setting = "story-garden" if board.deck else "story-forest"
        stage = Tableau(self._scene, setting, place.adjusted(*(n * scale for n in (18, 116, -18, -18))), _Z)
        self._parts = [finale, stage]
        kinds = [figure.kind for figure in board.forest.pawns if figure.is_hero]
        heroes = [stage.put(kind, 205, *at) for kind, at in zip(kinds, _HEROES_AT, strict=False)]
        if is_lost:
            finale.say(Message("Out of time!"))
            stage.put("run-out", 170, _MIDDLE, 290)
            yield wiggle(stage.put("frog-sad", 250, _MIDDLE, 520), 400)
            return
        if board.deck or board.brews:
            finale.say(Message("Into the cauldron!"))
            yield from self._brew(stage, position, silently)
        else:
            yield appear(stage.put("common/star", 300, _MIDDLE, 430), 400)
        if not silently:
            self._scene.sound("win")
        finale.say(Message("The King is back!") if board.deck else Message("Well done!"))
        yield together(finale.burst(stage.at(_MIDDLE, 400), 400 * stage.scale).fly_out(), stage.hop(heroes))
        yield stage.hop(heroes)

    def _brew(self, stage: Tableau, position: Position, silently: bool) -> Script:
        board = position.board
        pot = stage.put("common/cauldron", 270, _MIDDLE, 500)
        for index, ingredient in enumerate(
            [*board.brews, *(mission.ingredient for mission in position.card)]
        ):
            token = stage.put(ingredient, 130, *_HEROES_AT[index % 2])
            yield fly(token, stage.at(_MIDDLE, 430), 260, arc=150 * stage.scale)
            stage.take_away([token])
        stage.take_away([pot])
        pot = stage.put("common/cauldron-boiling", 270, _MIDDLE, 460)
        yield wiggle(pot, 400)
        if board.deck:
            yield from self._cure(stage, pot, silently)

    def _cure(self, stage: Tableau, pot: Sprite, silently: bool) -> Script:
        potion, frog = stage.put("potion", 170, _MIDDLE, 400), stage.put("frog-sad", 230, _MIDDLE, 530)
        stage.take_away([pot])
        yield together(fly(potion, stage.at(_MIDDLE + 55, 345), 400, arc=90 * stage.scale), appear(frog))
        frog.show_picture(picture("frog"))
        yield wiggle(frog, 400)
        stage.take_away([potion])
        if not silently:
            self._scene.sound("magic")
        yield from stage.transform(frog, stage.put("king", 350, _MIDDLE, 480))
        self._frog.show_picture(picture("king"))
