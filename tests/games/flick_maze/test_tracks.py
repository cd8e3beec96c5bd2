import json
import runpy
from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.cli import main
from boardgames_gui.core.errors import BadFile
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import (
    UNSTEADY_AIM,
    are_even,
    difficulty_of,
    survey,
    unsteady_power,
)
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.track.file import read_track, write_track
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import RING
from boardgames_gui.games.flick_maze.validator import Use, tasks_for, track_problems
from tests.games.flick_maze.probe import FILES
from tests.games.flick_maze.tracks import track_of
from tests.support.program import ROOT

(SAMPLE,) = FILES["track"]
UNEVEN = {"big-and-little", "hare-and-tortoise", "family-outing", "two-big-two-small"}
measure = runpy.run_path(str(ROOT / "packaging" / "measure_tracks.py"))["measure"]


def as_shipped(name, strict):
    ways = measures.shipped_shares()[name].items()
    return {way: pytest.approx(shares, abs=0.01) for way, shares in ways if ("strict" in way) == strict}


def problems(track, *use):
    return [
        (problem.piece, str(problem.text)) for problem in track_problems(track, Use(*use) if use else None)
    ]


def scores(task, shot):
    course = course_of(task.pieces)
    stop = slide(course, shot.start(task.pieces[task.launch].pose, task.style))[-1]
    return stop.cause == "rest" and abs(stop.point - course.plan.ring) < RING


def test_a_track_may_use_only_what_its_boxes_hold():
    too_many = [(5, "This is one too many: one box holds only 4 straights.")]
    assert problems(track_of("sssss", boxes="one")) == too_many
    assert problems(track_of("sssss", boxes="two")) == problems(track_of("ssss", boxes="one")) == []
    assert "only 4 bends" in problems(track_of("lrlrl", boxes="one"))[0][1]
    assert "only 2 launch pieces" in problems(track_of("s", "s", "s", boxes="one"))[0][1]
    assert "only 1 crossing" in problems(track_of("xx", boxes="one"))[0][1]


@pytest.mark.parametrize("loop", ["xLLLx", "xRRRx"])
def test_a_loop_through_the_crossing_closes_exactly_at_every_heading(loop):
    for heading in range(8):
        track = track_of(loop, heading=heading)
        assert (problems(track), track.plan.lanes[0].pieces) == ([], [0, 1, 2, 3, 4, 1])


def test_eight_half_turns_come_back_to_the_very_same_place():
    end = start = Pose(3, 1, 4, 1, 5)
    for _ in range(8):
        end = Piece.joined("left-45", end).opening("out")
    assert end == start


def test_every_problem_is_listed_with_its_piece():
    track = track_of("sLLLs", "s", boxes="one")
    cut = replace(track, pieces=(*track.pieces[:-1], Piece.joined("block", track.pieces[-2].opening("out"))))
    assert problems(cut) == [
        (5, "This straight lies on a straight."),
        (8, "The lane runs into this block, not the goal."),
    ]
    assert problems(replace(track, pieces=track.pieces[:3])) == [
        (None, "The track needs a goal."),
        (2, "The lane stops here, before it reaches the goal."),
    ]


def test_a_track_says_which_modes_it_cannot_serve():
    assert "needs a lane each" in problems(track_of("ss"), "one-goal", "finger", 2)[0][1]
    assert problems(track_of("ss"), "turns", "finger", 4) == []
    assert problems(track_of("ss", "s"), "indirect", "finger", 2) == [
        (4, "Indirect play needs two pieces or more between this and the goal.")
    ]
    assert "No shot was found" in problems(track_of("s" * 14), "solo", "finger", 1)[0][1]
    assert problems(track_of("s" * 14), "solo", "launcher", 1) == []


@pytest.mark.parametrize("name", booklet.SHIPPED)
def test_a_shipped_track_has_a_shot_that_scores_and_even_lanes_are_within_a_fifth(name):
    track, shipped = booklet.shipped_track(name), measures.shipped_shares()[name]
    assert problems(track) == []
    task = tasks_for(track, Use("solo", "launcher", 1))[-1]
    findings = survey(task).finish()
    assert scores(task, findings.best)
    assert findings.share == pytest.approx(shipped["launcher"][-1], abs=0.01)
    assert all(shipped["launcher"])
    ways = [shares for way, shares in shipped.items() if "strict" not in way]
    assert all(map(are_even, ways)) == (name not in UNEVEN)


