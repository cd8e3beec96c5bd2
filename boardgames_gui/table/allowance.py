"""Limits how often something may be done."""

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
