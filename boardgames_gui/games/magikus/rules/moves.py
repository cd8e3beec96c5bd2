"""What a player can do, and what then happens."""

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.magikus.rules.pieces import Bricks, Cell, Colour, DieFace, Line, Perch, Stripes


class PlaceOwl(Tagged, frozen=True):
    perch: Perch


class Roll(Tagged, frozen=True):
    pass


class Take(Tagged, frozen=True):
    cell: Cell


class Steal(Tagged, frozen=True):
    victim: Seat
    colour: Colour


class TakeBat(Tagged, frozen=True):
    pass


class PlaceBat(Tagged, frozen=True):
    perch: Perch


class PickBrick(Tagged, frozen=True):
    colour: Colour


class MakeRecipe(Tagged, frozen=True):
    bricks: Bricks


class Stir(Tagged, frozen=True):
    pass


Action = PlaceOwl | Roll | Take | Steal | TakeBat | PlaceBat | PickBrick | MakeRecipe | Stir


class OwlPlaced(Tagged, frozen=True):
    seat: Seat
    line: Line


class Rolled(Tagged, frozen=True):
    seat: Seat
    face: DieFace
    in_vain: bool = False  # the shelf is empty, and this is not black


class Took(Tagged, frozen=True):
    seat: Seat
    cell: Cell
    colour: Colour
    lucky: bool = False  # it was nothing new, so the lucky star gives another go
    by_cat: bool = False


class Missed(Tagged, frozen=True):
    seat: Seat
    face: DieFace
    lucky: bool = False
    enough: bool = False  # the spell that all brew needs no more of that colour


class NothingToSteal(Tagged, frozen=True):
    seat: Seat


class Stole(Tagged, frozen=True):
    seat: Seat
    victim: Seat
    colour: Colour
    lucky: bool = False


class BatTaken(Tagged, frozen=True):
    seat: Seat
    holder: Seat | None  # who had it before


class BatPlaced(Tagged, frozen=True):
    seat: Seat
    line: Line


class BrickPicked(Tagged, frozen=True):
    seat: Seat
    colour: Colour


class RecipeMade(Tagged, frozen=True):
    seat: Seat


class RecipeChosen(Tagged, frozen=True):
    """Told only to its owner."""

    seat: Seat
    recipe: Bricks


class Won(Tagged, frozen=True):
    seat: Seat
    recipe: Bricks


class Refilled(Tagged, frozen=True):
    seat: Seat


class Burnt(Tagged, frozen=True):
    seat: Seat
    left: Stripes


class Stirred(Tagged, frozen=True):
    seat: Seat


Event = (
    OwlPlaced
    | Rolled
    | Took
    | Missed
    | NothingToSteal
    | Stole
    | BatTaken
    | BatPlaced
    | BrickPicked
    | RecipeMade
    | RecipeChosen
    | Won
    | Refilled
    | Burnt
    | Stirred
)
