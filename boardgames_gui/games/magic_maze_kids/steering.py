"""Turns one seat's key presses into actions.

A key steps a pawn one space, and every step is a stop. So where a stop would count, or would use an ability,
the key only aims: the same key again goes on, and the seat's "do" key stops there.
"""

from typing import NamedTuple

from boardgames_gui.core.directions import HEADINGS, OPPOSITE, Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Move, Place, Stare
from boardgames_gui.games.magic_maze_kids.rules.moving import why_not_move
from boardgames_gui.games.magic_maze_kids.rules.view import View


class Aim(NamedTuple):
    move: Move
    start: int


class Steering:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._aim: Aim | None = None
        self._stared = seat
        self._followed: tuple[int, ...] = ()  # where the pawns stood at the last "choose"

    @property
    def aim(self) -> Move | None:
        """What the "do" key would play."""
        return self._aim.move if self._aim else None

    def follow(self, view: View) -> None:
        """An aim lapses when anyone moves its pawn, or gets in its way."""
        if not self._aim:
            return
        position, (move, start) = view.position, self._aim
        unmoved = (
            position.phase == "play" and self._pawn(view) == move.pawn and position.at[move.pawn] == start
        )
        if not unmoved or why_not_move(position, self._seat, move):
            self._aim = None

    def ability(self, view: View) -> Move | None:
        position, pawn = view.position, self._pawn(view)
        ways = ((direction, position.way(pawn, direction)) for direction in position.hands[self._seat])
        return next((Move(pawn, direction, way.stops[0]) for direction, way in ways if way.ability), None)

    def step(self, view: View, direction: Direction, now_ms: int) -> Move | None:
        position, pawn, aim = view.position, self._pawn(view), self.aim
        self._aim = None
        if aim and direction == OPPOSITE[aim.direction]:
            return None
        stops, ability, _ = position.way(pawn, direction)
        if direction not in position.hands[self._seat] or not stops:
            return Move(pawn, direction, position.at[pawn])  # the rules will say why not
        aiming = aim is not None and aim.direction == direction
        ahead = stops[stops.index(aim.to) + 1 :] if aim and aiming else stops
        if not ahead:
            return aim
        move, counts = Move(pawn, direction, ahead[0]), position.counts(pawn, ahead[0])
        may_be_passing = counts is not None and len(ahead) > 1
        is_a_bad_flip = counts == "time" and position.flip_is_bad(now_ms)
        if may_be_passing or ability not in (None, "switch") or is_a_bad_flip:
            self._aim = Aim(move, position.at[pawn])
            return None
        return move

    def do(self, view: View) -> Move | None:
        move, self._aim = self.aim or self.ability(view), None
        return move

    def choose(self, view: View) -> Choose:
        """First the pawn that someone else has just moved; then round those with missions, and the rest."""
        position, pawn = view.position, self._pawn(view)
        last, forest = position.last, position.forest
        if last and last.seat != self._seat and last.pawn != pawn and self._followed != position.at:
            self._followed = position.at
            return Choose(last.pawn)
        self._followed = position.at
        wanted = [forest.pawn(hero) for mission in position.open_missions for hero in mission.heroes]
        usable = [p for p, figure in enumerate(forest.pawns) if figure.is_hero or position.phase != "ready"]
        order = list(dict.fromkeys([*wanted, *usable]))
        return Choose(order[(order.index(pawn) + 1) % len(order)] if pawn in order else order[0])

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
