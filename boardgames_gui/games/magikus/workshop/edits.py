"""Changes to a set of house rules. A slot is a place on the shelf, the die or the recipe."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from boardgames_gui.games.magikus.rules.house import HouseRules, draw_shelf
from boardgames_gui.games.magikus.rules.pieces import COLOURS, FACES, MAX_RECIPE, Colour, DieFace


class Slot(NamedTuple):
    part: Literal["shelf", "die", "recipe"]
    number: int


def allowed(slot: Slot) -> tuple[DieFace | None, ...]:
    return FACES if slot.part == "die" else (*COLOURS, None)


def content(house: HouseRules, slot: Slot) -> DieFace | None:
    things = {"shelf": house.cells, "die": house.die, "recipe": house.recipe}[slot.part]
    return things[slot.number] if slot.number < len(things) else None


def put(house: HouseRules, changes: dict[Slot, DieFace | None]) -> HouseRules:
    """Each change must be `allowed` for its slot."""
    cells, die = list(house.cells), list(house.die)
    recipe: list[Colour | None] = [*house.recipe, *[None] * (MAX_RECIPE - len(house.recipe))]
    for slot, face in changes.items():
        colour = next((colour for colour in COLOURS if colour == face), None)
        if slot.part == "die" and face:
            die[slot.number] = face
        elif slot.part != "die":
            (cells if slot.part == "shelf" else recipe)[slot.number] = colour
    shelf = draw_shelf(cells, house.columns)
    return replace(house, shelf=shelf, die=tuple(die), recipe=tuple(colour for colour in recipe if colour))


def turn_over(house: HouseRules, slot: Slot) -> HouseRules:
    """Put the next thing that is allowed in a slot."""
    choices = allowed(slot)
    return put(house, {slot: choices[(choices.index(content(house, slot)) + 1) % len(choices)]})


def resize(house: HouseRules, rows: int, columns: int) -> HouseRules:
    """What fits stays where it is. New cells get whichever colour is scarcest."""
    cells: list[Colour | None] = []
    kept = [
        house.cells[r * house.columns + c]
        for r in range(min(rows, house.rows))
        for c in range(min(columns, house.columns))
    ]
    for row in range(rows):
        for column in range(columns):
            if row < house.rows and column < house.columns:
                cells.append(house.cells[row * house.columns + column])
            else:
                kept.append(min(COLOURS, key=kept.count))
                cells.append(kept[-1])
    return replace(house, shelf=draw_shelf(cells, columns))
