"""What is said of a card, a figure or a stone that is pointed at or looked at."""

from collections.abc import Callable, Sequence

from boardgames_gui.core.sentences import Message, authored, counted, in_context, listed, sentences, verbatim
from boardgames_gui.games.mice_and_mystics.content.cards import Card, Kind
from boardgames_gui.games.mice_and_mystics.content.terms import Calling, Condition, Minions
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.names import CALLINGS, mice_of

NOTHING = sentences()  # for a control whose label says it all

CONDITIONS: dict[Condition, Message] = {
    "stunned": Message("Stunned: too dizzy to battle. Recover first."),
    "webbed": Message("Stuck in a web. Recover, and roll a star to get out."),
    "knocked-down": Message("Knocked down. Getting up takes a turn."),
    "charmed": Message("Charmed: fights for the minions, for one turn."),
}
KINDS_OF_CARD: dict[Kind, Message] = {
    "weapon": in_context("card", "Weapon."),
    "armour": in_context("card", "Armour."),
    "accessory": in_context("card", "Accessory."),
    "scroll": in_context("card", "Scroll."),
    "trick": in_context("card", "Trick."),
    "event": in_context("card", "Event."),
    "party": in_context("card", "Party."),
    "ability": in_context("card", "Ability."),
    "knack": in_context("card", "Knack."),
    "thing": in_context("card", "In the room."),
}
# All that an encounter card's surge can bring.
_SURGING: dict[str, Callable[[int], Message]] = {
    "roach": lambda count: counted("{count} roach", "{count} roaches", count),
    "greedy-roach": lambda count: counted("{count} greedy roach", "{count} greedy roaches", count),
    "rat": lambda count: counted("{count} rat", "{count} rats", count),
    "elite-rat": lambda count: counted("{count} elite rat", "{count} elite rats", count),
    "spider": lambda count: counted("{count} spider", "{count} spiders", count),
    "centipede": lambda count: counted("{count} centipede", "{count} centipedes", count),
}


def titled(title: Message, text: Message) -> Message:
    return Message("{title}: {text}", title=title, text=text)


def of_card(card: Card) -> Message:
    said = [authored(card.text)]
    if card.cost:
        said.append(counted("Costs {count} cheese.", "Costs {count} cheese.", card.cost))
    if card.classes and card.kind != "ability":
        said.append(Message("For {mice}.", mice=mice_of(card.classes)))
    return sentences(*said)


def of_classes(classes: Sequence[Calling]) -> Message:
    """ "Leader and warrior." """
    names = [
        CALLINGS[calling].following if place else CALLINGS[calling].leading
        for place, calling in enumerate(classes)
    ]
    return Message("{classes}.", classes=listed(names))


def of_figure(board: Board, figure: Figure) -> Message:
    battle, defense = board.stat(figure, "battle"), board.stat(figure, "defense")
    if not figure.is_mouse:
        stats = Message("Battle {battle}, Defense {defense}.", battle=battle, defense=defense)
        return sentences(stats, authored(board.minion(figure).about))
    stats = Message(
        "Life {life}, Battle {battle}, Defense {defense}, Lore {lore}, Move {move}.",
        life=board.life(figure),
        battle=battle,
        defense=defense,
        lore=board.stat(figure, "lore"),
        move=board.stat(figure, "move"),
    )
    luck = Message("Has a lucky horseshoe.") if figure.seat in board.lucky else None
    return sentences(of_classes(board.book.heroes[figure.kind].classes), stats, luck)


def of_stone(board: Board, space: str) -> Message:
    said = []
    if space in board.face.water:
        said.append(Message("Water ends your move."))
    if space in board.terrain.drift:
        said.append(Message("The current runs here."))
    if board.has_trap(space):
        said.append(Message("A mousetrap! Roll a star to step off safely."))
    if space in board.face.ledges:
        said.append(Message("It is a climb."))
    if space in board.terrain.special:
        said.append(Message("There is room for everyone."))
    if any(way.space == space for way in board.ways):
        said.append(Message("You can explore from here."))
    return sentences(*said)


def of_surge(minions: Minions) -> Message:
    """ "2 rats and 1 roach"."""
    return listed(
        [_SURGING[kind](count) if kind in _SURGING else verbatim(kind) for kind, count in minions.items()]
    )
