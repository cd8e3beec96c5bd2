"""Who is waiting in a new room, and where they stand."""

from collections import Counter
from itertools import count

from msgspec.structs import replace

from boardgames_gui.core.sentences import authored
from boardgames_gui.games.mice_and_mystics.content.cards import Minion
from boardgames_gui.games.mice_and_mystics.content.terms import GREEDY
from boardgames_gui.games.mice_and_mystics.rules import events, movement, questions, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import MOST_FIGURES, Board, Figure, Question, Thing
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.names import figure_name, minion_id

HARDER_BY = 2  # pages


def begin(draft: Draft) -> None:
    """On first entering the present room."""
    board, room = draft.board, draft.state.chapter.rooms[draft.board.face.id]
    minions, traps, ambush = room.minions, room.mousetraps, room.ambush
    if minions is None:
        if board.encounter:
            draft.discard("encounters", board.encounter)
        draft.lay(encounter=draft.draw("encounters"))
    if minions is None and (name := draft.board.encounter):
        card = board.book.encounters[name]
        minions = card.minions_on(board.page + HARDER_BY if draft.state.difficulty == "hard" else board.page)
        traps, ambush = traps or card.mousetraps, ambush or card.ambush
        draft.tell(events.Encountered(card.name, card.picture))
    if minions and draft.state.campaign and draft.state.difficulty != "easy":
        minions = dict(Counter(minions) + Counter(draft.state.chapter.reinforcements))
    if traps and board.face.traps:
        draft.lay(traps=(*board.traps, *((board.face.id, space) for space in board.face.traps)))
        draft.tell(events.TrapsLaid())
    draft.lay(things=(*board.things, *(Thing(board.face.id, *each) for each in board.face.things)))
    drawn = draft.board.encounter if room.minions is None else None
    draft.then(tasks.Place(minions or {}), tasks.Order(restart=True, ambush=ambush), tasks.Meet(drawn))


def meet(draft: Draft, task: tasks.Meet) -> None:
    board = draft.board
    present = tuple(dict.fromkeys(minion.kind for minion in board.minions))
    new = tuple(kind for kind in present if kind not in board.met)
    card = board.book.encounters.get(task.encounter or "")
    if new or card:
        text = authored(card.name) if card else questions.WHO_IS_HERE
        encounter, minions = (task.encounter, present) if card else (None, new)
        draft.ask(
            Question("meet", text, (questions.GO_ON,), draft.everyone, encounter=encounter, minions=minions)
        )
        draft.lay(met=(*board.met, *new))


def place(draft: Draft, task: tasks.Place) -> None:
    """One minion, and then the rest: small ranged ones first, then large ones, then small melee ones."""
    board, book = draft.board, draft.board.book

    def rank(name: str) -> int:
        minion = book.minions[name.removeprefix(GREEDY)]
        if minion.large:
            return 1
        return 0 if _hangs_back(minion) else 2

    if not (waiting := sorted((name for name, left in task.minions.items() if left), key=rank)):
        return
    kind = waiting[0].removeprefix(GREEDY)
    figure = newcomer(board, kind, greedy=kind != waiting[0])
    if figure and (spaces := _spaces_for(board, figure, task.space)):
        question = questions.where_it_comes_in(board.name_of(figure))
        bring_in(draft, figure, draft.settle_tie(question, board.picture_of(figure), spaces))
    else:
        draft.tell(events.KeptOut(book.minions[kind].name))
    draft.then(replace(task, minions=task.minions | {waiting[0]: task.minions[waiting[0]] - 1}))


def _hangs_back(minion: Minion) -> bool:
    """A leader does too, or the fight would be over at the first blow."""
    return minion.ranged or "leads" in minion.powers


def newcomer(board: Board, kind: str, greedy: bool = False) -> Figure | None:
    """One that is not on the tile yet, unless the supply has run out."""
    number = _free_number(board, kind)
    return (
        Figure(minion_id(kind, number), kind, number=number, greedy=greedy)
        if _is_in_supply(board, kind)
        else None
    )


def bring_in(draft: Draft, figure: Figure, space: str) -> None:
    draft.lay(figures=(*draft.board.figures, replace(figure, space=space)))
    draft.tell(events.Appeared(draft.tag(figure), draft.board.picture_of(figure), space))
    if draft.board.minion(figure).boss:
        draft.teach("boss", figure.id)


def _free_number(board: Board, kind: str) -> int:
    """The lowest with which it looks like no other figure. A chapter may give two kinds one name."""
    minion = board.book.minions[kind]
    taken = {str(board.name_of(figure)) for figure in board.figures}
    numbers = count(0 if minion.supply == 1 else 1)
    return next(number for number in numbers if str(figure_name(minion.name, number)) not in taken)


def _is_in_supply(board: Board, kind: str) -> bool:
    minions = board.book.minions
    family = minions[kind].shares_with or kind
    own = sum(figure.kind == kind for figure in board.minions)
    kin = sum((minions[figure.kind].shares_with or figure.kind) == family for figure in board.minions)
    return (
        own < minions[kind].supply and kin < minions[family].supply and len(board.figures) < MOST_FIGURES - 6
    )


def _spaces_for(board: Board, figure: Figure, wanted: str | None) -> list[str]:
    if wanted and wanted in board.terrain.spaces:
        return movement.closest_that_fit(board, figure, wanted)[:1]
    return _entry_spaces(board, figure)


def _entry_spaces(board: Board, figure: Figure) -> list[str]:
    """All that tie."""
    face, minion = board.face, board.minion(figure)
    entries = face.red_entries + face.entries
    away = {s: min((board.terrain.steps[s][mouse.at] for mouse in board.mice), default=0) for s in entries}
    free = [space for space in entries if movement.fits(board, figure, space)]
    if minion.large:
        ranks = {space: (0, away[space]) for space in free if not board.on(space)}
    elif _hangs_back(minion):
        ranks = {space: (int(space not in face.red_entries), -away[space]) for space in free}
    else:
        ranks = {space: (len(board.on(space)), 0) for space in free}
    if not ranks:
        return movement.closest_that_fit(board, figure, (entries or face.flip[0])[0])
    return [space for space in ranks if ranks[space] == min(ranks.values())]
