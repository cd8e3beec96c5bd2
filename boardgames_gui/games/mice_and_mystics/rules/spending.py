"""Which cards a mouse can use, and what using one costs."""

from contextlib import suppress

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, authored, counted
from boardgames_gui.games.mice_and_mystics.rules import events, gear
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft, without


def usable(board: Board, mouse: Figure) -> list[str]:
    """Every card at this mouse's disposal that does something when it is used."""
    cards = board.book.cards
    packed = [name for name in mouse.pack if not cards[name].slot]
    things = [name for name in [board.thing_at(mouse.space)] if name and cards[name].when != "trodden"]
    held = dict.fromkeys((*mouse.abilities, *mouse.worn, *packed, *board.stash, *things))
    return [name for name in held if cards[name].effects]


def check_spend(board: Board, mouse: Figure, name: str) -> None:
    card = board.book.cards[name]
    gear.check_class(board, mouse, name)
    if name in mouse.resting:
        raise Refused(Message("You can use {card} again in the next new room.", card=authored(card.name)))
    if card.kind == "ability" and mouse.id in board.abilities_used:
        raise Refused(Message("You can use an ability again next turn."))
    if card.cost > mouse.cheese:
        raise Refused(
            counted(
                "{card} costs {count} cheese, and {mouse} has {cheese}.",
                "{card} costs {count} cheese, and {mouse} has {cheese}.",
                card.cost,
                card=authored(card.name),
                mouse=board.name_of(mouse),
                cheese=mouse.cheese,
            )
        )


def answers(board: Board, mouse: Figure, is_victim: bool) -> list[str]:
    moments, found = ("hit", "friend-hit") if is_victim else ("friend-hit",), []
    for name in (name for name in usable(board, mouse) if board.book.cards[name].when in moments):
        with suppress(Refused):
            check_spend(board, mouse, name)
            found.append(name)
    return found


def spend(draft: Draft, mouse: Figure, name: str) -> None:
    """Pay for an ability, rest a piece of gear, or use up anything else."""
    board, card = draft.board, draft.board.book.cards[name]
    draft.change(mouse.id, cheese=mouse.cheese - card.cost)
    if card.kind == "ability":
        draft.lay(abilities_used=(*board.abilities_used, mouse.id))
    elif card.slot:
        draft.change(mouse.id, resting=(*mouse.resting, name))
    elif card.kind == "thing":
        if not card.lasts:
            use_up_thing(draft, mouse.at)
    else:
        if name in mouse.pack:
            draft.change(mouse.id, pack=without(mouse.pack, name))
        else:
            draft.lay(stash=without(board.stash, name))
        draft.discard("search", name)
    draft.tell(events.Used(draft.tag(mouse), board.card_tag(name)))


def use_up_thing(draft: Draft, space: str) -> None:
    place = draft.board.face.id, space
    draft.lay(things=tuple(thing for thing in draft.board.things if (thing.room, thing.space) != place))
