"""What one side can work out of the other's face, and the best way across both. Bots and tips go by it."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from boardgames_gui.core.directions import Direction
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.maze import Edge, around, beside, edge, mirrored
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Event, Say
from boardgames_gui.games.gnomes_at_night.rules.view import View

# What it costs to cross from one cell to the next.
OWN, FELT, UNKNOWN, REFUSED = 1, 5, 10, 500
DETOUR = REFUSED // 2  # more than any way round that is not known to be shut

Surcharge = Callable[[int, int, bool], int]  # from a cell, to a cell, and whether this side can walk it


class Crossing(NamedTuple):
    cell: int
    direction: Direction
    there: int


class Bearings:
    """It knows only what its side was shown: where the gnomes were pulled, and what was signalled."""

    def __init__(self) -> None:
        # Each is a side, and an edge of its face as seen from the front.
        self._felt: set[tuple[int, Edge]] = set()
        self._walls: set[tuple[int, Edge]] = set()

    def learn(self, view: View, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, moves.RoundBegan) and event.new_maze:
                self._felt, self._walls = set(), set()
            elif isinstance(event, moves.Walked):
                self._felt.update((event.side, edge(*step)) for step in pairwise(event.cells))
        partner = _other_side(view)
        for ask, reply in pairwise([*view.heard, None]):
            if not (ask and isinstance(ask.signal, Ask)):
                continue
            there = beside(ask.cell, ask.signal.direction, view.size)
            refused = (
                reply
                and view.sides[reply.seat] == partner
                and (reply.signal, reply.walks) == (Say("stuck"), ask.walks)
            )
            # Nobody asks to be pulled where they could walk.
            if there is not None and (refused or view.sides[ask.seat] == partner):
                self._walls.add((partner, from_the_front(view, ask.cell, there)))

    def route(self, view: View, goal: int, surcharge: Surcharge) -> list[Crossing]:
        """The cheapest way, hoping that the partner can cross whatever it has not been told otherwise of."""
        came_by: dict[int, Crossing] = {}
        costs, waiting, exits = {view.at: 0}, [(0, view.at)], view.face.exits
        while waiting:
            cost, cell = heappop(waiting)
            if cell == goal:
                break
            for direction, there in around(cell, view.size):
                is_own = direction in exits[cell]
                step = (OWN if is_own else self._guess(view, cell, there)) + surcharge(cell, there, is_own)
                if cost + step < costs.get(there, 10**9):
                    costs[there], came_by[there] = cost + step, Crossing(cell, direction, there)
                    heappush(waiting, (cost + step, there))
        route = []
        while goal != view.at:
            route.append(came_by[goal])
            goal = came_by[goal].cell
        return route[::-1]

    def is_shut_to_partner(self, view: View, cell: int, there: int) -> bool:
        return self._guess(view, cell, there) == REFUSED

    def _guess(self, view: View, cell: int, there: int) -> int:
        crossing = _other_side(view), from_the_front(view, cell, there)
        return FELT if crossing in self._felt else REFUSED if crossing in self._walls else UNKNOWN


def from_the_front(view: View, one: int, other: int) -> Edge:
    return edge(mirrored(one, view.size), mirrored(other, view.size)) if view.mirrored else edge(one, other)


def _other_side(view: View) -> int:
    return 1 - (view.header.side or 0)
