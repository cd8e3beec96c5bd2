"""The replay's page, and the shelf."""

import json
import shutil
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.keys import PadButton
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.storage import replays
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.ui.play.board_panel import BoardPanel
from tests.support.people import ADA, BEN, make
from tests.support.program import SAMPLES
from tests.support.replays import bot_replay, fill_shelf, write_replay
from tests.support.window import LEFT, on_show, wait_until

EVERY_GAME = pytest.mark.parametrize("game", [entry.id for entry in CATALOGUE])
MAGIKUS = SAMPLES / "magikus-1.bgreplay"
Key = Qt.Key


@pytest.fixture
def watch(user, time, monkeypatch):
    """Opens a file, in time that passes only when the test says."""
    monkeypatch.setattr("boardgames_gui.ui.replays.page.RealTime", lambda: time)

    def watch(path=MAGIKUS):
        user.window.open_file(path)
        wait_until(lambda: user.buttons("Pause"))
        return user.page.projector

    return watch


def pass_ms(user, time, ms):
    for _ in range(ms // 50):
        time.pass_ms(50)
        user.scene.hurry()


def edited(tmp_path, edit, sample=MAGIKUS):
    document = json.loads(sample.read_bytes())
    edit(document["steps"])
    (path := tmp_path / "edited.bgreplay").write_text(json.dumps(document))
    return path


def on_the_timeline(user, position):
    timeline = user.page.bar.timeline
    return QPoint(round(timeline.x_of(position)), timeline.height() // 2)


@EVERY_GAME
def test_it_plays_by_itself_to_its_end_and_never_invites_a_move(game, user, watch, time):
    projector, steps = watch(SAMPLES / f"{game}-1.bgreplay"), []

    def look(frame):
        steps.append(projector.step)
        assert not user.scene.spots and not user.scene.pointers.hand.isVisible()
        assert not any(isinstance(item, ReadyButton) and item.isVisible() for item in user.scene.items())

    user.page.board.shown.connect(look)
    while projector.playing:
        time.ring_next()
        user.scene.hurry()
    assert sorted({0, *steps}) == list(range(len(projector.starts)))
    assert user.scene.frame.outcome and not time.waiting
    user.press("Watch it again")
    assert projector.playing and projector.step == 0


@EVERY_GAME
@pytest.mark.parametrize("seeks", [2, pytest.param(60, marks=pytest.mark.full)])
def test_a_seek_leaves_nothing_behind_of_where_it_came_from(game, seeks, user, watch, tmp_path, qtbot):
    options = {"board": "D"} if game == "magic-maze-kids" else {}  # a lesson acts itself out only so often
    projector = watch(
        write_replay(tmp_path / "a", game, 4, **options) if seeks > 2 else SAMPLES / f"{game}-1.bgreplay"
    )
    projector.play(False)
    random, last = Random(1), len(projector.starts) - 1
    for number in range(seeks):
        projector.act_out(random.randrange(last) if number else last)
        projector.seek(random.randrange(projector.starts[-1]))
        fresh = BoardPanel(projector, user.window.props, live=False)
        qtbot.addWidget(fresh)
        fresh.presenter.start()
        fresh.scenes[0].fill(user.view.room)
        fresh.scenes[0].finish_moving()
        assert on_show(user.scene) == on_show(fresh.scenes[0])
        fresh.stop()


def test_a_button_in_the_bar_shows_what_a_game_keeps_behind_one_of_its_own(user, watch):
    watch()
    assert user.page.bar.sidelight.isHidden()
    projector = watch(SAMPLES / "gnomes-at-night-1.bgreplay")
    assert not user.page.bar.sidelight.isEnabled()
    projector.seek(projector.starts[-1])
    for title, is_shown in (("See the way that you went.", True), ("Back to the treasures.", False)):
        user.press(title)
        assert user.scene.interlude.route.isVisible() == is_shown


def test_the_board_is_as_big_as_in_play(user, watch):
    in_play = user.play("PP").view.size()
    watch()
    assert user.view.width() == in_play.width() and user.view.height() >= 0.98 * in_play.height()


def test_the_timeline_takes_all_the_width_that_is_left_and_a_whole_row_when_upright(user, watch):
    watch(SAMPLES / "mice-and-mystics-1.bgreplay")
    timeline = user.page.bar.timeline
    for size, share in (((1366, 768), 0.65), ((720, 1200), 0.95), ((1366, 768), 0.65)):
        user.window.resize(*size)
        wait_until(lambda size=size, share=share: share < timeline.width() / size[0] < share + 0.1)


def test_pausing_stepping_and_speed(user, watch, time):
    projector = watch()
    pass_ms(user, time, 1300)
    user.press("Pause")
    pass_ms(user, time, 3000)
    assert projector.step == 2 and not user.scene.frame.running
    user.press("One step on")
    user.settle()
    assert user.scene.frame.view.players == projector.reel.view(3, 0).players
    user.press("One step back")
    user.press("One step back")
    assert projector.step == 1 and "Ada" in user.page.bar.story.full_text
    user.press("Speed")
    user.press("Play")
    pass_ms(user, time, 1300)
    assert projector.step == 5 and user.scene.speed == 2


def test_a_turn_is_acted_out_before_the_next_begins(user, watch, time):
    projector = watch()
    time.pass_ms(60_000)
    assert projector.step < len(projector.starts) - 1 and len(user.scene._queue) == 1


def test_an_hour_of_thinking_takes_a_moment(watch, tmp_path):
    def dawdle(steps):
        for step in steps[3:]:
            step["at_ms"] += 3_600_000

    assert 0 < watch(edited(tmp_path, dawdle)).starts[-1] - watch().starts[-1] < 1000


def test_against_the_clock_game_time_runs_between_steps_and_stops_with_a_pause(user, watch, time):
    projector = watch(SAMPLES / "flick-maze-1.bgreplay")
    step = next(
        step for step, start in enumerate(projector.starts) if projector.starts[step + 1] > start + 500
    )
    projector.seek(projector.starts[step])
    time.pass_ms(200)
    user.press("Pause")
    time.pass_ms(200)
    assert user.scene.props.game_ms() == projector.reel.steps[step].at_ms + 200


def test_dragging_the_timeline_shows_each_place_and_then_plays_on(user, watch):
    projector, timeline = watch(), user.page.bar.timeline
    QTest.mousePress(timeline, LEFT, pos=on_the_timeline(user, 0))
    QTest.mouseMove(timeline, middle := on_the_timeline(user, projector.starts[20] + 250))
    assert projector.step == 20 and not projector.playing
    assert user.scene.frame.view.shelf == projector.reel.view(20, 0).shelf
    QTest.mouseRelease(timeline, LEFT, pos=middle)
    assert projector.playing


def test_tapping_a_big_moment_goes_there_and_acts_it_out(user, watch):
    projector, timeline = watch(), user.page.bar.timeline
    assert timeline.pictured
    for mark in timeline.pictured:
        QTest.mouseClick(timeline, LEFT, pos=on_the_timeline(user, mark.position) + QPoint(9, 0))
        user.settle()
        assert projector.step == mark.step
        assert mark.picture in map(projector.game.highlights.big_moment, user.scene.frame.events)


def test_each_face_shows_that_seats_secrets_with_no_curtain(user, watch):
    projector = watch()
    projector.seek(projector.starts[20])
    for button, known in (
        ("See what Ben", [False, True]),
        ("See what Ada", [True, False]),
        ("Look on", [False] * 2),
    ):
        user.press(button)
        assert [bool(player.recipe) for player in user.scene.frame.view.players] == known
        assert projector.step == 20


def test_a_face_says_so_where_everyone_saw_the_same(user, watch):
    watch()
    user.press("See what Ben")
    assert "just the same" in user.page.bar.story.full_text


def test_one_seat_alone_has_no_faces_to_choose_from(user, watch):
    watch(SAMPLES / "mice-and-mystics-1.bgreplay")
    assert not user.buttons("See what")


def test_keys_alone(user, watch):
    projector, last = watch(), len(user.page.projector.starts) - 1
    for key, playing in ((Key.Key_P, False), (Key.Key_P, True), (Key.Key_Space, False)):
        user.key(key)
        assert projector.playing == playing
    moments = [mark.step for mark in user.page.bar.marks]
    for key, step in (
        (Key.Key_Right, 1),
        (Key.Key_Left, 0),
        (Key.Key_Left, 0),
        (Key.Key_PageDown, moments[0]),
        (Key.Key_End, last),
        (Key.Key_Right, last),
        (Key.Key_PageUp, max(step for step in moments if step < last)),
        (Key.Key_Home, 0),
    ):
        user.key(key)
        assert projector.step == step
    user.key(Key.Key_Escape)
    assert user.is_on("Library")


def test_a_gamepad_alone(user, watch, plug_in):
    projector, gamepad = watch(), plug_in()
    gamepad.tap(PadButton.A, PadButton.START, PadButton.X, PadButton.Y, PadButton.RB)
    user.window.toast.dismiss()
    step = user.page.bar.marks[0].step
    assert (projector.playing, projector.speed, projector.eyes, projector.step) == (False, 2, 1, step)
    gamepad.tap(PadButton.RIGHT, PadButton.A)
    assert projector.step == step + 1
    gamepad.tap(PadButton.FAR_LEFT, PadButton.B)
    assert user.is_on("Library")


def test_a_tap_on_the_board_pauses(user, watch):
    projector = watch()
    QTest.mouseClick(user.window.windowHandle(), LEFT, pos=user.window.rect().center())
    assert not projector.playing


def test_a_copy_can_be_saved_to_share(user, watch, tmp_path, monkeypatch):
    watch()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "for Granny"), ""))
    user.press("Save a copy")
    assert (tmp_path / "for Granny.bgreplay").read_bytes() == MAGIKUS.read_bytes()


