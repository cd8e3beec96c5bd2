from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.game import Game, Key, Types
from boardgames_gui.core.options import Option
from boardgames_gui.core.rules import Header, Outcome, Seat, Secret, Setup, Step
from boardgames_gui.core.tagged import Tagged

HEDGE = range(7)
CATCHES = 2
HOP_MS = 5000
KEYS = tuple(
    Key(f"fireflies.{seat}.{what}", f"Player {seat + 1}: {what}", key)
    for seat, cluster in enumerate(("ASD", "JKL", "ZXC", "BNM"))
    for what, key in zip(("left", "catch", "right"), cluster, strict=True)
)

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
    games_before: int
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
            setup.carried or 0,
        )
        for seat in range(setup.players):
            state, _ = _hop(state, seat)
        return state

    def apply(self, state, seat, action):
        if isinstance(action, Carry):
            if state.lantern + action.way not in HEDGE:
                raise Refused("The hedge ends here.")
            return Step(replace(state, lantern=state.lantern + action.way), undoable=True)
        if state.flies[seat] != state.lantern or state.caught[seat] == CATCHES:
            raise Refused("Your firefly is not here.")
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
        return Outcome(
            tuple(range(len(state.flies))) if won else (), won, sum(state.caught), state.games_before + 1
        )

    def problems(self, state, setup):
        return [] if len(state.flies) == len(state.caught) == setup.players else ["the fireflies do not fit"]


class Bot:
    """The first seat that still has catching to do carries the lantern."""

    def __init__(self, seat, skill, random):
        self.seat = seat

    def think(self, view, events, now_ms):
        if view.caught[self.seat] < CATCHES and view.fly == view.lantern:
            return Thought(Catch())
        if next((seat for seat, count in enumerate(view.caught) if count < CATCHES), None) == self.seat:
            return Thought(Carry(1 if view.fly > view.lantern else -1))
        return Thought()


class Words:
    def event(self, event, names):
        return (
            f"{names[event.seat]} catches one." if isinstance(event, Caught) else f"Yours hops to {event.to}."
        )

    def advice(self, action, view, names):
        return "Catch it." if isinstance(action, Catch) else "Carry the lantern."

    def notes(self, setup):
        return []


def _predict(view, seat, action):
    moves = isinstance(action, Carry) and view.lantern + action.way in HEDGE
    return replace(view, lantern=view.lantern + action.way) if moves else view


def _scene(props):
    from tests.fireflies.scene import Hedge

    return Hedge(props)


GAME = Game(
    id="fireflies",
    title="Fireflies",
    players=(1, 4),
    real_time=True,
    rules=Rules(),
    types=Types(None, State, Carry | Catch, View, Caught | Hopped),
    state_version=1,
    words=Words(),
    bot=Bot,
    scene=_scene,
    options=(
        Option("sand", "Sand", "Seconds", 60, (3, 60)),
        Option.switch("silence", "Silence", "No talking"),
    ),
    prepare=lambda players, options: Setup(players, {"sand": 60, "silence": False, **options}, None),
    predict=_predict,
    keys=KEYS,
)
