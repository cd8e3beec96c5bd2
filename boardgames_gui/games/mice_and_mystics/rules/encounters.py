"""Who is waiting in a new room, and where they stand."""

from itertools import count

from boardgames_gui.games.mice_and_mystics.content.terms import GREEDY
from boardgames_gui.games.mice_and_mystics.rules import movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import MOST_FIGURES, Figure, Table

HARDER_BY = 2  # pages


def begin(play: Play) -> None:
    """On first entering the present room."""
    table, room = play.table, play.state.chapter.rooms[play.table.face.id]
    minions, traps, ambush = room.minions, room.mousetraps, room.ambush
    if minions is None:
        play.discard("encounters", *[table.encounter] if table.encounter else [])
        play.lay(encounter=play.draw("encounters"))
    if minions is None and (name := play.table.encounter):
        card = table.book.encounters[name]
        minions = card.minions_on(table.page + HARDER_BY * (play.state.difficulty == "hard"))
        traps, ambush = traps or card.mousetraps, ambush or card.ambush
        play.tell("encounter", what=card.name, picture=card.picture)
    if traps and table.face.traps:
        play.lay(traps=(*table.traps, *((table.face.id, space) for space in table.face.traps)))
        play.tell("traps")
    play.then(tasks.Place(minions or {}), tasks.Order(restart=True, ambush=ambush))


def place(play: Play, task: tasks.Place) -> None:
    """One minion, and then the rest: small ranged ones first, then large ones, then small melee ones."""
    table, book = play.table, play.table.book

    def rank(name: str) -> int:
        minion = book.minions[name.removeprefix(GREEDY)]
        return 1 if minion.large else 0 if minion.ranged else 2

    if not (waiting := sorted((name for name, left in task.minions.items() if left), key=rank)):
        return
    kind = waiting[0].removeprefix(GREEDY)
    minion, names = book.minions[kind], {figure.name for figure in table.figures}
    numbered = (f"{minion.name[:50]} {number}" for number in count(1))
    name = (
        minion.name
        if minion.supply == 1 and minion.name not in names
        else next(n for n in numbered if n not in names)
    )
    figure = Figure(name, kind, greedy=kind != waiting[0])
    if _is_in_supply(table, kind) and (spaces := _entry_spaces(table, figure)):
        space = play.settle_tie(f"Where does {name} come in?", minion.picture or kind, spaces)
        play.lay(figures=(*table.figures, figure))
        play.change(name, space=space)
        play.tell("appears", name, picture=minion.picture or kind, space=space)
        if minion.boss:
            play.teach("boss")
    else:
        play.tell("no-room", minion.name)
    play.then(tasks.Place(task.minions | {waiting[0]: task.minions[waiting[0]] - 1}))


def _is_in_supply(table: Table, kind: str) -> bool:
    minions = table.book.minions
    family = minions[kind].shares_with or kind
    own = sum(figure.kind == kind for figure in table.minions)
    kin = sum((minions[figure.kind].shares_with or figure.kind) == family for figure in table.minions)
    return (
        own < minions[kind].supply and kin < minions[family].supply and len(table.figures) < MOST_FIGURES - 6
    )


def _entry_spaces(table: Table, figure: Figure) -> list[str]:
    """All that tie."""
    face, minion = table.face, table.minion(figure)
    entries = face.red_entries + face.entries
    away = {s: min((table.ground.steps[s][mouse.at] for mouse in table.mice), default=0) for s in entries}
    free = [space for space in entries if movement.fits(table, figure, space)]
    if minion.large:
        ranks = {space: (0, away[space]) for space in free if not table.on(space)}
    elif minion.ranged:
        ranks = {space: (int(space not in face.red_entries), -away[space]) for space in free}
    else:
        ranks = {space: (len(table.on(space)), 0) for space in free}
    if not ranks:
        return movement.closest_that_fit(table, figure, (entries or face.flip[0])[0])
    return [space for space in ranks if ranks[space] == min(ranks.values())]