def test_opening_a_replay_pauses_the_game_in_play_and_back_returns_to_it(user, watch):
    match = user.play("PP").client.status.match
    watch()
    user.press("Back")
    assert user.is_on("Play") and user.client.status.match == match and user.client.status.paused


def test_the_draft_of_a_game_that_is_still_going_on_gives_away_nobodys_secret(user):
    match = user.play("PP", secret_spell=True).client.status.match
    user.window.library()
    finish_everything()
    user.window.open_file(replays.draft_path(match, as_guest=False))
    user.page.bar.change_eyes()
    assert user.page.projector.eyes is None and not user.page.bar.faces


def test_steps_that_are_slow_to_show_leave_the_window_time_for_the_pause_button(watch, time, tmp_path):
    def all_at_once(steps):
        for step in steps:
            step["at_ms"] = 0

    def take_long():
        time.ms += 100

    projector = watch(edited(tmp_path, all_at_once, SAMPLES / "gnomes-at-night-1.bgreplay"))
    projector.progressed.connect(take_long)
    time.ring_next()
    assert projector.step == 1 and projector.playing


def test_a_damaged_view_stops_the_replay_there_and_says_why(user, watch, time, tmp_path):
    projector = watch(edited(tmp_path, lambda steps: steps[3]["sights"][0]["view"].update(turn="x")))
    pass_ms(user, time, 3000)
    assert projector.step == 2 and not projector.playing
    assert "steps[3], view: turn" in user.toast