@pytest.mark.full
@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("name", booklet.SHIPPED)
def test_the_shipped_shares_of_every_lane_and_style_are_up_to_date(name, strict):
    assert measure(name, strict) == as_shipped(name, strict)


@pytest.mark.parametrize("strict", [False, True])
def test_setting_up_a_shipped_track_tries_no_shots_and_still_finds_its_style(strict):
    survey.cache_clear()
    styles = [
        GAME.set_up(2, {"track": track, "mode": "one-goal", "strict": strict}).options["style"]
        for track in ("pinwheel", "hare-and-tortoise")
    ]
    assert styles == ["finger", "launcher" if strict else "finger"]
    assert not survey.cache_info().misses


def test_the_booklet_has_tracks_of_every_difficulty_for_turns_and_for_races():
    shares = [ways["finger"] for ways in measures.shipped_shares().values()]
    kinds = {(min(2, len(lanes)), difficulty_of(min(lanes))) for lanes in shares if are_even(lanes)}
    assert len(shares) >= 24 and len(kinds) == 6 and {len(lanes) for lanes in shares} == {1, 2, 3, 4}


@pytest.mark.parametrize("name", ["first-flick", "snail", "loop-the-loop", "moon-hop", "black-hole"])
def test_the_measured_share_is_what_an_unsteady_hand_really_scores(name):
    (task,), random = tasks_for(booklet.shipped_track(name), Use("solo", "finger", 1)), Random(0)
    found = survey(task).finish()
    aim, power = found.best.aim, found.best.power
    tries = [
        replace(
            found.best, aim=random.gauss(aim, UNSTEADY_AIM), power=random.gauss(power, unsteady_power(power))
        )
        for _ in range(2000)
    ]
    assert sum(scores(task, shot) for shot in tries) / 2000 == pytest.approx(found.share, abs=0.04)


def test_a_shape_keeps_its_records_wherever_it_lies_but_another_shape_starts_afresh():
    track = track_of("sLr", "#")
    moved = replace(
        track, title="New", pieces=tuple(p.moved(Pose(5, 6, 7, 8, 3)) for p in track.pieces[::-1])
    )
    assert track.plan.fingerprint == moved.plan.fingerprint != track_of("sLl", "#").plan.fingerprint


def checked(path, capsys):
    status = main(["check", str(path)])
    return status, "".join(capsys.readouterr()).replace(str(path), "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_check_prints_the_same_however_an_editor_has_saved_the_track(tmp_path, capsys, encoding):
    document = json.loads(SAMPLE.read_text("utf-8"))
    document["pieces"] = [{**entry, "colour": "red"} for entry in document["pieces"]]
    text = json.dumps({"note": 1, **document}, indent=3, sort_keys=True).replace("\n", "\r\n")
    (path := tmp_path / "again.flicktrack").write_bytes(text.encode(encoding))
    status, words = checked(path, capsys)
    assert (status, words.splitlines(keepends=True)[0]) == checked(SAMPLE, capsys)
    assert words.count("this key is not known") == 1 + len(document["pieces"])
    assert checked(SAMPLE, capsys)[0] == 0 and read_track(path) == read_track(SAMPLE)


def test_check_lists_what_is_unfinished_and_exits_1(tmp_path, capsys):
    write_track(
        path := tmp_path / "half.flicktrack", replace(track_of("ss"), pieces=track_of("ss").pieces[:2])
    )
    status, words = checked(path, capsys)
    assert status == 1 and "needs a goal" in words and "pieces[1]: The lane stops here" in words


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "update the program"),
        ('"kind": "goal"', '"kind": "seesaw"', "seesaw"),
        ('"joins": 0', '"joins": 99', "no such piece comes before it"),
        ('"joins": 0', '"joins": 0, "opening": "left"', 'no opening "left"'),
        ('"joins": 0', '"at": [NaN, 0]', "NaN"),
        ('"joins": 0', '"at": [1e30, 0]', "pieces[1]"),
        ('"pieces": [', '"pieces": ' + "[" * 100_000, "nested"),
        ('"pieces": [', '"pieces": [' + '{"kind": "block", "at": [0, 0]},' * 2001, "2000"),
        ("]\n}", "", "cut short"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_an_error_that_names_the_cause(tmp_path, old, new, cause):
    (path := tmp_path / "bad.flicktrack").write_text(SAMPLE.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BadFile) as error:
        read_track(path)
    assert cause in str(error.value)
