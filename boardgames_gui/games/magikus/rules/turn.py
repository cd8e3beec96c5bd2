"""A turn: the owl, the die, and what each face does."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat, Step
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.moves import (
    Action,
    Event,
    PlaceBat,
    PlaceOwl,
    Roll,
    Steal,
    Stir,
    Take,
    TakeBat,
)
from boardgames_gui.games.magikus.rules.names import FACE_NAMES, INGREDIENTS
from boardgames_gui.games.magikus.rules.pieces import COLOURS, MOST_OF_A_COLOUR, Colour, without
from boardgames_gui.games.magikus.rules.state import Bat, State

FIRST_DO = {
    "bricks": Message("First pick your recipe bricks."),
    "recipes": Message("First make your recipe."),
    "owl": Message("First put the owl on a branch and roll the die."),
    "reroll": Message("The owl stays where it is. Roll again."),
    "take": Message("First take one of the things that glow."),
    "black": Message("You rolled the glove, so take something from another player."),
    "bat": Message("First put the bat on a branch."),
    "stir": Message("Everything is in! Stir the cauldron."),
}


def legal_actions(state: State) -> list[Action]:
    """Everything that the player whose turn it is may do."""
    match state.phase:
        case "owl" if state.shelf_is_empty:
            return [Roll()]
        case "owl":
            perches = [perch for perch in state.house.perches if not is_closed(state, perch)]
            return [*map(PlaceOwl, perches), *([Roll()] if state.owl in perches else [])]
        case "reroll":
            return [Roll()]
        case "take":
            return [Take(cell) for cell in _within_reach(state)]
        case "black":
            # With nothing to steal the die may be rolled again instead.
            return [*(_steals(state) or [Roll()]), *([TakeBat()] if state.bat else [])]
        case "bat":
            return [PlaceBat(perch) for perch in state.house.perches]
        case "stir":
            return [Stir()]
    return []


def play(state: State, seat: Seat, action: Action) -> Step[State, Event]:
    if action not in legal_actions(state):
        raise Refused(why_not(state, action))
    events: list[Event] = []
    match action:
        case PlaceOwl(perch):
            events.append(moves.OwlPlaced(state.turn, state.house.name_perch(perch)))
            state = replace(state, owl=perch, owl_placed=True)
        case Roll():
            state = _roll(state, events)
        case Take(cell):
            state = _take(state, cell, events)
        case Steal():
            state = _steal(state, action, events)
        case TakeBat():
            events.append(moves.BatTaken(state.turn, state.bat.holder if state.bat else None))
            state = _end_turn(replace(state, bat=Bat(state.turn)), events)
        case PlaceBat(perch):
            state = _place_bat(state, perch, events)
        case Stir():
            events.append(moves.Stirred(seat))
            state = replace(state, phase="won")
    return Step(state, tuple(events), undoable=not isinstance(action, Roll))


def is_closed(state: State, perch: int | None) -> bool:
    return state.bat is not None and state.bat.closes(perch, state.turn)


def why_not(state: State, action: Action) -> Message:
    match state.phase, action:
        case "owl", PlaceOwl() if state.shelf_is_empty:
            return Message("The shelf is empty, so the owl has a rest. Just roll.")
        case "owl", PlaceOwl(perch) if is_closed(state, perch):
            return Message("The bat guards that branch. Pick another.")
        case ("owl", PlaceOwl()) | ("bat", PlaceBat()):
            return Message("There is no branch there.")
        case "owl", Roll() if state.owl is None:
            return Message("First put the owl on a branch.")
        case "owl", Roll():
            return Message("The bat guards the owl's branch. Move the owl first.")
        case "owl", _ if state.shelf_is_empty:
            return Message("First roll the die.")
        case "take", Take() if state.face == "black":
            return Message("The cauldron does not need that. Pick one that glows.")
        case "take", Take(cell) if state.owl is not None and cell not in state.house.line(state.owl):
            return Message("The owl cannot see that one. Pick one that glows.")
        case "take", Take(cell) if state.shelf[cell] is None:
            return Message("That place is empty. Pick something that glows.")
        case "take", Take() if state.face == "white":
            return Message("The cauldron does not need that. Pick one that glows.")
        case "take", Take():
            return Message(
                "You rolled {face}, so take {thing}.",
                face=FACE_NAMES[str(state.face)],
                thing=INGREDIENTS[str(state.face)].a,
            )
        case "black", Steal(victim) if victim == state.turn:
            return Message("That one is yours already. Take one from another player.")
        case "black", Steal(_, colour):
            return Message("That player has {none}.", none=INGREDIENTS[colour].no)
        case "black", _ if not _steals(state):
            return Message("There is nothing to steal. Take the bat, or roll again.")
    return FIRST_DO[state.phase]


def _roll(state: State, events: list[Event]) -> State:
    face, chance = state.chance.pick(state.house.die)
    # Only black counts once the shelf is empty, so the die goes round by itself until someone rolls it.
    while state.shelf_is_empty and face != "black":
        events.append(moves.Rolled(state.turn, face, in_vain=True))
        state = _end_turn(state, events)
        face, chance = chance.pick(state.house.die)
    events.append(moves.Rolled(state.turn, face))
    state = replace(state, face=face, chance=chance)
    if face != "black":
        return _after_colour(state, events)
    return replace(state, phase="take") if state.house.together else _after_black(state, events)


def _after_colour(state: State, events: list[Event]) -> State:
    assert state.face
    cells = _within_reach(state)
    if not cells:
        enough = state.house.together and state.face not in ("white", *state.wanted(state.turn))
        lucky = _is_lucky(state, None)
        events.append(moves.Missed(state.turn, state.face, lucky, enough))
        if state.house.together and not lucky:
            state = replace(state, candle=state.candle - 1)
            events.append(moves.Burnt(state.turn, state.candle))
        return _end_turn(state, events, lucky)
    return _take(state, cells[0], events) if len(cells) == 1 else replace(state, phase="take")


def _after_black(state: State, events: list[Event]) -> State:
    steals = _steals(state)
    if not steals:
        events.append(moves.NothingToSteal(state.turn))
    return replace(state, phase="black" if steals or state.bat else "reroll")


def _within_reach(state: State) -> list[int]:
    """A shared cauldron takes only what it needs, and its black face is the cat, who can reach anything."""
    colours = state.wanted(state.turn) if state.house.together else COLOURS
    if state.face == "black":
        return [cell for cell, colour in enumerate(state.shelf) if colour in colours]
    line = () if state.owl is None else state.house.line(state.owl)
    return [
        cell for cell in line if (there := state.shelf[cell]) in colours and state.face in ("white", there)
    ]


def _is_lucky(state: State, gained: Colour | None) -> bool:
    """Whether a little one's star gives another go. It goes by what all can see, so it tells no secret."""
    if state.second_go or not state.house.star_is_awake(state.hands, state.turn):
        return False
    return gained not in state.wanted(state.turn)


