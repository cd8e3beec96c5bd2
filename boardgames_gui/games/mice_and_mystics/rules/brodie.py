"""The cat. He is as much a danger to the minions as to the mice."""

from boardgames_gui.games.mice_and_mystics.rules import battle, conditions, minions, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Moved
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table

CHASE_DICE = 2


def prowl(play: Play, task: tasks.Prowl) -> None:
    table = play.table
    if not (cat := table.find(task.minion)) or not table.mice:
        return
    if "webbed" in cat.conditions:
        path: tuple[str, ...] = ()
    elif task.pounces:
        path = (_most_crowded(table, cat),)
    else:
        path = _chase(table, cat, play.roll_number(cat.name, CHASE_DICE))
    if path:
        play.change(cat.name, space=path[-1])
        play.events.append(Moved(cat.name, path, "pounces" if task.pounces else "chases"))
    swept = path if task.pounces and path else (cat.at, *path)
    victims = tuple(figure.name for figure in table.figures if figure.space in swept and figure != cat)
    if "stunned" in cat.conditions or not victims:
        return conditions.recover(play, cat)
    battle.roll_attack(play, tasks.Strike(cat.name, victims, table.stat(cat, "battle"), ranged=False))


def _most_crowded(table: Table, cat: Figure) -> str:
    others = [figure for figure in table.figures if figure.space and figure != cat]
    return min(others, key=lambda f: (-sum(other.at == f.at for other in others), table.place_on_track(f))).at


def _chase(table: Table, cat: Figure, steps: int) -> tuple[str, ...]:
    """To the closest mouse outside his space, and then on to the next."""
    path, ground, order = [cat.at], table.ground, minions.prey_of(table, cat)
    while len(path) <= steps and (ahead := [mouse for mouse in order if mouse.at not in path]):
        goal = min(
            ahead, key=lambda mouse: (ground.steps[path[-1]][mouse.at], table.place_on_track(mouse))
        ).at
        while len(path) <= steps and path[-1] != goal:
            path.append(min(ground.touching[path[-1]], key=ground.steps[goal].__getitem__))
    return tuple(path[1:])
