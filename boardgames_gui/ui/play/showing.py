"""Carries stances between the board and the table, so that everyone sees the others take aim."""

from PySide6.QtCore import QObject

from boardgames_gui.core.rules import Seat
from boardgames_gui.table.client import Client
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.messages import STANCE_EVERY_MS
from boardgames_gui.table.throttle import Throttle
from boardgames_gui.ui.play.board import Board


class Showing(QObject):
    def __init__(self, client: Client, board: Board) -> None:
        super().__init__(board)
        self._client, self._board = client, board
        self._throttle = Throttle(self, RealTime(), STANCE_EVERY_MS, self._send)
        board.remade.connect(self._watch_the_scenes)

    def see(self, seat: Seat) -> None:
        for scene in self._board.scenes:
            scene.respond(scene.controller.see(seat, self._client.stances.get(seat, ())))

    def stop(self) -> None:
        self._throttle.stop()

    def _watch_the_scenes(self) -> None:
        for scene in self._board.scenes:
            scene.stirred.connect(self._stirred)
        for seat in self._client.stances:
            self.see(seat)

    def _stirred(self) -> None:
        if self._client.status.shared:
            self._throttle.ask()

    def _send(self) -> None:
        for scene in self._board.scenes:
            for seat in scene.frame.here if scene.frame else ():
                self._client.show(seat, scene.controller.stance(seat))
