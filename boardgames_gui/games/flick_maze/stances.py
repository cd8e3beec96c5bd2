"""A hand as others see it. It travels in steps too coarse to copy a flick from, and glides between them."""

from typing import NamedTuple

from msgspec.structs import astuple, replace

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.stance import Stance
from boardgames_gui.games.flick_maze.hand import Hand
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot
from boardgames_gui.games.flick_maze.rules.state import State

STEPS = Shot(across=1 / 4, along=1 / 8, aim=5, power=1 / 8)
GLIDE_MS = 140  # from one step to the next
_LONGEST_GLIDE_MS = 2000


def stance_of(shot: Shot, is_drawn: bool, glide_ms: int = GLIDE_MS) -> Stance:
    """The disc's place, the aim and the pull, in STEPS; and how long the hand takes to get there."""
    across, along, aim, pull = (
        round(n / step) for n, step in zip(astuple(shot), astuple(STEPS), strict=True)
    )
    return across, along, aim, max(1, pull) if is_drawn else 0, glide_ms


def _shot_of(stance: Stance) -> Shot:
    return Shot(*(count * step for count, step in zip(stance[:4], astuple(STEPS), strict=True)))


class _Glide(NamedTuple):
    """A power of 0 is no pull."""

    start: Shot
    end: Shot
    from_ms: int
    to_ms: int

    def at(self, ms: int) -> Shot:
        if ms >= self.to_ms:
            return self.end
        left = (self.to_ms - max(ms, self.from_ms)) / (self.to_ms - self.from_ms)
        ends = zip(astuple(self.start), astuple(self.end), strict=True)
        return Shot(*(end + (start - end) * left**1.5 for start, end in ends))


class OtherHands:
    """Moves the hands of the seats that are not played at this screen."""

    def __init__(self) -> None:
        self._stances: dict[Seat, Stance] = {}
        self._glides: dict[Seat, _Glide] = {}
        self._flicks: dict[Seat, Shot | None] = {}  # each seat's last
        self._hands: dict[Seat, Hand] = {}
        self._moving: set[Seat] = set()
        self._state: State | None = None
        self._is_running = False

    @property
    def are_moving(self) -> bool:
        return bool(self._moving)

    def follow(self, state: State, hands: dict[Seat, Hand], is_running: bool, ms: int) -> None:
        """With the clock stopped, as in a pause, nothing is pulled and nothing glides."""
        for seat in self._hands.keys() - hands:  # it is played here now, and starts from rest
            hand = self._hands[seat]
            hand.shot, hand.is_drawn = hand.shot.allowed(hand.style), False
            del self._glides[seat], self._flicks[seat]
            self._moving.discard(seat)
        self._state, self._hands, self._is_running = state, hands, is_running
        for seat in hands:
            last = state.players[seat].last
            has_flicked = self._flicks.get(seat, last) != last
            self._flicks[seat] = last
            if has_flicked and (
                held := self._stances.get(seat)
            ):  # the stance that says so may be yet to come
                self._stances[seat] = (*held[:3], 0, *held[4:])
            self._head_for_its_stance(seat, ms, at_once=has_flicked or not is_running)

    def see(self, seat: Seat, stance: Stance, ms: int) -> bool:
        """Returns whether that is one of these hands. A later release may add numbers."""
        self._stances[seat] = stance if len(stance) >= 5 else ()
        if seat in self._hands:
            self._head_for_its_stance(seat, ms, at_once=not self._is_running)
        return seat in self._hands

    def move(self, ms: int) -> list[Seat]:
        """Returns the seats whose hands have moved."""
        moved = list(self._moving)
        for seat in moved:
            self._place(seat, ms)
        return moved

    def _head_for_its_stance(self, seat: Seat, ms: int, at_once: bool) -> None:
        assert self._state
        state, style = self._state, self._state.variant.style
        rest = stance_of(state.players[seat].last or first_shot(style), is_drawn=False)
        stance = (state.may_aim(seat) and self._stances.get(seat)) or rest
        end = _shot_of(stance).allowed(style)
        if stance[3] <= 0 or not self._is_running:
            end = replace(end, power=0)
        glide = self._glides.get(seat)
        if at_once or not glide:
            self._glides[seat] = _Glide(end, end, 0, 0)
        elif end != glide.end:
            self._glides[seat] = _Glide(glide.at(ms), end, ms, ms + min(stance[4], _LONGEST_GLIDE_MS))
        self._place(seat, ms)

    def _place(self, seat: Seat, ms: int) -> None:
        glide, hand = self._glides[seat], self._hands[seat]
        hand.shot = glide.at(ms)
        hand.is_drawn = hand.shot.power > 0
        (self._moving.add if ms < glide.to_ms else self._moving.discard)(seat)
