"""What is printed on each card: a hero, a minion, an encounter, or any card of the book."""

from dataclasses import dataclass

from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.games.mice_and_mystics import descriptions
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in
from boardgames_gui.games.mice_and_mystics.rules import aiming
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure


@dataclass(frozen=True)
class CardFace:
    sort: str  # a card's kind; or "hero", "minion" or "encounter". It gives the colour
    name: Message
    picture: str
    text: Message
    cost: int = 0  # in cheese
    numbers: tuple[tuple[str, int], ...] = ()  # each with its picture
    corner: str | None = None  # a small picture that says where the card is kept


def of_card(board: Board, name: str) -> CardFace:
    card = board.book.cards[name]
    text = sentences(authored(card.text), descriptions.for_whom(card))
    return CardFace(card.kind, authored(card.name), picture_in(board, name), text, card.cost)


def of_mouse(board: Board, mouse: Figure) -> CardFace:
    """With the dice that it would really roll, from where it stands."""
    hero, cards = board.book.heroes[mouse.kind], board.book.cards
    weapon = max(
        aiming.weapons_of(board, mouse), key=lambda own: aiming.dice_of(board, mouse, own), default=None
    )
    numbers = (
        ("heart", board.life(mouse) - mouse.wounds),
        ("bow" if weapon and cards[weapon].ranged else "sword", aiming.dice_of(board, mouse)),
        ("shield", board.stat(mouse, "defense")),
        ("paw", board.stat(mouse, "move")),
        ("lore", board.stat(mouse, "lore")),
    )
    text = authored(cards[hero.knack].text if hero.knack else hero.about)
    luck = picture("horseshoe") if mouse.seat in board.lucky else None
    return CardFace("hero", authored(hero.name), picture(mouse.kind), text, 0, _pictured(numbers), luck)


def of_hero(board: Board, hero: str) -> CardFace:
    """One that is not in the party."""
    return of_mouse(board, Figure(hero, hero, seat=board.party[0].seat, worn=board.book.heroes[hero].gear))


def of_minion(board: Board, minion: Figure) -> CardFace:
    """With the dice that it would really roll, and what is giving it more."""
    kind = board.minion(minion)
    numbers = [
        ("heart", board.hearts_of(minion)),
        ("bow" if kind.ranged else "sword", board.stat(minion, "battle") if kind.battle else 0),
        ("shield", board.stat(minion, "defense")),
        ("cheese", kind.prize),
    ]
    shown = _pictured(tuple((name, number) for name, number in numbers if number or name == "shield"))
    text = descriptions.of_powers(board, minion)
    return CardFace(
        "minion", authored(kind.name), picture_in(board, board.picture_of(minion)), text, 0, shown
    )


def of_kind(board: Board, kind: str) -> CardFace | None:
    """For minions that are on the tile."""
    return next((of_minion(board, minion) for minion in board.minions if minion.kind == kind), None)


def of_encounter(board: Board, name: str) -> CardFace:
    card = board.book.encounters[name]
    text = sentences(
        authored(card.about),
        Message("An ambush! They may go first.") if card.ambush else None,
        Message("A surge brings {minions}.", minions=descriptions.of_surge(card.surge)),
    )
    return CardFace("encounter", authored(card.name), picture(card.picture), text)


def _pictured(numbers: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
    return tuple((picture(name), number) for name, number in numbers)
