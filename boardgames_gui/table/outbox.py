"""News on its way out of a table. It can be held back until a move is saved, and always stays in order."""

from collections import deque
from collections.abc import Callable


class Outbox:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object] | None] = deque()  # None is a hold

    def post(self, deliver: Callable[[], object]) -> None:
        if self._waiting:
            self._waiting.append(deliver)
        else:
            deliver()

    def hold(self) -> None:
        """Keep back all that is posted from now on, until the `release` that goes with this."""
        self._waiting.append(None)

    def release(self) -> None:
        self._waiting.remove(None)
        while self._waiting and (deliver := self._waiting[0]):
            self._waiting.popleft()
            deliver()
