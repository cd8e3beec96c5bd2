"""A game of Magic Maze Kids: the position, which everyone sees, and the cards that nobody sees yet."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.paths import Way, way
from boardgames_gui.games.magic_maze_kids.rules.pieces import (
    MAX_PAWNS,
    TIME_SPACES,
    Ability,
    Cards,
    Cell,
    Hand,
    Mission,
    MissionCard,
    Pawn,
)

Marker = Annotated[int, Meta(ge=0, lt=TIME_SPACES)]
Meant = Annotated[tuple[Move, ...], Meta(max_length=MAX_SEATS)]  # moves that are about to be made
Talk = Literal["free", "silence", "no-communication", "no-planning"]


class Challenges(Struct, frozen=True):
    talk: Talk = "free"  # the strictest that was chosen
    swap_tiles: bool = False
    dont_run_out: bool = False
    limited_time: bool = False
    first_marker: Marker = 0
    sand_ms: Annotated[int, Meta(ge=1000, le=3_600_000)] = 300_000


class Content(Struct, frozen=True):
    board: Board
    deck: Cards
    stacked: Annotated[int, Meta(ge=0, le=100)]
    challenges: Challenges


class LastMove(Struct, frozen=True):
    seat: Seat
    pawn: Pawn
    direction: Direction
    ability: Ability | None
    counted: bool = False  # its stop set something off


class Position(Struct, frozen=True):
    board: Board
    challenges: Challenges
    phase: Literal["ready", "play", "won", "lost"]
    at: Annotated[tuple[Cell, ...], Meta(max_length=MAX_PAWNS)]
    hands: Annotated[tuple[Hand, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    marker: Marker
    ready: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()
    card: MissionCard = ()  # the top one
    done: Annotated[tuple[bool, ...], Meta(max_length=3)] = ()  # for each of its missions
    sand_ends_ms: Millis | None = None
    talk_window: bool = True
    last: LastMove | None = None
    lead: Pawn | None = None  # the hero that moved last

    @property
    def forest(self) -> Forest:
        return self.board.forest

    @property
    def marker_cell(self) -> int | None:
        return self.forest.clocks[self.marker] if self.board.timed else None

    @property
    def open_missions(self) -> list[Mission]:
        """Those that can be done now."""
        waiting = [mission for mission, done in zip(self.card, self.done, strict=True) if not done]
        return waiting if self.board.any_order else waiting[:1]

    @property
    def mission_in_hand(self) -> Mission | None:
        """Of those, that of the hero who moved last, or else the top one."""
        lead = None if self.lead is None else self.forest.pawns[self.lead].kind
        return min(self.open_missions, key=lambda mission: lead not in mission.heroes, default=None)

    @property
    def free_blanks(self) -> list[int]:
        """Where a hero may be placed."""
        return sorted(self.forest.blanks - set(self.at))

    @property
    def marker_is_one_move_away(self) -> bool:
        forest, marker = self.forest, self.marker_cell
        heroes = [pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero]
        ways = (way(forest, self.at, hero, to, self.board.abilities) for hero in heroes for to in DIRECTIONS)
        return any(marker in found.stops for found in ways)

    def way(self, pawn: int, direction: Direction) -> Way:
        return way(self.forest, self.at, pawn, direction, self.board.abilities)

    def holder(self, direction: Direction) -> Seat:
        return next(seat for seat, hand in enumerate(self.hands) if direction in hand)

    def with_pawn(self, pawn: int, cell: int) -> tuple[int, ...]:
        return (*self.at[:pawn], cell, *self.at[pawn + 1 :])

    def counts(self, pawn: int, cell: int) -> Literal["time", "mission"] | None:
        """What stopping there would set off."""
        if self.forest.pawns[pawn].is_hero and cell == self.marker_cell:
            return "time"
        at = self.with_pawn(pawn, cell)
        return "mission" if any(is_met(self.forest, at, mission) for mission in self.open_missions) else None

    def sand_left(self, now_ms: int) -> int:
        full = self.challenges.sand_ms
        return full if self.sand_ends_ms is None else min(full, max(0, self.sand_ends_ms - now_ms))

    def sand_after_flip(self, now_ms: int) -> int:
        """It is a real hourglass: what had run down is what is left."""
        return self.challenges.sand_ms - self.sand_left(now_ms)

    @property
    def next_flip_loses(self) -> bool:
        return self.challenges.limited_time and self.marker == TIME_SPACES - 1

    @property
    def next_flip_wins(self) -> bool:
        return self.board.won_by_flips and self.marker == TIME_SPACES - 2

    def flip_is_bad(self, now_ms: int) -> bool:
        loses_time = self.sand_after_flip(now_ms) < self.sand_left(now_ms)
        return self.next_flip_loses or (loses_time and not self.next_flip_wins)


def is_met(forest: Forest, at: Sequence[int], mission: Mission) -> bool:
    cells = [at[forest.pawn(hero)] for hero in mission.heroes]
    if len(cells) == 2:
        return cells[1] in forest.neighbours(cells[0])
    return forest.grows.get(cells[0]) == mission.ingredient


class State(Struct, frozen=True):
    position: Position
    chosen: Annotated[tuple[Pawn, ...], Meta(max_length=MAX_SEATS)]
    stack: Cards  # under the top card, and above the King
    box: Cards
    chance: Chance
    now_ms: Millis = 0
    meant: Meant = ()
