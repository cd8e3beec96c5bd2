"""Before a match on a track with several lanes: who takes which."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from boardgames_gui.core.sentences import separated
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import Fit, picture
from boardgames_gui.games.flick_maze.rules.moves import Event, PickLane
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.words import DIFFICULTY_NAMES
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Sprite, around
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot


class Lanes:
    def __init__(self, scene: BoardScene[View, Event], controller: FlickController, fit: Fit) -> None:
        self._scene, self._controller = scene, controller
        plan = controller.state.track.plan
        self._places = [around(fit.at(plan.pieces[lane.launch].middle), 130) for lane in plan.lanes]
        self._badges = [scene.add(Sprite("common/seat-blue", 76), z=35) for _ in controller.state.players]
        self._ready = ReadyButton(scene, fit.at(plan.ring), z=35, height=70)
        self.items: list[Item] = [*self._badges, self._ready]
        for lane, difficulty in controller.difficulties.items():
            at = self._places[lane].center()
            words = scene.props.tr(separated(": ", (lane + 1, DIFFICULTY_NAMES[difficulty])))
            self.items += [
                scene.add(Caption(190, 24, theme.PARCHMENT, theme.PANEL, words), at + QPointF(0, 62), 36),
                scene.add(Sprite(picture(difficulty), 46), at + QPointF(52, -50), 36),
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
                aside = 50 * (sharing.index(seat) - (len(sharing) - 1) / 2)
                badge.setPos(self._places[player.lane].center() + QPointF(aside, 0))

    def _nearest(self, at: QPointF) -> PickLane:
        distances = [(place.center() - at).manhattanLength() for place in self._places]
        return PickLane(distances.index(min(distances)))
