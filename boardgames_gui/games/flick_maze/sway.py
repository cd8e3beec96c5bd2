"""The sway of a drawn flick. It is no matter of chance: on every beat, the flick is just what is held.

The beat is the game clock's. If it began with the pull, two taps at a practised speed would get round it.
"""

import math
from typing import Literal, NamedTuple

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.physics.shot import Shot

BEAT_MS = 800
SPOT_ON_MS = 35  # either side of the beat. It is only praise: nothing is rounded in the flick's favour.

# Being 50 ms out costs about what the hand of `analysis` loses, less what a pull that is 2 px out does.
WIDEST = 18.0  # degrees
_POWER_A_BEAT = 0.46  # of the flick's own, from half a beat early to half a beat late
_LEAST_A_BEAT = 0.17  # of full power, besides


def off_the_beat(ms: int) -> int:
    """From the nearest. Early is negative."""
    return (ms + BEAT_MS // 2) % BEAT_MS - BEAT_MS // 2


class Release(NamedTuple):
    """What was held, and when it was let go."""

    held: Shot
    ms: int

    @property
    def shot(self) -> Shot:
        """The aim swings like a pendulum. Early is softer and late is harder.

        The power never turns back between beats, for it would be easiest to hit where it turned.
        """
        held, beats = self.held, off_the_beat(self.ms) / BEAT_MS
        power = held.power + beats * (_LEAST_A_BEAT + _POWER_A_BEAT * held.power)
        power = min(power, 2 - power)  # an overdrawn band slips, or a full pull would need no timing
        aim = held.aim + WIDEST * math.sin(math.pi * self.ms / BEAT_MS)
        return replace(held, aim=round(aim, 2), power=round(power, 4))

    @property
    def timing(self) -> Literal["early", "spot-on", "late"]:
        off_ms = off_the_beat(self.ms)
        if abs(off_ms) <= SPOT_ON_MS:
            return "spot-on"
        return "early" if off_ms < 0 else "late"
