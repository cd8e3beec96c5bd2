"""A game of Gnomes at Night. Every cell and direction in it is as seen from the front."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.directions import OPPOSITE, Direction
from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.games.gnomes_at_night.rules.maze import Board, mirrored
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Count, PointAt, Signal
from boardgames_gui.games.gnomes_at_night.rules.pieces import (
    BACK,
    ROUNDS,
    TREASURES,
    BoardOrLesson,
    Cell,
    Corner,
    Side,
    Treasure,
    colours_on,
)

LONGEST_LEG = 200
SIGNALS_KEPT = 12

Phase = Literal["ready", "play", "over"]
Route = Annotated[tuple[Cell, ...], Meta(max_length=LONGEST_LEG)]
Treasures = Annotated[tuple[Treasure, ...], Meta(max_length=12)]
Sides = Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MAX_SEATS)]
Scores = Annotated[tuple[Annotated[int, Meta(ge=0, le=12)], ...], Meta(max_length=ROUNDS)]


class Variant(Struct, frozen=True):
    """The options that hold for all three rounds."""

    mirror: bool
    unbreakable: bool
    practice: bool
    sand_ms: Annotated[int, Meta(ge=1000, le=3_600_000)]
    untimed: bool = False  # the twelve cards are then shared out among the rounds
    lesson: bool = False  # which is also untimed
    little: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()  # who has the fireflies

    @property
    def has_sand(self) -> bool:
        """Only such a game is scored."""
        return not (self.practice or self.untimed)

    @property
    def rounds(self) -> int:
        return 1 if self.practice or self.lesson else ROUNDS

    @property
    def cards(self) -> int:
        """In a round."""
        return len(TREASURES) // (ROUNDS if self.untimed else 1)


class Content(Struct, frozen=True):
    boards: Annotated[tuple[Board, ...], Meta(min_length=4, max_length=4)]  # A to D
    first: BoardOrLesson
    variant: Variant = field(name="ways")


class Heard(Struct, frozen=True):
    """A signal about the card that is up."""

    seat: Seat
    signal: Signal
    at_ms: Millis
    cell: Cell  # where the gnomes were
    walks: Count  # how many walks had been made, so that one can tell whether it has been acted on


class LastWalk(Struct, frozen=True):
    seat: Seat
    direction: Direction
    at_ms: Millis


class Leg(Struct, frozen=True):
    """The route taken for one card, since any fall."""

    treasure: Treasure
    cells: Route


class State(Struct, frozen=True):
    content: Content
    chance: Chance
    sides: Sides
    picked: BoardOrLesson  # for the next round, or in play
    board: Board  # in play, or last played
    played: Annotated[tuple[BoardOrLesson, ...], Meta(max_length=ROUNDS)] = ()
    phase: Phase = "ready"
    ready: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()
    scores: Scores = ()
    at: Cell = 0
    corners: Annotated[tuple[Corner, ...], Meta(max_length=4)] = ()
    cards: Treasures = ()  # the first is face up
    found: Treasures = ()
    legs: Annotated[tuple[Leg, ...], Meta(max_length=12)] = ()
    heard: Annotated[tuple[Heard, ...], Meta(max_length=SIGNALS_KEPT)] = ()
    last: LastWalk | None = None
    walks: Count = 0
    pulls: tuple[Count, Count] = (0, 0)  # how often each side has been moved by anything but itself
    sand_ends_ms: Millis | None = None
    now_ms: Millis = 0
    home: Treasures = ()  # found in the earlier rounds of an untimed game

    @property
    def active(self) -> tuple[Seat, ...]:
        """The player of each side whose colour is on the card. Someone who sits alone always is."""
        if self.phase != "play":
            return ()
        teams = [[seat for seat, own in enumerate(self.sides) if own == side] for side in (0, 1)]
        return tuple(
            team[colour % len(team)] for team, colour in zip(teams, colours_on(self.cards[0]), strict=True)
        )

    def is_mirrored(self, side: int | None) -> bool:
        return side == BACK and self.content.variant.mirror

    # Mirroring twice changes nothing, so these turn things both into a side's view and out of it.

    def cell_for(self, side: int | None, cell: int) -> int:
        return mirrored(cell, self.board.size) if self.is_mirrored(side) else cell

    def direction_for(self, side: int | None, direction: Direction) -> Direction:
        return OPPOSITE[direction] if self.is_mirrored(side) and direction in ("east", "west") else direction

    def signal_for(self, side: int | None, signal: Signal) -> Signal:
        if isinstance(signal, Ask):
            return Ask(self.direction_for(side, signal.direction))
        return PointAt(self.cell_for(side, signal.cell)) if isinstance(signal, PointAt) else signal
