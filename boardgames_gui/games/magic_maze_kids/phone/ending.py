"""How the game ended, in one picture. The big screen acts the story out."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import around
from boardgames_gui.stage.motion import Tween
from boardgames_gui.stage.spots import SpotScene


class Ending:
    def __init__(self, scene: SpotScene, position: Position) -> None:
        place = QRectF(scene.sceneRect()).adjusted(3, 3, -3, -3)
        middle = around(place.center(), min(place.width(), place.height()))
        side, centre = middle.width(), middle.center()
        self.finale = finale = Finale(scene, place, centre - QPointF(0, side * 0.41), 52)
        if position.phase == "lost":
            words, shown = Message("Out of time!"), picture("frog-sad")
        elif position.board.deck:
            words, shown = Message("The King is back!"), picture("king")
        else:
            words, shown = Message("Well done!"), "common/star"
        finale.say(words)
        self._burst = finale.burst(centre, side * 0.4) if position.phase == "won" else None
        self._hero = finale.put(shown, side * 0.5, centre)
        heroes = [figure.kind for figure in position.forest.pawns if figure.is_hero]
        for index, kind in enumerate(heroes):
            across = (index - (len(heroes) - 1) / 2) * 0.22
            finale.put(picture(kind), side * 0.22, centre + QPointF(across, 0.35) * side)

    def cheer(self) -> Tween:
        return self.finale.cheer(self._hero, self._burst)
