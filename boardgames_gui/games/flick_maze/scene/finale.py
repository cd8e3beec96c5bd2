"""The end of a match: the cup or a medal, and the winner's face or disc jumping for joy."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.rules.state import State, rank_of
from boardgames_gui.games.flick_maze.words import RANKS
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import around
from boardgames_gui.stage.motion import Ease, Script, fly, grow
from boardgames_gui.stage.spots import SpotScene


class Prizegiving(Finale):
    def __init__(self, scene: SpotScene, table: QRectF, state: State, chairs: Sequence[Chair]) -> None:
        winner = chairs[state.winner or 0]
        centre, scale = table.center(), min(1.2, table.width() / 780, table.height() / 560)

        def at(x: float, y: float) -> QPointF:
            return centre + QPointF(x, y) * scale

        super().__init__(scene, around(centre, 760 * scale, 520 * scale), at(0, 190), round(54 * scale))
        if state.winner is None:
            rank = rank_of(state.stars)
            prize = f"rank-{rank}"
            self.say(
                counted("{count} star: {rank}!", "{count} stars: {rank}!", state.stars, rank=RANKS[rank])
            )
        else:
            prize = "rounds"
            self.say(Message("{name} wins!", name=winner.label))
        self._sparkles = self.burst(at(0, 30), 330 * scale)
        self._prize = self.put(picture(prize), 270 * scale, at(-70, -10))
        jumper = disc_of(winner)
        self._disc = self.put(jumper, 160 * scale, at(120, 50))
        self.console(chairs, winner, 130 * scale, at(-280, 90))

    def play(self) -> Script:
        self._sparkles.spread(0)
        self._prize.setScale(0.2)
        yield grow(self._prize, 1, 350)
        yield self._sparkles.fly_out()
        for _ in range(3):
            yield fly(self._disc, self._disc.pos(), 330, arc=70, ease=Ease.Linear)
