"""What a player can do."""

from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.terms import Count, Id, Space
from boardgames_gui.games.mice_and_mystics.rules.names import FigureId


class Swap(Tagged, frozen=True):
    """While the party is chosen: one hero for another."""

    hero: Id
    instead_of: Id


class Learn(Tagged, frozen=True):
    """While the party is chosen, a starting ability. In play, levelling up."""

    hero: Id
    ability: Id


class Entrust(Tagged, frozen=True):
    hero: Id
    seat: Seat


class Move(Tagged, frozen=True):
    to: Space


class Scurry(Tagged, frozen=True):
    pass


class Battle(Tagged, frozen=True):
    target: FigureId
    weapon: Id | None = None  # left out, the best


class Search(Tagged, frozen=True):
    pass


class Recover(Tagged, frozen=True):
    pass


class Explore(Tagged, frozen=True):
    room: Id | None = None  # left out, whichever the mouse stands by


class Use(Tagged, frozen=True):
    card: Id
    target: FigureId | None = None


class Equip(Tagged, frozen=True):
    card: Id
    on: bool = True


class Share(Tagged, frozen=True):
    friend: FigureId
    card: Id | None = None  # left out, one cheese
    taking: bool = False


class EndTurn(Tagged, frozen=True):
    pass


class Answer(Tagged, frozen=True):
    reply: Count | None = None  # None turns a page, and leaves its fork to the others


WithACard = Use | Equip | Share
OfTheTurn = Move | Scurry | Battle | Search | Recover | Explore | Use | Equip | Share | Learn | EndTurn
Action = OfTheTurn | Swap | Entrust | Ready | Answer
