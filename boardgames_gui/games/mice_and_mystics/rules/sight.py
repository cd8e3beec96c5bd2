"""Who is near whom, who sees whom, and so who may be attacked."""

from collections.abc import Iterable

from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure


def near(board: Board, space: str, figures: Iterable[Figure]) -> list[Figure]:
    """In the same or an adjacent space. A red line parts spaces even for a minion."""
    terrain = board.terrain
    return [figure for figure in figures if figure.space and terrain.is_near(space, figure.space)]


def in_sight(board: Board, space: str, figures: Iterable[Figure]) -> list[Figure]:
    terrain = board.terrain
    return [figure for figure in figures if figure.space and terrain.sees(space, figure.space)]


def targets(board: Board, space: str, enemies: list[Figure], ranged: bool) -> list[Figure]:
    """A shooter with near enemies must pick one of those."""
    return near(board, space, enemies) or (in_sight(board, space, enemies) if ranged else [])


def helpers_of(board: Board, victim: Figure, attacker: str | None = None) -> tuple[str, ...]:
    """The mice that may answer its wounds with a card: itself first, and then its near friends."""
    if not victim.is_mouse:
        return ()
    friends = near(board, victim.at, board.mice)
    return (victim.id, *(friend.id for friend in friends if friend.id not in (victim.id, attacker)))


def steps_between(board: Board, one: Figure, other: Figure) -> int:
    """Closest and farthest are counted in minion steps."""
    return board.terrain.steps[one.at][other.at]
