"""A little one's help: the next stretch of a way that truly leads to the treasure."""

from heapq import heappop, heappush
from itertools import pairwise

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.gnomes_at_night.rules.maze import Board
from boardgames_gui.games.gnomes_at_night.rules.moves import PointAt
from boardgames_gui.games.gnomes_at_night.rules.pieces import MAX_SIZE
from boardgames_gui.games.gnomes_at_night.rules.state import Route, State

FIREFLIES_AID = "fireflies"

_PULL = MAX_SIZE**2  # dearer than any walk
_LAST_PULL = _PULL**2  # the step onto the treasure is the best of the game, so it is worth any detour


def lit_for(state: State, seat: Seat | None) -> Route:
    """From the gnomes along her own corridor, and through the one wall at which to ask for a pull.

    It is empty until her side knows where the treasure is, so there is still something to tell each other.
    """
    if seat is None or seat not in state.content.variant.little or seat not in state.active:
        return ()
    side, board = state.sides[seat], state.board
    face, goal = board.faces[side], board.treasures[state.cards[0]]
    is_shown = any(h.signal == PointAt(goal) and state.sides[h.seat] != side for h in state.heard)
    if not (is_shown or state.cards[0] in face.treasures):
        return ()
    lit = [state.at]
    for cell, there in pairwise(_way(board, side, state.at, goal)):
        lit.append(there)
        if there not in face.exits[cell].values():
            break
    return tuple(state.cell_for(side, cell) for cell in lit)


def _way(board: Board, side: int, start: int, goal: int) -> tuple[int, ...]:
    """With as few pulls as can be."""
    own, other = board.faces[side].exits, board.faces[1 - side].exits
    waiting: list[tuple[int, tuple[int, ...]]] = [(0, (start,))]
    done = set()
    while waiting:
        cost, way = heappop(waiting)
        if (cell := way[-1]) == goal:
            return way
        if cell not in done:
            done.add(cell)
            for direction, there in (other[cell] | own[cell]).items():
                step = 1 if direction in own[cell] else _LAST_PULL if there == goal else _PULL
                heappush(waiting, (cost + step, (*way, there)))
    return ()
