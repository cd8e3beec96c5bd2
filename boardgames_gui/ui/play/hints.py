"""A hint is what the best bot would do with the very view that the player has."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.bots import Bot
from boardgames_gui.core.rules import Seat
from boardgames_gui.table.client import Client, Progress

_SLICES = 5000  # of thinking, before it gives up


@dataclass
class _Adviser:
    bot: Bot[Any, Any, Any]
    unheard: list[Any]
    advice: Any = None  # until the game moves on, so that asking twice gives the same


class Hints(QObject):
    found = Signal(int, object)  # a seat, and the action
    stumped = Signal()

    def __init__(self, owner: QObject, client: Client, view_of: Callable[[Seat], Any]) -> None:
        """`view_of` gives what the screen may show of a seat's view, for all who look at it see the hint."""
        super().__init__(owner)
        self._client, self._view_of = client, view_of
        self._advisers: dict[Seat, _Adviser] = {}
        self._thinking: list[Seat] = []
        self._slices = 0
        self._for_each = self._found_any = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._think)

    def ask(self, seats: list[Seat], for_each: bool, own: Bot[Any, Any, Any] | None = None) -> None:
        """Find a move for the first of these seats that has one, or for each; by a screen's `own` adviser."""
        game = self._client.game
        for seat in seats:
            # A bot stays from hint to hint. One that forgot what it had learnt would lead round in circles.
            if own:
                self._advisers[seat] = _Adviser(own, [])
            elif game.adviser or seat not in self._advisers:
                bot = game.adviser(seat) if game.adviser else game.bot(seat, "hard", Random(0))
                self._advisers[seat] = _Adviser(bot, list(self._client.history[seat]))
        self._thinking, self._for_each, self._found_any, self._slices = list(seats), for_each, False, 0
        self._think()

    def follow(self, progress: Progress) -> None:
        self.stop()
        if progress.whole:
            self._advisers.clear()
        for seat, adviser in self._advisers.items():
            adviser.unheard += progress.events.get(seat, ())
            adviser.advice = None

    def stop(self) -> None:
        self._timer.stop()

    def _think(self) -> None:
        views, now = self._client.views, self._client.game_ms()
        while self._thinking:
            adviser = self._advisers[seat := self._thinking[0]]
            if adviser.advice is None and seat in views:
                events, adviser.unheard = adviser.unheard, []
                thought = adviser.bot.think(self._view_of(seat), events, now)
                adviser.advice = thought.action
                self._slices += 1
                goes_on = thought.action is None and thought.wake_ms is not None and thought.wake_ms <= now
                if goes_on and self._slices < _SLICES:
                    return self._timer.start()
            if adviser.advice is not None:
                self._found_any = True
                self.found.emit(seat, adviser.advice)
                if not self._for_each:
                    return
            del self._thinking[0]
        if not self._found_any:
            self.stumped.emit()
