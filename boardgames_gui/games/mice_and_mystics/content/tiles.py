"""Room tiles. A face is drawn as text, and its spaces, sight lines and picture all follow from that."""

from collections import defaultdict
from functools import cached_property, lru_cache, partial
from itertools import pairwise, product
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.terms import Id, Name, Space, Spaces

COLUMNS, ROWS = 12, 5
ROCK = "#"
OFF_THE_TILE = "!"  # where a current may lead

Level = Literal["castle", "tunnels"]  # the orange faces, and the blue
FlipKind = Literal["plain", "hook", "skill"]
Row = Annotated[
    str,
    Meta(
        pattern=rf"^[a-z0-9A-Z#]{{{COLUMNS}}}\Z",
        extra={"allows": Message("{columns} letters, digits or #", columns=COLUMNS)},
    ),
]
Cell = tuple[int, int]


class Scenery(NamedTuple):
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z", extra={"allows": Message("one capital letter")})]
    picture: Id
    cuts_sight: bool = True


class TileFace(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: Id
    name: Name
    level: Level
    floor: Annotated[
        str, Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z", extra={"allows": Message('a colour such as "#C8A06E"')})
    ]
    rows: Annotated[tuple[Row, ...], Meta(min_length=ROWS, max_length=ROWS)]  # small letters are spaces
    entries: Spaces
    flip: tuple[Space, FlipKind]
    exits: Annotated[tuple[tuple[Direction, Space], ...], Meta(max_length=4)] = ()
    props: Annotated[tuple[Scenery, ...], Meta(max_length=26)] = ()
    red_entries: Spaces = ""
    traps: Spaces = ""
    water: Spaces = ""
    currents: Annotated[
        tuple[Annotated[str, Meta(max_length=37)], ...], Meta(max_length=8)
    ] = ()  # each in its order
    ledges: Spaces = ""  # yellow lines run round these, with their arrows pointing down
    heights: Spaces = ""  # and red lines round these
    gaps: Annotated[tuple[tuple[Space, Space], ...], Meta(max_length=12)] = ()
    specials: Annotated[tuple[tuple[Space, Name], ...], Meta(max_length=6)] = ()
    things: Annotated[tuple[tuple[Space, Id], ...], Meta(max_length=8)] = ()  # cards of that kind

    @property
    def terrain(self) -> "Terrain":
        return _terrain_of(self)


class Tile(Struct, frozen=True):
    castle: TileFace
    tunnels: TileFace

    def face(self, level: Level) -> TileFace:
        return self.castle if level == "castle" else self.tunnels


class Terrain:
    """What follows from a face's rows."""

    def __init__(self, face: TileFace) -> None:
        self.face = face
        self.cells: dict[str, list[Cell]] = defaultdict(list)
        for row, column in product(range(ROWS), range(COLUMNS)):
            self.cells[face.rows[row][column]].append((column, row))
        self.cells = dict(self.cells)
        self.spaces = sorted(letter for letter in self.cells if letter.islower() or letter.isdigit())
        # Minions go wherever stones touch. For mice, and for blows, some of those are cut.
        self.touching = {space: self._touching(space) for space in self.spaces}
        self.adjacent = {a: [b for b in self.touching[a] if not self.is_cut(a, b)] for a in self.spaces}
        self.drift = {a: b for current in face.currents for a, b in pairwise(current)}
        self.special = dict(face.specials)
        self._sight: dict[tuple[str, str], bool] = {}

    def is_cut(self, one: str, other: str) -> bool:
        """By a red line or a pipe gap."""
        face = self.face
        return (
            (one in face.heights) != (other in face.heights)
            or (one, other) in face.gaps
            or (other, one) in face.gaps
        )

    def is_uphill(self, start: str, end: str) -> bool:
        return end in self.face.ledges and start not in self.face.ledges

    def is_near(self, one: str, other: str) -> bool:
        return one == other or other in self.adjacent[one]

    @cached_property
    def steps(self) -> dict[str, dict[str, int]]:
        """Between spaces, as a minion counts them. One that cannot be reached is left out."""
        found = {start: {start: 0} for start in self.spaces}
        for far in found.values():
            for space in (waiting := list(far)):  # which grows
                for other in (other for other in self.touching[space] if other not in far):
                    far[other] = far[space] + 1
                    waiting.append(other)
        return found

    def sees(self, one: str, other: str) -> bool:
        """Spaces that touch always do. Between others, the line from middle to middle must be clear."""
        key = (one, other) if one < other else (other, one)
        if key not in self._sight:
            start, end = (sum(complex(*cell) for cell in self.blocks[space]) / 2 for space in key)
            self._sight[key] = other in (one, *self.touching[one]) or _is_clear(start, end, self._solid)
        return self._sight[key]

    def edge_cells(self, side: Direction, space: str) -> set[int]:
        """How far along that side of the tile the space lies."""
        east, south = HEADINGS[side]
        return {
            r if east else c for c, r in self.cells.get(space, ()) if not self.letter(c + east, r + south)
        }

    def letter(self, column: int, row: int) -> str:
        return self.face.rows[row][column] if 0 <= column < COLUMNS and 0 <= row < ROWS else ""

    @cached_property
    def blocks(self) -> dict[str, tuple[Cell, Cell]]:
        """The first and last cells of the largest rectangle in each space. Of two alike, it is the wider."""

        def size(block: tuple[Cell, Cell], cells: list[Cell]) -> tuple[int, int]:
            (left, top), (right, bottom) = block
            inside = list(product(range(left, right + 1), range(top, bottom + 1)))
            return (len(inside), right - left) if set(inside).issubset(cells) else (0, 0)

        return {
            space: max(product(cells, cells), key=partial(size, cells=cells))
            for space in self.spaces
            for cells in [self.cells[space]]
        }

    @cached_property
    def _solid(self) -> list[Cell]:
        letters = [ROCK, *(prop.letter for prop in self.face.props if prop.cuts_sight)]
        return [cell for letter in letters for cell in self.cells.get(letter, ())]

    def _touching(self, space: str) -> list[str]:
        around = {
            self.letter(c + east, r + south)
            for c, r in self.cells[space]
            for east, south in HEADINGS.values()
        }
        return [other for other in self.spaces if other in around and other != space]


def _is_clear(start: complex, end: complex, solid: list[Cell]) -> bool:
    """A line may graze what is solid on one side of it, but cannot slip down the seam between two cells."""
    hair = (end - start) * 1j / 1024
    return any(
        not any(_passes_through(start + aside, end + aside, cell) for cell in solid)
        for aside in (hair, -hair)
    )


def _passes_through(start: complex, end: complex, cell: Cell) -> bool:
    """A cell's middle is at its own numbers. A line that only touches its corner or its edge goes by."""
    way, aside = end - start, complex(*cell) - (start + end) / 2
    return (
        abs(aside.real) < (abs(way.real) + 1) / 2
        and abs(aside.imag) < (abs(way.imag) + 1) / 2
        and abs((aside * way.conjugate()).imag) < (abs(way.real) + abs(way.imag)) / 2
    )


@lru_cache(maxsize=64)
def _terrain_of(face: TileFace) -> Terrain:
    return Terrain(face)
