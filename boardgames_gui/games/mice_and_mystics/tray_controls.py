"""The controls of the tray: a turn's buttons, a mouse's cards, and what dropping one of those does."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics import card_faces, descriptions, targets
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View


class Shelf(Enum):
    ROOM = auto()
    ABILITIES = auto()
    EQUIPPED = auto()
    PACK = auto()
    SHARED = auto()


_SHELF_TITLES = {
    Shelf.ROOM: Message("In the room"),
    Shelf.ABILITIES: Message("Abilities"),
    Shelf.EQUIPPED: Message("Equipped"),
    Shelf.PACK: Message("Pack"),
    Shelf.SHARED: Message("Shared"),
}
_CORNERS = {Shelf.EQUIPPED: "slot-body", Shelf.PACK: "pack", Shelf.SHARED: "party"}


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
    Command.PARTY: _Button(None, "party", Message("Party"), Message("Every mouse, and its cards.")),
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
    if targets.way_on(view):
        legal.add(moves.Explore)
    for command, button in _BUTTONS.items():
        yield Control(
            command, button.label, picture(button.picture), button.action in legal, button.about, command
        )


def button_for(action: moves.Action) -> Command | None:
    return next((command for command, button in _BUTTONS.items() if button.action is type(action)), None)


def hand_of(board: Board, mouse: Figure) -> list[HeldCard]:
    knack, thing = board.book.heroes[mouse.kind].knack, board.thing_at(mouse.space)
    shelves = {
        Shelf.ROOM: [thing] if thing else [],
        Shelf.ABILITIES: [*filter(None, [knack]), *mouse.abilities],
        Shelf.EQUIPPED: mouse.worn,
        Shelf.PACK: mouse.pack,
        Shelf.SHARED: board.stash,
    }
    return [HeldCard(shelf, *each) for shelf, cards in shelves.items() for each in enumerate(cards)]


def find_held(board: Board, mouse: Figure, card: str | None) -> HeldCard | None:
    return next((held for held in hand_of(board, mouse) if held.card == card), None)


def face_of(board: Board, mouse: Figure, held: HeldCard) -> CardFace:
    corner = "resting" if held.card in mouse.resting else _CORNERS.get(held.shelf)
    return replace(card_faces.of_card(board, held.card), corner=corner and picture(corner))


def card_control(board: Board, held: HeldCard) -> Control:
    name = board.card_tag(held.card).label
    about = descriptions.titled(name, descriptions.of_card(board.book.cards[held.card]))
    label = Message(
        "{shelf}, card {number}: {card}", shelf=_SHELF_TITLES[held.shelf], number=held.place + 1, card=name
    )
    return Control(held, label, picture_in(board, held.card), about=about)


def is_playable(view: View, held: HeldCard) -> bool:
    if held.shelf is Shelf.ROOM and view.board.book.cards[held.card].finds:
        return moves.Search() in view.actions
    return any(isinstance(action, moves.Use) and action.card == held.card for action in view.actions)


def dropped(board: Board, mouse: Figure, held: HeldCard, onto: Hashable) -> moves.Action | None:
    """On its own mouse, gear is put on or taken off. On a friend a card is given. Otherwise it is used."""
    card = board.book.cards[held.card]
    if not isinstance(onto, OnFigure) or not (figure := board.find(onto.figure)):
        return None
    if figure.id == mouse.id and card.slot:
        return moves.Equip(held.card, on=held.shelf is Shelf.PACK)
    if card.kind == "weapon" and held.shelf is Shelf.EQUIPPED and not figure.is_mouse:
        return moves.Battle(figure.id, held.card)
    if figure.is_mouse and figure.id != mouse.id and held.shelf in (Shelf.PACK, Shelf.EQUIPPED):
        return moves.Share(figure.id, held.card)
    return moves.Use(held.card, figure.id if card.chooses else None)
