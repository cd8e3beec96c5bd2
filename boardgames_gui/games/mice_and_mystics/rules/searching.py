"""Finding cards: by a search, in a nook, or where a room's last minion fell."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.rules import conditions, events, gear, questions, spending, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.moves import Equip


def nook_at(board: Board, space: str) -> str | None:
    """The thing there, if it is one to search."""
    thing = board.thing_at(space)
    return thing if thing and board.book.cards[thing].finds else None


def check(board: Board, mouse: Figure) -> None:
    if board.face.id in mouse.searched and not nook_at(board, mouse.at):
        raise Refused(
            Message(
                "{mouse} has found something here already. Try in the next room.", mouse=board.name_of(mouse)
            )
        )


def search(draft: Draft, mouse: Figure) -> None:
    board, book = draft.board, draft.board.book
    if (nook := nook_at(board, mouse.at)) and (kind := book.cards[nook].finds):
        spending.use_up_thing(draft, mouse.at)
        own = [name for name in book.of_kind(kind) if book.suits(name, mouse.kind)]
        find(draft, mouse, draft.draw_one_of(own) or draft.draw("search"))
    elif draft.passes_test(mouse, 1 + max(0, board.bonus(mouse, "search"))):
        draft.change(mouse.id, searched=(*mouse.searched, board.face.id))
        find(draft, mouse, draft.draw("search"))
    else:
        return draft.tell(events.FoundNothing(draft.tag(mouse)))
    draft.then(tasks.Happening("search", mouse.id))


def loot(draft: Draft, task: tasks.Loot) -> None:
    """Once in each room, and never an event. If the last blow got its mouse captured, a friend takes it."""
    board = draft.board
    if not board.minions and board.face.id not in draft.state.looted:
        draft.keep(looted=(*draft.state.looted, board.face.id))
        if card := draft.draw_one_of(board.book.cards.keys() - board.book.of_kind("event")):
            find(draft, board.find(task.mouse) or board.mice[0], card)


def find(draft: Draft, mouse: Figure, name: str | None) -> None:
    if not name:
        return draft.tell(events.FoundNothing(draft.tag(mouse)))
    card = draft.board.book.cards[name]
    draft.tell(events.Found(draft.tag(mouse), draft.board.card_tag(name), card.text))
    if card.kind == "event":
        draft.discard("search", name)
        draft.then(tasks.ShowCard(mouse.id, name), tasks.Do(card.effects, mouse.id))
    elif card.kind == "party":
        draft.lay(stash=(*draft.board.stash, name))
        gear.note_gain(draft, mouse.id, name)
        draft.then(tasks.ShowCard(mouse.id, name))
    else:
        draft.then(tasks.Stow(mouse.id, name))


def show_card(draft: Draft, task: tasks.ShowCard) -> None:
    text = questions.whether_to_keep(draft.board.name_of(draft.board.figure(task.mouse)))
    draft.ask(Question("card", text, (questions.GO_ON,), draft.everyone, task.mouse, task.card))


def stow(draft: Draft, task: tasks.Stow) -> None:
    board, mouse = draft.board, draft.board.figure(task.mouse)
    replies = [questions.KEEP_IT, questions.SELL_IT]
    if board.book.cards[task.card].slot and board.book.suits(task.card, mouse.kind):
        replies.append(questions.WEAR_IT)
    text = questions.whether_to_keep(board.name_of(mouse))
    reply = replies[draft.ask_mouse(mouse, "keep", text, replies, task.card)]
    if reply is questions.SELL_IT:
        draft.discard("search", task.card)
        draft.tell(events.Sold(draft.tag(mouse), board.card_tag(task.card)))
        return conditions.earn_cheese(draft, mouse.id, 1)
    gear.note_gain(draft, mouse.id, task.card)
    mouse = draft.change(mouse.id, pack=(*mouse.pack, task.card))
    if reply is questions.WEAR_IT:
        gear.equip(draft, mouse, Equip(task.card))
    else:
        draft.then(tasks.TrimPack(mouse.id))
    draft.teach("gear")
