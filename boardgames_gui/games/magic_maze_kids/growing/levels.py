"""What a new forest takes from the shipped board of its level."""

from typing import NamedTuple


class Level(NamedTuple):
    rivers: tuple[int, ...]  # the rows that it may run along
    bridges: str
    bridges_apart: tuple[int, int]
    dens: tuple[str, ...]  # each has an area's mark for each creature that lives there
    portals: str
    trees: int  # planted at first; more grow where a path would lead nowhere
    loops: int  # on the two banks together


LEVELS = {
    "A": Level((2, 3), "==", (2, 4), (), "", 2, 2),
    "B": Level((2, 3, 3, 4), "==", (3, 6), ("u", "g", "d"), "", 4, 1),
    "C": Level((2, 3, 3, 4), "mM", (4, 7), ("uu", "g", "d"), "a", 6, 2),
    "D": Level((3, 4, 4, 4, 5), "mM", (4, 7), ("uu", "g", "h", "d"), "ab", 6, 2),
}
