"""A player's hand: it turns drags, swipes, taps of keys and a gamepad's stick into a shot."""

import cmath
import math
import time
from collections import deque
from typing import Literal

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.keys import STEPS, Command
from boardgames_gui.games.flick_maze.physics.shot import LEAST_POWER, Shot, Style, first_shot
from boardgames_gui.games.flick_maze.stick import Pull, Stick
from boardgames_gui.games.flick_maze.sway import Release
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE, LENGTH

FULL_PULL = 260  # scene units
LEVER_REST = 34  # millimetres behind the disc
SWEEP_MS = 3200  # of an exact hand, from no power to all of it
FIRST_POWER = 0.5  # to which a key first pulls any other
AIM_STEP, POWER_STEP, EXACT_POWER_STEP = 2.0, 0.02, 0.01
FINE = 0.25  # of each movement or step, while Shift is held

_STILL = 14  # scene units: a wobbly tap is still a tap, and a pull that comes back this near is called off
SWIPE_MS = 70  # a swipe's speed is that of its last moments
SLOWEST_SWIPE, FASTEST_SWIPE = 0.6, 5.5  # scene units a millisecond
_PLACES: list[tuple[float, float]] = [(across, along) for along in (0.5, 0.0, 1.0) for across in (0, -1, 1)]


def wall_clock_ms() -> float:
    return time.monotonic() * 1000


