"""The cat. He is as much a danger to the minions as to the mice."""

from boardgames_gui.games.mice_and_mystics.rules import battle, conditions, events, minions, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

CHASE_DICE = 2


def prowl(draft: Draft, task: tasks.Prowl) -> None:
    board = draft.board
    if not (cat := board.find(task.minion)) or not board.mice:
        return
    if "webbed" in cat.conditions:
        path: tuple[str, ...] = ()
    elif task.pounces:
        path = (_most_crowded(board, cat),)
    else:
        path = _chase(board, cat, draft.roll_to_move(cat, CHASE_DICE))
    if path:
        draft.change(cat.id, space=path[-1])
        draft.tell(events.Moved(draft.tag(cat), path, "pounces" if task.pounces else "chases"))
    swept = path if task.pounces and path else (cat.at, *path)
    victims = tuple(figure.id for figure in board.figures if figure.space in swept and figure != cat)
    if "stunned" in cat.conditions or not victims:
        return conditions.recover(draft, cat)
    battle.roll_attack(draft, tasks.Strike(cat.id, victims, board.stat(cat, "battle"), ranged=False))


def _most_crowded(board: Board, cat: Figure) -> str:
    others = [figure for figure in board.figures if figure.space and figure != cat]
    return min(others, key=lambda f: (-sum(other.at == f.at for other in others), board.place_on_track(f))).at


def _chase(board: Board, cat: Figure, steps: int) -> tuple[str, ...]:
    """To the closest mouse outside his space, and then on to the next."""
    path, terrain, order = [cat.at], board.terrain, minions.prey_of(board, cat)
    while len(path) <= steps and (ahead := [mouse for mouse in order if mouse.at not in path]):
        goal = min(
            ahead, key=lambda mouse: (terrain.steps[path[-1]][mouse.at], board.place_on_track(mouse))
        ).at
        while len(path) <= steps and path[-1] != goal:
            path.append(min(terrain.touching[path[-1]], key=terrain.steps[goal].__getitem__))
    return tuple(path[1:])
