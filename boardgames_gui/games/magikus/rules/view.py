"""What one seat may see of a game."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.rules import MAX_SEATS, Header, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules import spell, turn
from boardgames_gui.games.magikus.rules.house import HouseRules, house_problems
from boardgames_gui.games.magikus.rules.moves import Action, PlaceOwl, Roll
from boardgames_gui.games.magikus.rules.pieces import (
    DIE_FACES,
    Bricks,
    Colour,
    DieFace,
    Ingredients,
    Perch,
    Shelf,
    Stripes,
    without,
)
from boardgames_gui.games.magikus.rules.state import Bat, Phase, State


class SeenPlayer(Struct, frozen=True):
    ingredients: Ingredients
    recipe: Bricks | None  # None while it is secret, or not made yet
    bricks: Bricks  # picked in the open; once the recipe is made, only one's own that were put away
    ready: bool  # has a recipe


class View(Struct, frozen=True):
    header: Header
    house: HouseRules
    shelf: Shelf
    players: Annotated[tuple[SeenPlayer, ...], Meta(min_length=2, max_length=MAX_SEATS)]
    turn: Seat
    phase: Phase
    owl: Perch | None
    owl_placed: bool
    face: DieFace | None
    bat: Bat | None
    pile: Ingredients  # the bricks left, while they are being picked
    legal: Annotated[tuple[Action, ...], Meta(max_length=64)]
    # For each perch, how many of the die's faces would bring this seat something that it lacks.
    chances: tuple[Annotated[int, Meta(ge=0, le=DIE_FACES)], ...]
    second_go: bool = False
    candle: Stripes = 0

    @property
    def hands(self) -> list[Ingredients]:
        return [player.ingredients for player in self.players]

    def wanted(self, seat: Seat) -> tuple[Colour, ...]:
        """It gives no secret away."""
        return self.house.wanted(self.hands, seat)

    def lacks(self, seat: Seat) -> tuple[Colour, ...]:
        """By the seat's own recipe if this view shows it, and otherwise by what all can see."""
        player = self.players[seat]
        if self.house.together or not player.recipe:
            return self.wanted(seat)
        return without(player.recipe, player.ingredients)

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def is_opening(self) -> bool:
        """Secret recipes are still being made."""
        return self.phase in ("bricks", "recipes")

    def problems(self, players: int) -> list[Message]:
        if problems := house_problems(self.house):
            return problems
        perches = [self.owl, self.bat and self.bat.perch, *(getattr(a, "perch", None) for a in self.legal)]
        seats = [self.turn, self.bat and self.bat.seat, *(getattr(a, "victim", None) for a in self.legal)]
        fits = (
            len(self.players) == players
            and len(self.shelf) == len(self.house.cells)
            and self.candle <= self.house.candle
            and (self.house.together or self.phase not in ("stir", "lost"))
            and not (self.house.together and (self.is_opening or self.bat or self.phase in ("black", "bat")))
            and len(self.chances) in (0, len(self.house.perches))
            and all(perch in (None, *self.house.perches) for perch in perches)
            and all(seat in (None, *range(len(self.players))) for seat in seats)
            and all(getattr(action, "cell", 0) < len(self.shelf) for action in self.legal)
        )
        return [] if fits else [Message("the pieces do not fit the shelf")]


def view_for(state: State, seat: Seat | None) -> View:
    waiting_on = state.waiting_on
    legal: list[Action] = []
    if seat is not None and seat in waiting_on:
        opening = state.phase in ("bricks", "recipes")
        legal = spell.legal_actions(state, seat) if opening else turn.legal_actions(state)
    placing = any(isinstance(action, PlaceOwl | Roll) for action in legal) and state.phase == "owl"
    private = state.house.secret_spell and seat is not None and state.phase != "bricks"
    return View(
        header=Header(waiting_on, may_act=bool(legal), private=private),
        house=state.house,
        shelf=state.shelf,
        players=tuple(_seen(state, owner, seat) for owner in range(len(state.players))),
        turn=state.turn,
        phase=state.phase,
        owl=state.owl,
        owl_placed=state.owl_placed,
        face=state.face,
        bat=state.bat,
        pile=state.pile if state.phase == "bricks" else (),
        legal=tuple(legal),
        chances=_chances(state) if placing else (),
        second_go=state.second_go,
        candle=state.candle,
    )


def veiled(view: View) -> View | None:
    """What the whole room may see of a seat's view, once the recipes are made."""
    if view.is_opening:
        return None
    players = tuple(
        replace(player, bricks=(), recipe=player.recipe if (view.phase, view.turn) == ("won", seat) else None)
        for seat, player in enumerate(view.players)
    )
    return replace(view, header=replace(view.header, private=False), players=players, chances=())


def _seen(state: State, owner: Seat, viewer: Seat | None) -> SeenPlayer:
    player = state.players[owner]
    if not player.recipe:
        return SeenPlayer(player.ingredients, None, player.bricks, ready=False)
    if owner == viewer:
        return SeenPlayer(
            player.ingredients, player.recipe, without(player.bricks, player.recipe), ready=True
        )
    shown = not state.house.secret_spell or (state.phase == "won" and owner == state.turn)
    return SeenPlayer(player.ingredients, player.recipe if shown else None, (), ready=True)


def _chances(state: State) -> tuple[int, ...]:
    lacks = state.wanted(state.turn) if state.house.together else state.players[state.turn].lacks
    return state.house.chances(state.shelf, lacks)
