"""What the conformance suite needs to know of Flick Maze."""

from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.discs import joints_behind
from tests.support.program import SAMPLES

FILES = {"track": [SAMPLES / "track-1.flicktrack"]}
EVERYTHING = {"mode": "two-goal", "style": "launcher", "strict": True, "rounds": 1, "aid": "path"}
RANDOM_STEPS = 40
LONG_RUN = 20
LATE = 2**40  # no signal is later than this


def suits(players, options):
    mode = options.get("mode", "turns")
    return mode == "turns" or (mode == "solo") == (players == 1)


def shot(random):
    return Shot(random.uniform(-1, 1), random.random(), random.gauss(0, 15), random.random())


def legal(view, seat, random):
    table = view.table
    if table.phase == "lanes":
        return [moves.Ready()] * 4 + [moves.PickLane(random.randrange(len(table.track.plan.lanes)))]
    flick = moves.Flick(shot(random).allowed(table.ways.style), LATE)
    spot = table.launch(seat).place(flick.shot.spot)
    in_the_way = any(
        disc.on_track and abs(leg.point - spot) < 200 for disc in table.discs for leg in disc.path
    )
    busy = any(disc.on_track and len(disc.path) > 1 for disc in table.discs)
    blocked = (
        in_the_way
        if busy
        else not table.is_free(flick.shot.start(table.launch(seat), table.ways.style).point, LATE)
    )
    backs = [] if busy else [moves.MoveBack(joint) for joint in joints_behind(table, seat, 0)]
    return [*[flick] * (0 if blocked else 8), *backs, moves.SetAid(random.choice(moves.AIDS))]


def anything(random):
    flick = moves.Flick(shot(random), random.randrange(20_000))
    return random.choice(
        [flick, moves.MoveBack(random.randrange(9)), moves.PickLane(random.randrange(9)), moves.Ready()]
    )
