"""Stray presses, the gamepad's cross, and what a screen reader hears."""

import pytest
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics import look_ups
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.scene.floor import centre_of, surface
from boardgames_gui.stage.layout import carry_over
from boardgames_gui.stage.spots import HEADINGS
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import ROWS, Hall
from tests.games.mice_and_mystics.test_scene import sit_in
from tests.support.window import wait_until
from tests.ui.test_layouts import faults, frames, new_scene


def hold(user, clock, key):
    user.key(key)
    for gap_ms in (500, *[40] * 30):
        clock.wait(gap_ms)
        user.settle()
        repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, autorep=True)
        QApplication.sendEvent(user.view, repeat)


def turns_ended(user):
    return sum(isinstance(move.action, moves.EndTurn) for move in user.table.match.moves)


def in_a_hall(user, clock, figures):
    """Returns the middle of End turn."""
    scene = sit_in(user, Hall(figures))
    clock.wait(1000)
    return scene.spot(Command.END).place.center()


@pytest.mark.hasty
@pytest.mark.parametrize("gap_ms", [150, 600])
@pytest.mark.parametrize("figures", ["collin:a nez:g", "collin:a", "collin:a rat:3"])
def test_a_second_click_ends_no_second_turn_though_one_person_plays_them_all(user, clock, figures, gap_ms):
    end = in_a_hall(user, clock, figures)
    user.click(end)
    wait_until(lambda: user.client.views[0].header.may_act)
    clock.wait(gap_ms if not user.scene.caught_up else min(gap_ms, 300))
    user.click(end)  # it may hurry whoever goes between
    assert turns_ended(user) == 1
    user.settle()
    clock.wait(500)
    user.click(end)
    assert turns_ended(user) == 2 or "has not had a go" in str(user.scene.sheet.leaf.text)


@pytest.mark.hasty
def test_a_click_that_hurries_the_minions_does_not_move_the_next_mouse(user, clock):
    user.click(in_a_hall(user, clock, "collin:a roach:f"))
    wait_until(lambda: user.client.views[0].legal)
    assert not user.scene.caught_up
    view, before = user.client.views[0], user.table.match.actions
    to = next(action.to for action in view.actions if isinstance(action, moves.Move))
    clock.wait(1000)
    user.click(centre_of(view.board.face, to))
    assert (user.scene.caught_up, user.table.match.actions) == (True, before)


@pytest.mark.hasty
@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_E])
def test_a_held_key_ends_one_turn(user, clock, key):
    in_a_hall(user, clock, "collin:a nez:g")
    user.steer_to(Command.END)
    before = user.table.match.actions
    hold(user, clock, key)
    assert (turns_ended(user), user.table.match.actions) == (1, before + 1)


@pytest.mark.hasty
@pytest.mark.parametrize("hand", ["double click", "tapped Enter", "held Enter"])
def test_no_story_page_is_skipped(user, clock, hand):
    user.play("P", game=GAME.id, seed=3)
    clock.wait(1000)
    user.click(Ready())
    wait_until(lambda: user.settle() or user.scene.spot(moves.Answer(0)))
    clock.wait(1000)
    user.steer_to(moves.Answer(0))
    before = user.table.match.actions
    if hand == "held Enter":
        hold(user, clock, Qt.Key.Key_Return)
    else:
        for _ in range(2):
            user.click(moves.Answer(0)) if hand == "double click" else user.key(Qt.Key.Key_Return)
            wait_until(lambda: user.settle() or user.scene.spot(moves.Answer(0)))
            clock.wait(320)
    assert user.table.match.actions == before + 1
    assert user.scene.controller.board.question.passage


def test_a_stone_is_one_spot_that_takes_a_click_right_up_to_its_corner(user):
    scene = sit_in(user, Hall("lily:a", rows=("abbbccddeeff", "gbhhiijjkkll", *ROWS[2:])))
    corner = surface(scene.controller.board.face, "b").boundingRect().bottomLeft() + QPointF(25, -25)
    assert not scene.spot(moves.Move("b")).place.contains(corner)
    user.click(corner)
    assert user.table.match.state.board.figure("lily").at == "b"


@pytest.mark.parametrize(
    "room", [{}, {"specials": (("a", "Heap"),), "rows": ("aaaaccddeeff", "aaaaiijjkkll", *ROWS[2:])}]
)
def test_eight_in_a_crowd_can_each_be_seen_and_picked(user, room):
    there, also = ("a", "a") if room else ("c", "i")
    scene = sit_in(user, Hall(f"lily:m{f' roach:{there}' * 4}{f' rat:{also}' * 4}", **room), "n")
    assert list(faults(scene, QSizeF(1364, 670), probe.may_overlap)) == []
    minions = scene.controller.board.minions
    items = [scene.figures.items[minion.id] for minion in minions]
    for minion, item in zip(minions, items, strict=True):
        face = item.pos() - QPointF(0, item.place.height() * 0.2)
        assert scene.spot_at(face).id == moves.Battle(minion.id)
        in_front = (other.place for other in items if other.zValue() > item.zValue())
        assert not any(place.contains(face) for place in in_front)


def reached_by_the_cross(scene):
    reached = [next(spot for spot in scene.spots if spot.live)]
    for spot in reached:
        reached += {
            other.id: other for way in HEADINGS if (other := scene.beside(spot, way)) not in reached
        }.values()
    return {spot.id for spot in reached}


def test_the_cross_reaches_every_spot_and_no_two_sound_alike(user):
    for frame, now_ms in frames(GAME, 2, {"chapter": 2, "ties": "players"}):
        scene = new_scene(user, GAME, now_ms)
        scene.present(frame)
        mouse = frame.view.board.party[0]
        sheets = (
            look_ups.TheParty(),
            look_ups.AMouse(mouse.id),
            look_ups.AbilitiesFor(mouse.id),
            look_ups.StandInsFor(mouse.id),
        )
        for sheet in (LeafButton.CLOSE, *sheets, look_ups.ACard(mouse.abilities[0], mouse.id)):
            scene.press(frame.seat, sheet)
            assert reached_by_the_cross(scene) == {spot.id for spot in scene.spots if spot.live}
            labels = [str(spot.control.label) for spot in scene.spots]
            assert len(set(labels)) == len(labels)
        scene.shut_down()


def test_a_point_on_any_screen_is_where_release_1_0_has_it(user):
    scene = sit_in(user, Hall("lily:a"))
    old_stone = QPointF(18 + 76 * 7, 116 + 142 * 2.5)  # the middle of "p"
    here = carry_over(old_stone, scene.chart(scene.frame), scene.layout.regions)
    assert surface(scene.controller.board.face, "p").contains(here)
    assert (scene.on_the_chart(here) - old_stone).manhattanLength() < 0.01
