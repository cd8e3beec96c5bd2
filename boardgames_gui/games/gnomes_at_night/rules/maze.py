"""A face, drawn as text: `+`, `-` and `|` are walls, and the letters a to l are the treasures."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.directions import DIRECTIONS, HEADINGS, Direction
from boardgames_gui.core.sentences import Message, separated
from boardgames_gui.core.text import one_line
from boardgames_gui.games.gnomes_at_night.rules.pieces import MAX_SIZE, MIN_SIZE, TREASURES, Treasure

LETTERS = dict(zip("abcdefghijkl", TREASURES, strict=True))

_LONGEST = 2 * MAX_SIZE + 1
Drawing = Annotated[tuple[Annotated[str, Meta(max_length=_LONGEST)], ...], Meta(max_length=_LONGEST)]
Edge = tuple[int, int]  # two cells side by side, the lower first


def edge(one: int, other: int) -> Edge:
    return (one, other) if one < other else (other, one)


def beside(cell: int, direction: Direction, size: int) -> int | None:
    x, y = cell % size + HEADINGS[direction][0], cell // size + HEADINGS[direction][1]
    return y * size + x if 0 <= x < size and 0 <= y < size else None


def around(cell: int, size: int) -> Iterator[tuple[Direction, int]]:
    return ((way, there) for way in DIRECTIONS if (there := beside(cell, way, size)) is not None)


def corners(size: int) -> tuple[int, ...]:
    """Corners 1 to 4, clockwise from the top left of the front."""
    return 0, size - 1, size * size - 1, size * (size - 1)


def mirrored(cell: int, size: int) -> int:
    return cell + size - 1 - 2 * (cell % size)


class MazeFace:
    """One face of a board: where its treasures lie, and where each cell leads."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.size = size = len(rows) // 2

        def letter(cell: int, east: int = 0, south: int = 0) -> str:
            return rows[2 * (cell // size) + 1 + south][2 * (cell % size) + 1 + east]

        cells = range(size * size)
        self.treasures = {LETTERS[letter(cell)]: cell for cell in cells if letter(cell) in LETTERS}
        self.exits = [
            {way: there for way, there in around(c, size) if letter(c, *HEADINGS[way]) == " "} for c in cells
        ]

    def ways_from(self, start: int) -> dict[int, tuple[Direction, ...]]:
        """The shortest walk to each cell that this face alone can reach."""
        ways: dict[int, tuple[Direction, ...]] = {start: ()}
        waiting = [start]
        for cell in waiting:  # which grows
            for direction, there in self.exits[cell].items():
                if there not in ways:
                    ways[there] = (*ways[cell], direction)
                    waiting.append(there)
        return ways


@lru_cache(maxsize=32)
def read_face(rows: tuple[str, ...]) -> MazeFace:
    """The rows must have no `drawing_problems`."""
    return MazeFace(rows)


def draw_face(size: int, passages: Iterable[Edge], treasures: Mapping[Treasure, int]) -> tuple[str, ...]:
    rows = [list(("| " if y % 2 else "+-") * size + ("|" if y % 2 else "+")) for y in range(2 * size + 1)]
    for one, other in passages:
        rows[one // size + other // size + 1][one % size + other % size + 1] = " "
    for letter, treasure in LETTERS.items():
        if treasure in treasures:
            rows[2 * (treasures[treasure] // size) + 1][2 * (treasures[treasure] % size) + 1] = letter
    return tuple(map("".join, rows))


@lru_cache(maxsize=32)  # every view that arrives is checked
def drawing_problems(rows: tuple[str, ...]) -> tuple[Message, ...]:
    return tuple(_drawing_problems(rows))


def _drawing_problems(rows: tuple[str, ...]) -> Iterator[Message]:
    if len(rows) % 2 == 0 or len(rows) // 2 < MIN_SIZE or any(len(row) != len(rows) for row in rows):
        yield Message(
            "it must be square, with an odd number of lines from {fewest} up", fewest=2 * MIN_SIZE + 1
        )
        return
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            inside = " " if 0 < x < len(rows) - 1 and 0 < y < len(rows) - 1 else ""
            if letter not in (("+", "-" + inside), ("|" + inside, " " + "".join(LETTERS)))[y % 2][x % 2]:
                yield Message(
                    "line {line}, column {column}: {letter} cannot be here",
                    line=y + 1,
                    column=x + 1,
                    letter=repr(letter),
                )


class Board(Struct, frozen=True):
    """Both faces are drawn as if seen from the front, so that a cell is in the same place on each."""

    name: Annotated[str, Meta(max_length=200)]
    front: Drawing
    back: Drawing

    @property
    def size(self) -> int:
        return len(self.front) // 2

    @property
    def faces(self) -> tuple[MazeFace, MazeFace]:
        return read_face(self.front), read_face(self.back)

    @property
    def treasures(self) -> dict[Treasure, int]:
        return self.faces[0].treasures | self.faces[1].treasures

    @property
    def title(self) -> str:
        return one_line(self.name)

    @property
    def summary(self) -> str:
        return f"the Gnomes at Night board “{self.title}”, {self.size} cells square"

    def shortest(self, start: int, end: int) -> tuple[int, ...]:
        """The best route, for people who could see both faces."""
        waiting, faces = deque([start]), self.faces
        found: dict[int, tuple[int, ...]] = {start: (start,)}
        while waiting and end not in found:
            cell = waiting.popleft()
            for there in (
                there for face in faces for there in face.exits[cell].values() if there not in found
            ):
                found[there] = (*found[cell], there)
                waiting.append(there)
        return found[end]

    def hand_overs(self, start: int) -> dict[int, int]:
        """For each cell that can be reached, the fewest times that the sides must change over."""
        fewest: dict[tuple[int, int], int] = {}
        waiting, faces = deque([(start, 0, 0), (start, 1, 0)]), self.faces
        while waiting:
            cell, side, count = waiting.popleft()
            if (cell, side) not in fewest:
                fewest[cell, side] = count
                waiting.extendleft((there, side, count) for there in faces[side].exits[cell].values())
                waiting.append((cell, 1 - side, count + 1))
        return {cell: min(count, fewest[cell, 1 - side]) for (cell, side), count in fewest.items()}


def board_problems(board: Board) -> list[Message]:
    drawings = {"front": board.front, "back": board.back}
    problems = [
        separated(", ", (key, problem))
        for key, rows in drawings.items()
        for problem in drawing_problems(rows)
    ]
    if problems or len(board.front) != len(board.back):
        return problems or [Message("the two faces must be the same size")]
    letters, places = "".join([*board.front, *board.back]), list(board.treasures.values())
    if (
        any(letters.count(letter) != 1 for letter in LETTERS)
        or len(board.faces[0].treasures) != len(LETTERS) // 2
    ):
        problems.append(Message("the treasures a to l must each be there once, six on each face"))
    if len(set(places)) != len(places) or set(places) & set(corners(board.size)):
        problems.append(Message("treasures must lie on different cells, and never in a corner"))
    if not {*places, *corners(board.size)} <= board.hand_overs(0).keys():
        problems.append(Message("every treasure and corner must be reachable by using both faces"))
    return problems
