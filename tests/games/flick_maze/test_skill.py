"""The sway that makes a flick a matter of timing, and the aids that a host may forbid."""

from random import Random

import msgspec
import pytest
from PySide6.QtCore import QEvent, QLineF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from boardgames_gui.core import presses
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.features import FLICK_RULES
from boardgames_gui.games.flick_maze import booklet, options
from boardgames_gui.games.flick_maze.analysis import Task, survey
from boardgames_gui.games.flick_maze.hand import FIRST_POWER, FULL_PULL, LEVER_REST, POWER_STEP, Hand
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.aids import next_aid
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from boardgames_gui.games.flick_maze.track.shape import DISC
from tests.games.flick_maze.positions import FEEBLE, Play
from tests.games.flick_maze.practised import INPUTS, Errors, share_scored
from tests.games.flick_maze.tracks import track_of
from tests.support.window import LEFT, wait_until

HELD = Shot(along=0.5, power=0.5)


@pytest.mark.parametrize("kind", INPUTS)
def test_a_persons_errors_score_as_stated_and_practice_pays_and_the_numbers_alone_do_not(kind):
    track = booklet.shipped_track("wiggle")
    task = Task(track.pieces, track.plan.lanes[0].launch, "finger")
    usual, halved, heedless = (
        share_scored(task, INPUTS[kind], errors, 150)
        for errors in (Errors(50, 3), Errors(25, 1.5), Errors(None, 0))
    )
    assert usual == pytest.approx(survey(task).finish().share, abs=0.15)
    assert halved > usual + 0.08 and heedless < usual / 2


@pytest.mark.parametrize("kind", INPUTS)
def test_on_the_beat_a_flick_is_what_is_held_and_early_is_softer_and_late_is_harder(kind):
    early, true, late = (
        INPUTS[kind](Hand("finger"), HELD, 3 * BEAT_MS + off, complex) for off in (-96, 0, 96)
    )
    assert true == HELD and early.power < 0.47 and late.power > 0.53 and early.aim == -late.aim != 0


@pytest.mark.parametrize("behind", [0, 20, LEVER_REST])
def test_the_lever_comes_to_the_finger_wherever_the_launcher_is_taken_hold_of(behind):
    hand = Hand("launcher", exact=True)
    hand.press(hand.shot.spot - behind, zoom=2)
    hand.move(hand.shot.spot - LEVER_REST - 0.4 * FULL_PULL / 2)
    assert hand.release().power == pytest.approx(0.4)


def test_after_a_hint_a_key_pulls_back_to_its_mark():
    hand = Hand("finger")
    hand.take_advice(advice := Shot(along=0.5, aim=4, power=0.8))
    hand.press_key(Command.FLICK, 0, fine=False)
    assert hand.press_key(Command.FLICK, BEAT_MS, fine=False) == advice


def test_the_dotted_line_stops_at_the_white_disc(ada):
    path = booklet.keep(track_of("ss", "ss"))
    end = ada.play("PP", mode="indirect", track=str(path)).scene.stations[0].aid.points[-1]
    white = ada.state.discs[ada.state.goal_disc(0)].path[-1].point
    assert abs(ada.scene.fit.back(end) - white) == pytest.approx(2 * DISC)


def test_two_quick_taps_are_no_way_round_the_beat():
    hand, random, powers = Hand("finger"), Random(0), []
    for ms in (random.randrange(100_000) for _ in range(50)):
        hand.press_key(Command.FLICK, ms, fine=False)
        powers.append(hand.press_key(Command.FLICK, ms + 100, fine=False).power)
    assert max(powers) - min(powers) > 0.3


def test_a_key_pulls_back_to_what_was_last_held_and_not_to_where_it_swayed():
    hand = Hand("finger")
    for command in (Command.FLICK, Command.AIM_RIGHT, Command.FLICK, Command.FLICK):
        hand.press_key(command, 200, fine=False)
    assert hand.is_drawn and (hand.shot.aim, hand.shot.power) == (0, FIRST_POWER + POWER_STEP)


