"""The Flick Maze table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.core.keys import Key
from boardgames_gui.games.flick_maze.controls import CLUSTERS, KEEP_TRACK, KEYS
from boardgames_gui.games.flick_maze.drawing import GOOD, picture
from boardgames_gui.games.flick_maze.physics.path import leg_at, resting
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.discs import joints_behind
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene import prompts
from boardgames_gui.games.flick_maze.scene.discs import Discs
from boardgames_gui.games.flick_maze.scene.keepsake import Keepsake
from boardgames_gui.games.flick_maze.scene.lanes import READY, Lanes
from boardgames_gui.games.flick_maze.scene.layout import HEIGHT, WIDTH, Layout
from boardgames_gui.games.flick_maze.scene.pads import Pad
from boardgames_gui.games.flick_maze.scene.score_table import ScoreTable
from boardgames_gui.games.flick_maze.scene.signs import Finale, Sign, remark
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, Station
from boardgames_gui.games.flick_maze.scene.steering import Steering
from boardgames_gui.games.flick_maze.scene.table import TablePicture
from boardgames_gui.games.flick_maze.words import MISSES
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.board import BoardScene, Frame, Prompt
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Script, grow, wiggle
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot

FRAME_MS = 16
_SOUNDS = {moves.Flicked: "flick", moves.Scored: "gain", moves.Signalled: "turn", moves.Halted: "steal"}
_SOUNDS |= {moves.RoundWon: "magic", moves.MatchWon: "win", moves.Ranked: "win", moves.LanePicked: "tap"}
_REPEATING = [key for key in CLUSTERS.keys if CLUSTERS.use_of(key)[1] in ("aim-left", "aim-right")]


class FlickScene(BoardScene[View]):
    backdrop = picture("room")
    own_keys = KEYS
    real_time = multi_touch = True

    def __init__(self, props: Props) -> None:
        super().__init__(props, WIDTH, HEIGHT)
        self.steering = Steering(self)
        self.stations: list[Station] = []
        self.pads: list[Pad] = []
        self.lanes: Lanes | None = None
        self.finale: Finale | None = None
        self._moving = self._shown_how = False

    @property
    def table(self) -> State:
        assert self.frame
        return self.frame.view.table

    @property
    def here(self) -> list[int]:
        return sorted(seat for seat in self.frame.views if seat is not None) if self.frame else []

    # Drawing.

    def _set_the_table(self, table: State) -> None:
        plan, solo = table.track.plan, table.ways.mode == "solo"
        self.layout = layout = Layout.of(plan, len(table.players), table.ways.style)
        self.fit = fit = layout.fit
        mat = self.add(TablePicture(plan, fit), z=1)
        self.discs = Discs(self, fit, plan.ring)
        self.sign = Sign(self, layout.room, mat.place)
        self.pads = [Pad(self, place, 0 if solo else table.ways.rounds) for place in layout.pads]
        self.score_table = ScoreTable(self, layout.score_table) if solo else None
        self._joints = Pool(self, lambda: Sprite(picture("disc-blue"), DISC_PICTURE * fit.zoom), z=9)
        self._keepsake = Keepsake(self, layout.room, table.track, self._kept_track, self.redraw)

    def _seat_everyone(self, frame: Frame[View]) -> None:
        table = frame.view.table
        wanted = [(table.launch(seat), chair.colour) for seat, chair in enumerate(frame.chairs)]
        if wanted != [(station.launch, station.colour) for station in self.stations]:
            for station in self.stations:
                station.discard()
            self.stations = [
                Station(self, self.fit, table.course, launch, table.ways.style, colour)
                for launch, colour in wanted
            ]
            for station, player in zip(self.stations, table.players, strict=True):
                station.hand.shot = player.last or station.hand.shot

    def reconcile(self, frame: Frame[View]) -> None:
        table = frame.view.table
        if not self.pads:
            self._set_the_table(table)
        self._seat_everyone(frame)
        aiming = self.steering.aiming
        for seat, (station, player) in enumerate(zip(self.stations, table.players, strict=True)):
            if seat not in aiming or not frame.running:
                station.hand.call_off()
            if seat not in self.here:
                station.hand.shot = player.last or station.hand.shot
            lit = table.phase in ("countdown", "play") and table.is_up(seat)
            self.pads[seat].show_chair(frame.chairs[seat], player.wins, lit)
            self.show_hand(seat)
        colours = [chair.colour for chair in frame.chairs]
        pairs = zip(self.stations, self.pads, strict=True)
        homes = [(pad.badge if table.ways.mode == "turns" else own.disc).pos() for own, pad in pairs]
        self.discs.show(table, colours, homes, self.props.game_ms())
        if self.score_table:
            self.score_table.show(table, colours[0])
        if table.phase == "over" and not self.finale:
            self.finale = Finale(self, self.layout.room, table, frame.chairs[table.winner or 0])
        spots = [*self._lane_spots(frame), *self._pad_spots(), *self._joint_spots(), *self._keepsake.spots()]
        self.offer(spots, prefer=READY)
        self._show_how(aiming)
        self._moving = True
        self.keep_time(FRAME_MS)
        self._rest_if_still()

    def _show_how(self, aiming: list[int]) -> None:
        """Before the first flick of a match, a hand acts out the pull for those who cannot read."""
        if aiming and not self._shown_how and not any(self.table.players[seat].last for seat in self.here):
            station, self._shown_how = self.stations[aiming[0]], True
            self.point_hand(station.pull_point(replace(station.hand.shot, power=0.35)), station.lever.pos())

    def show_hand(self, seat: int) -> None:
        table, station = self.table, self.stations[seat]
        player, hand, aims_here = table.players[seat], station.hand, seat in self.steering.aiming
        is_up = table.phase in ("countdown", "play") and table.is_up(seat)
        has_disc = table.disc_in_hand(seat) is not None
        station.show_hand(is_up, has_disc)
        station.show_last(player.last if aims_here else None, player.trail if is_up else ())
        lying = [
            resting(disc.path[-1].point, 0)
            for disc in sorted(table.discs, key=lambda disc: disc.seat == seat)
            if disc.on_track and disc.path[-1].ms <= self.props.game_ms()
        ]
        station.show_aid(player.aid if aims_here and has_disc else None, lying, table.ways.strict)
        self.pads[seat].show_power(
            hand.shot if hand.is_drawn else None, player.last, station.advice, hand.shot.aim
        )

    def show_time(self, game_ms: int) -> None:
        was_moving = self._moving
        self._moving = self.discs.show_time(game_ms) | self.sign.show_time(self.table, game_ms)
        for seat, station in enumerate(self.stations):
            if station.hand.is_sweeping:
                station.hand.follow(game_ms)
                self.show_hand(seat)
                self._moving = True
        if was_moving:
            self._rest_if_still()

    def _rest_if_still(self) -> None:
        if not self._moving:
            self.keep_time(None)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        if type(event) in _SOUNDS:
            self.sound(_SOUNDS[type(event)])
        match event:
            case moves.Missed(seat, how):
                yield from remark(self, self._stopped_at(seat), MISSES[how][0], theme.PARCHMENT)
            case moves.Scored(seat):
                yield from remark(self, self._stopped_at(seat), "In the ring!", GOOD)
            case moves.RoundWon(seat, wins) if cups := self.pads[seat].cups[:wins]:
                cups[-1].setScale(2.5)
                yield grow(cups[-1], 1, 400)
            case moves.MatchWon() | moves.Ranked() if self.finale:
                yield from self.finale.play()

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt_for(frame)

    def hint(self, action: Any, seat: int) -> None:
        if not isinstance(action, moves.Flick):
            return super().hint(READY if isinstance(action, moves.Ready) else (seat, action), seat)
        station = self.stations[seat]
        station.hand.call_off()
        station.advice, station.hand.shot = action.shot, replace(action.shot, power=station.hand.shot.power)
        self.redraw()
        self.point_hand(station.pull_point(action.shot), start=station.lever.pos())

    def refuse(self, action: Any) -> None:
        super().refuse(action)
        for seat in self.here:
            if isinstance(action, moves.Flick) and action.shot == self.stations[seat].hand.shot:
                self.flourish("refusal", [wiggle(self.stations[seat].disc)])

    def _stopped_at(self, seat: int) -> QPointF:
        ms = self.props.game_ms()
        stops = [leg_at(disc.path, ms) for disc in self.table.discs if disc.seat == seat and disc.path]
        last = max(stops, key=lambda leg: (not leg.speed, leg.ms), default=None)
        return self.fit.at(last.point if last else self.table.track.plan.ring)

    def _kept_track(self, news: str) -> None:
        self.redraw()
        self.objected.emit(news)

    # What can be touched, apart from the discs.

    def _lane_spots(self, frame: Frame[View]) -> Iterator[Spot]:
        if self.table.phase == "lanes":
            self.lanes = self.lanes or Lanes(self, self.fit, self.table, self.act)
            yield from self.lanes.spots(self.table, frame.chairs, self.here)
        elif self.lanes:
            self.discard(self.lanes.items)
            self.lanes = None

    def _pad_spots(self) -> Iterator[Spot]:
        table = self.table
        for seat, pad in enumerate(self.pads):
            faces, labels = {}, {}
            if seat in (self.here if table.phase == "lanes" else self.steering.aiming):
                faces = prompts.faces_for(table, seat, self.stations[seat].hand.is_drawn)
                cluster = self.steering.cluster_of(seat)
                labels = {what: keys.label(cluster[what], self.props.choices) for what in faces}
            for what, place in pad.show_buttons(faces, labels, prompts.status_of(table, seat)).items():
                press = partial(self.steering.press, seat, what)
                yield Spot((seat, what), place, faces[what].about, press, glows=False)

    def _joint_spots(self) -> Iterator[Spot]:
        table, ms = self.table, self.props.game_ms()
        free = [
            (s, n) for s in self.steering.aiming if table.may_flick(s) for n in joints_behind(table, s, ms)
        ]
        for ghost, (seat, number) in zip(self._joints.take(len(free)), free, strict=True):
            ghost.show_picture(picture(f"goal-disc-{self.stations[seat].colour}"))
            ghost.setOpacity(0.3)
            ghost.setPos(self.fit.at(table.joint(seat, number)))
            action, place = moves.MoveBack(number), around(ghost.pos(), max(36, ghost.box.width()))
            about = "Move your white disc back to here."
            yield Spot((seat, action), place, about, partial(self.act, action, seat), glows=False)

    # Input.

    def grab(self, finger: int, at: QPointF) -> bool:
        self.hide_hand()
        return self.frame is not None and self.steering.grab(finger, at)

    def drag(self, finger: int, at: QPointF) -> None:
        self.steering.drag(finger, at)

    def let_go(self, finger: int, at: QPointF) -> None:
        self.steering.let_go(finger)

    def key_pressed(self, key: Key) -> None:
        self._keepsake.keep() if key == KEEP_TRACK else self.steering.key_pressed(key)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and self.steering.call_off():
            return self.redraw()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.frame:
            return
        key = keys.pressed(event, (*self.own_keys, keys.CHOOSE), self.props.choices)
        if event.key() == Qt.Key.Key_Escape and self.steering.call_off():
            self.redraw()
        elif key and key in _REPEATING and event.isAutoRepeat() and self.table.phase != "lanes":
            self.key_pressed(key)
        elif (
            key == keys.CHOOSE or (not key and event.key() == Qt.Key.Key_Space)
        ) and not event.isAutoRepeat():
            ready = self.spot(READY)
            ready.choose() if ready else self.key_pressed(CLUSTERS[0]["flick"])
        else:
            super().keyPressEvent(event)
