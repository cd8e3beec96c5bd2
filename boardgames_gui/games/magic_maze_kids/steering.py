"""Turns one seat's key presses into actions.

A key steps a pawn one space, and every step is a stop. A flip that would lose time is only aimed at:
the same key again goes past, and the seat's "do" key stops there.
Otherwise "do" calls the heroes, and each of them answers to one direction.
"""

from typing import NamedTuple

from boardgames_gui.core.directions import HEADINGS, OPPOSITE, Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.choosing import pawn_order
from boardgames_gui.games.magic_maze_kids.errand import Errand
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Move, Place, Stare
from boardgames_gui.games.magic_maze_kids.rules.moving import can_be_made
from boardgames_gui.games.magic_maze_kids.rules.pieces import Hero
from boardgames_gui.games.magic_maze_kids.rules.view import View

LOOKING_MS = 2000  # after a "choose"
CALLS: dict[Hero, Direction] = {"prince": "north", "princess": "east", "wizard": "south", "knight": "west"}


def heroes_by_call(forest: Forest) -> dict[Direction, int]:
    """Empty where there is only one pawn."""
    calls = {
        way: pawn for pawn, one in enumerate(forest.pawns) for hero, way in CALLS.items() if one.kind == hero
    }
    return calls if len(forest.pawns) > 1 else {}


class Aim(NamedTuple):
    move: Move
    start: int


class Steering:
    def __init__(self, seat: Seat, errand: Errand) -> None:
        self._seat, self._errand = seat, errand
        self._aim: Aim | None = None
        self.is_calling = False
        self._stared = seat
        self._order: list[int] = []  # of the pawns, for "choose"; worked out when it is asked for
        self._setting: object = None  # for which that order holds…
        self._at: tuple[int, ...] = ()  # …and where the pawns stood
        self._looking_until = 0

    @property
    def aim(self) -> Move | None:
        """What the "do" key would play."""
        return self._aim.move if self._aim else None

    def follow(self, view: View, now_ms: int) -> None:
        """An aim lapses when anyone moves its pawn, or gets in its way."""
        position = view.position
        setting = position.phase, position.hands, position.open_missions
        # While someone is looking for a pawn, other people's moves must not shuffle the order.
        is_looking = now_ms < self._looking_until and not (position.last and position.last.seat == self._seat)
        if setting != self._setting or (position.at != self._at and not is_looking):
            self._order, self._setting, self._at = [], setting, position.at
        if not self._aim:
            return
        move, start = self._aim
        unmoved = self._pawn(view) == move.pawn and position.at[move.pawn] == start
        if not (unmoved and move.direction in position.hands[self._seat] and can_be_made(position, move)):
            self._aim = None

    def step(self, view: View, pawn: int, direction: Direction) -> Move | None:
        """One space on, or one past the aim. None only calls the aim off."""
        position, aim = view.position, self.aim
        self._aim = None
        if aim and direction == OPPOSITE[aim.direction]:
            return None
        stops = position.way(pawn, direction).stops
        if aim and (aim.pawn, aim.direction) == (pawn, direction):
            stops = stops[stops.index(aim.to) + 1 :] or (aim.to,)
        return Move(pawn, direction, stops[0] if stops else position.at[pawn])  # the rules will say why not

    def ask_first(self, view: View, move: Move) -> None:
        self._aim = Aim(move, view.position.at[move.pawn])

    def take_aim(self) -> Move | None:
        move, self._aim = self.aim, None
        return move

    def next_pawn(self, view: View) -> int:
        """Where "choose" would go."""
        self._order = self._order or pawn_order(view.position, self._seat, self._errand.mission)
        return next((pawn for pawn in self._order if pawn != self._pawn(view)), self._pawn(view))

    def choose(self, view: View, now_ms: int) -> Choose:
        """The pawn that is left goes to the back, so that every one comes round."""
        pawn, left = self.next_pawn(view), self._pawn(view)
        self._order.sort(key=lambda other: other == left)
        self._looking_until = now_ms + LOOKING_MS
        return Choose(pawn)

    def shift(self, view: View, direction: Direction) -> Place | None:
        """While placing: to the nearest free blank space that lies that way."""
        position, pawn = view.position, self._pawn(view)
        forest, (east, south) = position.forest, HEADINGS[direction]
        x, y = forest.place(position.at[pawn])
        distances = {}
        for cell in position.free_blanks:
            across, down = forest.place(cell)[0] - x, forest.place(cell)[1] - y
            if (ahead := across * east + down * south) > 0:
                distances[cell] = ahead + 3 * abs(across * south + down * east)
        return Place(pawn, min(distances, key=distances.__getitem__)) if distances else None

    def stare(self, view: View) -> Stare:
        """At each of the others in turn."""
        players = len(view.position.hands)
        self._stared = (self._stared + 1) % players
        if self._stared == self._seat:
            self._stared = (self._stared + 1) % players
        return Stare(self._stared)

    def _pawn(self, view: View) -> int:
        return view.chosen[self._seat] or 0
