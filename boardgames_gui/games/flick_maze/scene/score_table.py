"""The solo game's score table: the discs that scored in each round, the stars, and the rank so far."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import counted
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, SOLO_ROUNDS, State, rank_of
from boardgames_gui.games.flick_maze.words import RANKS
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite
from boardgames_gui.stage.spots import SpotScene

_Z = 40


class ScoreTable:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._tr = scene.props.tr
        self._wide = wide = place.width() > place.height()
        step = QPointF(place.width() / 6, 0) if wide else QPointF(0, place.height() / 6)
        first = QRectF(0, 0, step.x() or place.width(), step.y() or place.height()).adjusted(2, 2, -2, -2)
        self._cells = [first.translated(place.topLeft() + step * number) for number in range(6)]
        self._plates = [scene.add(Plate(theme.PANEL, radius=16), z=_Z) for _ in self._cells]
        for plate, cell in zip(self._plates, self._cells, strict=True):
            plate.cover(cell)
        for number, cell in enumerate(self._cells[:SOLO_ROUNDS]):
            stars = SOLO_ROUNDS - number
            for star in range(stars):
                at = QPointF(cell.center().x() + 26 * (star - (stars - 1) / 2), cell.top() + 30)
                scene.add(Sprite("common/star", 30), at, _Z + 1)
        last = self._cells[-1]
        self.discs = [scene.add(Sprite(picture("disc-blue"), 40), z=_Z + 2) for _ in range(SOLO_DISCS)]
        self._medal = scene.add(Sprite(picture("rank-0"), 92), z=_Z + 1)
        self._medal.setPos(last.center() - (QPointF(0, 38) if wide else QPointF(110, 0)))
        self.total, self.rank = (
            scene.add(Caption(last.width() - (10 if wide else 130), size), last.center() + at, _Z + 1)
            for size, at in zip(
                (27, 21),
                (QPointF(0, 28), QPointF(0, 62)) if wide else (QPointF(50, -18), QPointF(50, 20)),
                strict=True,
            )
        )

    def show(self, state: State, colour: str) -> None:
        """Discs that are still to be flicked wait, pale, in this round or the next."""
        now = len(state.score_table) - 1
        left = 0 if state.phase == "over" else SOLO_DISCS - sum(state.score_table)
        scoring = any(disc.back_ms is not None for disc in state.discs)
        to_flick = min(left, len(state.to_flick) - scoring) if now >= 0 else left
        rounds = [(number, True) for number, goals in enumerate(state.score_table) for _ in range(goals)]
        rounds += [(max(0, now), False)] * to_flick + [(now + 1, False)] * (left - to_flick)
        rounds = [entry for entry in rounds if entry[0] < SOLO_ROUNDS]
        for index, sprite in enumerate(self.discs):
            sprite.setVisible(index < len(rounds))
            if index < len(rounds):
                number, scored = rounds[index]
                slot, across = [n for n, _ in rounds[:index]].count(number), 3 if self._wide else 8
                row, column = divmod(slot, across)
                cell = self._cells[number]
                sprite.show_picture(picture(f"disc-{colour}"))
                sprite.setOpacity(1 if scored else 0.35)
                sprite.setPos(
                    cell.center().x() + 40 * (column - (across - 1) / 2), cell.top() + 74 + 39 * row
                )
        for number, plate in enumerate(self._plates):
            plate.colour(theme.PANEL, theme.GOLD if number == now and state.phase == "play" else None)
        self._medal.show_picture(picture(f"rank-{rank_of(state.stars)}"))
        self.total.say(self._tr(counted("{count} star", "{count} stars", state.stars)))
        self.rank.say(self._tr(RANKS[rank_of(state.stars)]))