def test_an_event_of_a_seat_that_is_not_there_does_no_harm(user, watch, tmp_path):
    def add_a_winner(steps):
        steps[1]["sights"][0]["events"] = [{"type": "round-won", "seat": 3, "wins": 1}]

    watch(edited(tmp_path, add_a_winner, SAMPLES / "flick-maze-1.bgreplay")).step_by(1)
    assert user.scene.frame.events[0].seat == 3


def test_a_file_that_cannot_be_opened_leaves_the_page_as_it_was(user, tmp_path):
    user.window.open_file(edited(tmp_path, list.clear))
    assert user.is_on("Library") and "edited.bgreplay cannot be opened" in user.toast


# The shelf.


@pytest.fixture
def shelf(user):
    paths = fill_shelf(3, MAGIKUS.read_bytes())
    shutil.copy(SAMPLES / "gnomes-at-night-1.bgreplay", paths[2])
    user.window.show_replays()
    return paths


def test_an_empty_shelf_says_how_to_fill_it(user):
    user.window.show_replays()
    assert "Finish a game" in user.words()


def test_the_shelf_says_who_played_and_won_newest_first_and_the_keys_start_there(user, shelf):
    assert user.buttons("Watch: Magikus with Ada and Ben")[0].accessibleName().endswith("Ben won!")
    user.key(Key.Key_Return)
    assert user.page.reel.game.id == "gnomes-at-night"
    user.press("Give it a star")
    user.press("Back")
    assert user.is_on("Replays") and len(user.buttons("Take the star away")) == 1


def test_the_starred_can_be_shown_alone(user, shelf):
    user.press("Starred")
    assert "Give a replay a star" in user.words()
    user.press("Starred")
    user.press("Give it a star")
    user.press("Starred")
    assert len(user.buttons("Watch:")) == 1


@pytest.mark.parametrize("way_back", ["Bring it back", "Bring back:"])
def test_a_deleted_replay_comes_back_with_its_star(way_back, user):
    starred = replays.set_star(*fill_shelf(1, MAGIKUS.read_bytes()), True)
    user.window.show_replays()
    user.press("Delete this replay")
    assert not user.buttons("Watch:") and not replays.kept_replays()
    user.press(way_back)
    assert replays.kept_replays() == [starred] and user.buttons("Take the star away")


def test_a_damaged_replay_on_the_shelf_says_why_and_is_left_alone(user):
    (path,) = fill_shelf(1, MAGIKUS.read_bytes()[:200])
    user.window.show_replays()
    user.press("Watch: Cannot be opened")
    assert "the file is cut short" in user.toast and user.is_on("Replays") and path.exists()


def test_a_full_shelf_reads_only_the_heads_of_the_files_in_sight(user, monkeypatch):
    fill_shelf(100, MAGIKUS.read_bytes())
    monkeypatch.setattr("boardgames_gui.core.files.read_document", None)
    user.window.show_replays()
    assert 4 <= len(user.buttons("Watch: Magikus")) <= 12


def test_a_replay_shows_a_person_under_the_name_that_they_have_now(user):
    fill_shelf(1, bot_replay(chairs=[ADA.chair, BEN.chair]))
    make(user.window, replace(ADA, name="Amelia"))
    user.window.show_replays()
    user.press("Watch: Magikus with Amelia and Ben")
    assert [chair.name for chair in user.page.projector.status.chairs] == ["Amelia", "Ben"]
