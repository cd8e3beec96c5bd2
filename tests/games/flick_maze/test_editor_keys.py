"""Who has the editor's keys, on whatever keyboard, and where Escape and Back lead."""
# ruff: noqa: RUF001

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.hand import AIM_STEP
from boardgames_gui.stage import keyboard
from tests.games.flick_maze.test_editor import Designer, keyed_actions
from tests.games.flick_maze.tracks import track_of
from tests.support.window import LEFT, wait, wait_until

Key, Modifier = Qt.Key, Qt.KeyboardModifier
X11_CODES = {"1": 10, "6": 15, "Q": 24, "T": 28, "F": 41}


@pytest.fixture
def zoe(new_user, monkeypatch):
    monkeypatch.setattr(keyboard, "_printed", {})
    zoe = Designer(new_user())
    zoe.user.window.edit("flick-maze")
    wait_until(zoe.user.window.isActiveWindow)
    return zoe


def send(kind, key, code=0, modifier=Modifier.NoModifier, repeat=False):
    QApplication.sendEvent(QApplication.focusWidget(), QKeyEvent(kind, key, modifier, code, 0, 0, "", repeat))


def strike(place, character, modifier=Modifier.NoModifier):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        send(kind, ord(character), X11_CODES[place], modifier)


def click(zoe, widget):
    window = zoe.user.window
    QTest.mouseClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, widget.rect().center()))


def test_a_click_on_anything_but_a_field_gives_the_keys_back(zoe):
    (zoom_in,), lane = zoe.user.buttons("Zoom in"), zoe.insight.styles["finger"]
    for widget in (zoe.insight.verdict, lane, zoe.status, zoom_in, zoe.box.buttons["goal"]):
        click(zoe, zoe.bench.author)
        assert zoe.bench.author.hasFocus()
        click(zoe, widget)
        zoe.keys(Key.Key_T)
        assert (zoe.track.author, zoe.canvas.trial is not None) == ("", True)
        zoe.keys(Key.Key_T)


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Escape])
def test_enter_or_escape_in_a_field_gives_the_keys_back(zoe, key):
    zoe.bench.title.setFocus()
    zoe.keys(Key.Key_T, key, Key.Key_1)
    assert (zoe.track.title, zoe.kinds) == ("t", ["launch", "straight"])


def test_the_french_number_row_builds_and_chords_go_by_their_letters(zoe):
    strike("1", "&")
    strike("6", "-")
    strike("1", "1", Modifier.ShiftModifier)
    strike("Q", "A", Modifier.ControlModifier)
    assert (zoe.kinds, len(zoe.document.selected)) == (["launch", "straight", "right-90", "straight"], 4)


def test_russian_letters_work_and_are_shown(zoe):
    zoe.keys(Key.Key_5)
    strike("F", "А")
    strike("T", "Е")
    assert (zoe.kinds[-1], bool(zoe.user.buttons("Back to building (Е)"))) == ("right-90", True)
    assert {action.text(): action.shortcut().toString() for action in keyed_actions(zoe)}["Flip"] == "А"


def test_a_held_key_aims_by_itself_through_other_taps_until_it_is_let_go(zoe):
    zoe.keys(Key.Key_T)
    hand = zoe.canvas.trial.station.hand
    send(QEvent.Type.KeyPress, Key.Key_Right)
    send(QEvent.Type.KeyPress, Key.Key_Right, repeat=True)
    assert hand.shot.aim == AIM_STEP
    zoe.keys(Key.Key_X)
    wait_until(lambda: hand.shot.aim > 2 * AIM_STEP)
    send(QEvent.Type.KeyRelease, Key.Key_Right)
    aim = hand.shot.aim
    wait(100)
    assert hand.shot.aim == aim


def test_escape_calls_off_one_thing_at_a_time_and_then_asks_before_leaving(zoe, questions):
    zoe.keys(Key.Key_1, Key.Key_T)
    zoe.sharing.open_card()
    for is_over in (zoe.sharing.isHidden, lambda: not zoe.canvas.trial, lambda: not zoe.document.selected):
        assert not is_over()
        zoe.keys(Key.Key_Escape)
        assert is_over()
    send(QEvent.Type.KeyPress, Key.Key_Escape, repeat=True)
    assert questions.asked == []
    questions.answers = ["Cancel", "Throw away"]
    for page in ("Editor", "Library"):
        zoe.keys(Key.Key_Escape)
        assert zoe.user.is_on(page)


def test_back_from_my_tracks_returns_to_the_track_that_was_open_unless_it_has_gone(zoe):
    zoe.user.window.open_file(path := booklet.keep(track_of("sl", title="Hook")))
    for buttons, is_open in ((["My tracks", "Back"], path), (["My tracks", "Delete Hook", "Back"], None)):
        for button in buttons:
            zoe.user.press(button)
        assert zoe.document.path == is_open


def test_back_from_my_tracks_returns_to_the_pickers_tab(zoe):
    for button in ("Back", "Flick Maze", "Pick a track", "Solo", "My tracks", "Back"):
        zoe.user.press(button)
    assert zoe.user.buttons("Solo")[0].isChecked()


def test_a_held_delete_takes_one_piece(zoe):
    zoe.open(track_of("sss")).view.setFocus()
    before = len(zoe.track.pieces)
    for repeat in (False, True, True):
        send(QEvent.Type.KeyPress, Key.Key_Delete, repeat=repeat)
    assert len(zoe.track.pieces) == before - 1
