from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import Task, are_even, survey
from boardgames_gui.games.flick_maze.editor import edits, helpers
from boardgames_gui.games.flick_maze.editor.document import FRESH, Document
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.track.code import BadCode, code_of, track_from
from boardgames_gui.games.flick_maze.track.file import read_track, write_track
from boardgames_gui.games.flick_maze.track.model import End, Track
from boardgames_gui.games.flick_maze.track.pieces import KINDS, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.symbols import spelled, wrap
from boardgames_gui.games.flick_maze.validator import Use, tasks_for, track_problems
from tests.games.flick_maze.probe import FILES
from tests.games.flick_maze.tracks import track_of


def finished(search):
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def shape(track, edit):
    return replace(track, pieces=edit.pieces).plan.fingerprint


def test_a_piece_dropped_on_a_joint_goes_into_the_lane():
    track = track_of("ss", "#")
    landing = Carry.new(track.pieces, "left-90").landing(track.plan.openings[End(1, "out")].point + 10j)
    assert (shape(track, landing.edit), landing.fits) == (track_of("sLs", "#").plan.fingerprint, True)


def test_a_loop_is_not_broken_open_to_make_room():
    with pytest.raises(Refused, match="loop"):
        edits.insert(track_of("xLLLx").pieces, "straight", End(2, "out"))


def test_a_piece_turns_and_snaps_to_a_near_end_and_says_whether_it_fits():
    pieces = track_of("sLL").pieces[:4]
    end = pieces[-1].opening("out")
    near, far = (Carry.new(pieces, "straight").landing(end.place(ahead + 20j)) for ahead in (90, 300))
    assert (near.ghost, near.snapped, near.fits, far.snapped) == (
        (Piece("straight", end),),
        True,
        True,
        False,
    )
    pieces += (Piece("left-90", end),)
    assert not Carry.new(pieces, "straight").landing(pieces[-1].opening("out").place(70)).fits


def test_a_joined_run_turns_as_one_to_meet_an_end():
    track = track_of("sLrs")
    loose = edits.move(track.pieces, {3, 4, 5}, Pose(900, 0, 300, 0, 3)).pieces
    grip = loose[3].opening("in").point
    assert (
        Carry(loose, {3, 4, 5}, grip).landing(loose[2].opening("out").point + 25).edit.pieces == track.pieces
    )


def test_flipping_a_turn_takes_the_rest_of_the_lane_along():
    track = track_of("sLr", "#")
    assert shape(track, edits.flip(track.pieces, {2})) == track_of("sRr", "#").plan.fingerprint
    assert shape(track, edits.flip(track.pieces, range(6))) == track_of("sRl", "#").plan.fingerprint


@pytest.mark.parametrize("name", ["wiggle", "snail", "loop-the-loop", "sea-serpent", "crossroads"])
def test_finish_this_lane_closes_a_gap_with_pieces_that_are_left(name):
    whole = booklet.shipped_track(name)
    gap = [index for index in whole.plan.lanes[0].pieces[1:] if whole.pieces[index].kind != "crossing"][:4]
    track = replace(whole, pieces=edits.delete(whole.pieces, gap).pieces)
    assert not track_problems(
        replace(track, pieces=finished(helpers.finish_lane(track, track.plan.lanes[0])).pieces)
    )


def test_finish_this_lane_nudges_a_loose_goal_and_says_when_nothing_reaches():
    near, far = (Track(pieces=(*FRESH.pieces, Piece("goal", Pose(east, 3, 170)))) for east in (333, 3000))
    assert not track_problems(
        replace(near, pieces=finished(helpers.finish_lane(near, near.plan.lanes[0])).pieces)
    )
    with pytest.raises(Refused, match="No way to the goal"):
        finished(helpers.finish_lane(far, far.plan.lanes[0]))


@pytest.mark.parametrize("name", ["first-flick", "wiggle", "horseshoe", "loop-the-loop"])
def test_a_mirrored_lane_is_fair(name):
    track = booklet.shipped_track(name)
    track = replace(track, boxes="two", pieces=helpers.mirror_lane(track, track.plan.lanes[0]).pieces)
    use = Use("one-goal", "finger", 2)
    assert not track_problems(track, use) and are_even(
        [survey(t).finish().share for t in tasks_for(track, use)]
    )


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("style", ["finger", "launcher"])
def test_a_surprise_is_a_valid_track_of_the_chosen_difficulty(level, style):
    track = Track(pieces=finished(helpers.surprise(level, style, Random(1))).pieces)
    assert (track_problems(track), survey(Task(track.pieces, 0, style)).finish().difficulty) == ([], level)


