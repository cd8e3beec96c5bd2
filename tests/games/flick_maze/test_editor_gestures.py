"""Changing your mind in the editor, by mouse, touch and keys."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_gui.games.flick_maze.drawing import qt
from boardgames_gui.games.flick_maze.themes import LOOKS
from tests.games.flick_maze.test_changing_lanes import spelt
from tests.games.flick_maze.test_editor import CONTROL, SHIFT, Designer, Key
from tests.games.flick_maze.tracks import track_of
from tests.support.window import LEFT, wait, wait_until

RIGHT, NONE = Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def zoe(new_user):
    zoe = Designer(new_user(size=(1280, 860)))
    zoe.user.window.edit("flick-maze")
    wait_until(zoe.user.window.isActiveWindow)
    wait(5)
    return zoe


def in_window(zoe, point):
    return zoe.view.viewport().mapTo(zoe.user.window, zoe.user.at(qt(point)))


def scroll(zoe, at, turn, modifier=NONE):
    QTest.wheelEvent(zoe.user.window.windowHandle(), QPointF(at), QPoint(0, turn), QPoint(), modifier)


def touch(zoe, screen, **fingers):
    """Each of `press`, `move`, `stationary` and `release` is a finger and its point on the table."""
    sequence = QTest.touchEvent(zoe.user.window.windowHandle(), screen)
    for how, (finger, point) in fingers.items():
        getattr(sequence, how)(finger, *([] if how == "stationary" else [in_window(zoe, point)]))
    sequence.commit()


def choose_the_last(zoe, button):
    menu = zoe.user.buttons(button)[0].menu()
    menu.popup(QPoint())
    for key in (Key.Key_Left, Key.Key_Return):
        QTest.keyClick(menu.focusWidget(), key)


def test_a_drag_shows_a_replacement_beforehand_and_it_is_one_step(zoe):
    before = zoe.open(track_of("ssl")).track
    zoe.carry("fork", at := before.pieces[2].middle, let_go=False)
    dimmed = [item.pieces[0] for item in zoe.canvas.piece_items if item.opacity() < 1]
    shown = {*zoe.canvas.forecast.ghost.pieces, *zoe.canvas.forecast.following.pieces}
    assert (zoe.track, dimmed) == (before, list(before.pieces[2:]))
    assert "replace this straight" in zoe.status.full_text
    QTest.mouseRelease(zoe.user.window.windowHandle(), LEFT, pos=in_window(zoe, at))
    assert (spelt(zoe.track.pieces), set(zoe.track.pieces[2:])) == (["s(fork)l"], shown)
    assert (zoe.document.history.count(), {item.opacity() for item in zoe.canvas.piece_items}) == (1, {1})


def test_a_key_the_wheel_and_the_right_button_each_rotate_what_is_dragged(zoe):
    window, at = zoe.user.window.windowHandle(), in_window(zoe, 70 + 220j)
    zoe.carry("gate", 70 + 220j, let_go=False)
    zoe.keys(Key.Key_R)
    scroll(zoe, at, -120)
    QTest.mouseClick(window, RIGHT, pos=at)
    QTest.mouseRelease(window, LEFT, pos=at)
    assert (zoe.track.pieces[1].pose.heading, zoe.document.history.count()) == (3, 1)


def test_a_second_finger_rotates_what_is_dragged_and_a_long_press_opens_the_menu(zoe):
    screen, goal = QTest.createTouchDevice(), zoe.open(track_of("s")).track.plan.ring
    touch(zoe, screen, press=(0, goal))
    touch(zoe, screen, move=(0, goal + 170j))
    touch(zoe, screen, stationary=(0, 0), press=(1, -200 - 100j))
    touch(zoe, screen, stationary=(0, 0), release=(1, -200 - 100j))
    touch(zoe, screen, release=(0, goal + 170j))
    assert (zoe.track.pieces[2].pose.heading, zoe.document.history.count()) == (1, 1)
    zoe.view._holding.setInterval(1)
    touch(zoe, screen, press=(0, zoe.track.pieces[1].middle))
    wait_until(zoe.menu.isVisible)
    zoe.menu.close()
    touch(zoe, screen, release=(0, zoe.track.pieces[1].middle))
    assert zoe.document.selected == {1}


def test_a_right_click_has_a_menu_for_that_piece_and_a_right_drag_only_pans(zoe):
    window, at = zoe.user.window.windowHandle(), zoe.open(track_of("sLs")).track.pieces[2].middle
    start = in_window(zoe, at)
    QTest.mousePress(window, RIGHT, pos=start)
    QTest.mouseMove(window, start + QPoint(40, 0))
    QTest.mouseRelease(window, RIGHT, pos=start + QPoint(40, 0))
    assert (zoe.menu.isVisible(), in_window(zoe, at)) == (False, start + QPoint(40, 0))
    QTest.mouseClick(window, RIGHT, pos=in_window(zoe, at))
    offered = {action.text(): action for action in zoe.menu.actions()}
    assert zoe.menu.isVisible() and "Flip" in offered and "Turn it round" not in offered
    zoe.menu.close()
    offered["Delete and close the gap"].trigger()
    assert spelt(zoe.track.pieces) == ["ss"]


def test_keys_add_extras_replace_and_delete_with_or_without_a_gap(zoe):
    zoe.keys(Key.Key_Z, Key.Key_F, Key.Key_C, Key.Key_U, Key.Key_N, Key.Key_8)
    assert spelt(zoe.track.pieces) == ["(right-bumper)(booster)!(ramp)"]
    assert [zoe.box.buttons[kind].left for kind in ("left-bumper", "ramp", "felt")] == [1, 0, 2]
    zoe.keys(Key.Key_Left, Key.Key_Return)
    QTest.keyClick(zoe.menu.replacements, Key.Key_V)
    zoe.keys(Key.Key_Left, Key.Key_Delete)
    assert spelt(zoe.track.pieces) == ["(right-bumper)(gate)"]
    zoe.keys((Key.Key_Backspace, SHIFT))
    assert spelt(zoe.track.pieces) == ["…"]


def test_scrolling_pans_and_control_or_a_trackpads_pinch_zooms_to_the_pointer(zoe):
    at, zoom = in_window(zoe, 100j), zoe.canvas.zoom
    scroll(zoe, at, 120)
    scroll(zoe, at, 120, SHIFT)
    moved = in_window(zoe, 100j) - at
    assert (moved.x() == moved.y() > 0, zoe.canvas.zoom) == (True, zoom)
    scroll(zoe, at := in_window(zoe, 100j), 360, CONTROL)
    assert zoe.canvas.zoom > 1.5 * zoom and (in_window(zoe, 100j) - at).manhattanLength() < 3
    zoom, kind, point = zoe.canvas.zoom, Qt.NativeGestureType.ZoomNativeGesture, QPointF(50, 50)
    pad = QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        zoe.view.viewport(), QNativeGestureEvent(kind, pad, 2, point, point, point, -0.5, QPointF())
    )
    assert zoe.canvas.zoom == pytest.approx(zoom / 2)


def test_the_words_of_a_fault_keep_off_the_glowing_end_whichever_way_it_points(zoe):
    zoe.keys(Key.Key_1, *[Key.Key_5] * 3, Key.Key_1, Key.Key_Escape)
    for key in (Key.Key_R, Key.Key_Minus) * 8:
        zoe.keys(key)
        assert "lies on" in zoe.canvas.faults.words.text
        assert not zoe.canvas.faults.place.intersects(zoe.canvas.tip.place)


def test_repeated_lanes_are_shown_as_linked_until_they_are_unlinked(zoe):
    zoe.open(track_of("sl", "#", "#", "#", boxes="one"))
    choose_the_last(zoe, "Repeat round the goal")
    wait_until(lambda: len(zoe.track.plan.lanes) == 4)
    assert ("block" in zoe.kinds, zoe.track.boxes, zoe.document.history.count()) == (False, "two", 1)
    assert len(zoe.canvas.chains.shown) == 4
    zoe.user.press("Linked")
    assert zoe.canvas.chains.shown == [] and zoe.user.buttons("Not linked")


def test_a_table_is_chosen_by_its_picture_and_a_new_track_keeps_the_author(zoe, questions):
    zoe.user.type(zoe.bench.author, "Zoë")
    choose_the_last(zoe, "Choose a table")
    corner = zoe.view.viewport().grab().toImage().pixelColor(1, 1).name()
    assert (zoe.track.theme, corner) == ("space", LOOKS["space"].mat.lower())
    questions.answers = ["Throw away"]
    zoe.user.press("New")
    assert (zoe.track.author, zoe.document.is_unsaved) == ("Zoë", False)


def test_f1_explains_the_editor_and_no_key_builds_behind_it(zoe):
    zoe.keys(Key.Key_F1, Key.Key_1)
    assert "Drop a piece on another" in zoe.user.words() and zoe.guide.isVisible()
    zoe.keys(Key.Key_Escape, Key.Key_5)
    assert (zoe.guide.isVisible(), zoe.kinds) == (False, ["launch", "left-90"])
