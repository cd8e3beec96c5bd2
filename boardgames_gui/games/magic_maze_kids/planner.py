"""What to do next, whoever holds the directions. Bots, hints and tips all ask this."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.directions import OPPOSITE
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.magic_maze_kids.estimate import At
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event, Move
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.solver import Goal, Plan, Problem, search

HURRY_SAND = 0.25  # with this share left, a flip matters more than a mission
DETOUR = 3  # moves that it will add to go on the way that someone has started

Planning = Generator[None, None, Plan]


def goals_of(position: Position, now_ms: int) -> list[Goal]:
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


def is_pulling_back(position: Position, move: Move) -> bool:
    last = position.last
    return (
        last is not None
        and not last.counted
        and (last.pawn, OPPOSITE[last.direction]) == (move.pawn, move.direction)
    )


def problem_of(position: Position, goal: Goal) -> Problem:
    marker = position.marker_cell
    shun = None if marker in goal.cells else marker
    return Problem(position.forest, position.board.abilities, position.at, goal, shun)


def plan_for(position: Position, problem: Problem) -> Planning:
    marker = position.marker_cell
    if marker in problem.goal.cells and marker in position.at:  # standing there does nothing: step off first
        pawn = position.at.index(marker)
        ways = ((direction, position.way(pawn, direction).stops) for direction in OPPOSITE)
        return tuple(Move(pawn, direction, stops[0]) for direction, stops in ways if stops)[:1]
    plan = yield from search(problem)
    if plan is None and problem.shun is not None:
        plan = yield from search(problem := replace(problem, shun=None))
    if plan and is_pulling_back(position, plan[0]):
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
    """Keeps a plan for as long as the pawns follow it. It suggests anyone's next move."""

    def __init__(self) -> None:
        self._goal: Goal | None = None
        self._at: At = ()
        self._plan: Plan = ()
        self._searching: Planning | None = None

    def forget(self) -> None:
        self._goal = self._searching = None

    def plan(self, position: Position, goal: Goal) -> Planning:
        return plan_for(position, problem_of(position, goal))

    def aim(self, position: Position, now_ms: int) -> Goal:
        """What the plan is for, which is known before the plan is."""
        goals = goals_of(position, now_ms)
        if not self._goal or self._goal not in goals or not self._follow(position):
            self._goal, self._at, self._plan = goals[0], position.at, ()
            self._searching = self.plan(position, goals[0])
        return self._goal

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        position = view.position
        if position.phase != "play":
            return Thought(Ready() if position.phase == "ready" else None)
        self.aim(position, now_ms)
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
