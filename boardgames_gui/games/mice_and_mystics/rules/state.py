"""The whole of a match: the board, and what lies face down."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.core.sentences import Message, authored, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter, Topic
from boardgames_gui.games.mice_and_mystics.content.effects import Errand, Goal
from boardgames_gui.games.mice_and_mystics.content.pages import Pages
from boardgames_gui.games.mice_and_mystics.content.terms import Count, Id, Name
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Ids, Seats
from boardgames_gui.games.mice_and_mystics.rules.tasks import Task

Difficulty = Literal["easy", "normal", "hard"]
HORSESHOE_AID = "horseshoe"
UNNAMED = authored("Our story")  # it stands for a name that was typed


class Baggage(Struct, frozen=True):
    """What a party takes from one chapter of a campaign to the next."""

    abilities: dict[Id, Ids] = field(default_factory=dict)  # by hero
    keepsakes: dict[Id, Id] = field(default_factory=dict)
    achievements: dict[Id, Name] = field(default_factory=dict)  # their titles, by flag


class Attempt(Struct, frozen=True):
    chapter: Count
    won: bool
    match: Name  # its id, so that no match is counted twice
    at: Annotated[int, Meta(ge=0, le=2**40)]
    difficulty: Difficulty
    party: Ids
    achievements: tuple[Name, ...] = ()
    seats: Annotated[tuple[Seat, ...], Meta(max_length=6)] = ()  # of each in the party
    pages: Pages = ()  # for the book: all that was told on the way to a first win, or the last page of a loss


class Campaign(Struct, frozen=True):
    id: Id
    name: Annotated[str, Meta(max_length=200)]
    attempts: tuple[Attempt, ...] = ()
    baggage: Baggage = field(default_factory=Baggage)

    @property
    def title(self) -> str:
        return one_line(self.name) or UNNAMED.id

    @property
    def label(self) -> Message:
        return verbatim(self.title) if one_line(self.name) else UNNAMED

    @property
    def chapters_won(self) -> int:
        return max((attempt.chapter for attempt in self.attempts if attempt.won), default=0)


class Content(Struct, frozen=True):
    chapter: Chapter
    book: Book
    tiles: dict[Id, Tile]  # those on the chapter's map
    party: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=4)]
    difficulty: Difficulty = "normal"
    players_settle_ties: bool = False
    number: Count | None = None  # of a shipped chapter
    campaign: Campaign | None = None
    lucky: Seats = ()  # whose mice have a horseshoe
    owners: dict[Id, Seat] = field(default_factory=dict)  # of mice that were played in the chapter before

    @property
    def baggage(self) -> Baggage | None:
        return self.campaign.baggage if self.campaign else None


class Deck(Struct, frozen=True):
    cards: Ids
    discards: Ids = ()


class State(Struct, frozen=True, kw_only=True):
    board: Board = field(name="table")  # the key of every release
    chapter: Chapter
    tiles: dict[Id, Tile]
    players: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    difficulty: Difficulty
    players_settle_ties: bool
    chance: Chance
    search: Deck
    encounters: Deck
    reserved: Ids = ()  # search cards that the story gives out
    agenda: Annotated[tuple[Task, ...], Meta(max_length=400)] = ()
    fork: Count | None = None  # that someone has picked, while others still read
    flags: Ids = ()
    spent: Annotated[tuple[Count, ...], Meta(max_length=80)] = ()  # moments that have happened
    aim: Goal | None = None  # the main goal, while the board shows an errand's
    errands: Annotated[tuple[Errand, ...], Meta(max_length=16)] = ()
    told: Pages = ()
    surged: Ids = ()  # rooms
    looted: Ids = ()  # rooms whose last minion has dropped its card
    has_fought: bool = False  # in this round, which so is not an idle one
    taught: tuple[Topic, ...] = ()
    campaign: Id | None = None
    baggage: Baggage | None = None
    now_ms: Millis = 0
    next_ms: Millis | None = None  # when the next minion acts
