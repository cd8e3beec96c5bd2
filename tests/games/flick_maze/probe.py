"""What the conformance suite needs to know of Flick Maze."""

import cmath
import math

from msgspec.structs import replace

from boardgames_gui.core.controls import Gesture
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.flick_maze import stick
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.aids import next_aid
from boardgames_gui.games.flick_maze.rules.discs import joints_behind
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from tests.support.program import SAMPLES

FILES = {"track": [SAMPLES / "track-1.flicktrack"], "cup": [SAMPLES / "cup-1.flickcup"]}
# test_cups.py plays every cup, and test_bots.py every track.
FEWER = {
    "cup": ["rocket"],
    "track": [
        "loop-the-loop",
        "hare-and-tortoise",
        "pinwheel",
        "hedge-maze",
        "shipwreck",
        "mossy-bank",
        "galaxy",
    ],
}
EVERYTHING = {"mode": "two-goal", "style": "launcher", "rounds": 1, "aid": "path"}
BY_PHONE = [("OO", {"rounds": 2}), ("OO", {"mode": "two-goal", "rounds": 1}), ("O", {"style": "launcher"})]
BY_GAMEPAD = [
    ("PP", {"rounds": 1}),
    ("P", {"track": "wiggle", "style": "launcher"}),
    ("PP", {"track": "big-and-little", "rounds": 1}),
    ("PB", {"cup": "crab", "mode": "one-goal", "rounds": 1}),
    ("PB", {"mode": "one-goal", "rounds": 1}),
    ("PPPP", {"mode": "two-goal", "rounds": 1}),
    ("PP", {"mode": "indirect", "rounds": 1}),
]
RANDOM_STEPS = 40
LONG_RUN = 20
GENTLEST_PULL = 0.06  # of full power; any less is taken for a tap
LATE = 2**40  # no signal is later than this


def suits(players, options):
    mode = options.get("mode", "turns")
    return mode == "turns" or (mode == "solo") == (players == 1)


def shot(random):
    return Shot(random.uniform(-1, 1), random.random(), random.gauss(0, 15), random.random())


def legal(view, seat, random):
    state = view.state
    if state.at_standings:
        return [Ready()]
    if state.phase == "lanes":
        return [Ready()] * 4 + [moves.PickLane(random.randrange(len(state.track.plan.lanes)))]
    flick = moves.Flick(shot(random).allowed(state.variant.style), LATE, exact=False)
    spot = state.launch(seat).place(flick.shot.spot)
    in_the_way = any(
        disc.on_track and abs(leg.point - spot) < 200 for disc in state.discs for leg in disc.path
    )
    busy = any(disc.on_track and len(disc.path) > 1 for disc in state.discs)
    blocked = (
        in_the_way
        if busy
        else not state.is_free(flick.shot.start(state.launch(seat), state.variant.style).point, LATE)
    )
    backs = [] if busy else [moves.MoveBack(joint) for joint in joints_behind(state, seat, 0)]
    return [*[flick] * (0 if blocked else 8), *backs, next_aid(state.players[seat], state.variant)]


def anything(random):
    flick = moves.Flick(shot(random), random.randrange(20_000))
    return random.choice(
        [flick, moves.MoveBack(random.randrange(9)), moves.PickLane(random.randrange(9)), Ready()]
    )


def pull(start, end):
    return [Gesture(FlickControl.DISC, *moment) for moment in (("down", start), ("move", end), ("up", end))]


def by_hand(controller, seat, action):
    """A tap puts the disc in its place, and a pull flicks it."""
    if isinstance(action, moves.Flick):
        shot = action.shot
        yield from pull(shot.spot, shot.spot)
        start = shot.spot - shot.way * LEVER_REST * (controller.state.variant.style == "launcher")
        yield from pull(start, start - shot.way * max(GENTLEST_PULL, shot.power) * FULL_PULL)
    elif isinstance(action, moves.MoveBack) and action.joint not in controller.joints(seat):
        yield Command.BACK  # a disc has come in the way since it was wished for
    else:
        yield controller.control_for(seat, action)


def may_overlap(one, other):
    """A seat's badge stands on its lane."""
    return one.id is FlickControl.BADGE and isinstance(other.id, moves.PickLane)


def held_for(lean, power):
    """Where a thumb holds the stick, if the lane runs to the right."""
    travel = max(0.1, power ** (1 / stick.CURVE))
    return -cmath.rect(travel, math.radians(max(-40, min(40, lean)) / stick.GEARING))


def stick_for(scene, seat, shot):
    """The same, for that seat's lane as it lies on the screen."""
    forwards = scene.state.launch(seat).way * scene.fit.factor / scene.fit.zoom
    return forwards * held_for(shot.aim - scene.controller.hands[seat].shot.aim, shot.power)


def by_gamepad(scene, seat, action):
    """B moves the disc, the stick pulls it back, and A flicks."""
    if isinstance(action, moves.Flick):
        hand, shot = scene.controller.hands[seat], action.shot
        for _ in range(9):
            if (hand.shot.across, hand.shot.along) != (shot.across, shot.along):
                yield PadButton.B
        yield stick_for(scene, seat, shot)
        yield from (-scene.props.game_ms() % BEAT_MS, PadButton.A, 0j)
    else:
        yield PadButton.LB if isinstance(action, moves.MoveBack) else PadButton.A


def by_phone(scene, seat, wish):
    """A tap puts the disc in its place, and a pull is let go on the beat."""
    if isinstance(wish, moves.Flick):
        shot, launch = wish.shot, scene.page.launch
        if abs(scene.controller.hands[seat].shot.spot - shot.spot) > 1:
            yield scene.layout.fit.at(scene.controller.state.launch(seat).place(shot.spot))
        start = launch.pull_point(replace(shot, power=0))
        yield start, launch.pull_point(shot), -scene.props.game_ms() % BEAT_MS
    elif scene.spot(control := scene.controller.control_for(seat, wish)):
        yield control
