"""The rules of Gnomes at Night, gathered under the contract that the table runs."""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.options import Value
from boardgames_gui.core.ready import NOT_YET, Ready
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules import rounds, walking
from boardgames_gui.games.gnomes_at_night.rules.fireflies import FIREFLIES_AID
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, ChangeSeats, Event, PickBoard, Walk
from boardgames_gui.games.gnomes_at_night.rules.pieces import band_of
from boardgames_gui.games.gnomes_at_night.rules.soundness import state_problems
from boardgames_gui.games.gnomes_at_night.rules.state import Content, State
from boardgames_gui.games.gnomes_at_night.rules.view import View, view_for


class GnomesAtNight:
    def start(self, setup: Setup[Content]) -> State:
        return rounds.new_game(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        events: list[Event] = []
        if isinstance(action, PickBoard | ChangeSeats | Ready):
            if state.phase != "ready":
                raise Refused(Message("The round has already begun."))
            state = rounds.between_rounds(state, seat, action, events)
        elif state.phase != "play":
            raise Refused(NOT_YET)
        elif seat not in state.active:
            raise Refused(Message("This card is your teammate's."))
        elif isinstance(action, Walk):
            state = walking.walk(state, seat, action, events)
        else:
            state = walking.signal(state, seat, action, events)
        return Step(state, tuple(events))

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        events: list[Event] = []
        if state.sand_ends_ms is not None and state.sand_ends_ms <= now_ms:
            state = rounds.end_round(replace(state, now_ms=state.sand_ends_ms), events)
        return Step(state if state.phase == "over" else replace(state, now_ms=now_ms), tuple(events))

    def time_of(self, state: State) -> int:
        return state.now_ms

    def due(self, state: State) -> int | None:
        return state.sand_ends_ms

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        everyone, total = tuple(range(len(state.sides))), sum(state.scores)
        boards: dict[str, Value] = {
            "board": " ".join(state.played) if len(set(state.played)) > 1 else state.played[0]
        }
        variant = state.content.variant
        aids = tuple(
            (FIREFLIES_AID,) if seat in variant.little else () for seat in everyone if variant.little
        )
        if not variant.has_sand:
            return Outcome(everyone, True, aids=aids, options=None if variant.practice else boards)
        won = band_of(total) > 0  # below that, the Queen asks for another try
        return Outcome(everyone if won else (), won, total, aids=aids, options=boards)

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        return state_problems(state, setup)
