import json
import math
from itertools import pairwise
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from boardgames_gui.core.features import FLICK_RULES
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import FINE, Task, _share, scoring_windows, survey
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.course import BOUNCE, course_of
from boardgames_gui.games.flick_maze.physics.gap import CARRY
from boardgames_gui.games.flick_maze.physics.path import FELT, SLOWING, resting
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.physics.sliding import PUSH, slide
from boardgames_gui.games.flick_maze.rules.clock import how_it_missed
from boardgames_gui.games.flick_maze.track.code import code_of, track_from
from boardgames_gui.games.flick_maze.track.extras import BUMPER, BUMPER_ASIDE, GATE
from boardgames_gui.games.flick_maze.track.file import encode_track, read_track, write_track
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, Piece
from boardgames_gui.games.flick_maze.track.shape import DISC, LENGTH, RING
from tests.games.flick_maze.test_physics import clearance, disagreement, slid, start
from tests.games.flick_maze.test_tracks import problems, scores
from tests.games.flick_maze.tracks import track_of

WITH_EXTRAS = [name for name in booklet.SHIPPED if booklet.shipped_track(name).has_extras]


def alley(letter):
    """The extra, with plain lane all round; and how far east it begins. The lane runs along y = 0."""
    track = track_of(f"sssss{letter}ssssss", "#", "#", "#")
    return track, track.pieces[6].pose.point.real


def slides(speed):
    return speed**2 / (2 * SLOWING)


def turned_round(track, index):
    kind, pose = track.pieces[index]
    other_way = Piece.joined(kind, pose, by="out")
    return replace(track, pieces=(*track.pieces[:index], other_way, *track.pieces[index + 1 :]))


def test_felt_slows_a_disc_three_times_as_much_and_only_while_it_is_on_it():
    track, x = alley("f")
    assert slid(track, x - 50, 0, 2)[-1].x == pytest.approx(x - 50 + slides(2) - (FELT - 1) * LENGTH)
    on_it = slid(track, x + 10, 0, 1)[-1]
    assert (on_it.x, on_it.ms) == pytest.approx((x + 10 + slides(1) / FELT, 1 / (FELT * SLOWING)))


def test_a_booster_adds_the_same_slide_to_any_disc_that_reaches_it():
    track, x = alley(">")
    for speed in (0.7, 1.4):
        assert slid(track, x, 0, speed)[-1].x == pytest.approx(x + slides(speed) + PUSH / (2 * SLOWING))
    assert slid(track, x, 0, 0.5)[-1].x == pytest.approx(x + slides(0.5))


def test_a_booster_takes_as_much_from_a_disc_that_goes_the_wrong_way_or_stops_it():
    track, x = alley(">")
    assert slid(track, x + 100, 180, 2)[-1].x == pytest.approx(x + 100 - slides(2) + PUSH / (2 * SLOWING))
    assert slid(track, x + 100, 180, 1)[-1].x == pytest.approx(x + LENGTH / 2)


def test_a_bumper_gives_back_all_of_the_speed_and_is_missed_on_its_open_side():
    track, x = alley("d")
    bounce = slid(track, complex(x + 20, BUMPER_ASIDE), 0, 0.5)[1]
    assert (bounce.cause, bounce.x, bounce.dx) == ("bumper", pytest.approx(x + 70 - BUMPER - DISC), -1)
    assert bounce.speed == pytest.approx(math.sqrt(0.25 - 2 * SLOWING * (50 - BUMPER - DISC)))
    assert [leg.cause for leg in slid(track, complex(x, -8), 0, 1)] == ["flick", "rest"]
    assert "bumper" in [leg.cause for leg in slid(alley("b")[0], complex(x, -8), 0, 1)]


def test_a_gate_lets_through_only_what_is_near_the_middle():
    track, x = alley("g")
    room = GATE / 2 - DISC
    assert [len(slid(track, complex(x, y), 0, 1)) > 2 for y in (room - 0.1, room + 0.1)] == [False, True]


def test_a_fork_leads_a_disc_round_either_side_and_its_island_sends_a_straight_one_back():
    track, x = alley("Y")
    left, right = (slid(track, x, degrees, 1.8) for degrees in (-22, 22))
    assert left[-1].x > x + 2 * LENGTH and left[-1].point == pytest.approx(right[-1].point.conjugate())
    assert left[1].y < -30 and slid(track, x, 0, 1.8)[-1].x < x


def test_a_ramp_carries_a_disc_over_only_if_it_is_fast_enough():
    track, x = alley("J")
    lip, landing = track.pieces[6].shape.gap
    enough = math.sqrt((landing - lip) / CARRY + 2 * SLOWING * lip)
    over, short = slid(track, x, 0, enough + 0.001), slid(track, x, 0, enough - 0.001)
    assert [leg.cause for leg in over] == ["flick", "leap", "glide", "rest"]
    assert over[-1].x == pytest.approx(x + slides(enough + 0.001))
    assert x + lip < short[-1].x < x + landing
    assert how_it_missed(course_of(track.pieces), tuple(short), strict=False) == "fell"


def test_a_crooked_disc_falls_into_the_gap_and_so_does_one_that_comes_back():
    track, x = alley("J")
    assert slid(track, x + 85, 25, 3)[-1].cause == slid(track, x + 250, 180, 3)[-1].cause == "fell"


