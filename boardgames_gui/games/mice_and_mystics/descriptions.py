"""What is said of a card, a figure or a stone that is pointed at or looked at."""

from collections.abc import Callable, Sequence

from boardgames_gui.core.sentences import Message, authored, counted, listed, sentences, verbatim
from boardgames_gui.games.mice_and_mystics.content.cards import Card
from boardgames_gui.games.mice_and_mystics.content.files import shipped_tiles
from boardgames_gui.games.mice_and_mystics.content.terms import Calling, Condition, Minions
from boardgames_gui.games.mice_and_mystics.rules import aiming
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.names import CALLINGS, mice_of

NOTHING = sentences()  # for a control whose label says it all

CONDITIONS: dict[Condition, Message] = {
    "stunned": Message("Stunned: too dizzy to battle. Recover first."),
    "webbed": Message("Stuck in a web. Recover, and roll a star to get out."),
    "knocked-down": Message("Knocked down. Getting up takes a turn."),
    "charmed": Message("Charmed: fights for the minions, for one turn."),
}
# All that an encounter card's surge can bring.
_SURGING: dict[str, Callable[[int], Message]] = {
    "roach": lambda count: counted("{count} roach", "{count} roaches", count),
    "greedy-roach": lambda count: counted("{count} greedy roach", "{count} greedy roaches", count),
    "rat": lambda count: counted("{count} rat", "{count} rats", count),
    "elite-rat": lambda count: counted("{count} elite rat", "{count} elite rats", count),
    "spider": lambda count: counted("{count} spider", "{count} spiders", count),
    "centipede": lambda count: counted("{count} centipede", "{count} centipedes", count),
    "shrew": lambda count: counted("{count} shrew", "{count} shrews", count),
    "snowling": lambda count: counted("{count} snowling", "{count} snowlings", count),
    "big-snowling": lambda count: counted("{count} big snowling", "{count} big snowlings", count),
    "frost-moth": lambda count: counted("{count} frost moth", "{count} frost moths", count),
}


def titled(title: Message, text: Message) -> Message:
    return Message("{title}: {text}", title=title, text=text)


def of_card(card: Card) -> Message:
    said = [authored(card.text)]
    if card.cost:
        said.append(counted("Costs {count} cheese.", "Costs {count} cheese.", card.cost))
    return sentences(*said, for_whom(card))


def for_whom(card: Card) -> Message | None:
    if card.classes and card.kind != "ability":
        return Message("For {mice}.", mice=mice_of(card.classes))
    return None


def of_classes(classes: Sequence[Calling]) -> Message:
    """ "Leader and warrior." """
    names = [
        CALLINGS[calling].following if place else CALLINGS[calling].leading
        for place, calling in enumerate(classes)
    ]
    return Message("{classes}.", classes=listed(names))


def of_the_star(board: Board) -> Message | None:
    if not board.star or any(mouse.kind == board.star for mouse in board.party):
        return None
    return Message(
        "{mouse} is needed, and will come too.", mouse=authored(board.book.heroes[board.star].name)
    )


def of_the_way_to(room: str) -> Message | None:
    """A view names only the rooms that have been entered."""
    faces = (face for tile in shipped_tiles().values() for face in (tile.castle, tile.tunnels))
    name = next((face.name for face in faces if face.id == room), None)
    return Message("It leads to: {room}.", room=authored(name)) if name else None


def level_of(mouse: Figure) -> Message:
    return Message("Level {level}", level=len(mouse.abilities))


def of_powers(board: Board, minion: Figure) -> Message:
    is_greedy = any(other.greedy and other.kind == minion.kind for other in board.minions)
    return sentences(
        *(CONDITIONS[condition] for condition in minion.conditions),
        authored(board.minion(minion).about),
        Message("Greedy: what it steals goes on the wheel.") if is_greedy else None,
        Message("The drum gives it more dice.") if board.backing(minion, "battle") else None,
        Message("A shield is guarding it.") if board.backing(minion, "defense") else None,
    )


def of_figure(board: Board, figure: Figure) -> Message:
    """With the dice that it would really roll."""
    defense = board.stat(figure, "defense")
    if not figure.is_mouse:
        stats = Message(
            "Battle {battle}, Defense {defense}.", battle=board.stat(figure, "battle"), defense=defense
        )
        return sentences(of_powers(board, figure), stats)
    stats = Message(
        "Life {life}, Battle {battle}, Defense {defense}, Lore {lore}, Move {move}.",
        life=board.life(figure),
        battle=aiming.dice_of(board, figure),
        defense=defense,
        lore=board.stat(figure, "lore"),
        move=board.stat(figure, "move"),
    )
    luck = Message("Has a lucky horseshoe.") if figure.seat in board.lucky else None
    return sentences(of_classes(board.book.heroes[figure.kind].classes), stats, luck)


def of_stone(board: Board, space: str) -> Message:
    said = []
    if thing := board.thing_at(space):
        said.append(titled(board.card_tag(thing).label, authored(board.book.cards[thing].text)))
    if space in board.face.water:
        said.append(Message("Water ends your move, and it takes a star to climb out."))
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
