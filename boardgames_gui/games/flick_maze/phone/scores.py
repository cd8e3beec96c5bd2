"""How everyone stands: a face each, and the rounds won, a cup's goals, or the solo game's stars."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.phone.layout import ROW, LaunchLayout
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, State
from boardgames_gui.games.flick_maze.scene.cup_board import Flicks, flicks_taken
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.spots import SpotScene

_Z, _CUP = 40, 34


class Scores:
    def __init__(self, scene: SpotScene, layout: LaunchLayout, is_a_cup: bool) -> None:
        self._scene, subject, place = scene, layout.subject, layout.scores
        variant, is_solo = subject.variant, subject.variant.mode == "solo"
        count = len(subject.chairs) + is_solo
        rows = grid(around(place.center(), place.width(), ROW * count), 1, count, 3)
        self.cups: list[list[Sprite]] = []
        self.flicks: list[Flicks] = []
        self.stars: Caption | None = None
        for seat, (chair, row) in enumerate(zip(subject.chairs, rows, strict=False)):
            edge = theme.SEAT_COLOURS[chair.colour] if seat == subject.seat else None
            scene.add(Plate(theme.RAISED if edge else theme.PANEL, edge, 14, 3), z=_Z).cover(row)
            scene.add(Sprite(chair.picture, 38), QPointF(row.left() + 25, row.center().y()), _Z + 1)
            room = row.adjusted(50, 3, -8, -3)
            if is_solo:
                scene.add(Sprite("common/star", _CUP), room.center() - QPointF(30, 0), _Z + 1)
                self.stars = scene.add(Caption(60, 28, theme.GOLD), room.center() + QPointF(20, 0), _Z + 1)
                self._add_flicks(SOLO_DISCS, rows[1].adjusted(30, 0, -30, 8))
            elif is_a_cup and not variant.real_time:
                self._add_flicks(variant.rounds, room)
            else:
                self._add_cups(variant.rounds, room)

    def show(self, state: State) -> None:
        for cups, player in zip(self.cups, state.players, strict=False):
            for number, cup in enumerate(cups):
                cup.setOpacity(1 if number < player.wins else 0.22)
        if self.stars:
            self.stars.say(str(state.stars))
            left = max(0, len(state.to_flick) - (state.disc_in_hand(0) is None))
            return self.flicks[0].count(sum(state.score_table), SOLO_DISCS - left)
        for seat, flicks in enumerate(self.flicks):
            flicks.count(state.players[seat].wins, flicks_taken(state, seat))

    def _add_flicks(self, most: int, room: QRectF) -> None:
        self.flicks.append(self._scene.add(Flicks(most), z=_Z + 1))
        self.flicks[-1].cover(room)

    def _add_cups(self, rounds: int, room: QRectF) -> None:
        step = min(_CUP + 4, (room.width() - _CUP) / max(1, rounds - 1))
        places = (QPointF(room.left() + _CUP / 2 + step * n, room.center().y()) for n in range(rounds))
        self.cups.append([self._scene.add(Sprite(picture("rounds"), _CUP), at, _Z + 1) for at in places])
