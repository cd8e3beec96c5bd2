"""Decides whose view each scene shows. At a shared screen, private views are veiled, or behind a curtain."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import HISTORY
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.table.client import Progress, Viewer
from boardgames_gui.ui.play.source import MatchSource

Scene = BoardScene[Any, Any]

CURTAIN_AFTER_MS = 700  # time to see how the last move ended
_ALL = -1  # in place of a seat: the one scene that everyone at this screen shares


class Presenter(QObject):
    scenes_changed = Signal()
    shown = Signal()  # a scene has drawn a new frame
    logged = Signal(list, bool)  # events, and whether they replace the log
    happened = Signal(list)  # new events that everyone at this screen may know of
    curtain_changed = Signal()

    def __init__(
        self, owner: QObject, source: MatchSource, new_scene: Callable[[int | None], Scene], live: bool
    ) -> None:
        """`new_scene` is told the side that it is for, if there are several."""
        super().__init__(owner)
        self._source, self._live = source, live
        self._new_scene = new_scene
        self._scenes: dict[int, Scene] = {}
        self._latest = Progress({})
        self._whole_views: dict[Seat, Any] = {}  # while those in `_latest` are veiled
        self._to_log: deque[Progress] = deque()
        self._logs: dict[Viewer, deque[Any]] = {}
        self._reader: Viewer = None
        self._sat_here: set[Seat] = set()
        self._unveiled: Seat | None = None
        self.curtain: Seat | None = None  # for whom it is drawn
        self._curtain_timer = QTimer(self, singleShot=True, interval=CURTAIN_AFTER_MS)
        self._curtain_timer.timeout.connect(self._draw_curtain)

    @property
    def scenes(self) -> list[Scene]:
        return list(self._scenes.values())

    @property
    def secrets_apart(self) -> bool:
        """Whether different people's secrets take turns on this screen."""
        private = any(self._latest.views[seat].header.private for seat in self._seats)
        return private and len(self._sat_here) > 1 and not self._source.game.real_time

    @property
    def viewer(self) -> Viewer:
        """Whose eyes and hands the shared scene is."""
        if self.secrets_apart:
            return self._unveiled
        return self._seats[0] if len(self._seats) == 1 else next(iter(self._acting), None)

    def view_of(self, seat: Seat) -> Any:
        """As this screen may show it."""
        return self._latest.views[seat] if self._whole_views else self._source.views[seat]

    def scene_of(self, seat: Seat) -> Scene | None:
        return self._scenes.get(self._side_of(seat) if seat in self._seats else _ALL) or self._scenes.get(
            _ALL
        )

    def remake_scenes(self) -> None:
        self.stop()
        self._scenes = {}
        self.start()

    def start(self) -> None:
        source = self._source
        if source.views:
            self.progress(
                Progress(source.views, {v: list(events) for v, events in source.history.items()}, True)
            )

    def progress(self, progress: Progress) -> None:
        status = self._source.status  # someone whose seat a bot is minding may still be looking on
        self._sat_here.update(
            (seat for seat in progress.views if seat is not None),
            (seat for seat, chair in enumerate(status.chairs) if chair.member == status.you),
        )
        self._latest = progress = self._veiled(progress)
        lone = self._seats == [self._unveiled]
        if self._whole_views or (self._unveiled not in self._acting and not lone):
            self._unveiled = None
        self._arrange_scenes()
        if progress.whole:
            self._to_log.clear()
        if self.secrets_apart and self._unveiled is None and None not in progress.views:
            self._draw_curtain()  # the one seat left here has changed hands, and there is no public view
        elif self.curtain is not None and (self.curtain not in self._acting or not self.secrets_apart):
            self._set_curtain(None)
        self._to_log.append(progress)
        self._present(progress)

    def status_changed(self) -> None:
        """Names, bots and pauses show on the board too."""
        status = self._source.status
        for scene in self.scenes if status.paused else ():
            scene.release_all()
        if status.paused and None in self._latest.views and self.secrets_apart:
            self._unveiled = None  # a pause is when people get up and walk past the screen
            self._set_curtain(None)  # or lifting it would show a secret under the pause
            for scene in self.scenes:
                scene.hurry()
        in_step = set(self._seats) == set(status.seats)  # if not, a whole view is on its way
        if in_step and self._latest.views and all(scene.caught_up for scene in self.scenes):
            self._present(Progress(self._latest.views))

    def lift_curtain(self) -> None:
        self._unveiled = self.curtain
        for scene in self.scenes:
            scene.hurry()
        self._present(Progress(self._latest.views))
        self._set_curtain(None)

    def stop(self) -> None:
        self._curtain_timer.stop()
        for scene in self.scenes:
            scene.shut_down()

    @property
    def _seats(self) -> list[Seat]:
        return [seat for seat in self._latest.views if seat is not None]

    @property
    def _acting(self) -> list[Seat]:
        views = self._latest.views
        order = next(iter(views.values())).header.waiting_on if views else ()
        acting = [seat for seat in self._seats if views[seat].header.may_act]
        return sorted(acting, key=lambda seat: order.index(seat) if seat in order else len(order))

    @property
    def _is_the_television(self) -> bool:
        """Then those who play on phones look at it too."""
        status = self._source.status
        return status.you == HOST and any(chair.member in status.phones for chair in status.chairs)

    def _veiled(self, progress: Progress) -> Progress:
        """Without its secrets, if people share this screen and the game can be played so."""
        self._whole_views, veil = {}, self._source.game.veil
        if not (veil and self._live and (len(self._sat_here) > 1 or self._is_the_television)):
            return progress
        events = {seat: [e for e in told if not veil.hides(e)] for seat, told in progress.events.items()}
        progress = replace(progress, events=events)  # even behind the curtain, for the log outlives it
        private = {
            seat: view for seat, view in progress.views.items() if seat is not None and view.header.private
        }
        views: dict[Viewer, Any] = {seat: veil.view(view) for seat, view in private.items()}
        if not private or None in views.values():
            return progress
        self._whole_views = private
        return replace(progress, views={**progress.views, **views})

    def _side_of(self, seat: Seat) -> int:
        """Counted in the order of the seats here, so that those who swap sides keep their pane and keys."""
        sides = {own: self._latest.views[own].header.side for own in sorted(self._seats)}
        side = sides[seat]
        return seat if side is None else list(dict.fromkeys(sides.values())).index(side)

    def _arrange_scenes(self) -> None:
        """Nobody can take turns behind a curtain in real time, so each side gets a pane."""
        sides = sorted(
            {self._side_of(seat) for seat in self._seats if self._latest.views[seat].header.private}
        )
        wanted = sides if self._source.game.real_time and len(sides) > 1 else [_ALL]
        if wanted != list(self._scenes) and not (self._scenes and self._source.outcome):
            self.stop()
            self._scenes = {pane: self._new_scene(None if pane == _ALL else pane) for pane in wanted}
            for index, scene in enumerate(self.scenes):
                scene.shown.connect(partial(self._shown, index == 0))
            self.scenes_changed.emit()

    def _present(self, progress: Progress) -> None:
        source = self._source
        for pane, scene in self._scenes.items():
            team = [seat for seat in (*self._acting, *self._seats) if self._side_of(seat) == pane]
            viewer = self.viewer if pane == _ALL else next(iter(team), None)
            if viewer not in progress.views:
                self._write_log()  # behind the curtain, there is nothing that it may draw
                continue
            views = {
                seat: view
                for seat, view in progress.views.items()
                if seat is None
                or not view.header.private
                or (viewer is not None and self._side_of(seat) == self._side_of(viewer))
            }
            events = progress.events.get(viewer, ())
            running = source.connected and source.status.clock.running
            frame = Frame(
                views,
                viewer,
                source.status.chairs,
                events,
                source.outcome,
                running,
                bool(self._seats),
                self._live,
                self._whole_views,
            )
            scene.present(frame, at_once=progress.whole)

    def _shown(self, leads: bool, frame: Frame[Any]) -> None:
        if leads:
            self._write_log()
        self.shown.emit()
        if (
            self.secrets_apart
            and self._unveiled is None
            and self.curtain is None
            and self.scenes[0].caught_up
        ):
            self._curtain_timer.start(CURTAIN_AFTER_MS if frame.events else 0)

    def _write_log(self) -> None:
        """Sentences wait for their animation, so that the log never gives a roll away."""
        progress = self._to_log.popleft() if self._to_log else Progress({})
        if progress.whole:
            self._logs = {viewer: deque(maxlen=HISTORY) for viewer in progress.views}
        for viewer, events in progress.events.items():
            self._logs[viewer].extend(events)
        reader = self._unveiled if self.secrets_apart else self._seats[0] if len(self._seats) == 1 else None
        if progress.whole or reader != self._reader:
            self._reader = reader
            self.logged.emit(list(self._logs.get(reader, ())), True)
        elif events := progress.events.get(reader, []):
            self.logged.emit(events, False)
        open_to_all = progress.events.get(None if None in progress.views else reader)
        if open_to_all and not progress.whole:
            self.happened.emit(open_to_all)

    def _draw_curtain(self) -> None:
        waiting = self._acting if None in self._latest.views else self._seats
        ready = None not in self._latest.views or (
            self.scenes[0].caught_up and not self._source.status.paused
        )
        if self.secrets_apart and self._unveiled is None and waiting and ready:
            self._set_curtain(waiting[0])

    def _set_curtain(self, seat: Seat | None) -> None:
        if seat != self.curtain:
            self.curtain = seat
            self.curtain_changed.emit()
