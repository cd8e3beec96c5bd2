"""The end of a match: the cup or a medal, and the winner's face or disc jumping for joy."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze import honours
from boardgames_gui.games.flick_maze.drawing import GOOD, picture
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.rules.state import State, rank_of
from boardgames_gui.games.flick_maze.words import RANKS
from boardgames_gui.stage import theme
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.items import Caption, around
from boardgames_gui.stage.motion import Ease, Script, fly, grow
from boardgames_gui.stage.spots import SpotScene

SCORE_IS_SET = Message("You built it, so this is the score to beat!")


class Prizegiving(Finale):
    def __init__(self, scene: SpotScene, table: QRectF, state: State, chairs: Sequence[Chair]) -> None:
        winner, is_solo = chairs[state.winner or 0], state.winner is None
        self._centre = table.center()
        self._scale = scale = min(1.2, table.width() / 780, table.height() / 560)
        place, at = around(self._centre, 760 * scale, 520 * scale), self._at
        super().__init__(scene, place, at(0, 140 if is_solo else 190), round((42 if is_solo else 54) * scale))
        self.heading = self._line(-212, 54, theme.GOLD)
        self.note = self._line(202, 30, theme.PARCHMENT)
        rise = 30 if is_solo else 0
        self._sparkles = self.burst(at(0, 30 + rise), (330 - 1.5 * rise) * scale)
        if is_solo:
            prize = self._honour(state, winner)
        else:
            prize = picture("rounds")
            self.say(Message("{name} wins!", name=winner.label))
        self.prize = self.put(prize, (270 - rise / 2) * scale, at(-70, -10 - rise))
        self._disc = self.put(disc_of(winner), 160 * scale, at(120, 50 - rise))
        self.console(chairs, winner, 130 * scale, at(-280, 90))

    def show_the_score_is_set(self) -> None:
        self.note.say(self._scene.props.tr(SCORE_IS_SET))
        self.note.tint(theme.PARCHMENT)

    def _honour(self, state: State, chair: Chair) -> str:
        """Returns the medal, or else a star. A rank's rosette would pass for a medal."""
        tr, rank, award = self._scene.props.tr, rank_of(state.stars), honours.award_in(state, chair)
        self.say(counted("{count} star: {rank}!", "{count} stars: {rank}!", state.stars, rank=RANKS[rank]))
        self.heading.say(tr(award.words if award else Message("Good try!")))
        if beaten := honours.beaten_words(state, chair):
            self.put(picture("to-beat"), 120 * self._scale, self._at(285, 40))
            self.note.tint(GOOD)
        self.note.say(tr(beaten or honours.next_medal_words(state) or Message("No medal is better!")))
        return award.picture if award else "common/star"

    def _at(self, x: float, y: float) -> QPointF:
        return self._centre + QPointF(x, y) * self._scale

    def _line(self, y: float, pixels: int, colour: str) -> Caption:
        caption = Caption(700 * self._scale, round(pixels * self._scale), colour)
        self._items.append(self._scene.add(caption, self._at(0, y), self.words.zValue()))
        return caption

    def play(self) -> Script:
        self._sparkles.spread(0)
        self.prize.setScale(0.2)
        yield grow(self.prize, 1, 350)
        yield self._sparkles.fly_out()
        for _ in range(3):
            yield fly(self._disc, self._disc.pos(), 330, arc=70, ease=Ease.Linear)
