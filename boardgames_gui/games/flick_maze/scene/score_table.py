"""The solo game's score table: the discs that scored in each round, the stars, and the rank so far."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import counted
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, SOLO_ROUNDS, State, rank_of
from boardgames_gui.games.flick_maze.scene.arrangements import score_cells, score_scale
from boardgames_gui.games.flick_maze.words import RANKS
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite
from boardgames_gui.stage.spots import SpotScene

_Z = 40


class ScoreTable:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._tr, self._cells = scene.props.tr, score_cells(place)
        self._scale = scale = min(1.5, score_scale(self._cells[0]))
        self._plates = [scene.add(Plate(theme.PANEL, radius=16), z=_Z) for _ in self._cells]
        for plate, cell in zip(self._plates, self._cells, strict=True):
            plate.cover(cell)
        for number in range(SOLO_ROUNDS):
            stars = SOLO_ROUNDS - number
            for star in range(stars):
                at = self._at(number, 28 * (star - (stars - 1) / 2), -23)
                scene.add(Sprite("common/star", 30 * scale), at, _Z + 1)
        self.discs = [
            scene.add(Sprite(picture("disc-blue"), 42 * scale), z=_Z + 2) for _ in range(SOLO_DISCS)
        ]
        self._medal = scene.add(Sprite(picture("rank-0"), 56 * scale), self._at(-1, -52, -15), _Z + 1)
        self.total = scene.add(Caption(104 * scale, round(24 * scale)), self._at(-1, 28, -15), _Z + 1)
        self.rank = scene.add(
            Caption(self._cells[-1].width() - 8, round(20 * scale)), self._at(-1, 0, 28), _Z + 1
        )

    def show(self, state: State, chair: Chair) -> None:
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
                neighbours = [other for other, (own, _) in enumerate(rounds) if own == number]
                room = self._cells[number].width() / self._scale - 54
                step = min(40, room / max(1, len(neighbours) - 1))  # a full row overlaps like a fan of coins
                sprite.show_picture(disc_of(chair))
                sprite.setOpacity(1 if scored else 0.35)
                sprite.setPos(
                    self._at(number, step * (neighbours.index(index) - (len(neighbours) - 1) / 2), 18)
                )
        for number, plate in enumerate(self._plates):
            plate.colour(theme.PANEL, theme.GOLD if number == now and state.phase == "play" else None)
        self._medal.show_picture(picture(f"rank-{rank_of(state.stars)}"))
        self.total.say(self._tr(counted("{count} star", "{count} stars", state.stars)))
        self.rank.say(self._tr(RANKS[rank_of(state.stars)]))

    def _at(self, cell: int, x: float, y: float) -> QPointF:
        return self._cells[cell].center() + QPointF(x, y) * self._scale
