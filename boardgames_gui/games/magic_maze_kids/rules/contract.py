"""The rules of Magic Maze Kids, gathered under the contract that the table runs."""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import NOT_YET, Ready
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules import opening, sand
from boardgames_gui.games.magic_maze_kids.rules.moves import (
    Action,
    Choose,
    Deal,
    Event,
    Move,
    Place,
    Stare,
    Stared,
)
from boardgames_gui.games.magic_maze_kids.rules.moving import move_pawn, show_meaning
from boardgames_gui.games.magic_maze_kids.rules.soundness import state_problems
from boardgames_gui.games.magic_maze_kids.rules.state import Content, State
from boardgames_gui.games.magic_maze_kids.rules.view import View, view_for


class MagicMazeKids:
    def start(self, setup: Setup[Content]) -> State:
        return opening.new_game(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        events: list[Event] = []
        if isinstance(action, Place | Choose | Move):
            if action.pawn >= len(state.position.at):
                raise Refused(Message("There is no such pawn."))
            state = replace(state, chosen=(*state.chosen[:seat], action.pawn, *state.chosen[seat + 1 :]))
        match state.position.phase, action:
            case _, Choose(_, means):
                state = show_meaning(state, seat, means)
            case _, Stare(at):
                if at == seat or at >= len(state.chosen):
                    raise Refused(Message("You can only stare at another player."))
                events.append(Stared(seat, at))
            case "ready", Place():
                state = opening.place_hero(state, seat, action, events)
            case "ready", Deal():
                state = opening.deal(state, seat, action, events)
            case "ready", Ready():
                state = opening.get_ready(state, seat, events)
            case "ready", _:
                raise Refused(NOT_YET)
            case _, Move():
                state = move_pawn(state, seat, action, events)
            case _:
                raise Refused(Message("The game has already begun."))
        return Step(state, tuple(events), undoable=isinstance(action, Place | Move) and len(events) == 1)

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        events: list[Event] = []
        return Step(sand.run(state, now_ms, events), tuple(events))

    def time_of(self, state: State) -> int:
        return state.now_ms

    def due(self, state: State) -> int | None:
        return sand.due(state)

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.position.phase == "won":
            return Outcome(tuple(range(len(state.chosen))), won=True)
        return Outcome((), won=False) if state.position.phase == "lost" else None

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        return state_problems(state, setup)
