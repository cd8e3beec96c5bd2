"""Where a pawn can go."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_gui.core.directions import Direction
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability


class Way(NamedTuple):
    """The free spaces in one direction, nearest first. An ability has just one, and is never also a walk."""

    stops: tuple[int, ...]
    ability: Ability | None = None
    blocker: int | None = None  # the pawn that stops it going further


def way(forest: Forest, at: Sequence[int], pawn: int, direction: Direction, abilities: bool) -> Way:
    figure, paths = forest.pawns[pawn], forest.paths
    stops: list[int] = []
    cell = paths.get((at[pawn], direction))
    while cell in figure.area and cell not in at:
        stops.append(cell)
        cell = paths.get((cell, direction))
    blocker = at.index(cell) if cell in figure.area else None
    if stops:
        return Way(tuple(stops), None, blocker)

    leap = forest.leaps.get((figure.kind, at[pawn], direction))
    if figure.kind == "prince" and blocker is not None and not forest.pawns[blocker].is_hero:
        behind = paths.get((at[blocker], direction))
        leap = None if behind is None else (behind, "jump")
    if not leap or not (abilities or leap[1] == "switch"):
        return Way((), None, blocker)
    if leap[0] in at:
        return Way((), None, at.index(leap[0]) if blocker is None else blocker)
    return Way((leap[0],), leap[1], blocker)
