"""Before a match on a track with several lanes: who takes which."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.sentences import separated
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.moves import Event, PickLane
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.clearings import (
    clear_place,
    clearest,
    places_of_pieces,
    round_about,
)
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.words import DIFFICULTY_NAMES
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_LANE, _SMALLEST_LANE = 130, 84  # each holds four badges
_READY, _LABEL = QSizeF(220, 70), QSizeF(170, 46)


class Lanes:
    def __init__(
        self, scene: BoardScene[View, Event], controller: FlickController, layout: FlickLayout
    ) -> None:
        self._scene, self._controller, fit = scene, controller, layout.fit
        plan = controller.state.track.plan
        self._places = _apart([fit.at(plan.pieces[lane.launch].middle) for lane in plan.lanes])
        self._badge = self._places[0].width() / 2
        self._badges = [
            scene.add(Sprite("common/seat-blue", self._badge), z=35) for _ in controller.state.players
        ]
        taken = [*places_of_pieces(plan, fit), *[layout.goal, *self._places] * 50]
        ready = clear_place(_READY, layout.mat, layout.table, taken)
        self._ready = ReadyButton(scene, ready.center(), z=35, height=_READY.height())
        self.items: list[Item] = [*self._badges, self._ready]
        taken += [ready] * 50
        for lane, difficulty in controller.difficulties.items():
            own = self._places[lane]
            gaps = (own.width() / 2 + further for further in (4, 30))
            label = clearest(
                _LABEL, round_about(own.center(), _LABEL, gaps), layout.mat & layout.table, taken
            )
            taken += [label] * 50
            words = scene.props.tr(separated(": ", (lane + 1, DIFFICULTY_NAMES[difficulty])))
            side, plate = label.height(), scene.add(Plate(theme.PANEL, theme.OUTLINE, 20), z=36)
            plate.cover(label)
            caption = Caption(label.width() - side - 8, 24, theme.PARCHMENT, text=words)
            pepper = Sprite(picture(difficulty), side - 8)
            self.items += [
                plate,
                scene.add(caption, label.center() + QPointF(side / 2 - 4, 0), 37),
                scene.add(pepper, QPointF(label.left() + side / 2 + 2, label.center().y()), 37),
            ]

    def spots(self) -> Iterator[Spot]:
        scene, controller = self._scene, self._controller
        self._stand_badges()
        yield from self._ready.show_control(controller.seat, controller.ready())
        for seat in controller.frame.here:
            badge, control = self._badges[seat], controller.badge(seat)
            yield scene.spot_for(seat, control, badge.place, glows=False, piece=badge, target=self._nearest)
        if controller.lane_picker is not None:
            for control, place in zip(controller.lanes(), self._places, strict=True):
                yield scene.spot_for(controller.lane_picker, control, place)

    def _stand_badges(self) -> None:
        players, chairs = self._controller.state.players, self._controller.frame.chairs
        for seat, (badge, player) in enumerate(zip(self._badges, players, strict=True)):
            sharing = [other for other, own in enumerate(players) if own.lane == player.lane]
            badge.show_picture(chairs[seat].picture)
            if badge is not self._scene.carried:
                across, down = min(2, len(sharing)), -(-len(sharing) // 2)
                block = around(self._places[player.lane].center(), self._badge * across, self._badge * down)
                badge.setPos(grid(block, across, down)[sharing.index(seat)].center())

    def _nearest(self, at: QPointF) -> PickLane:
        distances = [(place.center() - at).manhattanLength() for place in self._places]
        return PickLane(distances.index(min(distances)))


def _apart(middles: Sequence[QPointF]) -> list[QRectF]:
    """A square round each, smaller if they would overlap."""
    points = [(middle.x(), middle.y()) for middle in middles]
    gaps = (max(abs(x - other_x), abs(y - other_y)) for (x, y), (other_x, other_y) in combinations(points, 2))
    side = max(_SMALLEST_LANE, min(_LANE, min(gaps, default=_LANE)))
    return [around(middle, side) for middle in middles]
