"""Shares the window's one thread among phones, so that the big screen's own frames are not held up."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from boardgames_gui.table.link import LocalLink
from boardgames_gui.table.messages import News
from boardgames_gui.table.table import Table

REST = 5  # times as long as the work before it…
LONGEST_REST_S = 0.014  # …but a first picture must not take for ever


class Rota:
    """After one phone's work they all rest, but for one that has just been touched."""

    def __init__(self) -> None:
        self._rests_until = 0.0

    @property
    def rest_ms(self) -> int:
        return max(0, math.floor((self._rests_until - time.perf_counter()) * 1000))

    def make_way(self) -> None:
        """For a move, which the big screen is about to show."""
        self._rests_until = time.perf_counter() + LONGEST_REST_S

    @contextmanager
    def working(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        ended = time.perf_counter()
        owed = max(0, self._rests_until - began) + (ended - began) * REST
        self._rests_until = ended + min(LONGEST_REST_S, owed)


class PatientLink(LocalLink):
    """It keeps the table's news until it is asked to pass it on."""

    def __init__(self, table: Table, member: int, came: Callable[[], None]) -> None:
        super().__init__(table, member)
        self.waiting: deque[News] = deque()
        self._came = came

    def open(self) -> None:
        self._table.attach(self._member, self._keep)

    def pass_on(self) -> None:
        while self.waiting:
            self.received.emit(self.waiting.popleft())

    def _keep(self, news: News) -> None:
        self.waiting.append(news)
        self._came()
