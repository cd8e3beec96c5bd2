"""How those who share a stone stand on it, so that each can be seen and pressed."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import AS_DRAWN, Viewpoint
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import grid

TALLEST = 124  # of a small figure
_LOWEST_FEET = 60  # below the middle of a figure's touch


class Stand(NamedTuple):
    feet: QPointF
    height: float  # of a small figure
    touch: QRectF  # no two overlap


def lying_on(board: Board, space: str) -> list[str]:
    """The pictures of what is there, besides figures."""
    goal = board.goal
    is_a_thing = goal.picture not in ("goal", "raft") and not goal.picture.endswith("-portrait")
    is_goal = (goal.room, goal.space) == (board.face.id, space) and is_a_thing
    lying = [
        "mousetrap" if board.has_trap(space) else None,
        thing := board.thing_at(space),
        goal.picture if is_goal and goal.picture != thing else None,
    ]
    return list(filter(None, lying))


def stands_on(board: Board, space: str, seen: Viewpoint = AS_DRAWN) -> list[Stand]:
    """One for each figure there, from the back; and then one for each thing, which so is never hidden."""
    return _stands(board.face, space, max(1, len(board.on(space)) + len(lying_on(board, space))), seen)


@lru_cache(maxsize=400)
def _stands(face: TileFace, space: str, count: int, seen: Viewpoint) -> list[Stand]:
    area = seen.standing_room(face, space).adjusted(4, 0, -4, 0)

    def height_with(across: int) -> float:
        """Heads may rise over the feet of the row behind."""
        cell = grid(area, across, -(-count // across))[0]
        return min(TALLEST, cell.width() * (1.25 if across > 1 else 1.5), cell.height() * 1.5)

    across = max(range(count, 0, -1), key=height_with)
    rows, height, stands = -(-count // across), height_with(across), []
    width, depth = min(area.width() / across, height * 0.95), min(area.height() / rows, height * 0.9)
    for number in range(count):
        row, column = divmod(number, across)
        in_the_row = min(across, count - row * across)
        at = area.center() + QPointF(width * (column - (in_the_row - 1) / 2), depth * (row - (rows - 1) / 2))
        lean = 0.12 * width * (-1) ** row if rows > 1 and in_the_row == across else 0
        feet = at + QPointF(lean, min(depth * 0.42, _LOWEST_FEET - seen.headroom))
        stands.append(Stand(feet, height, around(at - QPointF(0, seen.headroom), width, depth)))
    return stands


def stand_of(board: Board, figure: Figure, seen: Viewpoint = AS_DRAWN) -> Stand:
    return stands_on(board, figure.at, seen)[[other.id for other in board.on(figure.at)].index(figure.id)]
