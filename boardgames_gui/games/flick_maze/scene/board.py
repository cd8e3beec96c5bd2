"""The Flick Maze table."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Changed
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.keys import Key
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.router import Hold
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze import prompts
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import GOOD, paint_mat, paint_table, picture, within
from boardgames_gui.games.flick_maze.fairy import has_a_fairy
from boardgames_gui.games.flick_maze.keepsake import Keepsake
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.physics.path import Path, leg_at
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.backlog import Backlog
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.coach import Coach
from boardgames_gui.games.flick_maze.scene.discs import Discs
from boardgames_gui.games.flick_maze.scene.fairy import Fairy
from boardgames_gui.games.flick_maze.scene.finale import Prizegiving
from boardgames_gui.games.flick_maze.scene.following import Following
from boardgames_gui.games.flick_maze.scene.keepsake import KeepsakeButton, look_whether_to_offer
from boardgames_gui.games.flick_maze.scene.lanes import Lanes
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout, carried_over
from boardgames_gui.games.flick_maze.scene.ring_count import RingCount, seats_in_the_ring
from boardgames_gui.games.flick_maze.scene.score_table import ScoreTable
from boardgames_gui.games.flick_maze.scene.seat_panel import SeatPanel
from boardgames_gui.games.flick_maze.scene.signs import Sign, place_for_remark, remark
from boardgames_gui.games.flick_maze.scene.solo import Solo
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE
from boardgames_gui.games.flick_maze.scene.stations import Stations
from boardgames_gui.games.flick_maze.scene.tabletop import ABOVE_THE_TABLE, Tabletop
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.words import IN_THE_RING, MISSES
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Glow, Sprite, around
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script, Tween, grow, wiggle
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import ItemT, Spot

FRAME_MS = 16
_SOUNDS = {moves.Flicked: "flick", moves.Scored: "gain", moves.Signalled: "turn", moves.Halted: "steal"}
_SOUNDS |= {moves.RoundWon: "magic", moves.MatchWon: "win", moves.Ranked: "win", moves.LanePicked: "tap"}


class FlickScene(BoardScene[View, moves.Event]):
    backdrop = picture("room")
    real_time = multi_touch = is_all_in_play = True
    controller: FlickController
    layout: FlickLayout

    def __init__(self, props: Props, controller: FlickController) -> None:
        super().__init__(props, controller)
        controller.with_sticks = props.gamepads
        self.tabletop = Tabletop(self)
        self.stations = Stations(self, controller)
        self.following = Following(self, controller, self.tabletop)
        self.coach = Coach(self, controller, self.stations, self.following)
        self.solo = Solo(self)
        self.panels: list[SeatPanel] = []
        self.backlog = Backlog(super().present)
        self._looked_for: Keepsake | None = None  # among one's own tracks

    def arrange(self, room: QSizeF, frame: Frame[View]) -> FlickLayout:
        state = frame.view.state
        return FlickLayout.of(
            room, state.track, state.variant, self.seats_by_keys(frame), state.phase == "lanes"
        )

    def arranged_by(self, frame: Frame[View]) -> object:
        """The choices have the keys, and a cup goes from track to track."""
        state = frame.view.state
        return frame.here, self.props.choices, state.track, state.variant, state.phase == "lanes"

    def chart(self, frame: Frame[View]) -> Regions:
        return _chart(frame.view.state).regions

    def on_the_chart(self, at: QPointF) -> QPointF:
        return carried_over(at, self.following.chart_under(at), _chart(self.state))

    def show_pointer(self, charted: QPointF, name: str, chair: Chair | None) -> None:
        if self.frame:
            chart = _chart(self.state)
            here = self.following.chart_showing(chart.fit.back(charted))
            self.pointers.show_other(carried_over(charted, chart, here), name, chair)

    @property
    def state(self) -> State:
        return self.controller.state

    # Drawing.

    def present(self, frame: Frame[View], at_once: bool = False) -> None:
        if self.frame and not at_once and _races_on(self.frame, frame) and self._is_busy:
            return self.backlog.add(frame, self.props.game_ms())
        if at_once:
            self.backlog.clear()
        self.backlog.show_all()
        super().present(frame, at_once)

    def redraw(self) -> None:
        self.backlog.show_all()
        super().redraw()

    @property
    def _is_busy(self) -> bool:
        """Then the clock ticks on, and so whatever waits for a later frame is sure to get one."""
        return self._moving and self.stations.are_busy

    def add(self, item: ItemT, at: QPointF | None = None, z: float = 0) -> ItemT:
        """Whatever is lower than the panels lies on the table, and moves with it. Glows go with spots."""
        super().add(item, at, z)
        if z < ABOVE_THE_TABLE and not isinstance(item, Glow):
            self.tabletop.carry(item)
        return item

    def build(self, frame: Frame[View]) -> None:
        state, layout = frame.view.state, self.layout
        self.fit = fit = layout.fit
        self.lanes: Lanes | None = None
        self.finale: Prizegiving | None = None
        self._moving = self._owes_an_offer = False
        self._reconciled: Frame[View] | None = None
        for hand in self.controller.hands:
            hand.lose_place(layout.pull_zoom)
        self.backdrop = LOOKS[state.track.theme].backdrop
        self.following.lay_out(layout)
        self.discs = Discs(self, layout)
        self.fairies = [Fairy(self, layout) for _ in state.players]
        self.sign = Sign(self, layout.sign)
        for panel in self.panels:
            panel.tray.discard()
        self.panels = [SeatPanel(self, seat, layout, state.variant) for seat in range(len(state.players))]
        self.ring_counts = [RingCount(self, place) for place in layout.tabs]
        self.stations.lay_out(layout, self.panels)
        self.coach.lay_out(layout)
        scores = self.solo.build(frame, fit, layout.scores)
        self.score_table = ScoreTable(self, scores) if scores else None
        self._joints = Pool(self, lambda: Sprite(picture("disc-blue"), DISC_PICTURE * fit.zoom), z=9)
        self._keepsake = KeepsakeButton(self, self.controller, layout.keepsake)
        # A phone has no tracks of its own: they would be kept among the host's.
        if self._looked_for is not self.controller.keepsake and not self.props.on_a_phone:
            self._looked_for = self.controller.keepsake
            look_whether_to_offer(self, self.controller.keepsake)
        self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        """A track that stands still shares the floor's cached picture instead of having its own."""
        super().drawBackground(painter, rect)
        if self.stations and self.layout.map:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mat(painter, self.layout.table, self.layout.track.theme)
        elif self.stations:
            paint_table(painter, self.layout.track, self.fit, self.layout.mat)

    def reconcile(self, frame: Frame[View]) -> None:
        state = frame.view.state
        before, self._reconciled = self._reconciled, frame
        if before and self._is_busy and _races_on(before, frame):
            return self._follow_the_race(before.view.state, frame)
        self.stations.seat_everyone(frame)
        for seat, player in enumerate(state.players):
            self.panels[seat].show_chair(frame.chairs[seat], player.wins, lit=state.may_aim(seat))
            self.panels[seat].show_aids(player, frame.chairs[seat])
            self.stations[seat].disc.show_picture(disc_of(frame.chairs[seat]))
            is_helped = has_a_fairy(frame.chairs[seat]) and state.may_aim(seat)
            self.fairies[seat].wait_at(state.launch(seat) if is_helped else None)
            self.stations.show_move(seat)
        homes = [own.disc.pos() for own in self.stations]
        if state.variant.mode == "turns":
            homes = [panel.badge.pos() - self.tabletop.shift for panel in self.panels]
        if not frame.live:
            self.discs.forget()
        self.discs.show(state, frame.chairs, homes, self.props.game_ms())
        if self.score_table:
            self.score_table.show(state, frame.chairs[0])
        self.solo.show(frame)
        if state.phase == "over" and not (self.finale or state.cup):  # which has its podium
            self.finale = Prizegiving(self, self.layout.table, state, frame.chairs)
        elif state.phase != "over" and self.finale:  # a replay has gone back
            self.finale.discard()
            self.finale = None
        if self.finale and self.solo.has_set_the_score:
            self.finale.show_the_score_is_set()
        self._offer_spots()
        self._set_going()
        self.coach.show_lessons(frame)

    def _follow_the_race(self, before: State, frame: Frame[View]) -> None:
        """A dozen of these come each second, so only what they can change is looked at."""
        state, game_ms = frame.view.state, self.props.game_ms()
        for panel, player, chair in zip(self.panels, state.players, frame.chairs, strict=True):
            panel.show_aids(player, chair)
        self.stations.follow_the_race(before)
        self.discs.show(state, frame.chairs, [own.disc.pos() for own in self.stations], game_ms)
        self.discs.show_changes(before, game_ms)
        self._offer_soon()

    def _offer_soon(self) -> None:
        """Few steps of a race change a button or a lesson, so a busy one looks in a frame with no move."""
        self._owes_an_offer = True
        if not self._is_busy:
            self._offer_what_is_owed()

    def _offer_what_is_owed(self) -> None:
        self._owes_an_offer = False
        self._offer_spots()
        self.coach.show_lessons(self.controller.frame)

    def show_change(self, change: Changed) -> None:
        if change.what is FlickControl.DISC and change.seat is not None:
            self.stations.show_move(change.seat)  # this comes with every move of a finger
            if self.controller.others.are_moving and not self._moving:
                self._set_going()
        elif change.seat is not None and self.state.phase == "play" and self.state.variant.real_time:
            self.stations.show_soon(change.seat)  # in a race there is no time to draw everyone afresh
            if not self._moving:
                self._set_going()
            self._offer_soon()
        else:
            self.redraw()

    def _offer_spots(self) -> None:
        spots = [*self._lane_spots(), *self._button_spots(), *self._joint_spots(), *self._keepsake.spots()]
        self.offer(spots, prefer=Ready())

    def _set_going(self) -> None:
        self._moving = True
        self.keep_time(FRAME_MS)
        self._rest_if_still()

    def hide_hand(self) -> None:
        self.coach.stop_teaching()
        super().hide_hand()

    def shut_down(self) -> None:
        super().shut_down()
        self.backlog.clear()
        self.stations.stop()
        self.solo.stop()

    def show_time(self, game_ms: int) -> None:
        is_loaded, was_moving = self.backlog.tick(game_ms), self._moving
        self._moving = self.discs.show_time(game_ms) | self.sign.show_time(self.state, game_ms)
        self._moving |= self.stations.swing(game_ms, is_loaded) | self.solo.show_time(game_ms)
        if self._owes_an_offer and not is_loaded:
            self._offer_what_is_owed()
        self._moving |= bool(self.backlog) or self._owes_an_offer
        scorers = seats_in_the_ring(self.state, game_ms) if self.ring_counts else []
        for seat, count in enumerate(self.ring_counts):
            count.show(self.controller.frame.chairs[seat], scorers.count(seat))
        was_at_rest = self.following.is_at_rest
        self._moving |= self.following.show_time(game_ms)
        if self.following.is_at_rest and not was_at_rest:  # lessons and tips have waited for the camera
            self.coach.show_lessons(self.controller.frame)
            self.offered.emit()
        if was_moving:
            self._rest_if_still()

    def _rest_if_still(self) -> None:
        if not self._moving:
            self.keep_time(None)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        if type(event) in _SOUNDS:
            self.sound(_SOUNDS[type(event)])
        match event:
            case moves.Flicked(seat) if has_a_fairy(frame.chairs[seat]) and (path := self._last_path(seat)):
                yield from self.fairies[seat].steer(path)
            case moves.Missed(seat, how):
                self.solo.judge(frame)
                yield from self._remark(seat, MISSES[how], theme.PARCHMENT)
            case moves.Scored(seat, stars):
                self.flourish("medal", self.solo.cheer(frame.view.state, stars))
                best = self.solo.judge(frame)
                yield from self._remark(seat, best or IN_THE_RING, theme.GOLD if best else GOOD)
            case moves.RoundWon(seat, wins) if seat < len(self.panels) and (
                cups := self.panels[seat].cups[:wins]
            ):
                cups[-1].setScale(2.5)
                yield grow(cups[-1], 1, 400)
            case moves.MatchWon() | moves.Ranked() if self.finale:
                yield from self.finale.play()

    def hint(self, seat: Seat, action: moves.Action) -> None:
        super().hint(seat, action)
        if isinstance(action, moves.Flick):
            self.coach.show_hint(seat, action.shot)

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        if tip.control is not FlickControl.DISC:
            return super().show_tip(seat, tip)
        self.coach.act_out_a_pull(seat)

    def refuse(self, seat: Seat | None, action: moves.Action) -> None:
        super().refuse(seat, action)
        if isinstance(action, moves.Flick) and seat is not None and self.stations:
            self.flourish("refusal", [wiggle(self.stations[seat].disc)])

    def _last_path(self, seat: Seat) -> Path:
        own = (d.path for d in self.state.discs if d.seat == seat and d.path and not d.is_goal_disc)
        return max(own, key=lambda path: path[0].ms, default=())

    def _remark(self, seat: Seat, words: Message, colour: str) -> Script:
        """In a race its colour says whose it is."""
        if self.state.variant.real_time:
            colour = theme.SEAT_COLOURS[self.controller.frame.chairs[seat].colour]

        if self._is_busy:  # finding a place is too much for the frame that shows the move
            yield Tween(2 * FRAME_MS)
        yield from remark(self, self._place_for_remark(seat), words, colour, self.layout.pixels)

    def _place_for_remark(self, seat: Seat) -> QRectF:
        ms = self.props.game_ms()
        stops = [leg_at(disc.path, ms) for disc in self.state.discs if disc.seat == seat and disc.path]
        last = max(stops, key=lambda leg: (not leg.speed, leg.ms), default=None)
        at = within(self.layout.mat, self.fit.at(last.point if last else self.state.track.plan.ring))
        others = [self.fit.at(disc.path[-1].point) for disc in self.state.discs if disc.path]
        verdicts = [place for station in self.stations for place in station.beat.verdict_places]
        return place_for_remark(self.layout, at, self.following.sight, others, verdicts)

    # What can be touched.

    def _lane_spots(self) -> Iterator[Spot]:
        if self.state.phase == "lanes":
            self.lanes = self.lanes or Lanes(self, self.controller, self.layout)
            yield from self.lanes.spots()
        elif self.lanes:
            self.discard(self.lanes.items)
            self.lanes = None

    def _button_spots(self) -> Iterator[Spot]:
        for seat, panel in enumerate(self.panels):
            yield from panel.show_buttons(self.controller.buttons(seat), prompts.status_of(self.state, seat))

    def _joint_spots(self) -> Iterator[Spot]:
        controller = self.controller
        free = [(seat, *joint) for seat in controller.aiming for joint in controller.joints(seat).items()]
        for ghost, (seat, number, control) in zip(self._joints.take(len(free)), free, strict=True):
            ghost.show_picture(control.picture)
            ghost.setOpacity(0.3)
            ghost.setPos(self.fit.at(self.state.joint(seat, number)))
            yield self.spot_for(seat, control, around(ghost.pos(), max(42, ghost.box.width())), glows=False)

    def grab(self, finger: int, at: QPointF) -> bool:
        self.hide_hand()
        return super().grab(finger, at)

    def drag(self, finger: int, at: QPointF) -> None:
        if self.stations and self.fit is self.layout.fit:  # a view replays the last move during a rebuild
            super().drag(finger, at)

    def within_reach(self, at: QPointF) -> Iterator[Hold]:
        """A press anywhere on the table reaches every disc that is in hand."""
        if not self.spot_at(at) and not any(panel.place.contains(at) for panel in self.panels):
            distances = {
                seat: (self.stations[seat].disc.pos() - at).manhattanLength()
                for seat in self.controller.aiming
            }
            yield from (
                Hold(seat, FlickControl.DISC) for seat in sorted(distances, key=distances.__getitem__)
            )

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        """In millimetres on that seat's launch piece."""
        assert hold.seat is not None
        return self.stations[hold.seat].local(self.following.aimed_at(hold.seat, at)), self.layout.pull_zoom

    def stick_on_board(self, seat: Seat | None, stick: complex) -> complex:
        return stick * self.fit.zoom / self.fit.factor

    def steer(self, key: Key) -> None:
        """Choose always flicks or says Ready, so a ring that went from spot to spot would only mislead."""


def _races_on(before: Frame[View], frame: Frame[View]) -> bool:
    """Whether one is only the next step of a race after the other. A redraw is of the same frame."""
    return (
        frame is not before
        and frame.view.state.variant.real_time
        and all(each.live and each.running and each.view.state.phase == "play" for each in (before, frame))
        and (before.chairs, before.here) == (frame.chairs, frame.here)
    )


def _chart(state: State) -> Chart:
    return Chart.of(state.track.plan, len(state.players), state.variant.style)
