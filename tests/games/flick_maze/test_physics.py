import cmath
import math
from itertools import combinations, islice, pairwise, repeat
from random import Random
from statistics import median

import pytest

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.drawing import line_of
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.course import BOUNCE, course_of
from boardgames_gui.games.flick_maze.physics.path import SLOWING, Leg, leg_at, place_at, resting
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Shot
from boardgames_gui.games.flick_maze.physics.sliding import JUMP_SPEED, slide
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE, LENGTH, WALL, Straight
from tests.games.flick_maze.reference import resting_places
from tests.games.flick_maze.tracks import track_of

ALLEY = track_of("ssssss", "#", "#", "#")  # the lane runs east along y = 0, up to the goal at x = 0
PLAY = LANE / 2 - DISC


def start(point, degrees, speed, ms=0):
    way = cmath.rect(1, math.radians(degrees))
    return Leg(ms, point.real, point.imag, way.real, way.imag, speed, "flick")


def slid(track, *arguments):
    return slide(course_of(track.pieces), start(*arguments))


def random_start(track, random, ms=0, hardest=1.0):
    style, lane = random.choice(STYLES), random.choice(track.plan.lanes)
    shot = Shot(
        random.uniform(-1, 1), random.random(), random.gauss(0, 20), random.uniform(0, hardest)
    ).allowed(style)
    return shot.start(track.pieces[lane.launch].pose, style, ms)


def test_a_free_disc_slides_as_far_and_as_long_as_friction_says():
    stop = slid(ALLEY, -900 + 0j, 0, 1.5)[-1]
    assert (stop.point, stop.ms) == pytest.approx((-900 + 1.5**2 / (2 * 0.25 * 9.81e-3), 1.5 / SLOWING))


def test_a_wall_keeps_the_speed_along_it_and_gives_back_four_fifths_across():
    _, bounce, *_ = slid(ALLEY, -900 + 0j, 30, 1)
    speed = math.sqrt(1 - 2 * SLOWING * 2 * PLAY)
    assert bounce.point == pytest.approx(complex(-900 + PLAY * math.sqrt(3), PLAY))
    assert bounce.at(bounce.ms)[1] == pytest.approx(speed * complex(math.sqrt(3) / 2, -BOUNCE / 2))


def test_a_disc_that_meets_a_bend_at_a_graze_follows_the_true_arc_and_loses_nothing_to_it():
    track = track_of("sRs", "#", "#", "#")
    entry = track.pieces[2].pose
    legs = slide(course_of(track.pieces), start(entry.place(-20 - PLAY * 1j), 45 * entry.heading, 1.1))
    beyond = 1.1**2 / (2 * SLOWING) - 20 - (LENGTH / 2 + PLAY) * math.pi / 2
    assert legs[-1].point == pytest.approx(track.pieces[3].pose.place(beyond - PLAY * 1j), abs=1e-3)


def test_the_corner_of_an_opening_turns_a_disc_like_a_post():
    track = track_of("sxs", "#", "#", "#")
    corner = track.pieces[2].middle + 28 + 28j
    _, bounce, *_ = slid(track, corner - 30 - 30j, 45, 1)
    assert (abs(bounce.point - corner), bounce.dx, bounce.dy) == pytest.approx((15, -(0.5**0.5), -(0.5**0.5)))


def test_a_disc_hit_head_on_takes_nine_tenths_of_the_speed():
    hit, hitter = crowd.join(course_of(ALLEY.pieces), [resting(-800 + 0j, 0)], start(-900 + 0j, 0, 1.5))
    left = 1.5**2 - 2 * SLOWING * (100 - 2 * DISC)
    assert hit[-1].x == pytest.approx(-800 + 0.81 * left / (2 * SLOWING), abs=1e-3)
    assert hitter[-1].x == pytest.approx(-800 - 2 * DISC + 0.01 * left / (2 * SLOWING), abs=1e-3)


def test_only_a_hard_head_on_hit_jumps_a_wall_and_the_disc_may_then_leave_the_table():
    assert "jump" not in [leg.cause for leg in slid(ALLEY, -900 + 0j, 90, JUMP_SPEED)]
    assert "jump" not in [leg.cause for leg in slid(ALLEY, -900 + 0j, 20, 4)[:4]]
    *_, jump, lost = slid(ALLEY, -900 + 0j, 90, JUMP_SPEED + 0.1)
    assert (jump.cause, lost.cause, lost.y) == (
        "jump",
        "lost",
        pytest.approx(ALLEY.plan.table_corners[1].imag),
    )


def test_a_disc_leaves_by_an_open_side_of_the_goal_but_not_by_a_blocked_one():
    open_back = track_of("s", None, "#", "#")
    assert slid(open_back, 70 + 0j, 0, 0.7)[-1].x > LENGTH + DISC
    assert slid(open_back, 70 + 0j, 0, 2)[-1].cause == "lost"
    assert slid(ALLEY, 70 + 0j, 0, 2)[-1].x < LENGTH + DISC


