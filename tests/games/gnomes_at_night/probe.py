"""What the conformance suite needs to know of Gnomes at Night."""

from itertools import takewhile

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.controls import Gesture
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl
from boardgames_gui.games.gnomes_at_night.dragging import middle_of
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import LEVELS, generate
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES

EVERYTHING = {"board": "new-B", "mirror": False, "unbreakable": True}
RANDOM_STEPS = 40
LONG_RUN = 30


def legal(view, seat, random):
    if view.phase == "ready":
        picks = [] if view.variant.practice else [moves.PickBoard(random.choice(BOARD_NAMES))]
        return [Ready()] * 20 + [moves.ChangeSeats(), *picks]
    walks = [moves.Walk((way,), view.pulls, random.randrange(20_000)) for way in view.face.exits[view.at]]
    return [
        *walks,
        moves.Say(random.choice(moves.SAYINGS)),
        moves.Ask(random.choice(DIRECTIONS)),
        moves.PointAt(view.at),
    ]


def anything(random):
    walk = moves.Walk(
        tuple(random.choices(DIRECTIONS, k=random.randint(1, 3))),
        random.randrange(6),
        random.randrange(99_000),
    )
    return random.choice([walk, walk, moves.PointAt(random.randrange(144)), Ready(), moves.PickBoard("D")])


def disguise(state, viewer, random):
    """Another maze on every face that the viewer may not see, and the cards to come in another order."""
    board = state.board
    if state.phase != "over":
        level = next(name for name, level in LEVELS.items() if level.size == board.size)
        other, own = generate(level, random.randrange(5)), None if viewer is None else state.sides[viewer]
        board = replace(
            board, front=board.front if own == 0 else other.front, back=board.back if own == 1 else other.back
        )
    cards = (*state.cards[:1], *random.sample(state.cards[1:], len(state.cards[1:])))
    return replace(
        state, board=board, cards=cards, corners=state.corners[::-1], chance=Chance(random.getrandbits(50))
    )


def by_hand(controller, seat, action):
    """A run is dragged as far as its first bend. One step, or a drag that is not heeded, takes a key."""
    view = controller.frame.view
    if isinstance(action, moves.Walk):
        if len(action.steps) > 1:
            straight = tuple(takewhile(action.steps[0].__eq__, action.steps))
            end = controller.cell_for(replace(action, steps=straight))
            yield Gesture(GnomeControl.GNOME, "down", middle_of(view.at, view.size), zoom=100)
            yield Gesture(GnomeControl.GNOME, "move", middle_of(end, view.size), zoom=100)
        yield Arrow(action.steps[0])
    else:
        yield controller.control_for(seat, action)
