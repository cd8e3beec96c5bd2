"""Where the ingredients grow: at the ends of paths, and behind creatures that must be moved aside."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from boardgames_gui.games.magic_maze_kids.growing.plot import Place, Plot, Unfit, apart
from boardgames_gui.games.magic_maze_kids.rules.forest import BLANK, INGREDIENT_MARKS

# Drawn as maps are. `!` is the ingredient, `c` the creatures' area, `C` a creature, and `+` the way in.
_PRIZE, _PORCH = "!", "+"
_FOR_CREATURES = (
    (("!-+",),),
    (
        ("! c", "| |", "c-C-+"),
        ("!-o c", "  | |", "# c-C-+"),
        ("  # c", "    |", "!-c-C-+"),
        ("c-C-+", "  |", "!-c"),
        ("c-C-+", "  |", "# c-!"),
        ("! # c", "|   |", "o-c-C-+"),
        ("! c", "| |", "c-C", "  |", "  +"),
        ("c-C-c-!", "  |", "  +"),
    ),
    (
        ("C-C-c-+", "| |", "! c-c"),
        ("! c-c", "|   |", "c-C-C-+"),
        ("c-c-C-+", "    |", "!-c-C"),
        ("c-c !", "|   |", "C-C-c", "|", "+"),
    ),
)
_TRIES = 40
_LEAST_APART = 4  # two ingredients


class Den(NamedTuple):
    marks: dict[Place, str]  # with the ingredient at (0, 0)
    paths: list[tuple[Place, Place]]


@cache
def _dens(creatures: int) -> list[Den]:
    """Each drawing, turned and mirrored in all eight ways."""
    ways = list(product((False, True), (1, -1), (1, -1)))
    return [_read(rows, *way) for rows in _FOR_CREATURES[creatures] for way in ways]


def _read(rows: tuple[str, ...], turned: bool, across: int, down: int) -> Den:
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != " "}
    left, top = next(place for place, letter in letters.items() if letter == _PRIZE)

    def place(x: int, y: int) -> Place:
        x, y = (x - left) // 2 * across, (y - top) // 2 * down
        return (y, x) if turned else (x, y)

    return Den(
        {place(*at): letter for at, letter in letters.items() if letter not in "-|"},
        [
            (place(x - 1, y), place(x + 1, y)) if letter == "-" else (place(x, y - 1), place(x, y + 1))
            for (x, y), letter in letters.items()
            if letter in "-|"
        ],
    )


def dig_dens(plot: Plot, creatures: tuple[str, ...], inside_a_ring: bool, random: Random) -> None:
    """One in each corner of the forest, and the fifth wherever is furthest from those."""
    inset = int(inside_a_ring)
    corners = list(product((inset, plot.width - 1 - inset), (inset, plot.height - 1 - inset)))
    random.shuffle(corners)
    ingredients = random.sample(list(INGREDIENT_MARKS), len(INGREDIENT_MARKS))
    grown: list[Place] = []
    for index, ingredient in enumerate(ingredients):
        living = creatures[index] if index < len(creatures) else ""
        places = [
            place
            for place in plot.marks
            if (index == len(corners) or apart(place, corners[index]) <= 2)
            and plot.is_free(place)
            and all(apart(place, other) >= _LEAST_APART - (not living) for other in grown)
        ]
        for _ in range(_TRIES if places else 0):
            den, at = random.choice(_dens(len(living))), random.choice(places)
            if _fits(plot, den, at, inside_a_ring):
                _dig(plot, den, at, {_PRIZE: ingredient, "c": living[:1], "C": living[:1].upper()})
                grown.append(at)
                break
        else:
            raise Unfit


def _fits(plot: Plot, den: Den, at: Place, inside_a_ring: bool) -> bool:
    for (x, y), letter in den.marks.items():
        place = at[0] + x, at[1] + y
        if letter == _PORCH:
            if not (plot.is_open(place) and plot.marks[place] == BLANK):
                return False
        elif not plot.is_free(place) or (inside_a_ring and plot.is_on_the_rim(place)):
            return False
    return True


def _dig(plot: Plot, den: Den, at: Place, meanings: dict[str, str]) -> None:
    places = {(x, y): (at[0] + x, at[1] + y) for x, y in den.marks}
    for offset, letter in den.marks.items():
        if letter == _PORCH:
            plot.porches.add(places[offset])
        else:
            plot.marks[places[offset]] = meanings.get(letter, letter)
            plot.sealed.add(places[offset])
    for one, other in den.paths:
        plot.join(places[one], places[other])
