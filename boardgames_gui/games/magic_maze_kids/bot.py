"""The computer's play. Every bot works out the whole plan, and makes the moves that are in its own hand."""

from collections.abc import Sequence
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.estimate import At
from boardgames_gui.games.magic_maze_kids.planner import Planner, is_pulling_back
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View

DITHER_MS = {"easy": 2400, "normal": 500, "hard": 0}  # at most, before each move
RETHINK_MS = 3000  # after this much stillness all bots plan afresh from one position, and so agree
PULL_BACK_MS = 8000  # before it undoes what someone else has done
STARE_MS = 7000
TALK_MS = 6000  # left for people to talk, when a challenge gives them the chance
SAFE_FLIP_MS = 45_000  # the least that it will leave in the timer


def safe_from(position: Position, move: Move) -> int:
    """The time from which this move would leave enough sand in the timer."""
    if position.counts(move.pawn, move.to) != "time" or position.next_flip_wins:
        return 0
    assert position.sand_ends_ms is not None
    full = position.challenges.sand_ms
    return position.sand_ends_ms - full + min(SAFE_FLIP_MS, full // 2)


class Manners:
    """Watches the board for one seat, and knows when a move would be too soon."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._seen: tuple[object, ...] = ()
        self._visited: set[At] = set()
        self.still_since = 0

    def watch(self, position: Position, now_ms: int) -> bool:
        """Returns whether anything has changed."""
        before, self._seen = self._seen, (position.card, position.done, position.marker, position.at)
        if self._seen == before:
            return False
        if self._seen[:3] != before[:3]:
            self._visited.clear()
        self._visited.add(position.at)
        self.still_since = now_ms
        return True

    def earliest(self, position: Position, move: Move) -> int:
        """When it would be kind, and safe, for anyone to make this move."""
        waits = [0]
        by_another = position.last is not None and position.last.seat != self._seat
        if (
            by_another
            and is_pulling_back(position, move)
            and not position.way(move.pawn, move.direction).ability
        ):
            waits.append(PULL_BACK_MS)
        if position.with_pawn(move.pawn, move.to) in self._visited:
            waits.append(RETHINK_MS + 1000)  # it is going round in circles
        if position.talk_window and position.challenges.talk in ("silence", "no-communication"):
            waits.append(TALK_MS)
        return max(self.still_since + max(waits), safe_from(position, move))


class MazeBot:
    def __init__(self, seat: Seat, skill: Skill, random: Random) -> None:
        self._seat = seat
        self._skill = skill
        self._random = random
        self._planner = Planner()
        self._manners = Manners(seat)
        self._move_at = self._stare_at = 0
        self._rethought = False

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        position = view.position
        if position.phase != "play":
            return Thought(Ready() if self._seat in view.header.waiting_on else None)
        self._watch(position, now_ms)
        thought = self._planner.think(view, events, now_ms)
        move = thought.action
        if not isinstance(move, Move):
            return Thought(wake_ms=thought.wake_ms or now_ms + RETHINK_MS)

        holder, earliest = position.holder(move.direction), self._manners.earliest(position, move)
        if holder == self._seat and now_ms >= max(earliest, self._move_at):
            return Thought(move)
        stare_at = max(self._stare_at, earliest + STARE_MS)
        if holder != self._seat and now_ms >= stare_at:
            self._stare_at = now_ms + 2 * STARE_MS
            return Thought(Stare(holder))
        wake_ms = max(earliest, self._move_at) if holder == self._seat else stare_at
        return Thought(wake_ms=wake_ms if self._rethought else min(wake_ms, self._rethink_at))

    @property
    def _rethink_at(self) -> int:
        return self._manners.still_since + RETHINK_MS

    def _watch(self, position: Position, now_ms: int) -> None:
        if self._manners.watch(position, now_ms):
            self._rethought = False
            self._move_at = now_ms + self._random.randint(0, DITHER_MS[self._skill])
        elif not self._rethought and now_ms >= self._rethink_at:
            self._rethought = True
            self._planner.forget()
