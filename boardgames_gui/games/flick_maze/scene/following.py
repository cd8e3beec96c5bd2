"""In turns and solo, on a track that is too large: the whole of it, then the launch piece, then the disc."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import Fit, plain
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.physics.path import place_at
from boardgames_gui.games.flick_maze.rules.state import Disc, State
from boardgames_gui.games.flick_maze.scene.camera import Camera
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.discs import moment_of
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.tabletop import Tabletop
from boardgames_gui.games.flick_maze.scene.track_map import TrackMap
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.shape import LENGTH
from boardgames_gui.stage.items import around
from boardgames_gui.stage.spots import SpotScene

OVERVIEW_MS = 2200
_FADE_MS, _LINGER_MS = 260, 350
_AHEAD_MS = 380  # how far in front of the disc the camera looks, which makes up for its lag
_A_JUMP_MS = 400  # between two frames: a replay has been wound on


class Following:
    """With no camera it does nothing, and the table's places are the screen's."""

    def __init__(self, scene: SpotScene, controller: FlickController, tabletop: Tabletop) -> None:
        self._scene, self._controller, self._tabletop = scene, controller, tabletop
        self.camera: Camera | None = None
        self.map: TrackMap | None = None
        self.overview: TrackMap | None = None
        self._seen_whole: Track | None = None
        self._overview_ends_ms = self._lingers_until_ms = 0

    def lay_out(self, layout: FlickLayout) -> None:
        track, self._layout = layout.track, layout
        self._tabletop.lay_out(layout)
        self._drawn: tuple[int, float] | None = None  # the last game time and moment, while it moves
        self._is_new, was_up = True, self.overview is not None
        self.camera = self.map = self.overview = None
        if layout.map:
            self.camera = Camera(layout.window.size(), layout.mat)
            self.map = TrackMap(self._scene, layout, layout.map)
            if self._seen_whole != track:
                self._overview_ends_ms = self._scene.props.game_ms() + OVERVIEW_MS
            if (was_up or self._seen_whole != track) and self._controller.frame.live:
                self.overview = TrackMap(self._scene, layout, layout.table)
        state = self._controller.state
        is_picking_lanes = state.phase == "lanes" and not state.at_standings
        self._seen_whole = track if layout.map or is_picking_lanes else None

    @property
    def is_at_rest(self) -> bool:
        """Whether the table will stay where it is, so that something on it can be pointed at."""
        return not self.camera or not (self.overview or self._drawn)

    @property
    def sight(self) -> QRectF:
        return self.camera.sight if self.camera else self._layout.table

    def aiming_sight(self, seat: Seat) -> QRectF:
        """The launch piece with room to pull, and as much of the way to the goal as there is room for."""
        if not self.camera:
            return self._layout.table
        state, layout = self._controller.state, self._layout
        place, goal = layout.place_to_aim(state.launch(seat)), layout.fit.at(state.track.plan.ring)
        lane = QRectF(place.center(), goal).normalized()
        with_the_goal = self.camera.framing(around(goal, LENGTH * 1.3 * layout.fit.zoom), lane.center())
        return self.camera.sight_from(self.camera.framing(place, with_the_goal))

    def on_screen(self, on_table: QPointF) -> QPointF:
        return on_table + self._tabletop.shift

    def aimed_at(self, seat: Seat, on_screen: QPointF) -> QPointF:
        """On the table, as it lies for aiming: so a pull stays true while the camera is still on its way."""
        return on_screen - self._tabletop.shift_for(self.aiming_sight(seat)) if self.camera else on_screen

    def chart_under(self, on_screen: QPointF) -> Chart:
        """The picture of the track that is at that place."""
        maps = (own.chart for own in (self.map, self.overview) if own and own.place.contains(on_screen))
        return next(maps, self._close_up())

    def chart_showing(self, point: complex) -> Chart:
        """The largest picture of the track in which those millimetres can be seen."""
        if self.map and (self.overview or not self.sight.contains(self._layout.fit.at(point))):
            return (self.overview or self.map).chart
        return self._close_up()

    def hurry_to(self, seat: Seat) -> None:
        """For a hint, which cannot wait."""
        if self.camera and not self._followed(self._controller.state):
            self._end_overview()
            self._lingers_until_ms, self._is_new = 0, True
            self.show_time(self._scene.props.game_ms())

    def show_time(self, game_ms: int) -> bool:
        """Returns whether it is still to move."""
        if not (camera := self.camera):
            return False
        state, frame, fit = self._controller.state, self._controller.frame, self._layout.fit
        ms, disc = moment_of(state, game_ms), self._followed(state)
        last_game_ms, last_ms = self._drawn or (game_ms, ms)
        has_jumped = self._is_new or ms < last_ms or (ms - last_ms > _A_JUMP_MS and state.phase == "cheer")
        has_jumped |= not (frame.live or frame.running)
        cuts = has_jumped or self._scene.props.choices.reduced_motion or state.phase == "over"
        is_busy = any(hand.is_held or hand.is_drawn for hand in self._controller.hands)
        marker = None
        if disc:
            marker = disc_of(frame.chairs[disc.seat]), fit.at(place_at(disc.path, ms))
            self._lingers_until_ms = (disc.back_ms or 0) + _LINGER_MS
            if cuts and not has_jumped:
                camera.cut_if_losing(marker[1], fit.at(disc.path[-1].point))
            else:
                camera.lead(fit.at(place_at(disc.path, ms + _AHEAD_MS)))
        elif state.phase == "play" and state.to_flick:
            seat = state.to_flick[0]
            spot = state.launch(seat).place(self._controller.hands[seat].shot.spot)
            marker = disc_of(frame.chairs[seat]), fit.at(spot)
            if is_busy or has_jumped or not 0 < self._lingers_until_ms - game_ms <= _LINGER_MS:
                self._lingers_until_ms = 0
                camera.turn_to(self.aiming_sight(seat).center())
        else:
            camera.lead(fit.at(state.track.plan.ring))
        if cuts:
            camera.cut()
        else:
            camera.glide(max(0, game_ms - last_game_ms))
        if disc and marker and (has_jumped or ms < disc.path[-1].ms):
            camera.keep_up_with(marker[1])
        self._tabletop.show(camera.sight)
        self._show_overview(game_ms, is_wanted=not (is_busy or disc or state.phase == "over"))
        for own in filter(None, (self.map, self.overview)):
            own.show(camera.sight, marker)
        moves = bool(disc or self.overview) or not camera.is_still or self._lingers_until_ms > game_ms
        self._drawn, self._is_new = (game_ms, ms) if moves else None, False
        return moves

    def _followed(self, state: State) -> Disc | None:
        """Outside races there is one disc on the track at a time, but for the winner's, in its replay."""
        winner = state.replay.seat if state.replay and state.phase == "cheer" else None
        shown = (disc for disc in state.discs if disc.path and winner in (None, disc.seat))
        return next(shown, None) if state.phase in ("play", "cheer") else None

    def _show_overview(self, game_ms: int, is_wanted: bool) -> None:
        left_ms = self._overview_ends_ms - game_ms
        if left_ms <= 0 or not is_wanted:
            self._end_overview()
        elif self.overview and not self._scene.props.choices.reduced_motion:
            for item in self.overview.items:
                item.setOpacity(min(1, left_ms / _FADE_MS))

    def _end_overview(self) -> None:
        if self.overview:
            self.overview.discard()
            self.overview = None

    def _close_up(self) -> Chart:
        layout, shift = self._layout, self._tabletop.shift
        fit = Fit(layout.fit.origin + plain(shift), layout.fit.factor)
        return Chart(fit, {**layout.regions, "board": layout.regions["board"].translated(shift)})
