"""The secret spell's opening: picking bricks, then making a recipe of them."""

from itertools import combinations

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat, Secret, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.moves import (
    Action,
    BrickPicked,
    Event,
    MakeRecipe,
    PickBrick,
    RecipeChosen,
    RecipeMade,
)
from boardgames_gui.games.magikus.rules.pieces import (
    BRICKS_A_PICK,
    BRICKS_A_PLAYER,
    COLOURS,
    Colour,
    in_order,
)
from boardgames_gui.games.magikus.rules.state import State
from boardgames_gui.games.magikus.rules.turn import FIRST_DO

_ALL_GONE = {
    "red": Message("The red bricks are all gone."),
    "yellow": Message("The yellow bricks are all gone."),
    "green": Message("The green bricks are all gone."),
    "blue": Message("The blue bricks are all gone."),
}


def legal_actions(state: State, seat: Seat) -> list[Action]:
    if state.phase == "bricks":
        return [PickBrick(colour) for colour in COLOURS if colour in state.pile]
    recipes = combinations(in_order(state.players[seat].bricks), len(state.house.recipe))
    return [MakeRecipe(recipe) for recipe in dict.fromkeys(recipes)]


def play(state: State, seat: Seat, action: PickBrick | MakeRecipe) -> Step[State, Event]:
    match state.phase, action:
        case "bricks", PickBrick(colour):
            return _pick(state, colour)
        case "recipes", MakeRecipe(bricks):
            return _make_recipe(state, seat, in_order(bricks))
    raise Refused(FIRST_DO[state.phase])


def picker(state: State) -> Seat:
    """Whose pick it is, from how many bricks are gone."""
    picked = sum(len(player.bricks) for player in state.players)
    return (state.first + picked // BRICKS_A_PICK) % len(state.players)


def _pick(state: State, colour: Colour) -> Step[State, Event]:
    if colour not in state.pile:
        raise Refused(_ALL_GONE[colour])
    seat, player = state.turn, state.players[state.turn]
    state = replace(state, players=state.with_player(seat, replace(player, bricks=(*player.bricks, colour))))
    done = all(len(player.bricks) == BRICKS_A_PLAYER for player in state.players)
    state = replace(state, turn=picker(state), phase="recipes" if done else "bricks")
    return Step(state, (BrickPicked(seat, colour),), undoable=True)


def _make_recipe(state: State, seat: Seat, recipe: tuple[Colour, ...]) -> Step[State, Event]:
    if MakeRecipe(recipe) not in legal_actions(state, seat):
        raise Refused(
            Message("A recipe is made of {count} of your own bricks.", count=len(state.house.recipe))
        )
    state = replace(state, players=state.with_player(seat, replace(state.players[seat], recipe=recipe)))
    if not state.waiting_on:
        state = replace(state, phase="owl")
    return Step(state, (RecipeMade(seat), Secret(RecipeChosen(seat, recipe), (seat,))), undoable=True)
