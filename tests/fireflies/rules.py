from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Header, Outcome, Seat, Secret, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tagged import Tagged

HEDGE = range(7)
CATCHES = 2
HOP_MS = 5000

Place = Annotated[int, Meta(ge=0, lt=len(HEDGE))]


class Carry(Tagged, frozen=True):
    way: Annotated[int, Meta(ge=-1, le=1)]


class Catch(Tagged, frozen=True):
    pass


class Caught(Tagged, frozen=True):
    seat: Seat


class Hopped(Tagged, frozen=True):
    seat: Seat
    to: Place


class State(Struct, frozen=True):
    chance: Chance
    lantern: Place
    flies: tuple[Place, ...]
    caught: tuple[int, ...]
    next_hop_ms: int
    sand_ms: int
    silence: bool
    out_of_sand: bool = False


class View(Struct, frozen=True):
    header: Header
    lantern: Place
    fly: Place | None
    caught: tuple[int, ...]
    sand_ms: int

    def problems(self, players):
        return []


def _hop(state, seat):
    place, chance = state.chance.pick(HEDGE)
    flies = tuple(place if other == seat else fly for other, fly in enumerate(state.flies))
    return replace(state, flies=flies, chance=chance), Secret(Hopped(seat, place), (seat,))


class Rules:
    def start(self, setup):
        nothing, options = (0,) * setup.players, setup.options
        state = State(
            Chance(setup.seed),
            3,
            nothing,
            nothing,
            HOP_MS,
            options["sand"] * 1000,
            options["silence"],
        )
        for seat in range(setup.players):
            state, _ = _hop(state, seat)
        return state

    def apply(self, state, seat, action):
        if isinstance(action, Carry):
            if state.lantern + action.way not in HEDGE:
                raise Refused(Message("The hedge ends here."))
            return Step(replace(state, lantern=state.lantern + action.way), undoable=True)
        if state.flies[seat] != state.lantern or state.caught[seat] == CATCHES:
            raise Refused(Message("Your firefly is not here."))
        caught = tuple(count + (other == seat) for other, count in enumerate(state.caught))
        state, hopped = _hop(replace(state, caught=caught), seat)
        return Step(state, (Caught(seat), hopped))

    def advance(self, state, now_ms):
        events = []
        while state.next_hop_ms <= min(now_ms, state.sand_ms):
            state = replace(state, next_hop_ms=state.next_hop_ms + HOP_MS)
            for seat in range(len(state.flies)):
                state, hopped = _hop(state, seat)
                events.append(hopped)
        return Step(replace(state, out_of_sand=now_ms >= state.sand_ms), tuple(events))

    def time_of(self, state):
        return 0

    def due(self, state):
        return min(state.next_hop_ms, state.sand_ms)

    def view(self, state, seat):
        going = () if self.outcome(state) else tuple(range(len(state.flies)))
        header = Header(going, seat in going, not state.silence, not state.silence, private=seat is not None)
        return View(
            header, state.lantern, None if seat is None else state.flies[seat], state.caught, state.sand_ms
        )

    def outcome(self, state):
        won = all(count == CATCHES for count in state.caught)
        if not won and not state.out_of_sand:
            return None
        return Outcome(tuple(range(len(state.flies))) if won else (), won, sum(state.caught))

    def problems(self, state, setup):
        return (
            []
            if len(state.flies) == len(state.caught) == setup.players
            else [Message("the fireflies do not fit")]
        )
