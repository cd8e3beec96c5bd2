"""When a press began, and whether it only follows on from the one before: a double click, or a held key."""

import time
from collections.abc import Hashable
from typing import NamedTuple

MOMENT_MS = 350  # for which something that has just appeared takes no press
CLICK_AGAIN_MS, KEY_AGAIN_MS = 450, 300
LONGEST_RUN_MS = 1500  # someone who is still pressing after this means it
JOINING_MS = 2500  # for which a gamepad that has just joined in does nothing else
OLDEST_MS = 250  # the most for which an event is believed to have waited
NEAR = 40  # pixels: a small hand wanders between the clicks of a double click

_LONGEST_WAIT_MS = 5000  # an event that seems older means that its clock has jumped
_DRIFT = 0.001  # the most by which two clocks run apart
_NO_GAP_MS = 2


def now_ms() -> float:
    return time.monotonic() * 1000


class Press(NamedTuple):
    began_ms: float  # by `now_ms`. On a busy machine that can be well before it is handled.
    is_again: bool  # the same key, or the same place, straight after the last

    def is_too_soon_for(self, appeared_ms: float) -> bool:
        return self.began_ms < appeared_ms + MOMENT_MS


class Presses:
    """Those of one kind of hand. A `stamp_ms` is the system's time for the event, or 0 if it has none."""

    def __init__(self) -> None:
        self._offset_ms = float("inf")  # from the system's clock to ours
        self._heard_ms = 0.0
        self._last_at: complex | None = None
        self._last_key: Hashable = None
        self._first_ms = self._last_ms = float("-inf")

    def point(self, at: complex, stamp_ms: float) -> Press:
        is_near = self._last_at is not None and abs(at - self._last_at) <= NEAR
        self._last_at, self._last_key = at, None
        return self._press(stamp_ms, CLICK_AGAIN_MS if is_near else 0)

    def key(self, key: Hashable, stamp_ms: float) -> Press:
        is_the_same = key == self._last_key
        self._last_at, self._last_key = None, key
        return self._press(stamp_ms, KEY_AGAIN_MS if is_the_same else 0)

    def age_ms(self, stamp_ms: float) -> int:
        """How long an event has waited to be handled."""
        began_ms = self._began(stamp_ms)
        return round(min(OLDEST_MS, now_ms() - began_ms))

    def _press(self, stamp_ms: float, again_within_ms: int) -> Press:
        before_ms, self._last_ms = self._last_ms, self._began(stamp_ms)
        follows_on = abs(self._last_ms - before_ms) < again_within_ms
        is_again = follows_on and self._last_ms - self._first_ms < LONGEST_RUN_MS
        if not is_again:
            self._first_ms = self._last_ms
        return Press(self._last_ms, is_again)

    def _began(self, stamp_ms: float) -> float:
        """The event that came through quickest shows how the two clocks stand."""
        now = now_ms()
        if not stamp_ms:
            return now
        self._offset_ms += (now - self._heard_ms) * _DRIFT
        self._heard_ms = now
        if not 0 < now - stamp_ms - self._offset_ms < _LONGEST_WAIT_MS:
            self._offset_ms = now - stamp_ms
        return stamp_ms + self._offset_ms


class Releases:
    """X11 repeats a key by releasing and pressing it at one instant. Qt misses that on a busy machine."""

    def __init__(self) -> None:
        self._last: tuple[int, float] | None = None

    def note(self, code: int, stamp_ms: float) -> None:
        self._last = code, stamp_ms

    def is_a_repeat(self, code: int, stamp_ms: float) -> bool:
        if not (code and self._last):
            return False
        return code == self._last[0] and 0 <= stamp_ms - self._last[1] <= _NO_GAP_MS
