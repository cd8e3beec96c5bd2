"""Plans that leave the best moves to people: the one that chooses the way, and the one that finishes."""

from collections.abc import Collection, Generator, Sequence
from dataclasses import replace

from boardgames_gui.core.directions import DIRECTIONS, OPPOSITE, Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.planner import Planner, Planning, plan_for, problem_of
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.opening import fair_deals
from boardgames_gui.games.magic_maze_kids.rules.pieces import TIME_SPACES, Hand
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.solver import Goal, Plan, Problem

FINISHING_DETOUR = 4  # moves that are added for a person to finish. A tutorial adds any number.
OPENING_DETOUR = 2
_MOST_POSITIONS = 1500  # for a plan that is only nicer

# Nobody is waited on for ever. These count stares, which every screen and bot sees alike.
STARES_TO_OPEN, STARES_TO_FINISH = 2, 5  # of bots, since a person last moved
_URGED_TO_OPEN, _URGED_TO_FINISH = 1, 2  # of people at bots, during one mission
_ROUND_IN_CIRCLES = 30  # bots' moves during one mission


class SharingPlanner(Planner):
    """All who plan for the same people agree, because every stare has them start afresh."""

    def __init__(self, people: Collection[Seat]) -> None:
        super().__init__()
        self.people = people
        self.stares = self._urged = self._bots_moves = 0
        self.openers: Collection[Seat] = ()  # one of whom must make the first move of a new plan

    @property
    def leaves_the_way(self) -> bool:
        return self.leaves_the_finish and self.stares < STARES_TO_OPEN and self._urged < _URGED_TO_OPEN

    @property
    def leaves_the_finish(self) -> bool:
        is_stuck = self._urged >= _URGED_TO_FINISH or self._bots_moves >= _ROUND_IN_CIRCLES
        return self.stares < STARES_TO_FINISH and not is_stuck

    def hear(self, events: Sequence[moves.Event]) -> None:
        before = self.leaves_the_finish
        for event in events:
            match event:
                case moves.Moved(seat) if seat in self.people:
                    self.stares = 0
                case moves.Moved():
                    self._bots_moves += 1
                case moves.Gathered() | moves.Flipped() | moves.SandRanOut():
                    self.stares = self._urged = self._bots_moves = 0
                case moves.Stared(seat, at):
                    self.stares += seat not in self.people
                    self._urged += seat in self.people and at not in self.people
                    self.forget()
        if self.leaves_the_finish != before:
            self.forget()

    def plan(self, position: Position, goal: Goal) -> Planning:
        problem, theirs = problem_of(position, goal), _directions_of(position.hands, self.people)
        plan = yield from plan_for(position, problem)
        if plan and self.openers:
            ways = _directions_of(position.hands, self.openers)
            opened = replace(problem, first_by=ways, most_positions=_MOST_POSITIONS)
            return plan if plan[0].direction in ways else (yield from plan_for(position, opened)) or plan
        is_only_for_time = position.marker_cell in goal.cells and not position.board.won_by_flips
        if not plan or is_only_for_time or not self.leaves_the_finish:
            return plan
        nicer = replace(problem, most_positions=_MOST_POSITIONS)
        if plan[-1].direction not in theirs and can_finish(position, goal, theirs):
            other = yield from plan_for(position, replace(nicer, last_by=theirs))
            if other and (position.board.lesson or len(other) <= len(plan) + FINISHING_DETOUR):
                plan = other
        if self.leaves_the_way and is_at_the_start(position) and plan[0].direction not in theirs:
            last_by = theirs if plan[-1].direction in theirs else DIRECTIONS
            plan = (
                yield from _opened(position, replace(nicer, first_by=theirs, last_by=last_by), plan)
            ) or plan
        return plan


def is_at_the_start(position: Position) -> bool:
    """Nobody has moved since the last mission or flip."""
    return position.last is None or position.last.counted


def can_finish(position: Position, goal: Goal, directions: Collection[Direction]) -> bool:
    """Whether one of these directions leads onto the goal at all. Two heroes can meet from any side."""
    forest = position.forest
    kinds = {forest.pawns[pawn].kind for pawn in goal.pawns}
    walks = {OPPOSITE[way] for cell in goal.cells for way in DIRECTIONS if (cell, way) in forest.paths}
    leaps = {way for (kind, _, way), (end, _) in forest.leaps.items() if kind in kinds and end in goal.cells}
    return not goal.cells or any(way in walks or way in leaps for way in directions)


def best_deal(position: Position, people: Collection[Seat]) -> Generator[None, None, tuple[Hand, ...]]:
    """For a tutorial: the deal that gives people the most finishing moves, and then the first move."""
    forest, board = position.forest, position.board
    goals = [Goal.of(forest, mission) for mission in board.missions]
    if board.won_by_flips:
        heroes = tuple(pawn for pawn, figure in enumerate(forest.pawns) if figure.is_hero)
        goals = [Goal(heroes, frozenset([forest.clocks[TIME_SPACES - 2]]))]
    scores: dict[frozenset[Direction], tuple[int, int]] = {}
    deals = [position.hands, *fair_deals(len(position.hands))]
    for hands in deals:
        if (theirs := _directions_of(hands, people)) not in scores:
            finishes = opens = 0
            for goal in goals:
                problem = Problem(forest, board.abilities, position.at, goal, most_positions=_MOST_POSITIONS)
                problem = replace(problem, last_by=theirs)
                if can_finish(position, goal, theirs) and (plan := (yield from plan_for(position, problem))):
                    finishes += 1
                    opens += bool((yield from _opened(position, replace(problem, first_by=theirs), plan)))
            scores[theirs] = finishes, opens
    return max(deals, key=lambda hands: scores[_directions_of(hands, people)])


def _directions_of(hands: Sequence[Hand], seats: Collection[Seat]) -> frozenset[Direction]:
    return frozenset(direction for seat in seats for direction in hands[seat])


def _opened(position: Position, problem: Problem, usual: Plan) -> Planning:
    """A plan that is nearly as short as the usual one, and whose first move is not just for show."""
    plan = yield from plan_for(position, problem)
    if not plan or len(plan) <= len(usual):
        return plan
    first = plan[0]
    then = next((move.direction for move in plan[1:] if move.pawn == first.pawn), None)
    is_another_way = first.pawn in problem.goal.pawns and then != OPPOSITE[first.direction]
    return plan if is_another_way and len(plan) <= len(usual) + OPENING_DETOUR else ()
