"""The rules of Mice and Mystics, a file to a subject, gathered under the contract that the table runs."""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Outcome, Seat, Setup, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.rules import agenda, moves, owners, party, turn
from boardgames_gui.games.mice_and_mystics.rules.board import Question
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.soundness import state_problems
from boardgames_gui.games.mice_and_mystics.rules.state import HORSESHOE_AID, Content, State
from boardgames_gui.games.mice_and_mystics.rules.view import View, view_for, waiting_on

_UNDOABLE = (moves.Move, moves.Equip, moves.Share, moves.Learn, moves.Use)


class MiceAndMystics:
    def start(self, setup: Setup[Content]) -> State:
        return party.lay_out(setup)

    def apply(self, state: State, seat: Seat, action: Action) -> Step[State, Event]:
        draft, board = Draft(state), state.board
        draft.lay(lesson=None)
        if board.phase == "party":
            party.choose(draft, seat, action)
        elif seat not in waiting_on(state):
            raise Refused(Message("It is not your turn."))
        elif board.question:
            _answer(draft, seat, action)
        elif isinstance(action, moves.OfTheTurn):
            turn.take(draft, action)
        else:
            raise Refused(Message("That cannot be done just now."))
        if not draft.board.question:
            agenda.work(draft)
        after = draft.finished()
        unseen = (state.chance, state.search.cards, state.spent) == (
            after.chance,
            after.search.cards,
            after.spent,
        )
        fair = isinstance(action, _UNDOABLE) and board.phase == "play" and unseen and not after.board.question
        return Step(after, tuple(draft.events), fair)

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        events: list[Event] = []
        while state.next_ms is not None and state.next_ms <= now_ms:
            agenda.work(draft := Draft(replace(state, now_ms=state.next_ms)))
            state, events = draft.finished(), events + draft.events
        return Step(state if state.board.phase == "over" else replace(state, now_ms=now_ms), tuple(events))

    def time_of(self, state: State) -> int:
        return state.now_ms

    def due(self, state: State) -> int | None:
        return state.next_ms

    def view(self, state: State, seat: Seat | None) -> View:
        return view_for(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.board.phase != "over":
            return None
        winners = tuple(range(state.players)) if state.board.won else ()
        lucky = state.board.lucky
        aids = tuple((HORSESHOE_AID,) if seat in lucky else () for seat in range(state.players) if lucky)
        mice = owners.spell({mouse.kind: mouse.seat or 0 for mouse in state.board.party})
        return Outcome(winners, state.board.won, aids=aids, carried=state.campaign, for_next={"mice": mice})

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        return state_problems(state, setup)


def _answer(draft: Draft, seat: Seat, action: Action) -> None:
    question = draft.board.question
    assert question
    if not isinstance(action, moves.Answer):
        raise Refused(_what_is_waiting(question))
    if (action.reply is None and not question.is_read_by_all) or (action.reply or 0) >= len(question.replies):
        raise Refused(Message("Pick one of the choices."))
    reply = action.reply if draft.state.fork is None else draft.state.fork
    if seats := tuple(other for other in question.seats if other != seat):
        draft.keep(fork=reply)
        return draft.lay(question=replace(question, seats=seats))
    draft.keep(fork=None)
    draft.lay(question=None)
    draft.reply = reply or 0


def _what_is_waiting(question: Question) -> Message:
    if question.is_read_by_all:
        return Message("Turn the page first.")
    if question.clash:
        return Message("Roll the dice first.")
    return (
        Message("Pick a bright stone first.")
        if question.is_on_the_tile
        else Message("Pick one of the pictures first.")
    )
