"""A hint is what the best bot would do with the very view that the player has."""

from random import Random
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.bots import Bot
from boardgames_gui.core.rules import Seat
from boardgames_gui.table.client import Client

_SLICES = 5000  # of thinking, before it gives up


class Hints(QObject):
    found = Signal(int, object)  # a seat, and the action
    stumped = Signal()

    def __init__(self, owner: QObject, client: Client) -> None:
        super().__init__(owner)
        self._client = client
        self._thinking: list[tuple[Seat, Bot[Any, Any, Any], list[Any]]] = []
        self._slices = 0
        self._for_each = self._found_any = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._think)

    def ask(self, seats: list[Seat], for_each: bool) -> None:
        """Find a move for the first of these seats that has one, or for each."""
        self._for_each, self._found_any = for_each, False
        client = self._client
        # With a fixed whim, asking twice gives the same advice.
        game = client.game
        bots = {
            seat: game.adviser(seat) if game.adviser else game.bot(seat, "hard", Random(0)) for seat in seats
        }
        self._thinking = [(seat, bot, list(client.history[seat])) for seat, bot in bots.items()]
        self._slices = 0
        self._think()

    def forget(self) -> None:
        self._timer.stop()

    def _think(self) -> None:
        views, now = self._client.views, self._client.game_ms()
        while self._thinking:
            seat, bot, events = self._thinking[0]
            thought = bot.think(views[seat], list(events), now) if seat in views else None
            events.clear()
            self._slices += 1
            if thought and thought.action is not None:
                self._found_any = True
                self.found.emit(seat, thought.action)
                if not self._for_each:
                    return
            if thought and thought.wake_ms is not None and thought.wake_ms <= now and self._slices < _SLICES:
                return self._timer.start()
            del self._thinking[0]
        if not self._found_any:
            self.stumped.emit()
