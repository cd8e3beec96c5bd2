"""What the conformance suite needs to know of Gnomes at Night."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import LEVELS, generate
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES

EVERYTHING = {"board": "new-B", "mirror": False, "unbreakable": True}
RANDOM_STEPS = 40
LONG_RUN = 30


def legal(view, seat, whim):
    if view.phase == "ready":
        picks = [] if view.ways.practice else [moves.PickBoard(whim.choice(BOARD_NAMES))]
        return [moves.Ready()] * 20 + [moves.ChangeSeats(), *picks]
    walks = [moves.Walk((way,), view.pulls, whim.randrange(20_000)) for way in view.face.exits[view.at]]
    return [
        *walks,
        moves.Say(whim.choice(moves.SAYINGS)),
        moves.Ask(whim.choice(DIRECTIONS)),
        moves.PointAt(view.at),
    ]


def anything(whim):
    walk = moves.Walk(
        tuple(whim.choices(DIRECTIONS, k=whim.randint(1, 3))), whim.randrange(6), whim.randrange(99_000)
    )
    return whim.choice([walk, walk, moves.PointAt(whim.randrange(144)), moves.Ready(), moves.PickBoard("D")])


def disguise(state, viewer, whim):
    """Another maze on every face that the viewer may not see, and the cards to come in another order."""
    board = state.board
    if state.phase != "over":
        level = next(name for name, level in LEVELS.items() if level.size == board.size)
        other, own = generate(level, whim.randrange(5)), None if viewer is None else state.sides[viewer]
        board = replace(
            board, front=board.front if own == 0 else other.front, back=board.back if own == 1 else other.back
        )
    cards = (*state.cards[:1], *whim.sample(state.cards[1:], len(state.cards[1:])))
    return replace(
        state, board=board, cards=cards, corners=state.corners[::-1], chance=Chance(whim.getrandbits(50))
    )
