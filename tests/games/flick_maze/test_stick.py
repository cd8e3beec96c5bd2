"""Flicking by gamepad."""

import cmath
import math
from random import Random

import pytest

from boardgames_gui.core.keys import PadButton
from boardgames_gui.games.flick_maze import booklet, hand, measures, stick
from boardgames_gui.games.flick_maze.analysis import Task, survey
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.shot import Shot, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.validator import Use
from tests.games.flick_maze.positions import best_shot
from tests.games.flick_maze.probe import by_gamepad, held_for, stick_for

HALF = Shot(power=0.5)
PRINTED = {button: str(button) for button in PadButton}


class Thumbs:
    def __init__(self, ada, seat=0):
        self.ada, self.seat, self.scene = ada, seat, ada.scene
        self.hand = self.scene.controller.hands[seat]
        self.scene.props.gamepads[seat] = PRINTED
        self.scene.redraw()

    def do(self, *steps):
        """Buttons to tap, places for the stick, shots to pull it back for, and milliseconds to wait."""
        self.ada.on_the_beat(-sum(step for step in steps if isinstance(step, int)))
        for step in steps:
            if isinstance(step, PadButton):
                self.scene.press_button(self.seat, step)
                self.scene.release_button(self.seat, step)
            elif isinstance(step, int):
                self.ada.time.pass_ms(step)
            else:
                self.scene.tilt(
                    self.seat, stick_for(self.scene, self.seat, step) if isinstance(step, Shot) else step
                )
        return self.ada.state.players[self.seat].last


@pytest.mark.parametrize("size", [(1280, 720), (700, 1200)])
def test_the_lever_follows_the_stick_and_a_flick_scores_whichever_way_round_the_track_lies(ada, size):
    ada.user.window.resize(*size)
    thumbs = Thumbs(ada.play("PP", track="round-the-corner", style="launcher"))
    station, back = ada.scene.stations[0], stick_for(ada.scene, 0, HALF)
    thumbs.do(back)
    way = station.lever.pos() - station.disc.pos()
    assert cmath.phase(complex(way.x(), way.y()) / back) == pytest.approx(0)
    thumbs.do(0j, 1000)
    for step in by_gamepad(ada.scene, 0, moves.Flick(best_shot(ada.state, 0), 0)):
        thumbs.do(step)
    assert ada.settle().told(moves.Scored) == [moves.Scored(0)]


def test_a_stick_that_is_let_go_flicks_nothing_even_if_the_press_comes_after(ada):
    thumbs, back = Thumbs(ada.play("PP")), stick_for(ada.scene, 0, HALF)
    assert thumbs.do(back, 500, -back / 3, 16, back / 20, 16, 0j, 300, PadButton.A, PadButton.A) is None
    assert not thumbs.hand.is_drawn and "Hold the stick back while" in ada.user.words()


@pytest.mark.parametrize("left", [0.4j, 0.3, 0])
def test_a_thumb_that_slips_off_just_before_the_press_gets_the_flick_that_it_held(ada, left):
    thumbs, back = Thumbs(ada.play("PP")), stick_for(ada.scene, 0, Shot(aim=8, power=0.7))
    last = thumbs.do(back, 500, back * left + 0j, 50, PadButton.A)
    assert (last.aim, last.power) == (8, 0.7)


def test_the_cross_nudges_the_aim_before_a_pull_and_during_it_and_a_lean_is_not_kept(ada):
    thumbs, back = Thumbs(ada.play("P")), stick_for(ada.scene, 0, HALF)
    last = thumbs.do(PadButton.RIGHT, back * cmath.rect(1, math.radians(10)), PadButton.RIGHT, PadButton.A)
    assert (last.aim, last.power) == (2 * hand.AIM_STEP + 10 * stick.GEARING, 0.5)
    assert thumbs.hand.shot.aim == 2 * hand.AIM_STEP


@pytest.mark.parametrize(("button", "flicks"), [(PadButton.A, 1), (PadButton.B, 0)])
def test_after_a_flick_or_calling_one_off_the_stick_must_come_back_before_it_pulls_again(ada, button, flicks):
    thumbs, back = Thumbs(ada.play("PP", mode="two-goal")), stick_for(ada.scene, 0, HALF)
    thumbs.do(back, button, 300, back * 1.1, PadButton.A, PadButton.A)
    assert len(ada.told(moves.Flicked)) == flicks
    thumbs.do(0j, back, PadButton.A)
    assert len(ada.told(moves.Flicked)) == flicks + 1


def test_a_stick_that_was_still_held_as_the_turn_passed_pulls_in_the_next(ada):
    thumbs = Thumbs(ada.play("PP"))
    thumbs.do(Shot(power=0.2), PadButton.A)
    ada.settle().pull(1, Shot(power=0.2)).settle()
    assert thumbs.do(HALF, PadButton.A).power == 0.5


def test_lanes_go_by_the_cross_or_the_stick_and_a_shared_gamepad_says_ready_for_all(ada):
    ada.user.play("PP", game="flick-maze", track="face-to-face")
    thumbs, plan = Thumbs(ada), ada.state.track.plan
    thumbs.do(PadButton.RIGHT)
    assert ada.state.players[0].lane == 1
    way = (plan.pieces[plan.lanes[0].launch].middle - plan.ring) * ada.scene.fit.factor
    thumbs.do(way / abs(way), 0j, PadButton.A, PadButton.Y)
    assert (ada.state.players[0].lane, ada.state.phase, ada.state.players[0].aid) == (0, "play", "path")


def test_the_goal_disc_goes_back_by_a_button(ada):
    Thumbs(ada.play("PP", mode="indirect")).do(PadButton.LB)
    assert ada.told(moves.MovedBack) == [moves.MovedBack(0)]


def test_a_gamepad_and_not_the_hand_shows_how_until_the_first_flick(ada):
    scene = ada.play("P").scene
    assert scene.pointers.hand.isVisible() and not scene.panels[0].stick.isVisible()
    thumbs = Thumbs(ada)
    assert scene.coach.lessons[0].button.text == "A" and scene.panels[0].stick.isVisible()
    assert not scene.pointers.hand.isVisible() and "stick" in str(scene.controller.prompt(scene.frame).text)
    thumbs.do(HALF, PadButton.A)
    assert not scene.coach.lessons


def tracks():
    for name in booklet.SHIPPED:
        yield pytest.param(name, marks=() if name in ("first-flick", "snail") else pytest.mark.full)


@pytest.mark.parametrize("name", list(tracks()))
def test_a_shaky_thumb_scores_about_as_often_as_the_hand_that_tracks_are_measured_by(name):
    """The thumb is out by 6° and 3% of the stick's travel, as standard deviations."""
    track, random, goals = booklet.shipped_track(name), Random(0), 0
    style, launch = measures.of_shipped(name, Use("solo", "finger", 1)).style, track.plan.lanes[0].launch
    findings = survey(Task(track.pieces, launch, style)).finish()
    for _ in range(200):
        own = hand.Hand(style, Shot(findings.best.across, findings.best.along))
        shake = cmath.rect(1, math.radians(random.gauss(0, 6)))
        aimed = held_for(findings.best.aim, findings.best.power)
        own.tilt(aimed * shake * (1 + random.gauss(0, 0.03) / abs(aimed)), 0)
        start = own.press_key(Command.FLICK, 0, fine=False).start(track.pieces[launch].pose, style)
        stop = slide(course_of(track.pieces), start)[-1]
        goals += not stop.is_aloft and is_in_ring(track.plan, stop.point)
    assert goals / 200 >= 0.75 * findings.share
