"""A gamepad's stick as a catapult: how far back is the power, and how far to the side is the aim."""

import cmath
import math
from collections import deque
from typing import NamedTuple

GEARING = 0.4  # degrees of aim to one of the stick, whose travel is a few millimetres
CURVE = 0.7  # power is the travel to this power, which leaves most of the travel to shots that can score
SLIP_MS = 150  # a thumb may slip off this long before the press, and the flick is still the one that it held

_SLACK = 0.06  # of the travel: a stick that springs back trembles this much
_WIDEST = 110  # degrees from straight back
_SPRINGS = 0.12  # of full power: a thumb does not ease off this much within SLIP_MS
_JUST_LET_GO_MS = 700


class Pull(NamedTuple):
    lean: float  # degrees to the right of the aim that was taken before
    power: float


def pull_of(stick: complex) -> Pull | None:
    """`stick` is 1 when it is pushed along the lane. The steps keep a resting thumb's line still."""
    degrees = math.degrees(cmath.phase(-stick))
    if abs(stick) < _SLACK or abs(degrees) > _WIDEST:
        return None
    return Pull(round(degrees * GEARING * 4) / 4, round(min(1, abs(stick)) ** CURVE * 200) / 200)


class Stick:
    def __init__(self) -> None:
        self.pull: Pull | None = None
        self._is_spent = False
        self._left: deque[tuple[int, Pull]] = deque(maxlen=64)  # each earlier pull, and when it ended

    def move(self, stick: complex, ms: int) -> None:
        if self.pull:
            self._left.append((ms, self.pull))
        pull = pull_of(stick)
        self._is_spent &= pull is not None
        self.pull = None if self._is_spent else pull

    def spend(self) -> None:
        """After a flick, or one that is called off, it must come back to the middle before it pulls again."""
        self._is_spent |= self.pull is not None
        self.pull = None
        self._left.clear()

    def meant(self, ms: int) -> Pull | None:
        """The pull that a press now is meant for, even if the stick is already springing back."""
        recent = (pull for ended, pull in self._left if ms - ended <= SLIP_MS)
        held = max(recent, key=lambda pull: pull.power, default=None)
        return held if held and (not self.pull or held.power - self.pull.power > _SPRINGS) else self.pull

    def is_in_use(self, ms: int) -> bool:
        """Whether a press now has to do with the stick, even though it may pull nothing."""
        return bool(self.pull or self._is_spent or (self._left and ms - self._left[-1][0] < _JUST_LET_GO_MS))
