"""What is still to be done, as data. So a game can be saved or rejoined in the middle of anything.

A task may ask a question before it changes anything. It then stays on the agenda, to be run with the reply.
"""

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.chapter import Passage, When
from boardgames_gui.games.mice_and_mystics.content.effects import Effects
from boardgames_gui.games.mice_and_mystics.content.terms import Condition, Count, Id, Minions, Name, Space
from boardgames_gui.games.mice_and_mystics.rules.table import Names


class NextTurn(Tagged, frozen=True):
    pass


class FinishTurn(Tagged, frozen=True):
    mouse: Name


class MinionsAct(Tagged, frozen=True):
    waiting: Names
    attacked: Names = ()  # during this card's turn


class MinionMoves(Tagged, frozen=True):
    minion: Name
    steps: Count
    rest: MinionsAct


class MinionAttacks(Tagged, frozen=True):
    minion: Name
    rest: MinionsAct
    is_extra: bool = False


class Prowl(Tagged, frozen=True):
    """A turn of one of Brodie's cards."""

    minion: Name
    pounces: bool


class Strike(Tagged, frozen=True):
    attacker: Name
    victims: Names
    dice: Count
    ranged: bool
    pierce: Count = 0
    inflicts: Condition | None = None


class Defend(Tagged, frozen=True):
    strike: Strike
    victim: Name
    hits: Count


class Wound(Tagged, frozen=True):
    victim: Name
    wounds: Count
    attacker: Name | None = None
    poison: bool = False
    may_answer: Names = ()  # mice that have yet to be asked


class Do(Tagged, frozen=True):
    effects: Effects
    mouse: Name | None = None
    target: Name | None = None


class Stow(Tagged, frozen=True):
    """A card that has been found, and is in nobody's pack yet."""

    mouse: Name
    card: Id


class TrimPack(Tagged, frozen=True):
    mouse: Name


class Place(Tagged, frozen=True):
    minions: Minions


class Order(Tagged, frozen=True):
    """Puts new minions' cards on the track."""

    restart: bool
    ambush: bool = False


class Reckon(Tagged, frozen=True):
    """The wheel is looked at, now that an attack or an action is over."""


class Happening(Tagged, frozen=True):
    when: When
    mouse: Name | None = None
    minion: Id | None = None
    space: Space | None = None


class Narrate(Tagged, frozen=True):
    passage: Passage
    mouse: Name | None = None
    is_lesson: bool = False


class Carry(Tagged, frozen=True):
    """After a chapter of a campaign: which search card a mouse keeps."""

    mouse: Name


class End(Tagged, frozen=True):
    pass


Task = (
    NextTurn | FinishTurn | MinionsAct | MinionMoves | MinionAttacks | Prowl | Strike | Defend | Wound
    | Do | Stow | TrimPack | Place | Order | Reckon | Happening | Narrate | Carry | End
)  # fmt: skip
