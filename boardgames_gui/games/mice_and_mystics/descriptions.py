"""What is said of a card, a figure or a stone that is pointed at or looked at."""

from collections.abc import Sequence

from boardgames_gui.core.sentences import Message, authored, counted, in_context, listed, sentences, verbatim
from boardgames_gui.games.mice_and_mystics.content.cards import Card, Kind
from boardgames_gui.games.mice_and_mystics.content.terms import Calling, Condition, Minions
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.names import CALLINGS, mice_of

NOTHING = sentences()  # for a control whose label says it all

CONDITIONS: dict[Condition, Message] = {
    "stunned": Message("Stunned: can move, but the only action is Recover."),
    "webbed": Message("Webbed: cannot move until Recover rolls a star."),
    "knocked-down": Message("Knocked down: the next turn is spent standing up."),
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
}
# All that an encounter card's surge can bring.
_SURGING = {
    "roach": Message("roach"),
    "greedy-roach": Message("greedy roach"),
    "rat": Message("rat"),
    "elite-rat": Message("elite rat"),
    "spider": Message("spider"),
    "centipede": Message("centipede"),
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
    return sentences(of_classes(board.book.heroes[figure.kind].classes), stats)


def of_stone(board: Board, space: str) -> Message:
    said = []
    if space in board.face.water:
        said.append(Message("Water ends your move."))
    if space in board.terrain.drift:
        said.append(Message("The current runs here."))
    if board.has_trap(space):
        said.append(Message("Stepping off a mousetrap needs a star."))
    if space in board.face.ledges:
        said.append(Message("It is a climb."))
    if space in board.terrain.special:
        said.append(Message("There is room for everyone."))
    if any(way.space == space for way in board.ways):
        said.append(Message("You can explore from here."))
    return sentences(*said)


def of_surge(minions: Minions) -> Message:
    """ "2 × rat and 1 × roach"."""
    return listed(
        [
            Message("{number} × {minion}", number=number, minion=_SURGING.get(kind, verbatim(kind)))
            for kind, number in minions.items()
        ]
    )
