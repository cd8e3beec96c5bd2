"""What the conformance suite needs to know of Magic Maze Kids."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Place, Ready, Stare
from tests.support.program import SAMPLES

FILES = {"board": [SAMPLES / "maze-board-1.mazeboard"]}
EVERYTHING = {
    "board": "D",
    "no-communication": True,
    "swap-tiles": True,
    "dont-run-out": True,
    "less-time": 10,
}
RANDOM_STEPS = 50  # wandering at random seldom finishes a card
LONG_RUN = 30


def legal(view, seat, random):
    position = view.position
    pawn = random.randrange(len(position.at))
    if position.phase == "ready":
        free = sorted(position.forest.blanks - set(position.at))
        places = [Place(0, random.choice(free))] if position.board.placing else []
        deals = [Deal()] if len(position.hands) > 1 else []
        return [*places, *deals, *([Ready()] * 4 if seat not in position.ready else [])]
    hand = position.hands[seat]
    moves = [
        Move(p, way, to) for p in range(len(position.at)) for way in hand for to in position.way(p, way).stops
    ]
    return [*moves, Choose(pawn)]


def anything(random):
    pawn, cell = random.randrange(12), random.randrange(120)
    move = Move(pawn, random.choice(DIRECTIONS), cell)
    return random.choice(
        [move, move, Place(pawn, cell), Choose(pawn), Stare(random.randrange(4)), Ready(), Deal()]
    )


def disguise(state, viewer, random):
    """Nobody knows the cards under the top one."""
    cards = random.sample([*state.stack, *state.box], len(state.stack) + len(state.box))
    stack, box = tuple(cards[: len(state.stack)]), tuple(cards[len(state.stack) :])
    return replace(state, stack=stack, box=box, chance=Chance(random.getrandbits(50)))
