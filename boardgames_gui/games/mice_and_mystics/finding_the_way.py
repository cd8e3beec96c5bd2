"""How far a bot reckons places are, and how safe."""

from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE
from boardgames_gui.games.mice_and_mystics.rules import movement
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure

FAR = 99


def costs_to(board: Board, mouse: Figure, goal: str) -> dict[str, float]:
    """In steps, counting water and traps as the delays that they are."""
    terrain, gait, costs = board.terrain, movement.Gait.of(board, mouse), {goal: 0.0}
    for space in (waiting := [goal]):  # which grows
        delay = 0 if space == goal else _delay_at(board, mouse, space)
        for other in terrain.touching[space]:
            step = movement.step_cost(board, other, space, gait)
            if step and costs[space] + delay + step < costs.get(other, FAR):
                costs[other] = costs[space] + delay + step
                waiting.append(other)
    return costs


def _delay_at(board: Board, mouse: Figure, space: str) -> int:
    delay = 0
    if space in movement.water_for(board, mouse):
        delay += 3
    if board.has_trap(space):
        delay += 2
    if not movement.fits(board, mouse, space):
        delay += 3
    return delay


def risk_of(board: Board, mouse: Figure, path: tuple[str, ...]) -> float:
    """Of walking it, and stopping at its end."""
    risk = 0.2 * len(movement.traps_for(board, mouse).intersection(path))
    if (end := path[-1]) in movement.water_for(board, mouse):
        risk += 9 if board.terrain.drift.get(end) == OFF_THE_TILE else 1
    return risk


def bound_for(board: Board) -> str | None:
    """The space that the party is making for, unless there is fighting to do first."""
    goal = board.goal
    if goal.room == board.face.id and goal.space:
        is_someone_missing = goal.do == "gather" and len(board.mice) < len(board.party)
        return None if is_someone_missing and board.minions else goal.space
    return None if board.minions else next((way.space for way in board.ways if way.to == board.heading), None)
