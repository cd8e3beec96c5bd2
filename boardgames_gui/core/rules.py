"""The contract between a game's rules and everything that runs them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Meta, Struct

from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message

MAX_SEATS = 4
MAX_SEED = 2**63 - 1

Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Millis = Annotated[int, Meta(ge=0, le=2**53)]

State = TypeVar("State")
Event = TypeVar("Event")
Content = TypeVar("Content")
Action_contra = TypeVar("Action_contra", contravariant=True)
View_co = TypeVar("View_co", bound="AnyView", covariant=True)


class Setup(Struct, Generic[Content], frozen=True):
    """Everything that decides how a match starts."""

    players: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    options: dict[str, Value]
    content: Content  # the loaded board, track or house rules, so that rules never read a file
    seed: Annotated[int, Meta(ge=-MAX_SEED, le=MAX_SEED)] = 0
    first: Seat = 0
    carried: Any = None  # no game reads it, but saves have always had the key


class Outcome(Struct, frozen=True):
    """How a match ended. `won` is None in a competitive game."""

    winners: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    won: bool | None = None
    score: int | None = None
    carried: Any = None  # for the game's own `sequel`
    options: dict[str, Value] | None = None  # any that the players changed on the way, for the records
    aids: tuple[tuple[str, ...], ...] = ()  # for each seat, the help that the rules gave it
    for_next: dict[str, Value] | None = None  # options for the game's own `sequel`, which no record keeps


class Header(Struct, frozen=True):
    """The part of a view that the table and the window understand, whatever the game."""

    waiting_on: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    may_act: bool
    may_talk: bool = True
    may_point: bool = True
    private: bool = False  # other players must not see this view
    side: Seat | None = None  # …except those of the same side, who sit together


class AnyView(Protocol):
    @property
    def header(self) -> Header: ...

    def problems(self, players: int) -> Iterable[Message]:
        """Why this could not be drawn. A view may come from another machine."""


@dataclass(frozen=True)
class Secret(Generic[Event]):
    """An event that only `seats` are told of."""

    event: Event
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """A new state and what happened on the way. Set `undoable` only if nothing was rolled or revealed."""

    state: State
    events: tuple[Event | Secret[Event], ...] = ()
    undoable: bool = False


class Rules(Protocol[Content, State, Action_contra, View_co, Event]):
    """Pure functions over an immutable state: the same set-up, actions and times give the same game."""

    def start(self, setup: Setup[Content]) -> State: ...

    def apply(self, state: State, seat: Seat, action: Action_contra) -> Step[State, Event]:
        """Play `action`, or raise Refused. The action comes from outside, so check every field."""

    def advance(self, state: State, now_ms: int) -> Step[State, Event]:
        """Let time pass. One long call and many short ones must give the same state."""

    def time_of(self, state: State) -> int:
        """The game time that the state has reached, or 0 if it keeps none."""

    def due(self, state: State) -> int | None:
        """The game time at which `advance` next changes something, or None while no clock runs."""

    def view(self, state: State, seat: Seat | None) -> View_co:
        """Build what `seat` may see. None is a spectator."""

    def outcome(self, state: State) -> Outcome | None: ...

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        """Everything about a state read from a file that no real game could have led to."""
