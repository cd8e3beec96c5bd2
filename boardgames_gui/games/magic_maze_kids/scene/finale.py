"""The end: the potion is stirred and poured, and the frog turns back into the King. Or he does not."""

from PySide6.QtCore import QPointF

from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.layout import BOARD, picture
from boardgames_gui.stage import theme
from boardgames_gui.stage.finale import Burst, backing
from boardgames_gui.stage.items import Caption, Item, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, fly, grow, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_Z = 60
_MIDDLE = BOARD.center() + QPointF(0, 50)


def finale(scene: SpotScene, position: Position) -> Script:
    """It leaves its last picture standing. Skip to its end to have that alone."""
    backing(scene, around(BOARD.center(), 900, 700), _Z)
    words = scene.add(Caption(840, 72, theme.GOLD), BOARD.center() - QPointF(0, 270), _Z + 5)

    def put(name: str, size: float, east: float = 0, south: float = 0) -> Item:
        return scene.add(Sprite(name, size), _MIDDLE + QPointF(east, south), _Z + 2)

    board = position.board
    if position.phase == "lost":
        words.say("Out of time!")
        put(picture("run-out"), 260, 190)
        yield wiggle(put(picture("frog"), 340, -140, 20), 400)
        return

    prize, east = picture("king") if board.deck else "common/star", 210 if board.deck or board.brews else 0
    if east:
        pot, frog = put("common/cauldron", 340, -210, 90), put(picture("frog"), 260, east, 110)
        for index, ingredient in enumerate(
            [*board.brews, *(mission.ingredient for mission in position.card)]
        ):
            token = put(picture(ingredient), 120, -330 + 70 * index, -190)
            yield fly(token, pot.pos() - QPointF(0, 70), 260, arc=50)
            scene.discard([token])
        yield wiggle(pot, 400)
        scene.discard([pot])
        put("common/cauldron-boiling", 340, -210, 39)
        if board.deck:
            potion = put(picture("potion"), 170, -210, -60)
            yield fly(potion, frog.pos() + QPointF(70, -190), 400, arc=110)
            yield wiggle(frog, 400)
            scene.discard([potion])
        scene.discard([frog])
    scene.sound("win")
    words.say("The King is back!" if board.deck else "Well done!")
    hero, burst = (
        put(prize, 380, east, 30),
        Burst(scene, _MIDDLE + QPointF(east, 30), 235 if east else 360, _Z + 1),
    )
    hero.setScale(0.2)
    yield together(grow(hero, 1, 400), Tween(400, burst.spread))
