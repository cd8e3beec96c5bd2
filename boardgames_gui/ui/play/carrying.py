"""Carries a board's actions to the table."""

from PySide6.QtCore import QObject

from boardgames_gui.core.rules import Seat
from boardgames_gui.table.client import Client
from boardgames_gui.ui.play.board import Board


class Carrying(QObject):
    """In turns, a press made before the last was answered was meant for a board that is about to change.

    But one press may be several actions, such as a walk and then a blow, and those all go.
    """

    def __init__(self, client: Client, board: Board) -> None:
        super().__init__(board)
        self._client, self._board = client, board
        self._last: object = None
        board.acted.connect(self._carry)

    def _carry(self, seat: Seat, action: object) -> None:
        scene = self._board.scenes[0]
        press = scene, scene.responses, seat
        if self._client.game.real_time or not self._client.is_waiting(seat) or press == self._last:
            self._last = press
            self._client.act(seat, action)
        else:
            scene.redraw()