@pytest.mark.parametrize(("late_ms", "verdict"), [(-90, "Early"), (20, "On the beat!"), (90, "Late")])
def test_the_rings_close_while_a_pull_is_held_and_then_the_timing_is_told(ada, late_ms, verdict):
    port, (start, end) = ada.play("P").user.view.viewport(), ada.ends_of_pull(0, HELD)
    beat = ada.scene.stations[0].beat
    QTest.mousePress(port, LEFT, pos=ada.user.at(start))
    QTest.mouseMove(port, ada.user.at(end))
    ada.on_the_beat(late_ms)
    wait_until(lambda: beat.rings.isVisible() and beat.rings.off_ms == late_ms)
    QTest.mouseRelease(port, LEFT, pos=ada.user.at(end))
    assert beat.words.isVisible() and beat.words.text == verdict and not beat.rings.isVisible()


def test_a_press_that_waited_to_be_handled_counts_from_when_it_was_made(ada, monkeypatch):
    monkeypatch.setattr(presses, "OLDEST_MS", 250)
    monkeypatch.setattr(presses, "now_ms", ada.time.now)
    ada.play("PP", mode="one-goal")
    for waited_ms in (0, 120):
        ada.time.pass_ms(1)
        ada.on_the_beat(waited_ms)
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Up, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(round(ada.time.now()) - waited_ms)
        ada.scene.keyPressEvent(event)
    assert ada.state.players[0].last.power == pytest.approx(FIRST_POWER, abs=0.002)


@pytest.mark.parametrize(("kinds", "is_shown"), [("P", True), ("PP", False)])
def test_numbers_show_only_with_exact_stepping_and_never_at_a_shared_screen(ada, kinds, is_shown):
    panel = ada.play(kinds).scene.panels[0]
    assert panel.figures.text == ""
    ada.key(0, Command.AID, 2)
    assert bool(panel.figures.text) == is_shown and "flick_maze/aid-exact" in panel.aids


def test_a_hint_shows_on_its_takers_panel_and_leaves_the_aim_line_in_sight(ada):
    ada.play("PP", track="wiggle").user.key(Qt.Key.Key_H)
    wait_until(lambda: ada.state.players[0].was_hinted)
    assert ["common/hint" in panel.aids for panel in ada.scene.panels] == [True, False]
    line = ada.scene.stations[0].aid.points
    assert QLineF(line[0], line[-1]).length() > 60 * ada.scene.fit.zoom


def test_with_no_aids_a_hint_says_why_not(ada):
    ada.play("PP", aids=False).user.key(Qt.Key.Key_H)
    assert "no hints or aids" in ada.user.words() and ada.scene.stations[0].hand.advice is None


@pytest.mark.parametrize(
    "action",
    [
        moves.SetAid("path"),
        moves.SetAid("bounce", exact=True),
        moves.SetAid("bounce", hint=True),
        moves.Flick(FEEBLE, 0, exact=True),
    ],
)
def test_with_no_aids_the_rules_refuse_each(action):
    with pytest.raises(Refused, match="no hints or aids"):
        Play(aids=False).match.act(0, action)


@pytest.mark.parametrize(("allowed", "count"), [(True, 5), (False, 2)])
def test_the_aid_button_goes_round_all_that_is_allowed(allowed, count):
    play, seen = Play(aids=allowed, aid="path"), set()
    assert play.state.players[0].aid == ("path" if allowed else "bounce")
    assert (FLICK_RULES in options.needs(play.match.setup)) != allowed
    for _ in range(6):
        seen.add(action := next_aid(play.state.players[0], play.state.variant))
        play.match.act(0, action)
    assert len(seen) == count


def test_the_outcome_notes_a_hint_and_that_a_flick_of_release_1_0_is_exact():
    play = Play(rounds=1, aid="direction")
    play.match.act(0, moves.SetAid("direction", hint=True))
    play.turns("G").match.act(1, msgspec.convert({"shot": {"power": 0.1}, "at_ms": 0}, moves.Flick))
    assert play.settle().match.outcome.aids == (("hint",), ("exact",)) and play.state.players[1].exact
