"""Showing how to flick: the pointing hand, for a first flick, a tip or a hint; and the gamepad's lesson."""

import dataclasses

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.fairy import good_flick, has_a_fairy
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.beat import Rings
from boardgames_gui.games.flick_maze.scene.following import Following
from boardgames_gui.games.flick_maze.scene.gamepad_lesson import GamepadLesson
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.stations import Stations
from boardgames_gui.games.flick_maze.tips import HOW_TO_PULL
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.motion import Script, Tween, fly

_SOME_POWER = 0.35
_PULLS_MS, _RINGS_Z, _LIFTED = 900, 25, QPointF(10, 34)


class Coach:
    def __init__(
        self,
        scene: BoardScene[View, moves.Event],
        controller: FlickController,
        stations: Stations,
        following: Following,
    ) -> None:
        self._scene, self._controller, self._stations = scene, controller, stations
        self._following = following
        self._taught: set[Seat] = set()  # by gamepad
        self._has_taught = self._is_teaching = False  # by the pointing hand
        scene.objected.connect(self._answer_with_the_hand)

    def lay_out(self, layout: FlickLayout) -> None:
        self._layout = layout
        self.lessons: dict[Seat, GamepadLesson] = {}

    def stop_teaching(self) -> None:
        self._is_teaching = False

    def show_pull(self, seat: Seat, shot: Shot) -> None:
        station, on_screen = self._stations[seat], self._following.on_screen
        self._scene.point_hand(on_screen(station.pull_point(shot)), start=on_screen(station.lever.pos()))

    def show_hint(self, seat: Seat, shot: Shot) -> None:
        """The hand then leaves the green mark and the aim in plain sight."""
        self._following.hurry_to(seat)
        self.show_pull(seat, shot)
        self._scene.flourish("letting go", self._let_go(seat, shot, and_leave=True))

    def _let_go(self, seat: Seat, shot: Shot, and_leave: bool) -> Script:
        """Once the pointing hand has pulled, rings meet under it and it lifts."""
        scene, station, hand = self._scene, self._stations[seat], self._scene.pointers.hand
        yield Tween(_PULLS_MS)
        if hand.isVisible() and not (station.hand.exact or station.hand.is_swaying):
            rings = scene.add(Rings(theme.SEAT_COLOURS[station.colour]), station.pull_point(shot), _RINGS_Z)
            try:
                yield rings.closing()
                yield fly(hand, hand.pos() + _LIFTED, 120)
                yield Tween(400)
            finally:
                scene.discard([rings])
        if and_leave:
            scene.hide_hand()

    def show_lessons(self, frame: Frame[View]) -> None:
        self._show_how(frame)
        self._show_gamepad_lessons()

    def _show_how(self, frame: Frame[View]) -> None:
        """Before a first flick, a hand acts out the pull. Little ones have their tips instead."""
        by_hand = [seat for seat in self._controller.aiming if seat not in self._scene.props.gamepads]
        by_hand = [seat for seat in by_hand if not frame.chairs[seat].is_little]
        has_begun = any(self._controller.hands[seat].is_drawn for seat in by_hand)
        if self._is_teaching and (has_begun or not by_hand):
            self._scene.hide_hand()
        is_due = not self._has_taught and not any(
            self._controller.state.players[seat].last for seat in frame.here
        )
        was_thrown_away = self._is_teaching and not self._scene.pointers.hand.isVisible()
        if by_hand and self._following.is_at_rest and (is_due or was_thrown_away) and not has_begun:
            station, self._has_taught, self._is_teaching = self._stations[by_hand[0]], True, True
            self.show_pull(by_hand[0], shot := replace(station.hand.shot, power=_SOME_POWER))
            if was_thrown_away:
                self._scene.player("hint").finish()
            else:
                self._scene.flourish("letting go", self._let_go(by_hand[0], shot, and_leave=False))

    def _show_gamepad_lessons(self) -> None:
        state, gamepads = self._controller.state, self._scene.props.gamepads
        new = [seat for seat in self._controller.aiming if seat in gamepads and not state.players[seat].last]
        for seat in self.lessons.keys() - new:
            self._scene.player(("lesson", seat)).drop()
            self.lessons.pop(seat).discard()
        for seat in new if self._following.is_at_rest else ():
            if seat not in self.lessons:
                button = self._scene.key_name(seat, Command.FLICK)
                in_sight = dataclasses.replace(self._layout, table=self._following.sight)
                self.lessons[seat] = GamepadLesson(self._scene, self._stations[seat], in_sight, button)
            if seat not in self._taught:
                self._taught.add(seat)
                self._scene.flourish(("lesson", seat), self.lessons[seat].play())
            self.lessons[seat].show_pulled(self._stations[seat].hand.is_drawn)

    def _answer_with_the_hand(self, objection: str) -> None:
        if objection == self._scene.props.tr(HOW_TO_PULL):
            for seat in self._controller.aiming:
                if has_a_fairy(self._controller.frame.chairs[seat]):
                    self.act_out_a_pull(seat)

    def act_out_a_pull(self, seat: Seat) -> None:
        if not self._following.is_at_rest:
            return
        hand = self._controller.hands[seat]
        if self._stations.knows_a_good_flick(seat) and not (
            hand.is_held or seat in self._scene.props.gamepads
        ):
            self._stations.show_hand(seat)
            shot = good_flick(self._controller.state, seat, hand.shot) or replace(
                hand.shot, power=_SOME_POWER
            )
            self.show_pull(seat, shot)
