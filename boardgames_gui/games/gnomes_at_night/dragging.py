"""Where the gnome runs when it is dragged. Places are in cells, from the maze's top left corner."""

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.gnomes_at_night.rules.maze import MazeFace
from boardgames_gui.games.gnomes_at_night.rules.moves import LONGEST_WALK

# From the gnome's middle, where a wall is at a half.
THROUGH_A_WALL, ON_A_WALL = 0.7, 0.38


def middle_of(cell: int, size: int) -> complex:
    return complex(cell % size + 0.5, cell // size + 0.5)


def steps_towards(finger: complex, face: MazeFace, cell: int, slack: float) -> tuple[Direction, ...]:
    """It runs after the finger for as long as each step brings it more than `slack` nearer."""

    def distance(there: int) -> float:
        return abs(middle_of(there, face.size) - finger)

    steps: list[Direction] = []
    while len(steps) < LONGEST_WALK and (exits := face.exits[cell]):
        step, nearest = min(exits.items(), key=lambda way_out: distance(way_out[1]))
        if distance(nearest) >= distance(cell) - slack:
            break
        steps.append(step)
        cell = nearest
    return tuple(steps)


def pushed_against(finger: complex, face: MazeFace, cell: int, reach: float) -> Direction | None:
    """The wall that a finger has gone straight to or through, leaving the gnome behind."""
    offset = finger - middle_of(cell, face.size)
    for direction, heading in HEADINGS.items():
        turned = offset / complex(*heading)
        if direction not in face.exits[cell] and turned.real > reach and abs(turned.imag) < 0.5:
            return direction
    return None