def test_a_disc_that_is_knocked_in_the_air_falls():
    track, x = alley("J")
    lying = resting(complex(x + track.pieces[6].shape.gap[1] + 5), 0)
    hit, flier = crowd.join(course_of(track.pieces), [lying], start(x + 0j, 0, 2))
    assert flier[-1].cause == "fell" and hit[-1].x > x + 2 * LENGTH


@pytest.mark.parametrize("letter", "f>g")
def test_a_finely_stepped_pymunk_agrees_on_discs_that_get_into_an_extra(letter):
    track = track_of(f"{letter}ssss", "#", "#", "#")
    middle = track.pieces[1].pose.point.real + 45
    assert median(disagreement([track], 5, lambda path: any(leg.x > middle for leg in path))) < 3


def test_every_bounce_in_an_extra_is_at_a_face_and_by_the_law_of_reflection():
    """Bumpers and forks magnify a stepped engine's errors, so pymunk cannot judge those."""
    track, random, seen = track_of("bYdJgs", "#", "#", "#"), Random(0), set()
    for _ in range(150):
        legs = slid(track, track.pieces[random.randint(1, 5)].pose.place(2), random.uniform(-40, 40), 2)
        for before, leg in pairwise(legs):
            kind = track.pieces[track.plan.floor.piece_at(leg.point) or 0].kind
            if leg.cause in ("wall", "bumper") and kind in EXTRAS:
                gap, east, south = (clearance(track, leg.point + step) for step in (0, 1e-5, 1e-5j))
                normal, arriving = complex(east - gap, south - gap) / 1e-5, before.at(leg.ms)[1]
                push = (arriving / normal).real * normal * (2 if leg.cause == "bumper" else 1 + BOUNCE)
                assert (gap, leg.at(leg.ms)[1]) == pytest.approx((0, arriving - push), abs=1e-4)
                seen.add(kind)
    assert seen == set(EXTRAS) - {"felt", "booster"}


@pytest.mark.parametrize("lane", ["fLs", ">ss", "s>R>f", "Jss", "l>Jf", "bs", "Ygs"])
def test_one_trace_gives_exactly_the_powers_that_score(lane):
    track, random, scored = track_of(lane, "#", "#", "#"), Random(0), 0
    task, course = Task(track.pieces, 0, "launcher"), course_of(track.pieces)
    for _ in range(40):
        shot = replace(first_shot("launcher", random.uniform(-1, 1)), aim=random.uniform(-30, 30), power=1)
        trace = slide(course, shot.start(track.pieces[0].pose, "launcher"), tracing=True)
        windows = scoring_windows(trace, track.plan.ring, RING)
        near = [edge + by for window in windows for edge in window for by in (-1e-4, 1e-4)]
        for power in (power for power in (*near, *(random.random() for _ in range(10))) if power <= 1):
            is_in = any(least < power < most for least, most in windows)
            assert scores(task, replace(shot, power=power)) == is_in
            scored += is_in
    assert scored > 10


def test_the_booklet_has_every_extra_and_at_least_twenty_tracks_with_some():
    kinds = {piece.kind for name in WITH_EXTRAS for piece in booklet.shipped_track(name).pieces}
    assert len(WITH_EXTRAS) >= 20 and kinds >= set(EXTRAS)


def worth_of_aiming(name):
    """How many times as often the best aim scores as one at random, each with the power that suits it."""
    track = booklet.shipped_track(name)
    found = survey(Task(track.pieces, track.plan.lanes[0].launch, "finger")).finish()
    aims = range(4, len(found.windows) - 4, 8)
    return found.share / (sum(best_share_at(found.windows, aim) for aim in aims) / len(aims))


def best_share_at(windows, aim):
    powers = [sum(window) / 2 for near in windows[aim - 2 : aim + 3] for window in near]
    return max((_share(windows, aim, power, FINE) for power in powers), default=0)


def test_aim_matters_on_every_track_with_extras_as_it_does_not_on_a_short_plain_one():
    assert worth_of_aiming("first-flick") < 1.1 and min(map(worth_of_aiming, WITH_EXTRAS)) > 1.4


def test_a_ramp_that_faces_the_wrong_way_is_named():
    track = turned_round(track_of("Jss"), 1)
    assert problems(track) == [(1, "This ramp faces the wrong way, so no disc can get over it.")]


def test_which_way_a_booster_or_a_bumper_lies_is_part_of_the_shape():
    def shape(lane, turned=False):
        return (turned_round(track_of(lane), 1) if turned else track_of(lane)).plan.fingerprint

    assert shape(">s") != shape(">s", turned=True) and shape("fs") == shape("fs", turned=True)
    assert shape("bs") != shape("ds") == shape("bs", turned=True)


def test_extras_a_theme_and_a_score_survive_a_file_and_a_code_with_words_after_it(tmp_path):
    track = replace(turned_round(track_of("b>dY", "gfJs"), 2), theme="space", to_beat=37)
    write_track(path := tmp_path / "extras.flicktrack", track)
    assert read_track(path) == track == track_from(f"Try {code_of(track)} and beat me!")


def test_only_a_track_with_extras_is_beyond_release_one():
    plain = replace(booklet.shipped_track("wiggle"), theme="parlour")
    trimmed, extra = replace(plain, theme="garden", to_beat=20), booklet.shipped_track("molehill")
    assert [json.loads(encode_track(track))["version"] for track in (trimmed, extra)] == [1, 2]
    assert code_of(trimmed).startswith(code_of(plain))
    needs = [GAME.needs(GAME.set_up(2, {"track": name})) for name in ("wiggle", "molehill")]
    assert needs == [(), (FLICK_RULES,)]
