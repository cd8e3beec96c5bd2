"""The end: the potion is stirred and poured, and the frog turns back into the King. Or he does not."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.layout import BOARD
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import around
from boardgames_gui.stage.motion import Script, fly, wiggle
from boardgames_gui.stage.spots import SpotScene

_MIDDLE = BOARD.center() + QPointF(0, 50)
_BESIDE_THE_POT = 210


def play_finale(scene: SpotScene, position: Position) -> Script:
    """It leaves its last picture standing. Skip to its end to have that alone."""
    finale, board = (
        Finale(scene, around(BOARD.center(), 900, 700), BOARD.center() - QPointF(0, 270), 72),
        position.board,
    )
    if position.phase == "lost":
        finale.say(Message("Out of time!"))
        finale.put(picture("run-out"), 260, _at(190, 0))
        yield wiggle(finale.put(picture("frog"), 340, _at(-140, 20)), 400)
        return
    if board.deck or board.brews:
        yield from _brew(scene, finale, position)
        centre, reach = _at(_BESIDE_THE_POT, 30), 235
    else:
        centre, reach = _at(0, 30), 360
    scene.sound("win")
    finale.say(Message("The King is back!") if board.deck else Message("Well done!"))
    prize = finale.put(picture("king") if board.deck else "common/star", 380, centre)
    yield finale.cheer(prize, finale.burst(centre, reach))


def _brew(scene: SpotScene, finale: Finale, position: Position) -> Script:
    pot = finale.put("common/cauldron", 340, _at(-210, 90))
    frog = finale.put(picture("frog"), 260, _at(_BESIDE_THE_POT, 110))
    ingredients = [*position.board.brews, *(mission.ingredient for mission in position.card)]
    for index, ingredient in enumerate(ingredients):
        token = finale.put(picture(ingredient), 120, _at(-330 + 70 * index, -190))
        yield fly(token, pot.pos() - QPointF(0, 70), 260, arc=50)
        scene.discard([token])
    yield wiggle(pot, 400)
    scene.discard([pot])
    finale.put("common/cauldron-boiling", 340, _at(-210, 39))
    if position.board.deck:
        potion = finale.put(picture("potion"), 170, _at(-210, -60))
        yield fly(potion, frog.pos() + QPointF(70, -190), 400, arc=110)
        yield wiggle(frog, 400)
        scene.discard([potion])
    scene.discard([frog])


def _at(east: float, south: float) -> QPointF:
    return _MIDDLE + QPointF(east, south)
