"""Limits how often something may be done."""

from collections.abc import Container
from functools import partial

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.table.clock import Time


class Allowance:
    """Allows `burst` at once, and `per_second` for ever after."""

    def __init__(self, time: Time, burst: int, per_second: float) -> None:
        self._time = time
        self._burst = burst
        self._per_ms = per_second / 1000
        self._left = float(burst)
        self._at = time.now()

    def spend(self, amount: float = 1) -> bool:
        now = self._time.now()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_ms)
        self._at = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


class Allowances:
    """One for each member of a table."""

    def __init__(self, time: Time, burst: int, per_second: float) -> None:
        self._fresh = partial(Allowance, time, burst, per_second)
        self._left: dict[int, Allowance] = {}

    def spend(self, member: int, members: Container[int]) -> None:
        """Raises Refused."""
        self._left = {known: left for known, left in self._left.items() if known in members}
        if not self._left.setdefault(member, self._fresh()).spend():
            raise Refused(Message("That is a lot at once. Wait a moment."))