def clearance(track, point):
    """From a disc's edge to the nearest wall, worked out from the pieces alone."""
    nearest = math.inf
    for index in track.plan.floor.near(point, DISC + WALL):
        local = track.pieces[index].pose.local(point)
        for wall in track.pieces[index].shape.walls:
            if isinstance(wall, Straight):
                share = min(1, max(0, ((local - wall.start) / (wall.end - wall.start)).real))
                candidates = [wall.start + (wall.end - wall.start) * share]
            else:
                share = (cmath.phase(local - wall.centre) - wall.start) % math.tau / wall.sweep
                candidates = [wall.at(0), wall.at(1), wall.at(min(1, share))]
            nearest = min(nearest, *(abs(local - candidate) for candidate in candidates))
        for post in track.pieces[index].shape.posts:
            nearest = min(nearest, abs(local - post.centre) - post.radius + WALL / 2)
    return nearest - DISC - WALL / 2


def is_on_the_floor(leg, following):
    return not leg.is_aloft and leg.cause != "leap" and following.cause != "fell"


def energy(paths, ms):
    """Less what boosters have put in."""
    steps = (
        step for path in paths for step in pairwise(path) if step[1].cause == "boost" and step[1].ms <= ms
    )
    boosts = sum(after.speed**2 - abs(before.at(after.ms)[1]) ** 2 for before, after in steps)
    return sum(abs(leg_at(path, ms).at(ms)[1]) ** 2 for path in paths) - boosts


def check_volleys(count, seed):
    """Eight discs at a time, flicked among each other while the earlier ones still slide."""
    random, shots, knocks = Random(seed), 0, 0
    tracks = [*map(booklet.shipped_track, booklet.SHIPPED), track_of("sx", "lx", None, "Lx")]
    tracks.append(track_of(">Jbd", "Y>g", None, "f>J"))
    while shots < count:
        track, paths, ms = random.choice(tracks), [], 0
        while len(paths) < 8 and ms < 9000:
            ms += random.uniform(0, 250)
            leg = random_start(track, random, ms)
            if all(abs(place_at(path, ms) - leg.point) >= 2 * DISC for path in paths):
                paths = crowd.join(course_of(track.pieces), paths, leg)
        shots += len(paths)
        knocks += sum(leg.cause == "disc" for path in paths for leg in path)
        end = max(path[-1].ms for path in paths)
        for path in paths:
            assert path[-1].speed == 0 and end < ms + 8000
            for leg, following in pairwise(path):
                assert leg.ms <= following.ms and abs(leg.at(following.ms)[0] - following.point) < 0.02
                # Steps shorter than a disc is wide, so that none could pass through a wall between two looks.
                for here, there in pairwise(
                    line_of((leg, following)) if is_on_the_floor(leg, following) else ()
                ):
                    steps = 1 + int(abs(there - here) / 20)
                    places = (here + (there - here) * n / steps for n in range(steps))
                    assert all(clearance(track, place) > -0.3 for place in places)
        times = sorted({leg.ms for path in paths for leg in path} | set(range(0, int(end), 15)))
        for now in times:
            places = [place_at(p, now) for p in paths if p[0].ms <= now and not leg_at(p, now).is_aloft]
            assert all(abs(a - b) > 2 * DISC - 0.05 for a, b in combinations(places, 2))
        energies = [energy(paths, now) for now in times if now >= ms]
        assert all(after <= before + 1e-9 for before, after in pairwise(energies))
    assert knocks > count / 4


def test_no_disc_passes_a_wall_overlaps_another_gains_energy_or_fails_to_stop():
    check_volleys(800, seed=0)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1, 11))
def test_nor_in_100_000_shots(seed):
    check_volleys(10_000, seed)


def test_a_disc_that_joins_later_changes_nothing_that_has_already_happened():
    course, first = course_of(ALLEY.pieces), start(-900 + 0j, 9, 1.2)
    (alone,) = crowd.join(course, [], first)
    hit, _ = crowd.join(course, [alone], start(-950 + 0j, 0, 2.5, ms=200))
    assert [place_at(hit, ms) for ms in range(0, 200, 7)] == [place_at(alone, ms) for ms in range(0, 200, 7)]
    assert hit[-1].x > alone[-1].x + 50


def disagreement(tracks, shots, is_wanted=lambda path: True):
    errors, random = [], Random(0)
    for track in tracks:
        paths = (slide(course_of(track.pieces), random_start(track, random, hardest=0.75)) for _ in repeat(0))
        # pymunk knows nothing of jumping.
        paths = list(islice((path for path in paths if path[-1].cause == "rest" and is_wanted(path)), shots))
        stepped = resting_places(track, [path[0] for path in paths], hertz=8000, segments=64)
        errors += [abs(path[-1].point - place) for path, place in zip(paths, stepped, strict=True)]
    return errors


def test_a_finely_stepped_pymunk_agrees_on_resting_places():
    assert median(disagreement(map(booklet.shipped_track, ["first-flick", "wiggle", "snail"]), 25)) < 2
