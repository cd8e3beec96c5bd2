"""Who is near whom, who sees whom, and so who may be attacked."""

from collections.abc import Iterable

from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table


def near(table: Table, space: str, figures: Iterable[Figure]) -> list[Figure]:
    """In the same or an adjacent space. A red line parts spaces even for a minion."""
    ground = table.ground
    return [figure for figure in figures if figure.space and ground.is_near(space, figure.space)]


def in_sight(table: Table, space: str, figures: Iterable[Figure]) -> list[Figure]:
    ground = table.ground
    return [figure for figure in figures if figure.space and ground.sees(space, figure.space)]


def targets(table: Table, space: str, enemies: list[Figure], ranged: bool) -> list[Figure]:
    """A shooter with near enemies must pick one of those."""
    return near(table, space, enemies) or (in_sight(table, space, enemies) if ranged else [])


def steps_between(table: Table, one: Figure, other: Figure) -> int:
    """Closest and farthest are counted in minion steps."""
    return table.ground.steps[one.at][other.at]
