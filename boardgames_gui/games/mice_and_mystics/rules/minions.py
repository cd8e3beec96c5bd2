"""The minions' turns, which the program plays. A charmed mouse takes its turn this way too."""

from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    conditions,
    events,
    initiative,
    movement,
    powers,
    questions,
    sight,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def begin_turn(draft: Draft, card: TrackCard) -> None:
    minion = draft.board.book.minions[card.kind]
    ids = tuple(figure.id for figure in draft.board.minions if figure.kind == card.kind)
    does = "attack" if card.boss_card is None else minion.cards[card.boss_card].does
    draft.then(tasks.MinionsAct(ids) if does == "attack" else tasks.Prowl(ids[0], does == "pounce"))
    draft.then(tasks.NextTurn())


def prey_of(board: Board, hunter: Figure) -> list[Figure]:
    """Closest first, and then highest."""
    mice = (mouse for mouse in board.mice if mouse.id != hunter.id)
    return sorted(
        mice, key=lambda mouse: (sight.steps_between(board, hunter, mouse), board.place_on_track(mouse))
    )


def is_ranged(board: Board, figure: Figure) -> bool:
    return not figure.is_mouse and board.minion(figure).ranged


def next_acts(draft: Draft, task: tasks.MinionsAct) -> None:
    """Whichever is closest to a mouse."""
    board = draft.board
    waiting = [figure for figure in map(board.find, task.waiting) if figure and prey_of(board, figure)]
    if not waiting:
        card = board.active
        if card and card.kind in board.book.minions and "rises" in board.book.minions[card.kind].powers:
            initiative.rise(draft, card, 1)
        return
    far = {figure.id: sight.steps_between(board, figure, prey_of(board, figure)[0]) for figure in waiting}
    closest = [figure for figure in waiting if far[figure.id] == min(far.values())]
    space = draft.settle_tie(
        questions.WHICH_ACTS_FIRST, board.picture_of(closest[0]), [figure.at for figure in closest]
    )
    figure = next(figure for figure in closest if figure.at == space)
    rest = tasks.MinionsAct(tuple(other for other in task.waiting if other != figure.id), task.attacked)
    if conditions.stands_up(draft, figure) or (not figure.is_mouse and powers.use_on_its_turn(draft, figure)):
        draft.then(rest)
    elif stayed := _why_it_stays(board, figure):
        draft.tell(stayed)
        draft.then(tasks.MinionAttacks(figure.id, rest))
    else:
        draft.then(tasks.MinionMoves(figure.id, draft.roll_to_move(figure), rest))


def _why_it_stays(board: Board, figure: Figure) -> events.Stayed | None:
    who, prey = board.tag_of(figure), prey_of(board, figure)
    if "webbed" in figure.conditions:
        return events.Stayed(who, "webbed")
    if is_ranged(board, figure) and (seen := sight.in_sight(board, figure.at, prey)):
        return events.Stayed(who, "sees", board.tag_of(seen[0]))
    return events.Stayed(who, "has", board.tag_of(prey[0])) if prey[0].at == figure.at else None


def moves(draft: Draft, task: tasks.MinionMoves) -> None:
    """Water, traps and lines mean nothing to it, but it must fit wherever it goes."""
    board = draft.board
    if (figure := board.find(task.minion)) and (prey := prey_of(board, figure)):
        paths = _paths_towards(board, figure, prey, task.steps)
        question = questions.which_way(board.name_of(figure))
        space = draft.settle_tie(question, board.picture_of(figure), list(paths))
        draft.change(figure.id, space=space)
        if paths[space]:
            why: events.WhyItMoves = "to-see" if is_ranged(board, figure) else "closest"
            draft.tell(events.Moved(draft.tag(figure), paths[space], why, draft.tag(prey[0])))
            movement.spring_snare(draft, figure.id)
        else:
            draft.tell(events.Stayed(draft.tag(figure), "no-room", draft.tag(prey[0])))
    draft.then(tasks.MinionAttacks(task.minion, task.rest))


def _paths_towards(
    board: Board, figure: Figure, prey: list[Figure], steps: int
) -> dict[str, tuple[str, ...]]:
    """By where each ends. There are several only if they are equally short."""
    terrain, goal = board.terrain, prey[0].at
    room = {space for space in terrain.spaces if movement.fits(board, figure, space)}
    far = {goal: 0}
    for space in (waiting := [goal]):  # which grows
        for other in (other for other in terrain.touching[space] if other in room and other not in far):
            far[other] = far[space] + 1
            waiting.append(other)
    if far.keys().isdisjoint(terrain.touching[figure.at]):  # the way is blocked, so it gets as near as it can
        far = terrain.steps[goal]
    paths: dict[str, tuple[str, ...]] = {figure.at: ()}
    for _ in range(steps):
        longer: dict[str, tuple[str, ...]] = {}
        for space, path in paths.items():
            arrived = any(mouse.at == space for mouse in prey) or (
                is_ranged(board, figure) and sight.in_sight(board, space, prey)
            )
            onward = [
                o
                for o in terrain.touching[space]
                if o in room and far.get(o, 99) < far.get(space, 99) and not arrived
            ]
            nearest = min(map(far.__getitem__, onward), default=0)
            longer |= {other: (*path, other) for other in onward if far[other] == nearest} or {space: path}
        paths = longer
    return paths


def attacks(draft: Draft, task: tasks.MinionAttacks) -> None:
    """The closest mouse that has not been attacked during this card's turn, or else the highest."""
    board, rest = draft.board, task.rest
    if not (figure := board.find(task.minion)):
        return draft.then(rest)
    legal = sight.targets(board, figure.at, prey_of(board, figure), is_ranged(board, figure))
    if "stunned" in figure.conditions or not legal:
        conditions.recover(draft, figure)
        return draft.then(rest)
    victim = next((m for m in legal if m.id not in rest.attacked), min(legal, key=board.place_on_track))
    dice = board.book.heroes[figure.kind].battle if figure.is_mouse else board.stat(figure, "battle")
    rest = tasks.MinionsAct(rest.waiting, tuple(dict.fromkeys((*rest.attacked, victim.id))))
    cheese = battle.roll_attack(draft, tasks.Strike(figure.id, (victim.id,), dice, is_ranged(board, figure)))
    again = cheese and board.has_power(figure, "flurry") and not task.is_extra
    draft.then(tasks.MinionAttacks(figure.id, rest, is_extra=True) if again else rest)
