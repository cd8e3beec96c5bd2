"""The controls of the tray: a turn's buttons, a mouse's cards, and what dropping one of those does."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics import descriptions
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View


class Shelf(Enum):
    ABILITIES = auto()
    EQUIPPED = auto()
    SHARED = auto()
    PACK = auto()


SHELF_TITLES = {
    Shelf.ABILITIES: Message("Abilities"),
    Shelf.EQUIPPED: Message("Equipped"),
    Shelf.SHARED: Message("Shared"),
    Shelf.PACK: Message("Pack"),
}


@dataclass(frozen=True)
class HeldCard:
    shelf: Shelf
    place: int  # on that shelf, which may hold two alike
    card: str


@dataclass(frozen=True)
class OnFigure:
    """Where a card is let go: on the figure itself, or on a mouse's panel."""

    figure: str


class _Button(NamedTuple):
    action: type | None  # it is enabled while one of these is legal
    picture: str
    label: Message
    about: Message


_BUTTONS = {
    Command.SCURRY: _Button(
        moves.Scurry,
        "action-scurry",
        Message("Scurry"),
        Message("Scurry: roll again, for more steps."),
    ),
    Command.SEARCH: _Button(
        moves.Search,
        "action-search",
        Message("Search"),
        Message("Search: roll a star, and you find something."),
    ),
    Command.EXPLORE: _Button(
        moves.Explore,
        "action-explore",
        Message("Explore"),
        Message("Explore: take all the mice to the next room."),
    ),
    Command.RECOVER: _Button(
        moves.Recover,
        "action-recover",
        Message("Recover"),
        Message("Recover: get out of a web, or stop feeling dizzy."),
    ),
    Command.LEARN: _Button(
        moves.Learn,
        "action-level-up",
        Message("Learn"),
        Message("Learn: swap six cheeses for a new ability."),
    ),
    Command.STORY: _Button(None, "storybook", Message("Story"), Message("The story so far.")),
    Command.END: _Button(moves.EndTurn, "action-end", Message("End turn"), Message("End your turn.")),
}
ACTIONS_OF_BUTTONS: dict[Command, moves.Action] = {
    Command.SCURRY: moves.Scurry(),
    Command.SEARCH: moves.Search(),
    Command.EXPLORE: moves.Explore(),
    Command.RECOVER: moves.Recover(),
    Command.END: moves.EndTurn(),
}


def buttons(view: View) -> Iterator[Control]:
    legal = {None, *map(type, view.actions)}
    for command, button in _BUTTONS.items():
        yield Control(
            command, button.label, picture(button.picture), button.action in legal, button.about, command
        )


def button_for(action: moves.Action) -> Command | None:
    return next((command for command, button in _BUTTONS.items() if button.action is type(action)), None)


def shelves(board: Board, mouse: Figure) -> dict[Shelf, list[HeldCard]]:
    held = {
        Shelf.ABILITIES: mouse.abilities,
        Shelf.EQUIPPED: mouse.worn,
        Shelf.SHARED: board.stash,
        Shelf.PACK: mouse.pack,
    }
    return {shelf: [HeldCard(shelf, *each) for each in enumerate(cards)] for shelf, cards in held.items()}


def find_held(board: Board, mouse: Figure, card: str | None) -> HeldCard | None:
    return next(
        (each for cards in shelves(board, mouse).values() for each in cards if each.card == card), None
    )


def card_control(board: Board, held: HeldCard) -> Control:
    name = board.card_tag(held.card).label
    about = descriptions.titled(name, descriptions.of_card(board.book.cards[held.card]))
    label = Message(
        "{shelf}, card {number}: {card}", shelf=SHELF_TITLES[held.shelf], number=held.place + 1, card=name
    )
    return Control(held, label, picture(held.card), about=about)


def is_dormant(view: View, held: HeldCard) -> bool:
    """An ability that cannot be used now. It can still be looked at."""
    usable = (action.card for action in view.actions if isinstance(action, moves.Use))
    return held.shelf is Shelf.ABILITIES and held.card not in usable


def dropped(board: Board, mouse: Figure, held: HeldCard, onto: Hashable) -> moves.Action | None:
    """On a shelf it is equipped or packed. On a figure it is used, or given."""
    card, is_packed = board.book.cards[held.card], held.shelf is Shelf.PACK
    if card.slot and onto is (Shelf.EQUIPPED if is_packed else Shelf.PACK):
        return moves.Equip(held.card, on=is_packed)
    if not isinstance(onto, OnFigure) or not (figure := board.find(onto.figure)):
        return None
    if figure.id == mouse.id and card.slot:
        return moves.Equip(held.card)
    if figure.is_mouse and figure.id != mouse.id and held.shelf in (Shelf.PACK, Shelf.EQUIPPED):
        return moves.Share(figure.id, held.card)
    return moves.Use(held.card, figure.id if card.chooses else None)
