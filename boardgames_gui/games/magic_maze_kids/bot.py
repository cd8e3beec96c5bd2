"""The computer's play. Every bot works out the whole plan, and makes the moves that are in its own hand."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.directions import OPPOSITE
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.estimate import At
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.solver import Goal, Plan, Problem, search

DITHER_MS = {"easy": 2400, "normal": 500, "hard": 0}  # at most, before each move
RETHINK_MS = 3000  # after this much stillness all bots plan afresh from one position, and so agree
PULL_BACK_MS = 8000  # before it undoes what someone else has done
STARE_MS = 7000
TALK_MS = 6000  # left for people to talk, when a challenge gives them the chance
HURRY_SAND = 0.25  # with this share left, a flip matters more than a mission
SAFE_FLIP_MS = 45_000  # the least that it will leave in the timer
DETOUR = 3  # moves that it will add to go on the way that someone has started


def _goals(position: Position, now_ms: int) -> list[Goal]:
    """What is worth doing. First comes the mission of the hero that was moved last."""
    forest, marker = position.forest, position.marker_cell
    hurry = (
        position.sand_left(now_ms) < HURRY_SAND * position.challenges.sand_ms and not position.next_flip_loses
    )
    if marker is not None and (position.board.won_by_flips or hurry):
        heroes = [pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero]
        return [Goal(tuple(heroes), frozenset([marker]))]
    goals = [Goal.of(forest, mission) for mission in position.open_missions]
    return sorted(goals, key=lambda goal: position.lead not in goal.pawns)


def _is_pulling_back(position: Position, move: Move) -> bool:
    last = position.last
    return (
        last is not None
        and not last.counted
        and (last.pawn, OPPOSITE[last.direction]) == (move.pawn, move.direction)
    )


def _plan(position: Position, goal: Goal) -> Generator[None, None, Plan]:
    marker, forest = position.marker_cell, position.forest
    if marker in goal.cells and marker in position.at:  # standing there does nothing: step off first
        pawn = position.at.index(marker)
        ways = ((direction, position.way(pawn, direction).stops) for direction in OPPOSITE)
        return tuple(Move(pawn, direction, stops[0]) for direction, stops in ways if stops)[:1]
    problem = Problem(
        forest, position.board.abilities, position.at, goal, None if marker in goal.cells else marker
    )
    plan = yield from search(problem)
    if plan is None and problem.shun is not None:
        plan = yield from search(problem := replace(problem, shun=None))
    if plan and _is_pulling_back(position, plan[0]):
        onward = yield from search(replace(problem, not_first=(plan[0].pawn, plan[0].direction)))
        first = [move for move in onward or () if move.pawn == plan[0].pawn][:2]
        if (
            onward
            and len(onward) <= len(plan) + DETOUR
            and all(m.direction != plan[0].direction for m in first)
        ):
            return onward
    return plan or ()


class Planner:
    """Keeps a plan for as long as the pawns follow it. As an adviser, it suggests anyone's next move."""

    def __init__(self) -> None:
        self._goal: Goal | None = None
        self._at: At = ()
        self._plan: Plan = ()
        self._searching: Generator[None, None, Plan] | None = None

    def forget(self) -> None:
        self._goal = self._searching = None

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        position = view.position
        if position.phase != "play":
            return Thought(Ready() if position.phase == "ready" else None)
        goals = _goals(position, now_ms)
        if self._goal not in goals or not self._follow(position):
            self._goal, self._at, self._plan = goals[0], position.at, ()
            self._searching = _plan(position, goals[0])
        if self._searching:
            try:
                next(self._searching)
                return Thought(wake_ms=now_ms)
            except StopIteration as done:
                self._plan, self._searching = done.value, None
        return Thought(self._plan[0] if self._plan else None)

    def _follow(self, position: Position) -> bool:
        """Cross off the moves that have been made. False if the pawns have left the plan."""
        if self._at == position.at:
            return True
        at, plan = list(self._at), self._plan
        while plan and tuple(at) != position.at:
            move = plan[0]
            at[move.pawn] = position.at[move.pawn]
            if tuple(at) == position.at and move.to in position.way(move.pawn, move.direction).stops:
                break  # someone is part of the way along it
            at[move.pawn], plan = move.to, plan[1:]
        self._at, self._plan = position.at, plan
        return bool(plan) and tuple(at) == position.at


class MazeBot:
    def __init__(self, seat: Seat, skill: Skill, random: Random) -> None:
        self._seat = seat
        self._skill = skill
        self._random = random
        self._planner = Planner()
        self._seen: tuple[object, ...] = ()
        self._visited: set[At] = set()
        self._still_since = self._move_at = self._stare_at = 0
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

        holder, earliest = position.holder(move.direction), self._earliest(position, move)
        if holder == self._seat and now_ms >= max(earliest, self._move_at):
            return Thought(move)
        stare_at = max(self._stare_at, earliest + STARE_MS)
        if holder != self._seat and now_ms >= stare_at:
            self._stare_at = now_ms + 2 * STARE_MS
            return Thought(Stare(holder))
        wake_ms = max(earliest, self._move_at) if holder == self._seat else stare_at
        return Thought(wake_ms=wake_ms if self._rethought else min(wake_ms, self._still_since + RETHINK_MS))

    def _watch(self, position: Position, now_ms: int) -> None:
        seen = (position.card, position.done, position.marker, position.at)
        if seen != self._seen:
            if seen[:3] != self._seen[:3]:
                self._visited.clear()
            self._visited.add(position.at)
            self._seen, self._still_since, self._rethought = seen, now_ms, False
            self._move_at = now_ms + self._random.randint(0, DITHER_MS[self._skill])
        elif not self._rethought and now_ms >= self._still_since + RETHINK_MS:
            self._rethought = True
            self._planner.forget()

    def _earliest(self, position: Position, move: Move) -> int:
        """When it would be kind, and safe, for anyone to make this move."""
        waits = [0]
        by_another = position.last is not None and position.last.seat != self._seat
        if (
            by_another
            and _is_pulling_back(position, move)
            and not position.way(move.pawn, move.direction).ability
        ):
            waits.append(PULL_BACK_MS)
        if position.with_pawn(move.pawn, move.to) in self._visited:
            waits.append(RETHINK_MS + 1000)  # it is going round in circles
        if position.talk_window and position.challenges.talk in ("silence", "no-communication"):
            waits.append(TALK_MS)
        earliest = self._still_since + max(waits)
        if position.counts(move.pawn, move.to) == "time" and not position.next_flip_wins:
            assert position.sand_ends_ms is not None
            safe = min(SAFE_FLIP_MS, position.challenges.sand_ms // 2)
            return max(earliest, position.sand_ends_ms - position.challenges.sand_ms + safe)
        return earliest
