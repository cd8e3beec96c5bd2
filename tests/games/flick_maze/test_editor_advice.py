"""The analysis' panel, and what it lays on the table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from boardgames_gui.games.flick_maze import hand
from boardgames_gui.games.flick_maze.drawing import qt
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from tests.games.flick_maze.test_editor import Designer
from tests.games.flick_maze.tracks import track_of
from tests.support.window import wait, wait_until

Key = Qt.Key


@pytest.fixture
def zoe(new_user):
    zoe = Designer(new_user(size=(1280, 860)))
    zoe.user.window.edit("flick-maze")
    wait(5)
    return zoe


def picked(zoe):
    on_the_table = [badge.number for badge in zoe.overlay.badges.shown if badge.is_picked]
    return on_the_table, [number for number, tile in enumerate(zoe.insight.lanes, 1) if tile.isChecked()]


def test_a_lane_is_picked_by_its_number_its_tile_or_its_pieces_and_an_unfinished_one_is_no_error(zoe):
    track = track_of("s", "sl")
    zoe.open(replace(track, pieces=(*track.pieces, Piece("launch", Pose(-280, south=-210)))))
    for zoom in (0.3, 1, 1 / 0.3):
        zoe.view.zoom_by(zoom)
        assert not any(badge.place.intersects(zoe.canvas.tip.place) for badge in zoe.overlay.badges.shown)
    zoe.user.click(zoe.overlay.badges.shown[1].pos())
    assert picked(zoe) == ([2], [2])
    zoe.insight.lanes[2].click()
    assert picked(zoe) == ([3], [3])
    verdict = zoe.analysed().verdict
    assert "Next, build lane 3 on to the goal." in verdict.text() and verdict.property("role") != "warning"
    zoe.user.click(qt(track.pieces[1].middle))
    assert picked(zoe) == ([1], [1])


def test_where_nothing_scores_the_table_shows_the_best_flick_and_the_piece_to_blame(zoe):
    insight, overlay = zoe.open(track_of("fffJs")).analysed(), zoe.overlay
    (ramp,) = overlay.culprit.pieces
    assert (ramp.kind, overlay.tag.text) == (
        "ramp",
        "Falls in",
    ) and "gap of this ramp" in insight.trouble.text()
    for point in (overlay.best_disc.pos(), zoe.canvas.best_shot.points[-1], *overlay.crosses.points):
        assert ramp.covers(complex(point.x(), point.y()))
    zoe.open(track_of("s")).analysed()
    assert not any(
        item.isVisible() for item in (overlay.tag, overlay.crosses, overlay.best_disc, insight.trouble)
    )


def test_an_offer_is_previewed_taken_in_one_step_and_then_shows_the_figure_that_it_promised(zoe):
    before, offers = zoe.open(track_of("g")).track, zoe.insight.offers
    figure = zoe.analysed().lanes[0].words
    was = figure.full_text.split()[-2]
    zoe.keys(Key.Key_E)
    (card, *_) = wait_until(lambda: offers.cards)
    promise = card.effect.full_text
    assert card.hasFocus() and zoe.overlay.changed.isVisible() and zoe.track == before
    zoe.keys(Key.Key_Return)
    assert zoe.track.pieces == card.offer.tweak.edit.pieces and zoe.document.history.count() == 1
    assert zoe.view.hasFocus() and not offers.searching.busy and not zoe.overlay.changed.isVisible()
    assert all(item.opacity() == 1 for item in zoe.canvas.piece_items)
    zoe.analysed()
    assert promise == f"{was} → {figure.full_text.split()[-2]}"
    zoe.keys(Key.Key_H, Key.Key_Escape)
    assert not offers.wish and not offers.searching.busy
    zoe.document.history.undo()
    assert zoe.track == before


@pytest.fixture
def clock(monkeypatch):
    now = [100.0 * BEAT_MS]
    monkeypatch.setattr(hand, "wall_clock_ms", lambda: now[0])
    return now


def flick(zoe, clock, shot):
    trial = zoe.canvas.trial
    trial.station.hand.shot, trial.station.hand.is_drawn = shot, True
    trial.press(Command.FLICK)
    clock[0] += 10 * BEAT_MS
    wait(40)
    return zoe.insight.tally.count.full_text


def test_a_trial_shows_power_and_a_tally_and_can_sway_as_in_a_match(zoe, clock):
    best, tally = zoe.open(track_of("ss")).analysed().findings.best, zoe.insight.tally
    zoe.keys(Key.Key_T)
    clock[0] += BEAT_MS * 0.45
    assert [flick(zoe, clock, shot) for shot in (best, replace(best, power=0.1))] == [
        "1 of 1 in",
        "1 of 2 in",
    ]
    assert tally.power.full_text == "Power 10%"
    tally.sway.click()
    assert flick(zoe, clock, best) == "0 of 1 in"
    clock[0] -= BEAT_MS * 0.45
    assert flick(zoe, clock, best) == "1 of 2 in"


def test_indirect_play_is_analysed_and_tried(zoe, clock):
    direct = zoe.open(track_of("ss")).analysed().findings.best
    zoe.insight.indirect.click()
    push = zoe.analysed().findings.best
    assert push.power > direct.power and zoe.overlay.goal_disc.isVisible()
    zoe.keys(Key.Key_T)
    assert [flick(zoe, clock, shot) for shot in (push, replace(push, power=0.1))] == [
        "1 of 1 in",
        "1 of 2 in",
    ]
    assert "two pieces or more" in zoe.open(track_of("s")).analysed().verdict.text()
    zoe.keys(Key.Key_T)
    assert zoe.canvas.trial is None and "two pieces or more" in zoe.status.full_text
