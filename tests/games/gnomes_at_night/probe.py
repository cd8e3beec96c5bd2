"""What the conformance suite needs to know of Gnomes at Night."""

from itertools import takewhile

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.controls import Gesture
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.dragging import middle_of
from boardgames_gui.games.gnomes_at_night.keys import KEYS
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import LEVELS, generate
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES

EVERYTHING = {"board": "new-B", "mirror": False, "unbreakable": True}
RANDOM_STEPS = 40
LONG_RUN = 30
BY_PHONE = [("OB", {"practice": True}), ("OO", {}), ("OOOO", {"board": "new-C"})]
BY_GAMEPAD = [("PB", {"practice": True}), ("PP", {}), ("PPPP", {"board": "new-C", "mirror": False})]


def legal(view, seat, random):
    if view.phase == "ready":
        picks = [] if view.variant.rounds == 1 else [moves.PickBoard(random.choice(BOARD_NAMES))]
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
        own = None if viewer is None else state.sides[viewer]
        if level := next((name for name, level in LEVELS.items() if level.size == board.size), None):
            other = generate(level, random.randrange(5))
        else:  # the lesson's
            other = replace(board, front=board.front[::-1], back=board.back[::-1])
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
    elif isinstance(action, moves.Ask):
        yield Arrow(action.direction)
    elif action == moves.Say("i-go"):
        yield Place(view.at)
    else:
        yield controller.control_for(seat, action)


def by_gamepad(scene, seat, action):
    """A run is tapped out step by step. A bot points only at its treasure."""
    controller, buttons = scene.controller, {key.command: key.button for key in KEYS}
    view = controller.frame.view
    match action:
        case moves.Walk(steps):
            for step in steps:
                if controller.frame.view.card == view.card:
                    yield buttons[step]
        case moves.PointAt():
            yield PadButton.A
        case moves.Ask(direction):
            yield buttons[direction]
        case moves.Say("stuck") if direction := hearing.open_request(view, ours=False):
            yield buttons[direction]
        case moves.Say("i-go"):
            yield from [PadButton.A] * 2
        case _:
            wanted = controller.control_for(seat, action)
            yield from [
                buttons[control.command] for control in controller.controls(seat) if control.id == wanted
            ]


def may_overlap(one, other):
    """The gnome and the cell that it stands on."""
    return one.id is GnomeControl.GNOME and one.place == other.place


def by_phone(scene, seat, wish):
    """A tap where the gnome is to go, or beyond the wall for a pull."""
    controller, view = scene.controller, scene.view
    if isinstance(wish, moves.Walk):
        yield Place(controller.cell_for(wish))
    elif isinstance(wish, moves.Ask):
        yield Place(beside(view.at, wish.direction, view.size))
    elif wish == moves.Say("i-go"):
        yield Place(view.at)
    elif scene.spot(control := controller.control_for(seat, wish)):
        yield control
