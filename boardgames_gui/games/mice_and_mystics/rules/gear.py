"""Packs, slots, sharing and levelling up."""

from collections.abc import Iterable

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, authored, counted
from boardgames_gui.games.mice_and_mystics.content.cards import Card
from boardgames_gui.games.mice_and_mystics.rules import events, questions, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft, without
from boardgames_gui.games.mice_and_mystics.rules.moves import Equip, Learn, Share
from boardgames_gui.games.mice_and_mystics.rules.names import mice_of

PACK_HOLDS = 3
LEVEL_COSTS = 6
PAWS = 2


def note_gain(draft: Draft, mouse_id: str, card: str) -> None:
    """For the page of rewards."""
    draft.change(mouse_id, gains=(*draft.board.figure(mouse_id).gains[-40:], card))


def finds_among(board: Board, names: Iterable[str]) -> list[str]:
    """One of each that came from the search deck. A mouse never parts with the gear that it began with."""
    return [name for name in dict.fromkeys(names) if board.book.cards[name].is_searched_for]


def bulky(board: Board, mouse: Figure) -> list[str]:
    """What counts against the pack."""
    return [name for name in mouse.pack if board.book.cards[name].kind != "trick"]


def trim_pack(draft: Draft, task: tasks.TrimPack) -> None:
    mouse = draft.board.figure(task.mouse)
    spare = finds_among(draft.board, bulky(draft.board, mouse))
    if len(bulky(draft.board, mouse)) > PACK_HOLDS and spare:
        text = questions.what_to_discard(draft.board.name_of(mouse))
        name = spare[draft.ask_mouse(mouse, "discard", text, draft.card_replies(spare))]
        draft.change(mouse.id, pack=without(mouse.pack, name))
        draft.discard("search", name)
        draft.tell(events.Discarded(draft.tag(mouse), draft.board.card_tag(name)))
        draft.then(task)


def paws_for(card: Card) -> int:
    return {"paw": 1, "both-paws": PAWS}.get(card.slot or "", 0)


def displaced(board: Board, mouse: Figure, name: str) -> list[str]:
    """What must come off for this to go on: of two paws' cards, one of its own kind goes first."""
    cards, card = board.book.cards, board.book.cards[name]
    if not paws_for(card):
        return [worn for worn in mouse.worn if cards[worn].slot == card.slot]
    held = sorted(
        (worn for worn in mouse.worn if paws_for(cards[worn])), key=lambda worn: cards[worn].kind != card.kind
    )
    kept = (
        n
        for n in range(len(held) + 1)
        if sum(paws_for(cards[worn]) for worn in held[n:]) + paws_for(card) <= PAWS
    )
    return held[: next(kept)]


def check_class(board: Board, mouse: Figure, name: str) -> None:
    if not board.book.suits(name, mouse.kind):
        card = board.book.cards[name]
        raise Refused(
            Message("{card} is only for {mice}.", card=authored(card.name), mice=mice_of(card.classes))
        )


def check_equip(board: Board, mouse: Figure, action: Equip) -> None:
    if action.on and action.card not in mouse.pack:
        raise Refused(Message("{mouse} has no such card in the pack.", mouse=board.name_of(mouse)))
    if not action.on and action.card not in mouse.worn:
        raise Refused(Message("{mouse} is not wearing that.", mouse=board.name_of(mouse)))
    if not board.book.cards[action.card].slot:
        raise Refused(Message("That is not something to wear or hold."))
    if action.on:
        check_class(board, mouse, action.card)


def equip(draft: Draft, mouse: Figure, action: Equip) -> None:
    worn, pack = mouse.worn, mouse.pack
    for name in displaced(draft.board, mouse, action.card) if action.on else [action.card]:
        worn, pack = without(worn, name), (*pack, name)
    if action.on:
        worn, pack = (*worn, action.card), without(pack, action.card)
    draft.change(mouse.id, worn=worn, pack=pack)
    told = events.Equipped if action.on else events.Packed
    draft.tell(told(draft.tag(mouse), draft.board.card_tag(action.card)))
    draft.then(tasks.TrimPack(mouse.id))


def check_share(board: Board, mouse: Figure, action: Share) -> None:
    friend = board.find(action.friend)
    if not friend or friend == mouse or friend not in sight.near(board, mouse.at, board.mice):
        raise Refused(Message("Walk up to your friend first, to share."))
    giver = friend if action.taking else mouse
    if not action.card and not giver.cheese:
        raise Refused(Message("{mouse} has no cheese.", mouse=board.name_of(giver)))
    if action.card and action.card not in (*giver.pack, *giver.worn):
        raise Refused(Message("{mouse} has no such card.", mouse=board.name_of(giver)))
    if action.card and not board.book.cards[action.card].is_searched_for:
        raise Refused(Message("{mouse} would never part with that.", mouse=board.name_of(giver)))


def share(draft: Draft, mouse: Figure, action: Share) -> None:
    friend = draft.board.figure(action.friend)
    giver, taker = (friend, mouse) if action.taking else (mouse, friend)
    if not (name := action.card):
        draft.change(giver.id, cheese=giver.cheese - 1)
        draft.change(taker.id, cheese=taker.cheese + 1)
    else:
        if name in giver.pack:
            draft.change(giver.id, pack=without(giver.pack, name))
        else:
            draft.change(giver.id, worn=without(giver.worn, name))
        draft.change(taker.id, pack=(*taker.pack, name))
        if name in giver.resting and name not in taker.resting:
            draft.change(taker.id, resting=(*taker.resting, name))
        draft.then(tasks.TrimPack(taker.id))
    draft.tell(events.Gave(draft.tag(giver), draft.tag(taker), draft.board.card_tag(name) if name else None))


def unowned_abilities(board: Board, hero: str) -> list[str]:
    owned = {name for mouse in board.party for name in mouse.abilities}
    return [name for name in board.book.abilities_for(hero) if name not in owned]


def check_level_up(board: Board, mouse: Figure, action: Learn) -> None:
    if mouse.cheese < LEVEL_COSTS:
        raise Refused(
            counted(
                "A new ability costs {count} cheese, and {mouse} has {cheese}.",
                "A new ability costs {count} cheese, and {mouse} has {cheese}.",
                LEVEL_COSTS,
                mouse=board.name_of(mouse),
                cheese=mouse.cheese,
            )
        )
    if action.hero != mouse.kind or action.ability not in unowned_abilities(board, mouse.kind):
        raise Refused(Message("{mouse} cannot learn that.", mouse=board.name_of(mouse)))


def level_up(draft: Draft, mouse: Figure, action: Learn) -> None:
    draft.change(mouse.id, cheese=mouse.cheese - LEVEL_COSTS, abilities=(*mouse.abilities, action.ability))
    note_gain(draft, mouse.id, action.ability)
    draft.tell(events.Learnt(draft.tag(mouse), draft.board.card_tag(action.ability)))
