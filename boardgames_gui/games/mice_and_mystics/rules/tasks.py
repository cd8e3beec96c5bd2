"""What is still to be done, as data. So a game can be saved or rejoined in the middle of anything.

A task may ask a question before it changes anything. It then stays on the agenda, to be run with the reply.
"""

from typing import Annotated

from msgspec import Meta

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.chapter import Passage, When
from boardgames_gui.games.mice_and_mystics.content.effects import Effects
from boardgames_gui.games.mice_and_mystics.content.terms import Condition, Count, Id, Minions, Space
from boardgames_gui.games.mice_and_mystics.rules.board import Faces, FigureIds
from boardgames_gui.games.mice_and_mystics.rules.names import FigureId


class NextTurn(Tagged, frozen=True):
    pass


class FinishTurn(Tagged, frozen=True):
    mouse: FigureId


class MinionsAct(Tagged, frozen=True):
    waiting: FigureIds
    attacked: FigureIds = ()  # during this card's turn


class MinionMoves(Tagged, frozen=True):
    minion: FigureId
    steps: Count
    rest: MinionsAct


class MinionAttacks(Tagged, frozen=True):
    minion: FigureId
    rest: MinionsAct
    is_extra: bool = False


class Prowl(Tagged, frozen=True):
    """A turn of one of Brodie's cards."""

    minion: FigureId
    pounces: bool


class Chase(Tagged, frozen=True):
    """Brodie has rolled, and his path is known as far as this."""

    minion: FigureId
    steps: Count
    path: Annotated[tuple[Space, ...], Meta(max_length=40)] = ()


class Return(Tagged, frozen=True):
    """A captured mouse, now that the room is clear."""

    mouse: FigureId


class Strike(Tagged, frozen=True):
    attacker: FigureId
    victims: FigureIds
    dice: Count
    ranged: bool
    pierce: Count = 0
    inflicts: Condition | None = None


class Defend(Tagged, frozen=True):
    strike: Strike
    victim: FigureId
    hits: Count
    faces: Faces = ()  # the attacker's


class Wound(Tagged, frozen=True):
    victim: FigureId
    wounds: Count
    attacker: FigureId | None = None
    poison: bool = False
    may_answer: FigureIds = ()  # mice that have yet to be asked


class Do(Tagged, frozen=True):
    effects: Effects
    mouse: FigureId | None = None
    target: FigureId | None = None


class Stow(Tagged, frozen=True):
    """A card that has been found, and is in nobody's pack yet."""

    mouse: FigureId
    card: Id


class ShowCard(Tagged, frozen=True):
    """An event or a party item that has been found."""

    mouse: FigureId
    card: Id


class Loot(Tagged, frozen=True):
    """What a room's last minion drops."""

    mouse: FigureId


class TrimPack(Tagged, frozen=True):
    mouse: FigureId


class Place(Tagged, frozen=True):
    minions: Minions
    space: Space | None = None  # left out, by the room's entries


class Order(Tagged, frozen=True):
    """Puts new minions' cards on the track."""

    restart: bool
    ambush: bool = False


class Meet(Tagged, frozen=True):
    """Shows the encounter card, and the cards of minions that have not been met."""

    encounter: Id | None = None


class LookAgain(Tagged, frozen=True):
    """The story has moved on, and what it now asks for may be so already."""


class Reckon(Tagged, frozen=True):
    """The wheel is looked at, now that an attack or an action is over."""

    ends_a_round: bool = False


class Happening(Tagged, frozen=True):
    when: When
    mouse: FigureId | None = None
    minion: Id | None = None
    space: Space | None = None


class Narrate(Tagged, frozen=True):
    passage: Passage
    mouse: FigureId | None = None
    is_lesson: bool = False  # only in a game that was saved while lessons were pages


class Train(Tagged, frozen=True):
    """After a chapter of a campaign: a last ability, for cheese that would be left behind."""

    mouse: FigureId


class Carry(Tagged, frozen=True):
    """After a chapter of a campaign: which search card a mouse keeps."""

    mouse: FigureId


class End(Tagged, frozen=True):
    pass


OfAMouse = FinishTurn | Return | Do | Stow | ShowCard | Loot | TrimPack | Happening | Narrate | Train | Carry
Task = (
    NextTurn | MinionsAct | MinionMoves | MinionAttacks | Prowl | Chase | Strike | Defend | Wound | Place
    | Order | Meet | LookAgain | Reckon | End | OfAMouse
)  # fmt: skip
