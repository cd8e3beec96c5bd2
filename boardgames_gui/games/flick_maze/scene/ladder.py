"""The solo game's three medals, with how near the next is, and the designer's score."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze.drawing import GOOD, picture
from boardgames_gui.games.flick_maze.medals import MEDALS, Marks, medal_picture
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, SOLO_ROUNDS, State
from boardgames_gui.games.flick_maze.scene.arrangements import GAP, score_cells, score_scale
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.spots import SpotScene

_Z = 40
_ROW, _FLAG_ROW, _SIDE = 58, 34, 350
_STACKED_ROW = 46
_SIDE_BY_SIDE, _ALL_IN_A_ROW = 300, 640  # the medals, and the flag too, from these widths


def share_out(scores: QRectF, has_a_flag: bool) -> tuple[QRectF, QRectF]:
    """A place for the ladder and one for the score table: above it or beside it, as leaves that largest."""
    scale = min(1.4, max(1, score_scale(score_cells(scores)[0])))
    high = _ROW * scale if scores.width() >= _SIDE_BY_SIDE else _STACKED_ROW * len(MEDALS) + GAP
    high += _FLAG_ROW if has_a_flag and scores.width() < _ALL_IN_A_ROW else 0
    ways = [
        (scores.adjusted(0, 0, 0, high - scores.height()), scores.adjusted(0, high + GAP / 2, 0, 0)),
        (scores.adjusted(scores.width() - _SIDE, 0, 0, 0), scores.adjusted(0, 0, -_SIDE - GAP / 2, 0)),
    ]
    return max(ways, key=lambda way: score_scale(score_cells(way[1])[0]))


class Rung:
    """A bar that fills with stars, and the medal at its end."""

    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        high, middle = place.height(), place.center().y()
        side = min(0.96 * high, 0.42 * place.width())
        self.medal = scene.add(
            Sprite(medal_picture(None), side), QPointF(place.right() - side / 2, middle), _Z + 3
        )
        if place.width() > 3.6 * high:  # the mark stands between the bar and its medal, or else above
            mark, size = QPointF(place.right() - side - 0.55 * high, middle), 0.46 * high
            bar = place.adjusted(0.1 * high, 0.2 * high, -side - 1.15 * high, -0.2 * high)
        else:
            bar = place.adjusted(0, 0.49 * high, -0.9 * side, -0.09 * high)
            mark, size = QPointF(bar.center().x(), middle - 0.22 * high), 0.35 * high
        self._bar = bar
        scene.add(Plate(theme.NIGHT, radius=8, line=0), z=_Z + 1).cover(bar)
        self._fill = scene.add(Plate(theme.GOLD, radius=8, line=0), z=_Z + 2)
        scene.add(Sprite("common/star", size), mark + QPointF(0.8 * size, 0), _Z + 1)
        self.mark = scene.add(Caption(1.6 * size, round(size)), mark - QPointF(0.4 * size, 0), _Z + 1)
        self.to_go = scene.add(Caption(bar.width() - 2, round(0.68 * bar.height())), bar.center(), _Z + 3)
        self._tick = scene.add(Sprite("common/tick", 1.2 * bar.height()), bar.center(), _Z + 3)

    def fill(self, share: float) -> None:
        bar = self._bar
        self._fill.setVisible(share > 0)
        self._fill.colour(theme.GOLD if share >= 1 else "#8A6A33", None, 0)
        self._fill.cover(QRectF(bar.x(), bar.y(), max(12, bar.width() * min(1, share)), bar.height()))
        self._tick.setVisible(share >= 1)
        self.medal.setOpacity(1 if share >= 1 else 0.8)


class Ladder:
    def __init__(self, scene: SpotScene, place: QRectF, has_a_flag: bool) -> None:
        self._tr = scene.props.tr
        scene.add(Plate(theme.PANEL, radius=16), z=_Z).cover(place)
        rungs = flag = place.adjusted(12, 0, -8, 0)
        if has_a_flag and place.width() >= _ALL_IN_A_ROW:
            rungs, flag = (
                rungs.adjusted(0, 0, -0.3 * rungs.width(), 0),
                flag.adjusted(0.71 * flag.width(), 0, 0, 0),
            )
        elif has_a_flag:
            rungs, flag = (
                rungs.adjusted(0, 0, 0, -_FLAG_ROW),
                flag.adjusted(0, flag.height() - _FLAG_ROW - 4, 0, -4),
            )
        across = len(MEDALS) if place.width() >= _SIDE_BY_SIDE else 1
        cells = grid(rungs.adjusted(0, 2, 0, -2), across, len(MEDALS) // across, 2)
        self.rungs = {
            medal: Rung(scene, around(cell.center(), cell.width(), min(cell.height(), 0.56 * cell.width())))
            for medal, cell in zip(MEDALS, cells, strict=True)
        }
        side, middle = 0.8 * flag.height(), flag.center().y()
        self.flag = scene.add(
            Sprite(picture("to-beat"), side), QPointF(flag.left() + side / 2, middle), _Z + 1
        )
        words = Caption(flag.width() - side, max(19, round(0.36 * flag.height())))
        self.to_beat = scene.add(words, flag.center() + QPointF(side / 2, 0), _Z + 1)
        self.flag.setVisible(has_a_flag)

    def show_medals(self, state: State, marks: Marks | None, helped: bool) -> None:
        """`marks` is None while the lane is being measured."""
        for (medal, rung), last in zip(self.rungs.items(), (0, *(marks or (0, 0))), strict=False):
            rung.medal.show_picture(medal_picture(medal, helped))
            rung.mark.say(self._tr("{number}", number=marks.of(medal)) if marks else "")
            rung.fill((state.stars - last) / (marks.of(medal) - last) if marks else 0)
            is_next = marks and marks.next_after(state.stars) == medal and marks.of(medal) <= _at_most(state)
            more = marks.of(medal) - state.stars if marks else 0
            rung.to_go.say(self._tr(counted("{count} to go", "{count} to go", more)) if is_next else "")

    def show_to_beat(self, words: Message, is_beaten: bool) -> None:
        self.to_beat.say(self._tr(words))
        self.to_beat.tint(GOOD if is_beaten else theme.PARCHMENT)


def _at_most(state: State) -> int:
    """The stars if every flick from now on scores."""
    left = 0 if state.phase == "over" else SOLO_DISCS - sum(state.score_table)
    still_to_stop = len(state.to_flick) - any(disc.back_ms is not None for disc in state.discs)
    return state.stars + left * (SOLO_ROUNDS - state.round) + min(left, still_to_stop)
