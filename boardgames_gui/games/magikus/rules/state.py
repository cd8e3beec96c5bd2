"""A position in a game of Magikus."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.rules import MAX_SEATS, Seat, Setup
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import (
    BRICKS_OF_A_COLOUR,
    COLOURS,
    Bricks,
    Colour,
    DieFace,
    Ingredients,
    Perch,
    Shelf,
    Stripes,
    without,
)

Phase = Literal[
    "bricks",  # picking recipe bricks from the pile
    "recipes",  # everyone makes a recipe, all at once
    "owl",  # put the owl on a perch, then roll
    "reroll",  # black found nothing to steal; the owl stays
    "take",  # choose an ingredient in the owl's line
    "black",  # steal, or take the bat
    "bat",  # put the bat on a perch
    "stir",  # the spell that all brew is whole, and anyone may stir it
    "won",
    "lost",  # the candle is out
]


class Player(Struct, frozen=True):
    ingredients: Ingredients = ()
    recipe: Bricks = ()  # empty until a secret recipe is made
    bricks: Bricks = ()  # all that were picked, whether used or put away

    @property
    def lacks(self) -> tuple[Colour, ...]:
        return without(self.recipe, self.ingredients)


class Bat(Struct, frozen=True):
    """Beside the shelf (neither field), in `seat`'s hand, or put on `perch` by `seat`."""

    seat: Seat | None = None
    perch: Perch | None = None

    @property
    def holder(self) -> Seat | None:
        return self.seat if self.perch is None else None

    def closes(self, perch: int | None, seat: Seat) -> bool:
        return self.perch is not None and self.perch == perch and self.seat != seat


class State(Struct, frozen=True):
    house: HouseRules
    chance: Chance
    shelf: Shelf
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=MAX_SEATS)]
    first: Seat
    turn: Seat
    phase: Phase
    owl: Perch | None = None
    owl_placed: bool = False  # in this turn
    face: DieFace | None = None  # the last one rolled
    bat: Bat | None = None  # None unless the fifth element is played
    second_go: bool = False  # the lucky star has been used in this turn
    candle: Stripes = 0  # what is left of it

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        if self.phase == "recipes":
            return tuple(seat for seat in self.clockwise(self.first) if not self.players[seat].recipe)
        if self.phase == "stir":
            return tuple(self.clockwise(self.turn))
        return () if self.phase in ("won", "lost") else (self.turn,)

    @property
    def hands(self) -> list[Ingredients]:
        return [player.ingredients for player in self.players]

    def wanted(self, seat: Seat) -> tuple[Colour, ...]:
        return self.house.wanted(self.hands, seat)

    @property
    def shelf_is_empty(self) -> bool:
        return not any(self.shelf)

    @property
    def pile(self) -> tuple[Colour, ...]:
        """The recipe bricks that nobody has picked."""
        return without(COLOURS * BRICKS_OF_A_COLOUR, (brick for p in self.players for brick in p.bricks))

    def clockwise(self, start: int) -> list[Seat]:
        return [(start + step) % len(self.players) for step in range(len(self.players))]

    def with_player(self, seat: Seat, player: Player) -> tuple[Player, ...]:
        return (*self.players[:seat], player, *self.players[seat + 1 :])

    def has_won(self, seat: Seat) -> bool:
        if self.house.together:
            return not self.wanted(seat)
        player = self.players[seat]
        return bool(player.recipe) and not player.lacks and (self.bat is None or self.bat.holder == seat)


def new_game(setup: Setup[HouseRules]) -> State:
    house = setup.content
    return State(
        house=house,
        chance=Chance(setup.seed),
        shelf=house.cells,
        players=(Player(recipe=() if house.secret_spell else house.recipe),) * setup.players,
        first=setup.first,
        turn=setup.first,
        phase="bricks" if house.secret_spell else "owl",
        bat=Bat() if house.fifth_element else None,
        candle=house.candle,
    )