class Hand:
    """Places are in millimetres on the launch piece, as it lies at the origin.

    `shot` is what is held. Unless the hand is `exact`, what is let go sways round that.
    """

    def __init__(self, style: Style, last: Shot | None = None, exact: bool = False) -> None:
        self.style, self.exact = style, exact
        self.shot = last or first_shot(style)
        self.advice: Shot | None = None  # a hint, until the next flick
        self.is_drawn = False  # then `shot` has its power, and letting go flicks
        self.released: Release | None = None  # the last flick, if it swayed
        self.stick = Stick()
        self._sweep: tuple[int, float] | None = None  # when it began, and how long it takes
        self._gesture: Literal["pressed", "pulling", "carrying", "swiping"] | None = None
        self._start = self._pull = 0j
        self._zoom = 1.0
        self._slack = 0.0  # from the press back to the lever, which is then drawn under the finger
        self._before = self.shot  # to go back to, if a pull is called off
        self._recent: deque[tuple[float, complex]] = deque(maxlen=40)

    @property
    def is_sweeping(self) -> bool:
        return self._sweep is not None and self.exact

    @property
    def is_held(self) -> bool:
        return self._gesture is not None

    @property
    def is_swaying(self) -> bool:
        """A finger that is only down sees the beat too, so that a swipe can be timed."""
        may_swipe = self.style == "finger" and self._gesture in ("pressed", "swiping")
        return not self.exact and (self.is_drawn or may_swipe)

    def call_off(self) -> None:
        if self._gesture == "pulling" or self.stick.pull:
            self.shot = self._before
        self.is_drawn, self._sweep, self._gesture = False, None, None
        self.stick.spend()

    def put_down(self) -> None:
        """Nothing is heard of the stick until the next turn, so what it did last must not count then."""
        self.call_off()
        self.stick = Stick()

    def take_advice(self, shot: Shot) -> None:
        """A key then pulls back to its power. The timing is left to the player."""
        self.call_off()
        self.advice = self.shot = shot

    def _let_go(self, held: Shot | None, ms: int) -> Shot | None:
        if not held:
            return None
        self.released = None if self.exact else Release(held, ms)
        return self.released.shot.allowed(self.style) if self.released else held

    # By mouse or finger.

    def press(self, at: complex, zoom: float = 1) -> None:
        """`zoom` is the scene units to a millimetre, since a pull is as long on any track."""
        self.call_off()
        self._zoom = zoom
        self._gesture, self._start, self._pull, self._before = "pressed", at, 0j, self.shot
        ahead = (at - self.shot.spot) / self.shot.way
        self._slack = LEVER_REST + ahead.real if self.style == "launcher" and abs(ahead) < LEVER_REST else 0
        self._recent.clear()
        self._recent.append((wall_clock_ms(), at))

    def move(self, at: complex, fine: bool = False) -> None:
        if not self._gesture:
            return
        last = self._recent[-1][1] if self._recent else at
        self._pull += (last - at) * (FINE if fine and self._gesture == "pulling" else 1)
        self._recent.append((wall_clock_ms(), at))
        far = abs(self._pull) * self._zoom
        if self._gesture == "pressed" and far > _STILL:
            on_the_disc = abs(self._start - self.shot.spot) < max(1.6 * DISC, 30 / self._zoom)
            backwards = abs(cmath.phase(self._pull)) < math.radians(65)
            if backwards:
                self._gesture = "pulling"
            else:
                self._gesture = "carrying" if on_the_disc else "swiping"
        elif self._gesture in ("carrying", "swiping") and at.real < -DISC and self._pull.real > LANE:
            self._gesture, self.shot = "pulling", self._before  # a pull that only began crookedly
        if self._gesture == "carrying":
            self.shot = self.shot.moved_to(at, self.style)
        elif self._gesture == "pulling":
            far -= self._slack * self._zoom
            self.is_drawn = far > _STILL and self._pull.real > 0
            self.shot = self._towards(self._pull, far / FULL_PULL) if self.is_drawn else self._before

    def lose_place(self, zoom: float) -> None:
        """The table has moved under the finger. The pull stays as it is, and goes on from the next move."""
        self._slack *= self._zoom / zoom
        self._pull, self._zoom = self._pull * self._zoom / zoom, zoom
        self._recent.clear()

    def release(self, ms: int = 0) -> Shot | None:
        """The flick, if that is what the gesture was. `ms` is by the game's clock."""
        gesture, drawn = self._gesture, self.is_drawn
        self._gesture, self.is_drawn = None, False
        if gesture == "pressed" and 0 <= self._start.real <= LENGTH and abs(self._start.imag) <= LANE / 2:
            self.shot = self.shot.moved_to(self._start, self.style)
        elif gesture in ("carrying", "swiping") and self.style == "finger" and self._recent:
            return self._let_go(self._swipe(), ms)
        return self._let_go(self.shot, ms) if gesture == "pulling" and drawn else None

    def _swipe(self) -> Shot | None:
        now, (last_ms, end) = wall_clock_ms(), self._recent[-1]
        earlier = [sample for sample in self._recent if sample[0] <= last_ms - SWIPE_MS]
        then, start = earlier[-1] if earlier else self._recent[0]
        speed = abs(end - start) * self._zoom / max(8, last_ms - then)
        if now - last_ms > SWIPE_MS or speed < SLOWEST_SWIPE or (end - self._start).real < 2 * DISC:
            return None
        self.shot = self._towards(end - self._start, speed / FASTEST_SWIPE)
        return self.shot

    def _towards(self, way: complex, power: float) -> Shot:
        aim = math.degrees(cmath.phase(way))
        return replace(self.shot, aim=round(aim, 2), power=round(power, 4)).allowed(self.style)

    # By a gamepad's stick.

    def tilt(self, stick: complex, ms: int) -> None:
        """Straight back keeps the aim that was taken. Letting go flicks nothing: a button does that."""
        was_pulled = self.stick.pull is not None
        self.stick.move(stick, ms)
        if self.is_held:  # a finger was first
            self.stick.spend()
        elif self.stick.pull:
            if not was_pulled:
                self._before, self._sweep = self.shot, None
            self.is_drawn, self.shot = True, self._pulled(self.stick.pull)
        elif was_pulled:
            self.is_drawn, self.shot = False, self._before

    def _pulled(self, pull: Pull) -> Shot:
        rest = self._before if self.stick.pull else self.shot
        return replace(rest, aim=rest.aim + pull.lean, power=pull.power).allowed(self.style)

    def _let_the_stick_go(self, ms: int) -> Shot | None:
        shot = self._pulled(pull) if (pull := self.stick.meant(ms)) else None
        if shot:
            self.call_off()
        return shot

    # By keys, or the buttons of a panel.

    def press_key(self, command: Command, ms: int, fine: bool, slowly: bool = False) -> Shot | None:
        """Returns the flick, if this press lets it go."""
        self.follow(ms)
        match command:
            case Command.FLICK if self.stick.is_in_use(ms):
                return self._let_go(self._let_the_stick_go(ms), ms)
            case Command.FLICK:
                return self._let_go(self._tap(ms, slowly), ms)
            case Command.PLACE if self.is_drawn:
                self.call_off()
            case Command.PLACE:
                self._next_place()
            case Command.AIM_LEFT | Command.AIM_RIGHT:
                self._nudge(STEPS[command] * (FINE if fine else 1))
        return None

    def _nudge(self, steps: float) -> None:
        """The aim; or once a key has drawn it, the power, which then stops swinging."""
        if self.stick.pull:
            self._before = replace(self._before, aim=self._before.aim + steps * AIM_STEP).allowed(self.style)
            self.shot = self._pulled(self.stick.pull)
        elif self.is_drawn:
            step = EXACT_POWER_STEP if self.exact else POWER_STEP
            self._sweep, self.shot = None, replace(self.shot, power=self.shot.power + steps * step)
        else:
            self.shot = replace(self.shot, aim=self.shot.aim + steps * AIM_STEP)
        self.shot = self.shot.allowed(self.style)

    def _tap(self, ms: int, slowly: bool) -> Shot | None:
        """The first tap pulls back as far as last time, or sets an exact hand swinging. The second flicks."""
        if self.is_drawn:
            self.is_drawn, self._sweep, self._gesture = False, None, None
            return self.shot
        self.is_drawn = True
        if self.exact:
            self._sweep = ms, SWEEP_MS * (1.6 if slowly else 1)
            self.follow(ms)
        elif self.shot.power <= LEAST_POWER:
            self.shot = replace(self.shot, power=FIRST_POWER)
        return None

    def follow(self, ms: int) -> None:
        if self._sweep and self.exact:
            swings = max(0, ms - self._sweep[0]) / self._sweep[1]
            self.shot = replace(self.shot, power=round(1 - abs(swings % 2 - 1), 4)).allowed(self.style)

    def _next_place(self) -> None:
        places = _PLACES if self.style == "finger" else _PLACES[3:6]
        here = (self.shot.across, self.shot.along)
        across, along = places[(places.index(here) + 1) % len(places) if here in places else 0]
        self.shot = replace(self.shot, across=across, along=along)
