"""The rules of Magikus, gathered under the contract that the table runs."""

from collections.abc import Iterable

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules import spell, turn
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.moves import Action, Event, MakeRecipe, PickBrick
from boardgames_gui.games.magikus.rules.soundness import state_problems
from boardgames_gui.games.magikus.rules.state import State, new_game
from boardgames_gui.games.magikus.rules.view import View, view_for

LUCKY_STAR = "magikus.lucky-star"


class Magikus:
    def start(self, setup: Setup[HouseRules]) -> State:
        return new_game(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        if seat not in state.waiting_on:
            raise Refused(
                Message("Your recipe is ready. Wait for the others.")
                if state.phase == "recipes"
                else Message("It is not your turn yet.")
            )
        if isinstance(action, PickBrick | MakeRecipe):
            return spell.play(state, seat, action)
        return turn.play(state, seat, action)

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        return Step(state)

    def time_of(self, state: State) -> int:
        return 0

    def due(self, state: State) -> int | None:
        return None

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase not in ("won", "lost"):
            return None
        seats, little, won = tuple(range(len(state.players))), state.house.little, state.phase == "won"
        aids = tuple((LUCKY_STAR,) if seat in little else () for seat in seats) if little else ()
        if state.house.together:
            return Outcome(seats if won else (), won, aids=aids)
        return Outcome((state.turn,), aids=aids)

    def problems(self, state: State, setup: Setup[HouseRules]) -> Iterable[Message]:
        return state_problems(state, setup)
