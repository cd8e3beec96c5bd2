"""The minions' turns, which the program plays. A charmed mouse takes its turn this way too."""

from boardgames_gui.games.mice_and_mystics.rules import battle, conditions, initiative, movement, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Moved
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table, TrackCard


def begin_turn(play: Play, card: TrackCard) -> None:
    minion = play.table.book.minions[card.kind]
    names = tuple(figure.name for figure in play.table.minions if figure.kind == card.kind)
    does = "attack" if card.boss_card is None else minion.cards[card.boss_card].does
    play.then(tasks.MinionsAct(names) if does == "attack" else tasks.Prowl(names[0], does == "pounce"))
    play.then(tasks.NextTurn())


def prey_of(table: Table, hunter: Figure) -> list[Figure]:
    """Closest first, and then highest."""
    mice = (mouse for mouse in table.mice if mouse.name != hunter.name)
    return sorted(
        mice, key=lambda mouse: (sight.steps_between(table, hunter, mouse), table.place_on_track(mouse))
    )


def is_ranged(table: Table, figure: Figure) -> bool:
    return not figure.is_mouse and table.minion(figure).ranged


def picture_of(table: Table, figure: Figure) -> str:
    return figure.kind if figure.is_mouse else table.minion(figure).picture or figure.kind


def next_acts(play: Play, task: tasks.MinionsAct) -> None:
    """Whichever is closest to a mouse."""
    table = play.table
    waiting = [figure for name in task.waiting if (figure := table.find(name)) and prey_of(table, figure)]
    if not waiting:
        card = table.active
        if card and card.kind in table.book.minions and "rises" in table.book.minions[card.kind].powers:
            initiative.rise(play, card, 1)
        return
    far = {figure.name: sight.steps_between(table, figure, prey_of(table, figure)[0]) for figure in waiting}
    closest = [figure for figure in waiting if far[figure.name] == min(far.values())]
    space = play.settle_tie(
        "Which acts first?", picture_of(table, closest[0]), [figure.at for figure in closest]
    )
    figure = next(figure for figure in closest if figure.at == space)
    rest = tasks.MinionsAct(tuple(name for name in task.waiting if name != figure.name), task.attacked)
    if conditions.stands_up(play, figure):
        play.then(rest)
    elif reason := _why_it_stays(table, figure):
        play.tell("stays", figure.name, reason)
        play.then(tasks.MinionAttacks(figure.name, rest))
    else:
        play.then(tasks.MinionMoves(figure.name, play.roll_number(figure.name), rest))


def _why_it_stays(table: Table, figure: Figure) -> str | None:
    prey = prey_of(table, figure)
    if "webbed" in figure.conditions:
        return "it is stuck in a web"
    if is_ranged(table, figure) and (seen := sight.in_sight(table, figure.at, prey)):
        return f"it can see {seen[0].name}"
    return f"it already has {prey[0].name}" if prey[0].at == figure.at else None


def moves(play: Play, task: tasks.MinionMoves) -> None:
    """Water, traps and lines mean nothing to it, but it must fit wherever it goes."""
    table = play.table
    if (figure := table.find(task.minion)) and (prey := prey_of(table, figure)):
        paths = _paths_towards(table, figure, prey, task.steps)
        space = play.settle_tie(f"Which way does {figure.name} go?", picture_of(table, figure), list(paths))
        play.change(figure.name, space=space)
        if paths[space]:
            why = "to-see" if is_ranged(table, figure) else "closest"
            play.events.append(Moved(figure.name, paths[space], why, prey[0].name))  # type: ignore[arg-type]
        else:
            play.tell("stays", figure.name, f"there is no room any nearer to {prey[0].name}")
    play.then(tasks.MinionAttacks(task.minion, task.rest))


def _paths_towards(
    table: Table, figure: Figure, prey: list[Figure], steps: int
) -> dict[str, tuple[str, ...]]:
    """By where each ends. There are several only if they are equally short."""
    ground, goal = table.ground, prey[0].at
    room = {space for space in ground.spaces if movement.fits(table, figure, space)}
    far = {goal: 0}
    for space in (waiting := [goal]):  # which grows
        for other in (other for other in ground.touching[space] if other in room and other not in far):
            far[other] = far[space] + 1
            waiting.append(other)
    if far.keys().isdisjoint(ground.touching[figure.at]):  # the way is blocked, so it gets as near as it can
        far = ground.steps[goal]
    paths: dict[str, tuple[str, ...]] = {figure.at: ()}
    for _ in range(steps):
        longer: dict[str, tuple[str, ...]] = {}
        for space, path in paths.items():
            arrived = any(mouse.at == space for mouse in prey) or (
                is_ranged(table, figure) and sight.in_sight(table, space, prey)
            )
            onward = [
                o
                for o in ground.touching[space]
                if o in room and far.get(o, 99) < far.get(space, 99) and not arrived
            ]
            nearest = min(map(far.__getitem__, onward), default=0)
            longer |= {other: (*path, other) for other in onward if far[other] == nearest} or {space: path}
        paths = longer
    return paths


def attacks(play: Play, task: tasks.MinionAttacks) -> None:
    """The closest mouse that has not been attacked during this card's turn, or else the highest."""
    table, rest = play.table, task.rest
    if not (figure := table.find(task.minion)):
        return play.then(rest)
    legal = sight.targets(table, figure.at, prey_of(table, figure), is_ranged(table, figure))
    if "stunned" in figure.conditions or not legal:
        conditions.recover(play, figure)
        return play.then(rest)
    victim = next((m for m in legal if m.name not in rest.attacked), min(legal, key=table.place_on_track))
    dice = table.book.heroes[figure.kind].battle if figure.is_mouse else table.stat(figure, "battle")
    rest = tasks.MinionsAct(rest.waiting, tuple(dict.fromkeys((*rest.attacked, victim.name))))
    cheese = battle.roll_attack(
        play, tasks.Strike(figure.name, (victim.name,), dice, is_ranged(table, figure))
    )
    again = cheese and table.has_power(figure, "flurry") and not task.is_extra
    play.then(tasks.MinionAttacks(figure.name, rest, is_extra=True) if again else rest)
