"""What the conformance suite needs to know of Magic Maze Kids."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.controls import Gesture
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.magic_maze_kids.dragging import centre_of
from boardgames_gui.games.magic_maze_kids.keys import BUTTONS, Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Place, Stare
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
BY_PHONE = [("OO", {"board": "tutorial-3"}), ("OOOO", {"board": "C"}), ("OB", {"board": "B"})]
BY_GAMEPAD = [
    ("PP", {"board": "tutorial-8"}),
    ("P", {"board": "tutorial-11"}),
    ("PB", {"board": "B"}),
    ("PPPP", EVERYTHING),
]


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


def by_hand(controller, seat, action):
    """A pawn is chosen, and then stepped by its pad, dragged, or sent to its stop with a click."""
    if isinstance(action, Stare) and len(controller.position.hands) == 2:
        yield Command.STARE
    elif not isinstance(action, Move):
        yield action
    elif controller.chosen_by(seat) != action.pawn:
        yield Choose(action.pawn)
    elif action.to == controller.position.way(action.pawn, action.direction).stops[0]:
        yield Command(action.direction)
        yield Command.DO  # if that only aimed
    elif action.to % 2:
        yield from _drag(controller, seat, action)
        yield Command.DO
    else:
        yield action
        yield action  # if that only asked


def _drag(controller, seat, move):
    position, pawn = controller.position, Choose(move.pawn)
    start, end = (centre_of(position.forest, cell) for cell in (position.at[move.pawn], move.to))
    # Lifting a pawn chooses it, which has been done already, and must not be taken for the move.
    list(controller.gesture(seat, Gesture(pawn, "down", start)))
    yield Gesture(pawn, "move", (start + end) / 2)
    yield Gesture(pawn, "up", end)


def by_gamepad(scene, seat, wish):
    """The pawn is chosen, and then stepped to its stop."""
    controller = scene.controller
    if not isinstance(wish, Move):
        yield BUTTONS[Command.STARE if isinstance(wish, Stare) else Command.DO]
        return
    while controller.chosen_by(seat) != wish.pawn:
        yield BUTTONS[Command.CHOOSE]
    while controller.is_under_way and wish.to in controller.position.way(wish.pawn, wish.direction).stops:
        is_aimed = controller.aims.get(wish) == seat
        yield BUTTONS[Command.DO if is_aimed else Command(wish.direction)]
        if is_aimed or wish.direction not in controller.position.hands[seat]:
            return


def by_phone(scene, seat, wish):
    """The pawn's face is touched, and then an arrow until it is at its stop."""
    controller = scene.controller
    if not isinstance(wish, Move):
        yield from [wish] if scene.spot(wish) else []
        return
    if controller.chosen_by(seat) != wish.pawn:
        yield Choose(wish.pawn)
    is_own = wish.direction in controller.position.hands[seat]
    while (
        is_own
        and controller.is_under_way
        and wish.to in controller.position.way(wish.pawn, wish.direction).stops
    ):
        yield Command.DO if controller.aims.get(wish) == seat else Command(wish.direction)
