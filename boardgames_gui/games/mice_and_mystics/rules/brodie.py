"""The cat. He is as much a danger to the minions as to the mice.

A chapter's own boss may pounce and chase too. Unlike Brodie, it may take up room, or be knocked down.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.rules import battle, conditions, events, movement, questions, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

CHASE_DICE = 2


def prowl(draft: Draft, task: tasks.Prowl) -> None:
    board = draft.board
    if not (cat := board.find(task.minion)) or not board.mice or conditions.stands_up(draft, cat):
        return
    if "webbed" in cat.conditions:
        _swipe(draft, cat, (cat.at,))
    elif task.pounces:
        crowd = _most_crowded(board, cat)
        movement.carry_to(draft, cat, movement.closest_that_fit(board, cat, crowd)[0], "pounces")
        _swipe(draft, cat, (crowd,))
        movement.spring_snare(draft, cat.id)
    else:
        draft.then(tasks.Chase(cat.id, draft.roll_to_move(cat, CHASE_DICE)))


def chase(draft: Draft, task: tasks.Chase) -> None:
    """Of equal paths the players choose, fork by fork, wherever that changes whom he swipes at."""
    board = draft.board
    if not (cat := board.find(task.minion)):
        return
    paths = list(_paths(board, cat, (cat.at,), min(task.steps, 3 * CHASE_DICE)))
    paths = [path for path in paths if path[1 : len(task.path) + 1] == task.path] or paths[:1]
    swiped = {_victims(board, cat, path) for path in paths}
    if len(swiped) > 1 or (paths[1:] and draft.state.players_settle_ties):
        fork = next(step for step, spaces in enumerate(zip(*paths, strict=False)) if len(set(spaces)) > 1)
        spaces = list(dict.fromkeys(path[fork] for path in paths))
        text = questions.which_way(board.name_of(cat))
        space = draft.ask_where(draft.lowest_mouse, "chase", text, board.picture_of(cat), spaces)
        return draft.then(replace(task, path=(*paths[0][1:fork], space)))
    if steps := paths[0][1:]:
        draft.change(cat.id, space=steps[-1])
        draft.tell(events.Moved(draft.tag(cat), steps, "chases"))
    _swipe(draft, cat, paths[0])
    movement.spring_snare(draft, cat.id)


def _victims(board: Board, cat: Figure, spaces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(figure.id for figure in board.figures if figure.space in spaces and figure.id != cat.id)


def _swipe(draft: Draft, cat: Figure, spaces: tuple[str, ...]) -> None:
    victims = _victims(draft.board, cat, spaces)
    if "stunned" in cat.conditions or not victims:
        return conditions.recover(draft, cat)
    battle.roll_attack(draft, tasks.Strike(cat.id, victims, draft.board.stat(cat, "battle"), ranged=False))


def _most_crowded(board: Board, cat: Figure) -> str:
    others = [figure for figure in board.figures if figure.space and figure != cat]
    return min(others, key=lambda f: (-sum(other.at == f.at for other in others), board.place_on_track(f))).at


def _paths(
    board: Board, cat: Figure, path: tuple[str, ...], steps: int, goal: str | None = None
) -> Iterator[tuple[str, ...]]:
    """To the closest mouse outside his space, and then on to the next. Each begins where he stands."""
    far, here = board.terrain.steps, path[-1]
    if goal in (None, here):
        ahead = (mouse for mouse in board.mice if mouse.at not in path)
        prey = min(ahead, key=lambda mouse: (far[here][mouse.at], board.place_on_track(mouse)), default=None)
        goal = prey.at if prey else None
    onward = [
        space
        for space in board.terrain.touching[here]
        if goal and steps and far[goal][space] < far[goal][here] and movement.fits(board, cat, space)
    ]
    if not onward:
        yield path
    for space in onward:
        yield from _paths(board, cat, (*path, space), steps - 1, goal)
