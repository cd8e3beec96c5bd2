"""The three rounds: what is chosen between them, and their cards and sand."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import Ready, with_ready
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import generate
from boardgames_gui.games.gnomes_at_night.rules.lesson import LESSON_BOARD, LESSON_CARDS
from boardgames_gui.games.gnomes_at_night.rules.maze import corners
from boardgames_gui.games.gnomes_at_night.rules.moves import ChangeSeats, Event, PickBoard
from boardgames_gui.games.gnomes_at_night.rules.pieces import LESSON, TREASURES, Treasure, colours_on
from boardgames_gui.games.gnomes_at_night.rules.state import Content, Leg, State, Variant

PRACTICE_IS_ON_A = Message("Practice is always on board A.")


def new_game(setup: Setup[Content]) -> State:
    content, sides = setup.content, tuple(seat % 2 for seat in range(setup.players))
    board = LESSON_BOARD if content.first == LESSON else content.boards["ABCD".index(content.first[-1])]
    return State(content, Chance(setup.seed), sides, content.first, board)


def between_rounds(
    state: State, seat: Seat, action: PickBoard | ChangeSeats | Ready, events: list[Event]
) -> State:
    """A change unreadies everyone, so that no round starts on a choice that they have not seen."""
    match action:
        case PickBoard(board):
            if state.content.variant.practice:
                raise Refused(PRACTICE_IS_ON_A)
            if state.content.variant.lesson:
                raise Refused(Message("The lesson has a board of its own."))
            events.append(moves.BoardPicked(seat, board))
            return replace(state, picked=board, ready=())
        case ChangeSeats():
            events.append(moves.SeatsChanged(seat))
            # Of three, the next one sits alone. Otherwise the teams change sides, and keep their colours.
            sides = (state.sides[-1], *state.sides[:-1])
            return replace(state, sides=sides, ready=())
    state = replace(state, ready=with_ready(state.ready, seat))
    return _begin(state, events) if len(state.ready) == len(state.sides) else state


def _begin(state: State, events: list[Event]) -> State:
    variant, board, chance = state.content.variant, state.board, state.chance
    new_maze = state.played[-1:] != (state.picked,)
    if new_maze and len(state.picked) == 1:
        board = state.content.boards["ABCD".index(state.picked)]
    elif new_maze and not variant.lesson:
        seed, chance = chance.pick(range(2**40))
        board = generate(state.picked[-1], seed)
    home = (*state.home, *state.found) if variant.untimed else ()
    cards, chance = _deal(variant, home, chance)
    state = replace(
        state,
        phase="play",
        board=board,
        chance=chance,
        played=(*state.played, state.picked),
        ready=(),
        cards=cards,
        found=(),
        home=home,
        legs=(),
        corners=(0,) if variant.practice or variant.lesson else (),
        sand_ends_ms=state.now_ms + variant.sand_ms if variant.has_sand else None,
    )
    state, corner = go_to_a_corner(state)
    events.append(moves.RoundBegan(len(state.played), corner, new_maze))
    return _turn_card(state, events)


def _deal(
    variant: Variant, home: tuple[Treasure, ...], chance: Chance
) -> tuple[tuple[Treasure, ...], Chance]:
    if variant.lesson:
        return LESSON_CARDS, chance
    cards, chance = chance.shuffle([treasure for treasure in TREASURES if treasure not in home])
    if variant.untimed:  # one for each pairing of colours, so that in teams everyone has two
        cards = tuple({colours_on(card): card for card in cards}.values())
    return cards, chance


def go_to_a_corner(state: State) -> tuple[State, int]:
    deck, chance = (state.corners, state.chance) if state.corners else state.chance.shuffle(range(4))
    at, pulls = corners(state.board.size)[deck[0]], (state.pulls[0] + 1, state.pulls[1] + 1)
    return replace(state, at=at, corners=deck[1:], chance=chance, pulls=pulls, last=None), deck[0]


def win_card(state: State, events: list[Event]) -> State:
    events.append(moves.Found(state.cards[0]))
    state = replace(state, found=(*state.found, state.cards[0]), cards=state.cards[1:])
    return _turn_card(state, events) if state.cards else end_round(state, events)


def end_round(state: State, events: list[Event]) -> State:
    scores = (*state.scores, len(state.found))
    events.append(moves.RoundEnded(scores[-1]))
    over = len(scores) == state.content.variant.rounds
    if over and state.content.variant.has_sand:
        events.append(moves.Judged(sum(scores)))
    return replace(
        state, phase="over" if over else "ready", scores=scores, sand_ends_ms=None, cards=(), heard=()
    )


def _turn_card(state: State, events: list[Event]) -> State:
    events.append(moves.CardTurned(state.cards[0], state.active if len(state.sides) > 2 else ()))
    return replace(state, heard=(), legs=(*state.legs, Leg(state.cards[0], (state.at,))))
