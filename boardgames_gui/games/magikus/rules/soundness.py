"""Finds what no real game could have led to, in a state that was read from a file."""

from collections import Counter
from collections.abc import Iterator

from boardgames_gui.core.errors import located
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules import spell, turn
from boardgames_gui.games.magikus.rules.house import HouseRules, house_problems
from boardgames_gui.games.magikus.rules.names import some
from boardgames_gui.games.magikus.rules.pieces import (
    BRICKS_A_PICK,
    BRICKS_A_PLAYER,
    BRICKS_OF_A_COLOUR,
    COLOURS,
    MOST_OF_A_COLOUR,
    without,
)
from boardgames_gui.games.magikus.rules.state import State


def state_problems(state: State, setup: Setup[HouseRules]) -> list[Message]:
    if state.house != setup.content:
        return [Message("its house rules are not those of the set-up")]
    # Each later check leans on the earlier ones.
    return (
        house_problems(state.house)
        or list(_out_of_range(state, setup))
        or [*_ingredient_problems(state), *_recipe_problems(state), *_phase_problems(state)]
    )


def _out_of_range(state: State, setup: Setup[HouseRules]) -> Iterator[Message]:
    house, bat = state.house, state.bat
    if len(state.players) != setup.players:
        yield Message(
            "it has {count} players, but the set-up has {players}",
            count=len(state.players),
            players=setup.players,
        )
    if len(state.shelf) != len(house.cells):
        yield Message(
            "the shelf has {count} places instead of {right}",
            count=len(state.shelf),
            right=len(house.cells),
        )
    for what, seat in (("turn", state.turn), ("first", state.first), ("bat", bat.seat if bat else None)):
        if seat is not None and seat >= len(state.players):
            yield located(what, Message("nobody sits in seat {seat}", seat=seat))
    for what, perch in (("owl", state.owl), ("bat", bat.perch if bat else None)):
        if perch is not None and perch not in house.perches:
            yield located(what, Message("there is no perch {perch}", perch=perch))
    if state.candle > house.candle or (state.phase == "lost") != (house.together and not state.candle):
        yield Message("the candle does not agree with the game")
    if house.fifth_element != (bat is not None):
        yield Message("the bat must be there exactly when the fifth element is played")


def _ingredient_problems(state: State) -> Iterator[Message]:
    stocked = state.house.cells
    if any(now not in (None, then) for now, then in zip(state.shelf, stocked, strict=True)):
        yield Message("an ingredient is on the shelf in a place that is not its own")
    if not state.house.has_stealing:
        yield from _refilled_problems(state)
        return
    found = Counter([*state.shelf, *(colour for player in state.players for colour in player.ingredients)])
    for colour in COLOURS:
        if found[colour] != stocked.count(colour):
            yield Message(
                "there are {things} instead of {right}",
                things=some(colour, found[colour]),
                right=stocked.count(colour),
            )


def _refilled_problems(state: State) -> Iterator[Message]:
    held = [colour for player in state.players for colour in player.ingredients]
    if state.house.together:
        too_many = bool(without(held, state.house.spell))
    else:
        too_many = any(p.ingredients.count(c) > MOST_OF_A_COLOUR for p in state.players for c in COLOURS)
    if too_many:
        yield Message("more ingredients were gathered than the rules allow")
    if state.phase not in ("stir", "won") and turn.runs_short(state):
        yield Message("the shelf lacks something that is needed, and was not filled again")


def _recipe_problems(state: State) -> Iterator[Message]:
    house = state.house
    picked = Counter(brick for player in state.players for brick in player.bricks)
    if max(picked.values(), default=0) > BRICKS_OF_A_COLOUR:
        yield Message(
            "more than {most} bricks of one colour were picked",
            most=BRICKS_OF_A_COLOUR,
        )
    picks = [seat for _ in range(2) for seat in state.clockwise(state.first) for _ in range(BRICKS_A_PICK)]
    for seat, player in enumerate(state.players):
        if not house.secret_spell:
            sound = player.recipe == house.recipe and not player.bricks
        elif state.phase == "bricks":
            sound = not player.recipe and len(player.bricks) == picks[: picked.total()].count(seat)
        else:
            made = len(player.recipe) == len(house.recipe) and not without(player.recipe, player.bricks)
            waiting = state.phase == "recipes" and not player.recipe
            sound = len(player.bricks) == BRICKS_A_PLAYER and (made or waiting)
        if not sound:
            yield Message("seat {seat} has a recipe or bricks that the rules do not allow", seat=seat)


def _phase_problems(state: State) -> Iterator[Message]:
    winners = [seat for seat in range(len(state.players)) if state.has_won(seat)]
    if state.house.together:
        agrees = bool(winners) == (state.phase in ("stir", "won"))
    else:
        agrees = state.phase != "stir" and winners == ([state.turn] if state.phase == "won" else [])
    if not agrees:
        yield Message(
            "the phase is {phase}, which does not agree with who holds a whole recipe",
            phase=repr(state.phase),
        )
    elif state.phase not in ("won", "lost") and not _can_go_on(state):
        yield Message("nobody can move in the phase {phase}", phase=repr(state.phase))


def _can_go_on(state: State) -> bool:
    match state.phase:
        case "bricks":
            more = any(len(player.bricks) < BRICKS_A_PLAYER for player in state.players)
            return state.house.secret_spell and more and state.turn == spell.picker(state)
        case "recipes":
            return bool(state.waiting_on)
        case "black" | "reroll" if not state.house.has_stealing:
            return False
        case "take" if state.face == "black" and not state.house.together:
            return False
        case "bat":
            return state.bat is not None
    return bool(turn.legal_actions(state))
