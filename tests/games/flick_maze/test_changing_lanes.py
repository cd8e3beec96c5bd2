"""Replacing, closing gaps, repeating and linking, without a window."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.editor import edits, helpers, ways
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.links import links_of
from boardgames_gui.games.flick_maze.editor.repeating import repeat_lane
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.track.code import code_of, track_from
from boardgames_gui.games.flick_maze.track.model import End, Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.validator import track_problems
from tests.games.flick_maze.test_edits import finished
from tests.games.flick_maze.tracks import track_of

SHORT = {"straight": "s", "left-45": "l", "right-45": "r", "left-90": "L", "right-90": "R", "crossing": "x"}


def spelt(pieces):
    """Each lane as a disc meets it. "!" is a piece that faces backwards, and "…" an open end."""
    plan = plan_of(pieces)

    def word(end):
        kind = ways.as_met(plan, end.piece)
        return SHORT.get(kind, f"({kind})") + "!" * (kind in ways.ONE_WAY and end.opening == "in")

    return ["".join(map(word, lane.exits[1:])) + "…" * (not plan.is_whole(lane)) for lane in plan.lanes]


def repeated(track, count):
    return finished(repeat_lane(track.plan, track.plan.lanes[0], count))


class Bench:
    def __init__(self, track):
        self.document, self.said = Document(), []
        self.document.open(track)
        self.tools = Tools(self.document, Random(0))
        for signal in (self.tools.refused, self.tools.remarked):
            signal.connect(lambda message: self.said.append(str(message)))

    @property
    def lanes(self):
        return spelt(self.document.track.pieces)

    def pick(self, lane, place):
        self.document.select([self.document.track.plan.lanes[lane].pieces[place]])
        return self.tools


def race(letters, count):
    track = track_of(letters)
    return Bench(replace(track, pieces=repeated(track, count).edit.pieces))


@pytest.mark.parametrize("kind", ["left-90", "right-45", "crossing", *EXTRAS])
def test_the_rest_of_the_lane_follows_a_replacement(kind):
    pieces = track_of("sLs", "#").pieces
    after = edits.replace(pieces, 2, kind).pieces
    assert spelt(after) == [f"s{SHORT.get(kind, f'({kind})')}s"]
    assert (after[:2], len(plan_of(after).joints)) == (pieces[:2], len(plan_of(pieces).joints))


@pytest.mark.parametrize(
    ("change", "lane"),
    [
        (lambda pieces: edits.replace(pieces, 2, "ramp"), "s(ramp)s"),
        (lambda pieces: edits.close_gap(pieces, [1, 3]), "l"),
        (lambda pieces: edits.insert(pieces, "fork", End(3, "out")), "sls(fork)"),
        (lambda pieces: edits.flip(pieces, [2]), "srs"),
        (lambda pieces: edits.flip(pieces, [1, 2]), "srs"),
    ],
)
def test_with_several_lanes_the_goal_and_the_other_lanes_stay_put(change, lane):
    pieces = track_of("sls", "R").pieces
    after = change(pieces).pieces
    assert (spelt(after), set(pieces[4:]) <= set(after)) == ([lane, "R"], True)


def test_a_crossing_stays_with_the_other_lane_when_one_moves_off_it():
    track = booklet.shipped_track("crossroads")
    mine, theirs = track.plan.lanes[:2]
    after = edits.insert(track.pieces, "right-45", mine.exits[-1]).pieces
    assert all(track.pieces[index] in after for index in theirs.pieces)
    assert spelt(after)[0] == spelt(track.pieces)[0].replace("x", "s") + "r"


def test_a_loop_refuses_what_would_open_it_but_takes_a_piece_of_the_same_length():
    pieces = track_of("xsLsLsLsx").pieces
    straight = next(index for index, piece in enumerate(pieces) if piece.kind == "straight")
    with pytest.raises(Refused, match="loop"):
        edits.replace(pieces, straight, "left-45")
    assert "(felt)" in spelt(edits.replace(pieces, straight, "felt").pieces)[0]
    assert spelt(edits.close_gap(pieces, [straight]).pieces)[0].endswith("…")


@pytest.mark.parametrize("kind", ways.ONE_WAY)
def test_a_booster_or_ramp_points_at_the_goal_even_when_built_out_from_it_and_can_be_turned(qapp, kind):
    bench = Bench(Track(pieces=(Piece("goal", Pose()),), boxes="unlimited"))
    for piece in ("straight", kind, "left-45"):
        bench.tools.add(piece)
    pieces, tip = bench.document.track.pieces, bench.document.tip
    bench.tools.drop(Carry.new(pieces, kind).landing(plan_of(pieces).openings[tip].place(60)))
    bench.tools.add("launch")
    assert bench.lanes == [f"({kind})r({kind})s"]
    bench.pick(0, 1).flip()
    assert bench.lanes == [f"({kind})!r({kind})s"]
    bench.tools.turn_round()
    bench.tools.mirror_lane()
    assert bench.lanes == [f"({kind})r({kind})s", f"({kind})l({kind})s"]


def test_a_replaced_piece_goes_back_in_the_box_first(qapp):
    bench = Bench(track_of("LRRLs", boxes="one"))
    bench.pick(0, 5).replace_picked("left-90")
    assert "no turn left" in bench.said[-1]
    bench.pick(0, 1).replace_picked("right-90")
    assert bench.lanes == ["RRRLs"]


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("name", ["first-flick", "wiggle", "horseshoe", "loop-the-loop", "snail"])
def test_a_lane_is_repeated_round_the_goal_and_is_linked_after_it_is_sent(name, count):
    track = booklet.shipped_track(name)
    try:
        pieces = repeated(track, count).edit.pieces
    except Refused as refusal:
        assert (name, "run into each other" in str(refusal)) == ("snail", True)
        return
    track = track_from(code_of(replace(track, pieces=pieces, boxes="unlimited")))
    assert (track_problems(track), [len(link) for link in links_of(track.pieces)]) == ([], [count])


def test_repeating_tries_crossings_mirror_images_and_more_room_before_it_says_why_not():
    assert spelt(repeated(track_of("sssLsLss"), 4).edit.pieces) == ["xssLsLxs"] * 4
    assert repeated(track_of("sLL"), 4).added
    in_the_way = replace(track_of("s"), pieces=(*track_of("s").pieces, Piece("straight", Pose(200))))
    assert len(plan_of(repeated(in_the_way, 3).edit.pieces).lanes) == 3
    with pytest.raises(Refused, match="loose pieces"):
        repeated(in_the_way, 4)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_linked_lanes_change_together_in_one_step_even_through_a_gap(qapp, count):
    bench = race("sls", count)
    ring = bench.document.track.plan.ring
    steps = [
        (lambda: bench.pick(1, 1).replace_picked("booster"), "(booster)ls"),
        (lambda: bench.pick(0, 2).flip(), "(booster)rs"),
        (lambda: bench.pick(1, 2).add("left-bumper"), "(booster)r(left-bumper)s"),
        (lambda: bench.pick(0, 1).close_gap(), "r(left-bumper)s"),
        (lambda: bench.pick(1, 2).delete(), "r…"),
        (lambda: bench.tools.add("gate"), "r(gate)s"),
        (lambda: bench.pick(1, 3).delete(), "r(gate)…"),
        (lambda: bench.tools.add("felt"), "r(gate)(felt)"),
    ]
    for number, (step, lane) in enumerate(steps, 1):
        step()
        assert (bench.lanes, bench.document.history.count()) == ([lane] * count, number)
    assert (bench.document.track.plan.ring, track_problems(bench.document.track)) == (ring, [])


def test_linked_lanes_get_their_launch_pieces_back_together_but_one_can_be_deleted_alone(qapp):
    bench = race("sl", 3)
    bench.pick(0, 0).delete()
    assert bench.lanes == []
    bench.tools.add("launch")
    assert bench.lanes == ["sl"] * 3
    bench.document.select(bench.document.track.plan.lanes[2].pieces)
    bench.tools.close_gap()
    assert bench.lanes == ["sl"] * 2


def test_a_mirror_image_changes_as_one_and_an_unlinked_lane_by_itself(qapp):
    bench = Bench(track_of("sl", "sr", boxes="one"))
    bench.pick(0, 1).replace_picked("ramp")
    assert (bench.lanes, bench.document.track.boxes) == (["(ramp)l", "(ramp)r"], "two")
    bench.tools.toggle_link()
    bench.pick(1, 1).close_gap()
    assert bench.lanes == ["(ramp)l", "r"]


def test_a_new_shape_has_no_score_to_beat_until_undo_but_a_turned_one_keeps_it(qapp):
    bench = Bench(replace(track_of("sl"), to_beat=7))
    bench.tools.rotate()
    assert bench.document.track.to_beat == 7
    bench.pick(0, 2).flip()
    assert bench.document.track.to_beat == 0
    bench.document.history.undo()
    assert bench.document.track.to_beat == 7


def test_a_surprise_can_have_extras():
    track = Track(pieces=finished(helpers.surprise("medium", "finger", Random(1), extras=True)).pieces)
    assert (track.has_extras, track_problems(track)) == (True, [])