def _steals(state: State) -> list[Action]:
    return [
        Steal(seat, colour)
        for seat, player in enumerate(state.players)
        for colour in COLOURS
        if seat != state.turn and colour in player.ingredients
    ]


def _take(state: State, cell: int, events: list[Event]) -> State:
    colour, player = state.shelf[cell], state.players[state.turn]
    assert colour
    lucky = _is_lucky(state, colour)
    has_room = (
        state.house.has_stealing
        or state.house.together
        or player.ingredients.count(colour) < MOST_OF_A_COLOUR
    )
    player = replace(player, ingredients=(*player.ingredients, colour)) if has_room else player
    shelf = (*state.shelf[:cell], None, *state.shelf[cell + 1 :])
    state = replace(state, shelf=shelf, players=state.with_player(state.turn, player))
    lucky = lucky and not state.has_won(state.turn)
    events.append(moves.Took(state.turn, cell, colour, lucky, by_cat=state.face == "black"))
    return _end_turn(state, events, lucky)


def _steal(state: State, steal: Steal, events: list[Event]) -> State:
    lucky = state.bat is None and _is_lucky(state, steal.colour)
    players, thief, victim = list(state.players), state.players[state.turn], state.players[steal.victim]
    players[state.turn] = replace(thief, ingredients=(*thief.ingredients, steal.colour))
    players[steal.victim] = replace(victim, ingredients=without(victim.ingredients, [steal.colour]))
    state = replace(state, players=tuple(players))
    lucky = lucky and not state.has_won(state.turn)
    events.append(moves.Stole(state.turn, steal.victim, steal.colour, lucky))
    if state.bat is None or state.has_won(state.turn):
        return _end_turn(state, events, lucky)
    if state.shelf_is_empty:  # no perch is better than another now, so nobody is asked
        return _place_bat(state, next(p for p in state.house.perches if p != state.owl), events)
    return replace(state, phase="bat")


def _place_bat(state: State, perch: int, events: list[Event]) -> State:
    events.append(moves.BatPlaced(state.turn, state.house.name_perch(perch)))
    return _end_turn(replace(state, bat=Bat(state.turn, perch)), events)


def runs_short(state: State) -> bool:
    """Whether a shelf that nobody can steal from must be filled again. A secret recipe may need anything."""
    needed = (colour for seat in range(len(state.players)) for colour in state.wanted(seat))
    return any(colour not in state.shelf for colour in (COLOURS if state.house.secret_spell else needed))


def _end_turn(state: State, events: list[Event], lucky: bool = False) -> State:
    if state.house.together and (state.has_won(state.turn) or not state.candle):
        return replace(state, phase="stir" if state.candle else "lost")
    if state.has_won(state.turn):
        events.append(moves.Won(state.turn, state.players[state.turn].recipe))
        return replace(state, phase="won")
    if not state.house.has_stealing and runs_short(state):
        events.append(moves.Refilled(state.turn))
        state = replace(state, shelf=state.house.cells)
    turn = state.turn if lucky else state.clockwise(state.turn)[1]
    return replace(state, turn=turn, phase="owl", owl_placed=False, second_go=lucky)
