"""The rules of Flick Maze, gathered under the contract that the table runs."""

from collections.abc import Iterable

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.options import Value
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.rules import clock, discs, moves, rounds
from boardgames_gui.games.flick_maze.rules.aids import aids_used, set_aid
from boardgames_gui.games.flick_maze.rules.moves import AIDS, Action, Event
from boardgames_gui.games.flick_maze.rules.scoring import fingerprint_of
from boardgames_gui.games.flick_maze.rules.soundness import state_problems
from boardgames_gui.games.flick_maze.rules.state import Content, State
from boardgames_gui.games.flick_maze.rules.view import View, view_for


class FlickMaze:
    def start(self, setup: Setup[Content]) -> State:
        return rounds.new_match(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        events: list[Event] = []
        match action:
            case moves.Flick():
                state = discs.flick(state, seat, action, events)
            case moves.MoveBack(joint):
                state = discs.move_back(state, seat, joint, events)
            case moves.SetAid():
                state = set_aid(state, seat, action, events)
            case _ if state.phase != "lanes":
                raise Refused(Message("The match has already begun."))
            case moves.PickLane(lane):
                state = rounds.pick_lane(state, seat, lane, events)
            case Ready():
                state = rounds.be_ready(state, seat, events)
        return Step(state, tuple(events))

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        events: list[Event] = []
        state = clock.advance(state, now_ms, events)
        return Step(state, tuple(events))

    def time_of(self, state: State) -> int:
        return state.now_ms

    def due(self, state: State) -> int | None:
        return clock.due(state)

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        used = [player.most_aid for player in state.players]
        aids = tuple(map(aids_used, state.players))
        # Records go by the track's shape, so a new title keeps them and a new shape starts afresh.
        options: dict[str, Value] = {"track": state.track.plan.fingerprint, "aid": max(used, key=AIDS.index)}
        options["table"] = None  # which is only for the eye
        if cup := state.cup:
            options |= {"track": None, "cup": fingerprint_of(stage.track for stage in cup.stages)}
            if len(state.players) > 1:
                return Outcome(cup.leaders(len(state.players)), options=options, aids=aids)
            options |= {"rounds": None, "marks": ",".join(map(str, cup.marks))}
            return Outcome((0,), score=cup.total(0), options=options, aids=aids)
        if state.winner is not None:
            return Outcome((state.winner,), options=options, aids=aids)
        options |= {"rounds": None, "lane": state.players[0].lane}
        return Outcome((0,), score=state.stars, options=options, aids=aids)

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        return state_problems(state, setup)
