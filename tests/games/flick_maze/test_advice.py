"""What the editor's analysis says and offers, without a window."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.flick_maze.analysis import ROUGH, Survey, survey
from boardgames_gui.games.flick_maze.editor import edits, tweaks
from boardgames_gui.games.flick_maze.editor.fates import Follower, outlook
from boardgames_gui.games.flick_maze.editor.links import links_of
from boardgames_gui.games.flick_maze.editor.question import Question
from boardgames_gui.games.flick_maze.editor.verdicts import fairness, next_step, percent, why_it_misses
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.validator import track_problems
from tests.games.flick_maze.tracks import track_of


def outlook_of(track, question=Question()):  # noqa: B008
    task = question.task(track.pieces, ROUGH)
    steps = outlook(task, survey(task).finish().best if track.plan.goal is not None else None)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def unfinished(letters):
    track = track_of(letters)
    return replace(track, pieces=edits.delete(track.pieces, [track.plan.goal]).pieces)


def offers_for(track, wish, question=Question()):  # noqa: B008
    return [found for found in tweaks.search(track, question, wish) if isinstance(found, tweaks.Offer)]


@pytest.mark.parametrize(
    ("shares", "said"),
    [
        ((20, 2, 20, 20), "Lane 2 is the odd one out: it is harder."),
        ((20, 21, 60, 19), "Lane 3 is the odd one out: it is easier."),
        ((50, 46, 39), "Lane 3 is the odd one out: it is harder."),
        ((50, 42, 39), "Lane 1 is the odd one out: it is easier."),
        ((20, 50), "Lane 2 is easier than lane 1."),
        ((60, 20, 58, 21), "Lanes 1 and 3 are easier than the others."),
        ((30, 60, 10), "The lanes are uneven. Lane 2 is the easiest, and lane 3 the hardest."),
        ((10, 30, 31, 60), "The lanes are uneven. Lane 4 is the easiest, and lane 1 the hardest."),
        ((50, 41, 45), "The lanes are fair."),
        ((50, 0, 0), "No flick that scores was found on lanes 2 and 3."),
    ],
)
def test_the_odd_lane_out_is_named(shares, said):
    assert str(fairness({number: share / 100 for number, share in enumerate(shares, 1)})) == said


def test_a_lane_on_which_something_scores_is_never_0_percent():
    assert [str(percent(share)) for share in (0, 0.001, 0.316)] == ["0%", "1%", "32%"]


@pytest.mark.parametrize(
    ("letters", "said"),
    [
        ("s" * 14, "Discs run out of speed on this straight."),
        ("fffJs", "Discs fall into the gap of this ramp. They need more speed."),
        (">>", "After this booster, discs are too fast to stop in the ring."),
    ],
)
def test_the_cause_and_the_piece_are_named(letters, said):
    track = track_of(letters)
    assert str(why_it_misses(outlook_of(track).commonest, track.pieces)) == said


@pytest.mark.parametrize(
    ("letters", "style", "shot", "cause", "kind"),
    [
        ("s", "finger", Shot(0, 0.5, 0, 0.9), "open", "goal"),
        ("Ls", "launcher", Shot(1, 0, -8, 1), "jump", "left-90"),
        ("sbs", "finger", Shot(-1, 0.5, 0, 0.5), "back", "left-bumper"),
        ("sJ", "finger", Shot(0, 0.5, 0, 0.47), "gap", "ramp"),
    ],
)
def test_a_flick_is_followed_to_the_piece_that_ends_it(letters, style, shot, cause, kind):
    pieces = track_of(letters).pieces
    fate = Follower(Question(style=style).task(pieces)).fate(shot)
    assert (fate.cause, pieces[fate.piece].kind) == (cause, kind)
    assert abs(fate.point - pieces[fate.piece].middle) < 160


def test_where_nothing_scores_the_best_flick_is_the_one_that_gets_farthest():
    best = outlook_of(track_of("s" * 14)).best
    assert (best.shot.power, best.shot.aim, int(best.reach)) == (1, 0, 11)


def test_an_unfinished_lane_is_followed_as_far_as_it_goes():
    assert outlook_of(unfinished("sLRs")).commonest is None
    assert outlook_of(track := unfinished("s" * 14)).commonest.cause == "slow"
    assert str(next_step(track.plan, None)) == "Next, add more pieces, or end the lane with the goal."
    assert next_step(track_of("s").plan, None) is None


def test_in_indirect_play_it_is_the_goal_disc_that_is_followed():
    track, question = track_of("s" * 14), Question(indirect=True)
    pushed = outlook_of(track, question).best
    assert pushed.path[0].point == question.task(track.pieces).target
    assert 5 < pushed.reach < outlook_of(track).best.reach
    assert question.task(track_of("s").pieces) is None


@pytest.mark.parametrize(
    ("lanes", "question", "wish"),
    [
        (["gL"], Question(), "easier"),
        pytest.param(["sL"], Question(), "harder", marks=pytest.mark.full),
        pytest.param(["sl", "sbL"], Question(1, "launcher"), "easier", marks=pytest.mark.full),
        pytest.param(["ssL"], Question(indirect=True), "harder", marks=pytest.mark.full),
    ],
)
def test_offers_are_sound_tracks_from_the_box_and_have_the_effect_that_they_state(lanes, question, wish):
    track = track_of(*lanes, boxes="one")
    offers = offers_for(track, wish, question)
    assert len({offer.tweak.edit.pieces for offer in offers}) == len(offers) >= 2
    for tweak, before, after in offers:
        changed = replace(track, pieces=tweak.edit.pieces)
        assert not track_problems(changed) and len(changed.plan.lanes) == len(lanes)
        assert len(changed.pieces) - len(track.pieces) == bool(tweak.new) - bool(tweak.old)
        measured = [Survey(question.task(each.pieces)).finish().share for each in (track, changed)]
        assert [before, after] == measured and after > 0 and (after > before) == (wish == "easier")


@pytest.mark.parametrize(
    ("track", "wish", "why"),
    [
        (unfinished("ss"), "easier", "all the way to the goal"),
        (track_of("s" * 5, boxes="one"), "easier", "one too many"),
        (track_of("s" * 200), "easier", "up to 200 pieces"),
        (track_of("s" * 14), "harder", "too hard already"),
    ],
)
def test_a_search_that_cannot_help_says_why(track, wish, why):
    with pytest.raises(Refused, match=why):
        offers_for(track, wish)


def test_an_offer_changes_linked_lanes_alike_and_counts_their_pieces_against_the_box():
    track = track_of("g", "g", boxes="one")
    found = tweaks.search(track, Question(1), "easier", links_of(track.pieces))
    offers = [offer for offer in found if isinstance(offer, tweaks.Offer)]
    assert offers
    for tweak, _, after in offers:
        assert not track_problems(replace(track, pieces=tweak.edit.pieces))
        shares = [survey(Question(lane).task(tweak.edit.pieces)).finish().share for lane in (0, 1)]
        assert shares == pytest.approx([after, after], abs=0.01)
