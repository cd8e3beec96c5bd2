"""A forest while it is being drawn: marks on a grid, and the paths between them."""

from collections.abc import Iterator

from boardgames_gui.games.magic_maze_kids.rules.forest import BLANK, RIVER, TREES

Place = tuple[int, int]  # across and down


class Unfit(Exception):
    """This draft cannot be finished. Another is quicker than mending it."""


def round_about(place: Place) -> tuple[Place, ...]:
    x, y = place
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def apart(one: Place, other: Place) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Plot:
    def __init__(self, width: int, height: int, river: int) -> None:
        self.width, self.height, self.river = width, height, river
        self.marks = {(x, y): RIVER if y == river else BLANK for y in range(height) for x in range(width)}
        self.paths: dict[Place, list[Place]] = {place: [] for place in self.marks}
        self.sealed: set[Place] = set()  # these have all the paths that they will ever have
        self.porches: set[Place] = set()  # which lead to those, and so must stay open
        self.arrows: dict[Place, str] = {}  # by their places in the map's text

    def is_free(self, place: Place) -> bool:
        return self.is_open(place) and self.marks[place] == BLANK and place not in self.porches

    def is_open(self, place: Place) -> bool:
        """Whether a path may still lead there."""
        return self.marks.get(place, TREES) not in TREES + RIVER and place not in self.sealed

    def is_on_the_rim(self, place: Place) -> bool:
        return place[0] in (0, self.width - 1) or place[1] in (0, self.height - 1)

    def is_straight(self, place: Place) -> bool:
        ends = self.paths[place]
        return len(ends) == 2 and (ends[0][0] == ends[1][0] or ends[0][1] == ends[1][1])

    def marked(self, marks: str) -> list[Place]:
        return [place for place, mark in self.marks.items() if mark in marks]

    @property
    def spaces(self) -> list[Place]:
        return [place for place, mark in self.marks.items() if mark not in TREES + RIVER]

    def join(self, one: Place, other: Place) -> None:
        if other not in self.paths[one]:
            self.paths[one].append(other)
            self.paths[other].append(one)

    def part(self, one: Place, other: Place) -> None:
        self.paths[one].remove(other)
        self.paths[other].remove(one)

    def plant(self, place: Place) -> None:
        self.marks[place] = TREES
        for other in list(self.paths[place]):
            self.part(place, other)

    def bank_of(self, start: Place) -> set[Place]:
        """All that can be walked to without a bridge."""
        reached, edge = {start}, [start]
        for place in edge:  # which grows
            for other in self.paths[place]:
                if other not in reached and other[1] != self.river:
                    reached.add(other)
                    edge.append(other)
        return reached

    def squares(self) -> Iterator[list[tuple[Place, Place]]]:
        """The sides of each four spaces with a path all round them, which look like a yard."""
        for (x, y), ends in self.paths.items():
            right, below, across = (x + 1, y), (x, y + 1), (x + 1, y + 1)
            if (
                right in ends
                and below in ends
                and right in self.paths[across]
                and below in self.paths[across]
            ):
                yield [((x, y), right), ((x, y), below), (right, across), (below, across)]

    def as_map(self) -> tuple[str, ...]:
        rows = [[" "] * (2 * self.width - 1) for _ in range(2 * self.height - 1)]
        for (x, y), mark in self.marks.items():
            rows[2 * y][2 * x] = mark
            for other_x, other_y in self.paths[x, y]:
                rows[y + other_y][x + other_x] = "-" if y == other_y else "|"
        for (x, y), arrow in self.arrows.items():
            rows[y][x] = arrow
        return tuple(map("".join, rows))
