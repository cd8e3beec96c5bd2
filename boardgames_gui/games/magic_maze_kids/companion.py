"""The bot that plays beside people. It shows each move before making it, and leaves them the best ones."""

from collections.abc import Generator, Sequence
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.directions import OPPOSITE
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.bot import RETHINK_MS, Manners
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Dealt, Event, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.moving import can_be_made, loses_time
from boardgames_gui.games.magic_maze_kids.rules.pieces import Hand
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.sharing import (
    STARES_TO_FINISH,
    SharingPlanner,
    best_deal,
    is_at_the_start,
)

SHOW_MS = {"easy": 1800, "normal": 1100, "hard": 700}  # from showing a move to making it
AT_THE_START_MS = 4000  # of a mission, for its words to be heard and for people to begin
AT_A_FORK_MS = 2500  # where a person could take the same pawn another way
FIRST_STARE_MS, NEXT_STARE_MS = 10_000, 12_000


class Companion:
    def __init__(self, seat: Seat, skill: Skill, random: Random, people: frozenset[Seat]) -> None:
        self._seat, self._skill, self._people = seat, skill, people
        self._planner = SharingPlanner(people)
        self._manners = Manners(seat)
        self._dealing: Generator[None, None, tuple[Hand, ...]] | None = None
        self._is_dealt = False
        self._meant: Move | None = None
        self._is_asked = False  # a person has asked for that move
        self._move_at = self._stare_at = 0

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        position = view.position
        self._planner.hear(events)
        self._is_dealt |= any(isinstance(event, Dealt) for event in events)
        if position.phase != "play":
            return self._get_ready(position, now_ms) if self._seat in view.header.waiting_on else Thought()
        self._manners.watch(position, now_ms)
        own = (meant for meant in view.meant if meant.direction in position.hands[self._seat])
        shown = next((meant for meant in own if can_be_made(position, meant)), None)
        if shown and (shown != self._meant or self._is_asked) and not loses_time(position, shown, now_ms):
            self._is_asked = True
            return self._make(view, shown, 0, now_ms)
        self._is_asked = False
        thought = self._planner.think(view, events, now_ms)
        move = thought.action
        if not isinstance(move, Move):
            return Thought(wake_ms=thought.wake_ms or now_ms + RETHINK_MS)
        if position.holder(move.direction) == self._seat:
            earliest = max(self._manners.earliest(position, move), self._after_people(position, move))
            return self._make(view, move, earliest, now_ms)
        self._meant = None
        if shown:
            return Thought(Choose(move.pawn))  # it has thought better of that
        return self._wait_for(position, move, now_ms)

    def _speaks_for_the_bots(self, position: Position) -> bool:
        return self._seat == min(set(range(len(position.hands))) - self._people)

    def _get_ready(self, position: Position, now_ms: int) -> Thought[Action]:
        """In a tutorial it first sees to it that people can finish, unless someone has dealt already."""
        if self._is_dealt or not position.board.lesson or not self._speaks_for_the_bots(position):
            return Thought(Ready())
        self._dealing = self._dealing or best_deal(position, self._people)
        try:
            next(self._dealing)
        except StopIteration as done:
            self._is_dealt = True
            return Thought(Ready() if done.value == position.hands else Deal(done.value))
        return Thought(wake_ms=now_ms)

    def _make(self, view: View, move: Move, earliest: int, now_ms: int) -> Thought[Action]:
        show_ms = SHOW_MS[self._skill]
        if now_ms < earliest - show_ms:
            return Thought(wake_ms=min(earliest - show_ms, now_ms + RETHINK_MS))
        if move != self._meant:
            self._meant, self._move_at = move, now_ms + show_ms
        if now_ms >= max(earliest, self._move_at):
            self._meant = None
            return Thought(move)
        if view.header.may_point and move not in view.meant:
            return Thought(Choose(move.pawn, move))
        return Thought(wake_ms=max(earliest, self._move_at))

    def _after_people(self, position: Position, move: Move) -> int:
        """When people have had their chance to go another way."""
        wait_ms, last = 0, position.last
        back = OPPOSITE[last.direction] if last and last.pawn == move.pawn else None
        ways = (way for seat in self._people for way in position.hands[seat] if way != back)
        if is_at_the_start(position):
            wait_ms = AT_THE_START_MS
        elif any(position.way(move.pawn, way).stops for way in ways):
            wait_ms = AT_A_FORK_MS
        return self._manners.still_since + wait_ms * self._planner.leaves_the_way

    def _wait_for(self, position: Position, move: Move, now_ms: int) -> Thought[Action]:
        stare_at = max(self._stare_at, self._manners.earliest(position, move) + FIRST_STARE_MS)
        may_stare = self._speaks_for_the_bots(position) and self._planner.stares < STARES_TO_FINISH
        if may_stare and now_ms >= stare_at:
            self._stare_at = now_ms + NEXT_STARE_MS
            return Thought(Stare(position.holder(move.direction)))
        if position.board.timed:  # the sand may call for another plan
            return Thought(wake_ms=min(stare_at, now_ms + RETHINK_MS) if may_stare else now_ms + RETHINK_MS)
        return Thought(wake_ms=stare_at if may_stare else None)
