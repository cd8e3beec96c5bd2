"""Before a match on a track with several lanes: who takes which."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.drawing import Fit, picture
from boardgames_gui.games.flick_maze.rules.moves import Action, PickLane, Ready
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.validator import Use, tasks_for
from boardgames_gui.stage import theme
from boardgames_gui.stage.go_button import GoButton
from boardgames_gui.stage.items import Caption, Item, Sprite, around
from boardgames_gui.stage.spots import Spot, SpotScene

READY = "ready"
_MOST_MEASURED = 8  # lanes; a track from another machine could have hundreds


class Lanes:
    def __init__(self, scene: SpotScene, fit: Fit, table: State, act: Callable[[Action, int], None]) -> None:
        self._scene, self._act = scene, act
        self.picker: int | None = None  # whom a click on a lane moves
        plan, ways = table.track.plan, table.ways
        self._places = [around(fit.at(plan.pieces[lane.launch].middle), 130) for lane in plan.lanes]
        self._abouts = [f"Lane {number + 1}" for number in range(len(plan.lanes))]
        self._badges = [scene.add(Sprite("common/seat-blue", 76), z=35) for _ in table.players]
        self._go = scene.add(GoButton("Ready", 70), fit.at(plan.ring), 35)
        self.items: list[Item] = [*self._badges, self._go]
        tasks = tasks_for(table.track, Use(ways.mode, ways.style, len(table.players), ways.strict))
        for number, task in enumerate(tasks if len(tasks) <= _MOST_MEASURED else ()):
            level, at = survey(task).finish().difficulty, self._places[number].center()
            self._abouts[number] += f", which is {level}"
            self.items += [
                scene.add(Caption(190, 24, theme.PARCHMENT, theme.PANEL, f"{number + 1}: {level}"), at, 36),
                scene.add(Sprite(picture(level), 46), at + QPointF(52, -50), 36),
            ]
            self.items[-2].moveBy(0, 62)

    def spots(self, table: State, chairs: Sequence[Chair], here: Sequence[int]) -> Iterator[Spot]:
        waiting = [seat for seat in here if seat not in table.ready]
        self.picker = self.picker if self.picker in here else next(iter(here), None)
        self._go.setVisible(bool(waiting))
        if waiting:
            yield Spot(READY, self._go.place, "Start.", partial(self._ready, waiting))
        for seat, (badge, player) in enumerate(zip(self._badges, table.players, strict=True)):
            sharing = [other for other, own in enumerate(table.players) if own.lane == player.lane]
            badge.show_picture(chairs[seat].picture)
            if badge is not self._scene.carried:
                aside = 50 * (sharing.index(seat) - (len(sharing) - 1) / 2)
                badge.setPos(self._places[player.lane].center() + QPointF(aside, 0))
            if seat in here:
                about = f"Drag {chairs[seat].title} to another lane."
                choose, drop = partial(setattr, self, "picker", seat), partial(self._drop, seat)
                yield Spot(("badge", seat), badge.place, about, choose, glows=False, piece=badge, drop=drop)
        for number, place in enumerate(self._places if here else ()):
            yield Spot(PickLane(number), place, f"{self._abouts[number]}.", partial(self._pick, number))

    def _ready(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self._act(Ready(), seat)

    def _pick(self, lane: int) -> None:
        assert self.picker is not None
        self._act(PickLane(lane), self.picker)

    def _drop(self, seat: int, at: QPointF) -> None:
        def distance(place: QRectF) -> float:
            return (place.center() - at).manhattanLength()

        self._act(PickLane(self._places.index(min(self._places, key=distance))), seat)
