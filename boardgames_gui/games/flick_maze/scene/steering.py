"""Whose hand each finger and key belongs to, and the actions that they make."""

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from boardgames_gui.core.keys import Key
from boardgames_gui.games.flick_maze.controls import CLUSTERS
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.discs import joints_behind

if TYPE_CHECKING:
    from boardgames_gui.games.flick_maze.scene.board import FlickScene


def wants_fine_control() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)


class Steering:
    def __init__(self, scene: "FlickScene") -> None:
        self._scene = scene
        self._fingers: dict[Hashable, int] = {}

    @property
    def aiming(self) -> list[int]:
        """The seats here that may take aim, even if it is too early to let go."""
        table = self._scene.table
        return [s for s in self._scene.here if table.phase in ("countdown", "play") and table.is_up(s)]

    def cluster_of(self, seat: int) -> Mapping[str, Key]:
        """In a race each has keys of their own. When taking turns, everyone is shown the first set."""
        scene = self._scene
        own = scene.table.ways.real_time or scene.table.phase == "lanes"
        return CLUSTERS[scene.here.index(seat) if own else 0]

    def call_off(self) -> bool:
        """Every flick that is being made here. Returns whether there was one."""
        hands = [station.hand for station in self._scene.stations]
        busy = any(hand.is_drawn or hand.is_held for hand in hands)
        for hand in hands:
            hand.call_off()
        self._fingers.clear()
        return busy

    def grab(self, finger: int, at: QPointF) -> bool:
        """A press anywhere on the table takes up the nearest disc that is free."""
        scene = self._scene
        self._fingers.pop(finger, None)
        free = [seat for seat in self.aiming if seat not in self._fingers.values()]
        if not free or scene.spot_at(at) or any(pad.place.contains(at) for pad in scene.pads):
            return False
        seat = min(free, key=lambda seat: (scene.stations[seat].disc.pos() - at).manhattanLength())
        self._fingers[finger] = seat
        scene.stations[seat].hand.press(scene.stations[seat].local(at))
        return True

    def drag(self, finger: int, at: QPointF) -> None:
        if (seat := self._fingers.get(finger)) is not None:
            station = self._scene.stations[seat]
            was_drawn = station.hand.is_drawn
            station.hand.move(station.local(at), wants_fine_control())
            self._scene.show_hand(seat) if was_drawn == station.hand.is_drawn else self._scene.redraw()

    def let_go(self, finger: int) -> None:
        if (seat := self._fingers.pop(finger, None)) is not None:
            self._flick(seat, self._scene.stations[seat].hand.release())
            self._scene.redraw()

    def key_pressed(self, key: Key) -> None:
        scene = self._scene
        number, what = CLUSTERS.use_of(key)
        if len(scene.here) > 1 and (scene.table.ways.real_time or scene.table.phase == "lanes"):
            seats = scene.here[number : number + 1]
        else:
            seats = self.aiming or scene.here
        for seat in seats[:1]:
            self.press(seat, what)

    def press(self, seat: int, what: str) -> None:
        scene, table = self._scene, self._scene.table
        hand, player = scene.stations[seat].hand, table.players[seat]
        step = {"aim-left": -1, "aim-right": 1}.get(what, 0)
        if what == "aid":
            scene.act(moves.SetAid(moves.AIDS[(moves.AIDS.index(player.aid) + 1) % len(moves.AIDS)]), seat)
        elif table.phase == "lanes" and step:
            scene.act(moves.PickLane((player.lane + step) % len(table.track.plan.lanes)), seat)
        elif table.phase == "lanes" and what == "flick":
            scene.act(moves.Ready(), seat)
        elif seat not in self.aiming:
            if what == "flick" and table.phase == "play":
                scene.objected.emit("It is not your turn yet.")
        elif what != "back":
            slowly = player.aid == "path"  # that aid is for small children
            self._flick(seat, hand.press_key(what, scene.props.game_ms(), wants_fine_control(), slowly))
        elif table.ways.mode == "indirect":
            scene.act(moves.MoveBack(max(joints_behind(table, seat, scene.props.game_ms()), default=0)), seat)
        scene.redraw()

    def _flick(self, seat: int, shot: Shot | None) -> None:
        if shot:
            self._scene.stations[seat].advice = None
            self._scene.act(moves.Flick(shot, self._scene.props.game_ms()), seat)
