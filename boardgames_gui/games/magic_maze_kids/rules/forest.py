"""Reads a map that is drawn as text. docs/magic-maze-kids.md has the key to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from boardgames_gui.core.directions import DIRECTIONS, HEADINGS, Direction
from boardgames_gui.games.magic_maze_kids.rules.pieces import HEROES, Ability, Creature, Hero, Ingredient

TREES, RIVER, BLANK = "#", "~", "o"
BRIDGES, TUNNELS, PORTALS, CLOCKS = "=mM", "xy", "ab", "1234"
HERO_MARKS: dict[str, Hero] = {"P": "prince", "Q": "princess", "W": "wizard", "K": "knight"}
# A creature starts on the capital letter, and keeps to the spaces with that letter in either case.
AREA_MARKS: dict[str, Creature] = {
    "g": "griffin",
    "h": "griffin",
    "u": "unicorn",
    "d": "dragon",
    "m": "minotaur",
}
INGREDIENT_MARKS: dict[str, Ingredient] = {
    "*": "spiderweb",
    "f": "feather",
    "p": "poop",
    "s": "mushroom",
    "r": "orchid",
}
ARROWS: dict[Direction, str] = {"north": "^", "east": ">", "south": "v", "west": "<"}
SPACE_MARKS = frozenset(
    [
        BLANK,
        *BRIDGES,
        *TUNNELS,
        *PORTALS,
        *CLOCKS,
        *HERO_MARKS,
        *INGREDIENT_MARKS,
        *AREA_MARKS,
        *map(str.upper, AREA_MARKS),
    ]
)


@dataclass(frozen=True)
class Figure:
    kind: Hero | Creature
    start: int
    area: frozenset[int]  # where it may stand

    @property
    def is_hero(self) -> bool:
        return self.kind in HEROES


class Forest:
    """It reads whatever it is given, and `board_problems` says whether that makes sense."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self._rows = rows
        self.width = (max(map(len, rows), default=0) + 1) // 2
        self.height = (len(rows) + 1) // 2
        self.marks = [
            self._letter(2 * x, 2 * y).strip() or TREES for y in range(self.height) for x in range(self.width)
        ]
        self.spaces = frozenset(cell for cell, mark in enumerate(self.marks) if mark in SPACE_MARKS)
        self.blanks = frozenset(self.marked(BLANK + "".join(HERO_MARKS)))
        self.clocks = tuple(cell for mark in CLOCKS for cell in self.marked(mark))
        self.grows = {
            cell: INGREDIENT_MARKS[self.marks[cell]] for cell in self.marked("".join(INGREDIENT_MARKS))
        }
        self.paths = {(cell, way): there for cell in self.spaces for way, there in self._paths_from(cell)}
        self.pawns = tuple(self._figures())
        # For a kind of pawn that sets off from a cell in a direction: where it lands, and by what means.
        self.leaps: dict[tuple[str, int, Direction], tuple[int, Ability]] = dict(self._leaps())

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def cell(self, x: int, y: int) -> int | None:
        """None is off the map."""
        return x + y * self.width if 0 <= x < self.width and 0 <= y < self.height else None

    def marked(self, marks: str) -> list[int]:
        return [cell for cell, mark in enumerate(self.marks) if mark in marks]

    def beside(self, cell: int, direction: Direction) -> int | None:
        (x, y), (east, south) = self.place(cell), HEADINGS[direction]
        return self.cell(x + east, y + south)

    def between(self, cell: int, direction: Direction) -> str:
        """What is drawn on that side of a cell."""
        (x, y), (east, south) = self.place(cell), HEADINGS[direction]
        return self._letter(2 * x + east, 2 * y + south)

    def neighbours(self, cell: int) -> list[int]:
        """The spaces one step along a path: never across a hedge or the river."""
        return [self.paths[cell, direction] for direction in DIRECTIONS if (cell, direction) in self.paths]

    def pawn(self, kind: str) -> int:
        return next(index for index, figure in enumerate(self.pawns) if figure.kind == kind)

    def way_in(self, cell: int) -> Direction | None:
        """The direction in which a pawn enters the hidden path or portal on this cell."""
        if self.marks[cell] in TUNNELS:
            return next((way for way in DIRECTIONS if self.between(cell, way) == ARROWS[way]), None)
        outward: tuple[Direction, ...] = ("west", "east", "north", "south")
        return next((way for way in outward if self.beside(cell, way) is None), None)

    def _letter(self, x: int, y: int) -> str:
        return self._rows[y][x] if 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y]) else " "

    def _paths_from(self, cell: int) -> Iterator[tuple[Direction, int]]:
        for direction in DIRECTIONS:
            there = self.beside(cell, direction)
            if there in self.spaces and self.between(cell, direction) == (
                "-" if HEADINGS[direction][0] else "|"
            ):
                yield direction, there

    def _figures(self) -> Iterator[Figure]:
        for mark, hero in HERO_MARKS.items():
            yield from (Figure(hero, cell, self.spaces) for cell in self.marked(mark))
        for mark, creature in AREA_MARKS.items():
            area = frozenset(self.marked(mark + mark.upper()))
            yield from (Figure(creature, cell, area) for cell in self.marked(mark.upper()))

    def _leaps(self) -> Iterator[tuple[tuple[str, int, Direction], tuple[int, Ability]]]:
        twins: dict[str, tuple[Hero, Ability]] = {
            TUNNELS: ("knight", "tunnel"),
            PORTALS: ("wizard", "teleport"),
        }
        for marks, (hero, ability) in twins.items():
            for ends in map(self.marked, marks):
                for here, there in (ends, ends[::-1]) if len(ends) == 2 else ():
                    if direction := self.way_in(here):
                        yield (hero, here, direction), (there, ability)
        for cell in sorted(self.spaces):
            for direction in DIRECTIONS:
                crossed, landing = 0, self.beside(cell, direction)
                while landing is not None and self.marks[landing] == RIVER:
                    crossed, landing = crossed + 1, self.beside(landing, direction)
                if landing is None or landing not in self.spaces:
                    continue
                ends_marks = self.marks[cell] + self.marks[landing]
                if ends_marks.lower() == "mm" and crossed:
                    yield ("minotaur", cell, direction), (landing, "switch")
                elif crossed == 1 and not set(ends_marks) & set(BRIDGES):
                    yield ("princess", cell, direction), (landing, "swim")


@lru_cache(maxsize=32)
def read_map(rows: tuple[str, ...]) -> Forest:
    return Forest(rows)
