"""Flick Maze: the solver beside pymunk on the same shots, and how long a bot holds up the window."""

import time
from random import Random
from statistics import median

from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.bot import FlickBot
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.sliding import slide
from tests.benchmarks.report import percentile, report
from tests.games.flick_maze.clumsy import first_games
from tests.games.flick_maze.reference import resting_places
from tests.games.flick_maze.test_physics import disagreement, random_start
from tests.support.tables import offer_of

TRACKS = ("first-flick", "wiggle", "snail", "loop-the-loop", "sea-serpent", "pinwheel")
SHOTS, BATCHES, MATCHES = 600, (10, 50), 400


def timed(work, *arguments):
    before = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - before


def solve(track, starts):
    course = course_of(track.pieces)
    return [slide(course, start) for start in starts]


def step(track, starts, batch):
    for first in range(0, len(starts), batch):
        resting_places(track, starts[first : first + batch], hertz=480, segments=8)


def volleys(names):
    random = Random(0)
    for track in map(booklet.shipped_track, names):
        yield track, [random_start(track, random, hardest=0.75) for _ in range(SHOTS)]


def seconds_to_solve(names):
    return sum(min(timed(solve, *volley) for _ in BATCHES) for volley in volleys(names))


def speed():
    own, count = seconds_to_solve(TRACKS), SHOTS * len(TRACKS)
    theirs = sum(min(timed(step, *volley, batch) for batch in BATCHES) for volley in volleys(TRACKS))
    figures = f"{count / own:,.0f} against {count / theirs:,.0f}: {theirs / own:.1f}×"
    report("Shots a second, the solver and pymunk at 480 Hz", figures, "20×")
    extras = [name for name in booklet.SHIPPED if booklet.shipped_track(name).has_extras]
    rate = SHOTS * len(extras) / seconds_to_solve(extras)
    report("Shots a second with extras", f"{rate:,.0f}: {rate * own / count:.0%} of that without", "50%")
    errors = disagreement(map(booklet.shipped_track, TRACKS), 50)
    report(
        "Resting places against pymunk at 8,000 Hz, median",
        f"{median(errors):.2f} mm, of {len(errors)}",
        "2 mm",
    )


def thinking():
    slices, think = [], FlickBot.think

    def watched(*arguments):
        before = time.perf_counter()
        thought = think(*arguments)
        slices.append((time.perf_counter() - before) * 1000)
        return thought

    FlickBot.think = watched
    for mode in ("two-goal", "indirect"):
        setup = offer_of("flick-maze", 4, mode=mode, track="whirlpool", rounds=5).setup
        survey.cache_clear()
        simulate(GAME, setup, ["normal"] * 4)
    FlickBot.think = think
    figures = f"{percentile(slices, 0.99):.1f} ms (longest {max(slices):.1f}, of {len(slices)})"
    report("A slice of a bot's thinking, 99th percentile", figures, "16 ms")


def little_ones():
    rows = [(pixels, True, "easy") for pixels in (20, 35, 50, 70)] + [
        (35, False, "easy"),
        (35, True, "normal"),
    ]
    for pixels, helped, skill in rows:
        won, scored, flicks = first_games(MATCHES, pixels, helped, skill)
        who = f"A child {pixels} px off, {'with' if helped else 'without'} the fairy, {skill} bot"
        report(who, f"wins {won:.0%}, scores with {scored:.0%} of {flicks:.1f} flicks")
    race = first_games(MATCHES, 35, mode="one-goal", track=None)
    report("A child 35 px off, with the fairy, in a race with an easy bot", f"wins {race.won:.0%}")


def measure():
    little_ones()
    speed()
    thinking()
