"""The rules of Mice and Mystics, a file to a subject, gathered under the contract that the table runs."""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.games.mice_and_mystics.rules import agenda, moves, party, turn
from boardgames_gui.games.mice_and_mystics.rules.moves import Action, Event
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.soundness import state_problems
from boardgames_gui.games.mice_and_mystics.rules.state import Content, State
from boardgames_gui.games.mice_and_mystics.rules.view import View, view_for, waiting_on

_UNDOABLE = (moves.Move, moves.Equip, moves.Share, moves.Learn, moves.Use)


class MiceAndMystics:
    def start(self, setup: Setup[Content]) -> State:
        return party.lay_out(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        play, table = Play(state), state.table
        if table.phase == "party":
            party.choose(play, seat, action)
        elif seat not in waiting_on(state):
            raise Refused("It is not your turn.")
        elif table.question:
            _answer(play, seat, action)
        elif isinstance(action, moves.OfTheTurn):
            turn.take(play, action)
        else:
            raise Refused("That cannot be done just now.")
        if not play.table.question:
            agenda.work(play)
        after = play.finished()
        unseen = (state.chance, state.search.cards, state.spent) == (
            after.chance,
            after.search.cards,
            after.spent,
        )
        fair = isinstance(action, _UNDOABLE) and table.phase == "play" and unseen and not after.table.question
        return Step(after, tuple(play.events), fair)

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        events: list[Event] = []
        while state.next_ms is not None and state.next_ms <= now_ms:
            agenda.work(play := Play(replace(state, now_ms=state.next_ms)))
            state, events = play.finished(), events + play.events
        return Step(state if state.table.phase == "over" else replace(state, now_ms=now_ms), tuple(events))

    def due(self, state: State) -> int | None:
        return state.next_ms

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.table.phase != "over":
            return None
        winners = tuple(range(state.players)) if state.table.won else ()
        return Outcome(winners, state.table.won, carried=state.campaign)

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[str]:
        return state_problems(state, setup)


def _answer(play: Play, seat: Seat, action: Action) -> None:
    question = play.table.question
    assert question
    if not isinstance(action, moves.Answer):
        raise Refused("Finish reading first." if question.passage else "Make this choice first.")
    if (action.reply is None and not question.passage) or (action.reply or 0) >= len(question.replies):
        raise Refused("Pick one of the choices.")
    reply = action.reply if play.state.fork is None else play.state.fork
    if seats := tuple(other for other in question.seats if other != seat):
        play.keep(fork=reply)
        return play.lay(question=replace(question, seats=seats))
    play.keep(fork=None)
    play.lay(question=None)
    play.reply = reply or 0
