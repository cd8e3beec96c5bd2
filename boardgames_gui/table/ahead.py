"""Lets a game work ahead for its next match, a step at a time, while the table has nothing else to do."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QObject

from boardgames_gui.core.offer import Offer
from boardgames_gui.core.rules import Outcome
from boardgames_gui.table.clock import Time

FINALE_MS = 3000  # a game's last scene, which nothing may interrupt


class Ahead(QObject):
    def __init__(self, owner: QObject, time: Time) -> None:
        super().__init__(owner)
        self._steps: Iterator[None] = iter(())
        self._alarm = time.alarm(self, self._step)

    def start(self, offer: Offer, outcome: Outcome | None = None) -> None:
        self._steps = offer.work_ahead(outcome)
        if outcome:
            self._alarm.start(FINALE_MS)
        else:
            self._step()

    def stop(self) -> None:
        self._alarm.stop()

    def _step(self) -> None:
        if list(islice(self._steps, 1)):
            self._alarm.start(0)
