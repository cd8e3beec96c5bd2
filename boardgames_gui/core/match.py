"""One playing of a game: its state, its clock, its log and what can be taken back."""

from collections import deque
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.rules import AnyView, Event, Millis, Outcome, Seat, Secret, Setup, Step
from boardgames_gui.core.sentences import Message

Action = TypeVar("Action")

HISTORY = 200  # events kept for the log of someone who resumes or rejoins
MAX_MOVES = 20_000  # later moves are counted but not logged, so that no player can make a save grow for ever
MAX_UNDO = 50


class Move(Struct, Generic[Action], frozen=True):
    at_ms: Millis
    seat: Seat
    action: Action


class Told(Struct, Generic[Event], frozen=True, omit_defaults=True):
    """An event, and who may hear of it. None is everyone, spectators too."""

    event: Event
    only: tuple[Seat, ...] | None = None


def heard_by(seat: Seat | None, told: Iterable[Told[Any]]) -> list[Any]:
    return [item.event for item in told if item.only is None or seat in item.only]


class _Before(NamedTuple):
    seat: Seat
    state: Any
    logged: int
    history: tuple[Told[Any], ...]


class Match:
    def __init__(self, game: AnyGame, setup: Setup[Any], state: Any = None, now_ms: int = 0) -> None:
        """Start a match, or with `state`, go on with one."""
        self.id = fresh_token(8)
        self.game = game
        self.setup = setup
        self.state = game.rules.start(setup) if state is None else state
        self.now_ms = now_ms
        self.moves: list[Move[Any]] = []
        self.actions = 0
        self.history: tuple[Told[Any], ...] = ()
        self._undo: deque[_Before] = deque(maxlen=MAX_UNDO)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.rules.outcome(self.state)

    @property
    def due(self) -> int | None:
        return None if self.outcome else self.game.rules.due(self.state)

    @property
    def undo_seat(self) -> Seat | None:
        """The seat that may take back its last action, if any."""
        return self._undo[-1].seat if self._undo else None

    def view(self, seat: Seat | None) -> AnyView:
        view: AnyView = self.game.rules.view(self.state, seat)
        return view

    def copy(self) -> "Match":
        """One that stays as it is while this one plays on."""
        copy = Match(self.game, self.setup, self.state, self.now_ms)
        copy.id, copy.actions = self.id, self.actions
        copy.moves, copy.history = list(self.moves), self.history
        return copy

    def advance(self, now_ms: int) -> tuple[Told[Any], ...]:
        """Let game time pass. It never runs backwards."""
        if now_ms <= self.now_ms or self.outcome:
            return ()
        step = self.game.rules.advance(self.state, now_ms)
        self.now_ms = now_ms
        return self._take(step)

    def act(self, seat: Seat, action: Any) -> tuple[Told[Any], ...]:
        """Play an action at the present game time. Raises Refused, having changed nothing."""
        if self.outcome:
            raise Refused(Message("The game is over."))
        if not 0 <= seat < self.setup.players:
            raise Refused(Message("Nobody sits there."))
        step = self.game.rules.apply(self.state, seat, action)
        before, clock_ran = _Before(seat, self.state, len(self.moves), self.history), self.due is not None
        told = self._take(step)
        self.actions += 1
        if len(self.moves) < MAX_MOVES:
            self.moves.append(Move(self.now_ms, seat, action))

        fair = step.undoable and not clock_ran and self.due is None and not self.outcome
        if not fair or self.undo_seat != seat:
            self._undo.clear()
        if fair:
            self._undo.append(before)
        return told

    def undo(self, seat: Seat) -> None:
        if self.undo_seat != seat:
            raise Refused(Message("It is too late to take that back."))
        _, state, logged, self.history = self._undo.pop()
        self.state = self.game.rules.advance(state, self.now_ms).state  # time is not taken back
        del self.moves[logged:]
        self.actions -= 1

    def _take(self, step: Step[Any, Any]) -> tuple[Told[Any], ...]:
        told = tuple(Told(e.event, e.seats) if isinstance(e, Secret) else Told(e) for e in step.events)
        self.state = step.state
        self.history = (self.history + told)[-HISTORY:]
        return told