def edit_at_random(document, tools, random):
    pieces, place = document.track.pieces, complex(random.uniform(-500, 500), random.uniform(-500, 500))
    if pieces and random.random() < 0.5:
        document.select(random.sample(range(len(pieces)), min(len(pieces), random.choice([1, 1, 3]))))
    carry = (
        Carry(pieces, document.selected, 0) if document.selected else Carry.new(pieces, random.choice(KINDS))
    )
    random.choice(
        [
            *[lambda: tools.add(random.choice(KINDS))] * 5,
            lambda: tools.replace_picked(random.choice(KINDS)),
            lambda: tools.drop(carry.landing(place)),
            lambda: tools.nudge(*random.choice([(1, 0), (0, -1)])),
            lambda: document.describe("boxes", random.choice(["one", "two", "unlimited"])),
            *(
                tools.rotate,
                tools.flip,
                tools.delete,
                tools.close_gap,
                tools.copy,
                tools.paste,
                tools.mirror_lane,
            ),
        ]
    )()


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), title=st.text(max_size=40), author=st.text(max_size=9))
def test_any_run_of_edits_undoes_and_redoes_and_survives_a_file_and_a_code(
    qapp, tmp_path_factory, seed, title, author
):
    random, document, path = Random(seed), Document(), tmp_path_factory.getbasetemp() / "edited.flicktrack"
    tools, stages = Tools(document, random), [document.track]
    if seed % 2:
        document.edit(edits.Edit(track_of("sl", "sl", "sl").pieces))
        stages.append(document.track)
    document.describe("title", title)
    for _ in range(40):
        stages += [document.track] * (document.track != stages[-1])
        edit_at_random(document, tools, random)
        assert not document.tip or document.tip in document.track.plan.openings
    stages += [document.track] * (document.track != stages[-1])
    assert document.history.count() == len(stages) - 1
    for step, order in ((document.history.undo, stages[-2::-1]), (document.history.redo, stages[1:])):
        assert [step() or document.track for _ in order] == order
    write_track(path, track := replace(document.track, author=author))
    assert read_track(path) == track == track_from(code_of(track))


TRACK = read_track(FILES["track"][0])
RELEASED = [
    "FLICK-P410D-GVVY6-P14KB-618HF-N3YVM-54BXG-Z6D1J-6X8MT-10064-44G13-J3RH1-SH1RH-1HK21-3H52H-53HM5-X"
]


def test_a_code_from_each_release_still_opens():
    assert [track_from(text) for text in RELEASED] == [TRACK] * len(RELEASED)


def test_a_code_survives_a_message_with_its_line_breaks_quotes_and_lookalikes():
    text = code_of(TRACK)
    mangled = f"{text[:20]}\r\n> {text[20:]}".lower().replace("0", "o")
    assert track_from(f"Look at my Flick Maze track!\n  {mangled}  \nLove, Zoë") == TRACK
    assert len(code_of(track_of("sLrs", title=""))) < 40


def test_every_mistyped_letter_and_every_cut_is_noticed():
    text = code_of(TRACK)
    for place in (place for place in range(6, len(text)) if text[place] != "-"):
        with pytest.raises(BadCode, match="cut short"):
            track_from(text[:place])
        with pytest.raises(BadCode, match=r"mistake|cut short"):
            track_from(text[:place] + ("Z" if text[place] != "Z" else "Y") + text[place + 1 :])


def sealed(symbols):
    return spelled("FLICK", wrap(list(symbols)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello", "begin with FLICK"),
        ("FLICK-" + "A" * 300_000, "too long"),
        (sealed([3, 0, 0, 0]), "update the program"),
        (sealed([1, 0, 0, 0, 31]), "unknown kind"),
        (sealed([1, 0, 0, 0, 10, 5, 1]), "no such piece"),
        (sealed([1, 0, 0, 0, 18, 0, 0, 0, 0, 0, *[1] * 2500]), "2000"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_code_gets_an_error_that_names_the_cause(text, cause):
    with pytest.raises(BadCode, match=cause):
        track_from(text)


@given(st.lists(st.integers(0, 31), max_size=40))
def test_any_symbols_give_a_track_or_an_error(symbols):
    try:
        assert isinstance(track_from(sealed([1, 0, *symbols])), Track)
    except BadCode as error:
        assert "does not make a track" in str(error)
