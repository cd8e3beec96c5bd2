"""What a player can do, and what then happens."""

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.magikus.rules.pieces import Bricks, Cell, Colour, DieFace, Line, Perch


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


Action = PlaceOwl | Roll | Take | Steal | TakeBat | PlaceBat | PickBrick | MakeRecipe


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


class Missed(Tagged, frozen=True):
    seat: Seat
    face: DieFace


class NothingToSteal(Tagged, frozen=True):
    seat: Seat


class Stole(Tagged, frozen=True):
    seat: Seat
    victim: Seat
    colour: Colour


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
)
