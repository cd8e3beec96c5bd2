"""Before play: the tiles are dealt, the heroes are placed, and everyone says that they are ready."""

from itertools import permutations

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import not_ready, with_ready
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules.missions import change, gather, turn_next_card
from boardgames_gui.games.magic_maze_kids.rules.moves import Began, Deal, Dealt, Event, Place, Placed
from boardgames_gui.games.magic_maze_kids.rules.names import CAPITALISED_NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Hand
from boardgames_gui.games.magic_maze_kids.rules.state import Content, Position, State

_UPRIGHT: Hand = ("north", "south")
_ACROSS: Hand = ("west", "east")
_SPLITS: dict[int, list[tuple[Hand, ...]]] = {
    1: [(DIRECTIONS,)],
    2: [(_ACROSS, _UPRIGHT)],
    3: [(_ACROSS, ("north",), ("south",)), (_UPRIGHT, ("west",), ("east",))],
    4: [(("east",), ("south",), ("west",), ("north",))],
}


def fair_deals(players: int) -> list[tuple[Hand, ...]]:
    """Every way to share the tiles. Two in one hand always point opposite ways."""
    return [hands for split in _SPLITS[players] for hands in permutations(split)]


def new_game(setup: Setup[Content]) -> State:
    content, board = setup.content, setup.content.board
    cards, chance = Chance(setup.seed).shuffle(content.deck)
    own_card = (board.missions,) if board.missions else ()
    at = tuple(figure.start for figure in board.forest.pawns)
    position = Position(
        board, content.challenges, "ready", at, fair_deals(setup.players)[0], content.challenges.first_marker
    )
    return State(
        position, (0,) * setup.players, own_card or cards[: content.stacked], cards[content.stacked :], chance
    )


def deal(state: State, seat: Seat, wish: Deal, events: list[Event]) -> State:
    others = [hands for hands in fair_deals(len(state.chosen)) if hands != state.position.hands]
    if not others:
        raise Refused(Message("You have all four arrows."))
    if wish.hands and wish.hands not in fair_deals(len(state.chosen)):
        raise Refused(Message("The arrows cannot be shared like that."))
    hands, chance = (wish.hands, state.chance) if wish.hands else state.chance.pick(others)
    events.append(Dealt(seat))
    return change(replace(state, chance=chance), hands=hands)


def why_not_place(position: Position, place: Place) -> Message | None:
    figure = position.forest.pawns[place.pawn]
    if not figure.is_hero or not position.board.placing:
        return Message("{pawn} starts here on this board.", pawn=CAPITALISED_NAMES[figure.kind])
    if place.cell not in position.forest.blanks:
        return Message("Put the hero on plain sand, with nothing on it.")
    if place.cell in position.at and position.at[place.pawn] != place.cell:
        return Message("Someone is standing there. Pick an empty space.")
    return None


def place_hero(state: State, seat: Seat, place: Place, events: list[Event]) -> State:
    position = state.position
    if reason := why_not_place(position, place):
        raise Refused(reason)
    events.append(Placed(seat, position.forest.pawns[place.pawn].kind))
    return change(state, at=position.with_pawn(place.pawn, place.cell))


def get_ready(state: State, seat: Seat, events: list[Event]) -> State:
    position = state.position
    state = change(state, ready=with_ready(position.ready, seat))
    if not_ready(state.position.ready, len(position.hands)):
        return state
    events.append(Began())
    sand_ends_ms = state.now_ms + position.challenges.sand_ms if position.board.timed else None
    state = change(state, phase="play", sand_ends_ms=sand_ends_ms)
    return gather(turn_next_card(state), events) if state.stack else state
