import re
import shutil
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from boardgames_gui.cli import main
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import FINE, WIDEST, survey
from boardgames_gui.games.flick_maze.cards import TrackCard
from boardgames_gui.games.flick_maze.drawing import GOOD, RED, qt
from boardgames_gui.games.flick_maze.editor import export
from boardgames_gui.games.flick_maze.editor.document import FRESH
from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.file import encode_track, read_track, write_track
from boardgames_gui.storage.worker import finish_everything
from tests.games.flick_maze.tracks import track_of
from tests.support import pseudo
from tests.support.program import SAMPLES
from tests.support.window import LEFT, wait, wait_until

Key, Modifier = Qt.Key, Qt.KeyboardModifier
CONTROL, SHIFT, ALT = Modifier.ControlModifier, Modifier.ShiftModifier, Modifier.AltModifier


class Designer:
    def __init__(self, user):
        self.user = user

    def __getattr__(self, name):
        return getattr(self.user.page, name)

    @property
    def track(self):
        return self.document.track

    @property
    def kinds(self):
        return [piece.kind for piece in self.track.pieces]

    def is_shaped_like(self, *lanes):
        return self.track.plan.fingerprint == track_of(*lanes).plan.fingerprint

    def open(self, track):
        self.document.open(track)
        return self

    def carry(self, kind, point, let_go=True):
        """From the box, through the window as a real mouse goes."""
        window, button = self.user.window, self.box.buttons[kind]
        start = button.mapTo(window, button.rect().center())
        end = self.view.viewport().mapTo(window, self.user.at(qt(point)))
        QTest.mousePress(window.windowHandle(), LEFT, pos=start)
        for step in (1, 2, 3):
            QTest.mouseMove(window.windowHandle(), start + (end - start) * step / 3)
        if let_go:
            QTest.mouseRelease(window.windowHandle(), LEFT, pos=end)

    def ahead(self, distance=70):
        return self.track.plan.openings[self.document.tip].place(distance + 15j)

    def analysed(self):
        wait_until(lambda: not self.insight.working.busy)
        return self.insight

    def keys(self, *keys):
        for key in keys:
            self.user.key(*(key if isinstance(key, tuple) else [key]))


@pytest.fixture
def zoe(new_user):
    zoe = Designer(new_user(size=(1280, 860)))
    zoe.user.press("Design a track")
    wait(5)
    return zoe


def test_a_track_is_built_by_drag_and_drop_saved_reopened_and_scored_on(zoe):
    for kind in ("straight", "right-90", "left-45", "goal"):
        zoe.carry(kind, zoe.ahead())
    assert zoe.is_shaped_like("sRl") and zoe.document.history.count() == 4
    zoe.user.type(zoe.bench.title, "../Swan")
    zoe.keys((Key.Key_S, CONTROL))
    built = zoe.track
    assert booklet.own_files() == [booklet.own_folder() / "swan.flicktrack"]

    for button in ("New", "My tracks", "../Swan"):
        zoe.user.press(button)
    assert zoe.track == built
    best, results = zoe.analysed().findings.best, []
    zoe.user.press("Try it")
    zoe.canvas.trial.ended.connect(results.append)
    station = zoe.canvas.trial.station
    zoe.user.click(qt(station.launch.place(best.spot)))
    zoe.user.drag(station.disc.pos(), station.pull_point(best))
    assert wait_until(lambda: results) == [True]
    zoe.keys(Key.Key_T)
    assert zoe.canvas.trial is None
    zoe.user.press("Play it")
    zoe.user.press("Play")
    assert zoe.user.table.match.state.track == built


def test_a_ghost_shows_where_a_piece_will_land_and_whether_it_fits_and_escape_puts_it_back(zoe):
    zoe.keys(Key.Key_1, Key.Key_5, Key.Key_5)
    for kind, rim in (("left-90", GOOD), ("straight", RED)):
        zoe.carry(kind, zoe.ahead(55), let_go=False)
        assert (zoe.canvas.forecast.ghost.isVisible(), zoe.canvas.forecast.ghost.rim, len(zoe.kinds)) == (
            True,
            rim,
            4 + (rim == RED),
        )
        if rim == RED:
            zoe.keys(Key.Key_Escape)
        QTest.mouseRelease(
            zoe.user.window.windowHandle(),
            LEFT,
            pos=zoe.view.viewport().mapTo(zoe.user.window, zoe.user.at(qt(zoe.ahead(55)))),
        )
    assert len(zoe.kinds) == 5


def test_a_new_track_is_greeted_with_advice_and_not_with_problems(zoe):
    assert (zoe.canvas.faults.words.text, zoe.canvas.faults.marks.shown) == ("", [])
    assert "Add some pieces" in zoe.user.words()
    zoe.keys(Key.Key_1)
    assert (zoe.canvas.faults.words.text, zoe.canvas.faults.marks.shown) == ("", [])
    zoe.user.press("Play it")
    assert (zoe.status.property("role"), "Not yet" in zoe.status.full_text) == ("notice", True)


def test_a_larger_window_shows_the_track_larger_until_the_table_is_moved(zoe):
    before = zoe.canvas.zoom
    zoe.user.window.resize(1920, 1080)
    wait_until(lambda: zoe.canvas.zoom > 1.3 * before)
    zoe.keys(Key.Key_Minus)
    chosen = zoe.canvas.zoom
    zoe.user.window.resize(1280, 860)
    wait(10)
    assert zoe.canvas.zoom == chosen


def test_the_box_counts_what_is_left_and_says_when_it_has_run_out(zoe):
    for _ in range(5):
        zoe.user.press("Straight")
    assert (zoe.box.buttons["straight"].left, len(zoe.kinds)) == (
        0,
        5,
    ) and "no straight left" in zoe.status.full_text
    zoe.user.pick(zoe.bench.boxes, "two")
    assert (zoe.box.buttons["straight"].left, zoe.box.buttons["goal"].left) == (4, 1)


def test_the_keyboard_alone_builds_inserts_flips_copies_deletes_and_undoes(zoe):
    zoe.keys(Key.Key_1, Key.Key_5, Key.Key_8, Key.Key_Left, Key.Key_F, Key.Key_Left, Key.Key_3)
    assert zoe.is_shaped_like("slR")
    zoe.keys(Key.Key_Left, (Key.Key_C, CONTROL), Key.Key_Down, (Key.Key_V, CONTROL), Key.Key_7)
    assert len(zoe.track.plan.lanes) == 2 and zoe.kinds.count("straight") == 2
    zoe.keys(Key.Key_Delete, Key.Key_Backspace)
    assert zoe.is_shaped_like("slR")
    zoe.keys(*[(Key.Key_Z, CONTROL)] * 9)
    assert zoe.track == FRESH


def actions_in(menu):
    for action in menu.actions():
        yield from actions_in(inner) if (inner := action.menu()) else [action]


def keyed_actions(zoe):
    return [action for menu in zoe.menus() for action in actions_in(menu) if action.shortcuts()]


def chords_of(action):
    return [(keys[0].key(), keys[0].keyboardModifiers()) for keys in action.shortcuts()]


def record_triggers(zoe):
    """From now on an action is only noted."""
    triggered = []
    for action in keyed_actions(zoe):
        action.triggered.disconnect()
        action.triggered.connect(lambda _=False, action=action: triggered.append(action))
    return triggered


ARROWS = ("Left", "Right", "Up", "Down")
ZOOMS = ("+", "=", "-", "0")
KEYS_FOR = {
    "building": [
        *"123456789ZXCVBNRFJTUL",
        *ZOOMS,
        *(held + arrow for arrow in ARROWS for held in ("", "Shift+", "Ctrl+", "Alt+")),
        *("Shift+R", "Del", "Backspace", "Esc", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+A"),
    ],
    "trying": ["T", "Esc", "Space", *ZOOMS, *ARROWS, "Shift+Left", "Shift+Right"],
    "carrying": ["Esc", "R", "Shift+R", "F"],
}


@pytest.mark.parametrize("doing", KEYS_FOR)
def test_every_key_is_one_action_in_a_menu_and_works_only_when_it_applies(zoe, doing):
    if doing == "building":
        zoe.keys(Key.Key_Right)  # so that Escape has something to let go of
    elif doing == "trying":
        zoe.keys(Key.Key_T)
    elif doing == "carrying":
        zoe.carry("straight", zoe.ahead(), let_go=False)
    triggered, enabled = record_triggers(zoe), [action for action in keyed_actions(zoe) if action.isEnabled()]
    for name in {name for names in KEYS_FOR.values() for name in names} - {"Shift+Up", "Shift+Down"}:
        triggered.clear()
        chord = QKeySequence(name)[0]
        zoe.keys((chord.key(), chord.keyboardModifiers()))
        assert triggered == [action for action in enabled if QKeySequence(name) in action.shortcuts()]
        assert len(triggered) == (name in KEYS_FOR[doing]), name
    QTest.mouseRelease(zoe.user.window.windowHandle(), LEFT)


def test_the_menus_come_and_go_with_the_page(zoe):
    def titles():
        return [action.text().replace("&", "") for action in zoe.user.window.menuBar().actions()]

    with_the_editors = ["File", "Game", "Track", "Edit", "Pieces", "Table", "Try", "View", "Help"]
    assert titles() == with_the_editors
    zoe.user.press("My tracks")
    assert titles() == ["File", "Game", "View", "Help"]
    zoe.user.press("New track")
    assert titles() == with_the_editors


def test_no_key_triggers_an_action_from_a_field_or_through_the_sharing_card(zoe):
    triggered = record_triggers(zoe)
    chords = [chord for action in keyed_actions(zoe) for chord in chords_of(action)]
    for field in (zoe.bench.title, zoe.bench.author, zoe.sharing.theirs, zoe.sharing.own):
        for chord in chords:
            if zoe.sharing.isAncestorOf(field):
                zoe.sharing.open_card()
            field.setFocus()
            zoe.keys(chord)
    assert triggered == []


def test_after_a_menu_the_keys_build_instead_of_going_into_the_name(zoe):
    zoe.bench.title.setFocus()
    next(action for action in keyed_actions(zoe) if action.text() == "Straight").trigger()
    zoe.keys(Key.Key_1)
    assert zoe.kinds == ["launch", "straight", "straight"]


def test_keys_build_from_a_button_too_but_leave_it_the_arrows(zoe):
    zoe.box.buttons["straight"].setFocus()
    zoe.keys(Key.Key_1, Key.Key_Left)
    assert (zoe.kinds, zoe.document.selected) == (["launch", "straight"], {1})


def test_keys_pick_move_turn_and_cut_pieces_and_pan_the_table(zoe):
    before = zoe.open(track_of("ss")).track
    zoe.keys(Key.Key_Right, (Key.Key_Right, SHIFT))
    assert zoe.document.selected == {0, 1}
    zoe.keys(Key.Key_J, (Key.Key_Down, CONTROL))
    assert zoe.track.plan.ring == before.plan.ring + 35j
    zoe.keys(Key.Key_R, (Key.Key_R, SHIFT), Key.Key_Escape, Key.Key_Left, (Key.Key_X, CONTROL))
    assert (zoe.track.pieces[0].pose.heading, zoe.kinds) == (0, ["launch", "straight", "straight"])
    left = zoe.view.seen.left()
    zoe.keys((Key.Key_Right, ALT))
    assert zoe.view.seen.left() > left


def test_a_trial_follows_the_first_players_own_keys_except_those_that_the_editor_has(new_user):
    zoe = Designer(new_user())
    zoe.user.window.props.settings.change(keys={"flick-maze.1.aim-right": "X", "flick-maze.1.place": "T"})
    zoe.user.press("Design a track")
    zoe.keys(Key.Key_T, Key.Key_X, (Key.Key_X, SHIFT), Key.Key_Right, Key.Key_Space)
    hand = zoe.canvas.trial.station.hand
    assert (hand.shot.aim, hand.is_drawn) == (2.5, True)
    zoe.keys(Key.Key_T)
    assert zoe.canvas.trial is None


def test_the_editor_and_my_tracks_can_be_read_in_another_language(new_user, monkeypatch):
    reader, zoe = pseudo.Proofreader(monkeypatch), Designer(new_user(translator=pseudo.translator()))
    zoe.user.window.open_file(booklet.keep(track_of("sl", "s", title="Крюк")))
    for keys in ([], [Key.Key_T], [Key.Key_T, Key.Key_F], [Key.Key_8], [Key.Key_Right, Key.Key_5]):
        zoe.keys(*keys)
        zoe.analysed()
        reader.read(zoe.user.window)
    export.as_png(zoe.track, pseudo.translator())
    export.as_pdf(zoe.track, pseudo.translator())
    code = code_of(zoe.track)
    zoe.user.window.turn_to(MyTracksPage(zoe.user.window))
    reader.read(zoe.user.window)
    assert pseudo.leaks(reader.texts, allowed=[code]) == set()


def test_a_band_selects_and_a_drag_of_the_run_is_one_step(zoe):
    before = zoe.open(track_of("sss")).track
    zoe.user.drag(QPointF(-150, -110), QPointF(150, 110))
    assert zoe.document.selected == {3, 4}
    zoe.user.drag(QPointF(70, 0), QPointF(70, 210))
    assert [piece.middle.imag for piece in zoe.track.pieces] == [0, 0, 0, 210, 210]
    zoe.user.drag(QPointF(70, 210), QPointF(90, 25))
    assert (zoe.track, zoe.document.history.count()) == (before, 2)


def test_one_finger_drags_a_piece_and_two_pinch(zoe):
    window, screen = zoe.open(track_of("ss")).user.window, QTest.createTouchDevice()

    def touch(how, *pixels):
        sequence = QTest.touchEvent(window.windowHandle(), screen)
        for finger, pixel in enumerate(pixels):
            getattr(sequence, how)(finger, zoe.view.viewport().mapTo(window, pixel))
        sequence.commit()

    for how, y in (("press", 0), ("move", 175), ("release", 175)):
        touch(how, zoe.user.at(QPointF(70, y)))
    assert zoe.track.pieces[3].middle == 70 + 175j
    zoom = zoe.canvas.zoom
    for how, apart in (("press", 50), ("move", 75), ("move", 100), ("release", 100)):
        touch(how, QPoint(300 - apart, 300), QPoint(300 + apart, 300))
    assert (zoe.canvas.zoom, zoe.document.history.count()) == (pytest.approx(2 * zoom, rel=0.05), 1)


def test_finish_mirror_and_surprise_are_each_one_step(zoe):
    zoe.keys(Key.Key_1, Key.Key_1, Key.Key_1)
    zoe.user.press("Finish this lane")
    wait_until(lambda: "goal" in zoe.kinds)
    zoe.user.press("Mirror this lane")
    assert zoe.is_shaped_like("sss", "sss") and zoe.track.boxes == "two"
    assert "The lanes are fair." in zoe.analysed().verdict.text()
    zoe.user.buttons("Surprise me")[0].menu().actions()[1].trigger()
    wait_until(lambda: not zoe.tools.searching.busy)
    assert (zoe.analysed().findings.difficulty, zoe.document.history.count()) == ("medium", 6)


def test_analysis_is_rough_first_then_fine_and_a_newer_edit_cancels_it(zoe):
    sizes = []
    zoe.insight.changed.connect(
        lambda: zoe.insight.findings and sizes.append(len(zoe.insight.findings.windows))
    )
    zoe.open(track_of("rsLr", "s"))
    wait_until(lambda: sizes)
    assert zoe.insight.working.busy
    zoe.open(track_of("s", "lLrs"))
    assert zoe.insight.findings is None
    assert "Lane 1 is easier than lane 2" in zoe.analysed().verdict.text()
    assert sizes[0] < sizes[-1] == 2 * WIDEST / FINE + 1
    assert abs(zoe.canvas.best_shot.points[-1].x() - 70) < 35


def test_a_search_that_finds_nothing_says_none_found(zoe):
    insight = zoe.open(track_of("s" * 14)).analysed()
    assert insight.lanes[0].words.full_text == "None found"
    assert "With the launcher, " in insight.verdict.text()


def test_clicking_the_map_plays_that_shot(zoe):
    shot_map, results = zoe.open(track_of("s")).analysed().map, []
    best = shot_map.findings.best
    for power in (best.power, 0.1):
        QTest.mouseClick(shot_map, LEFT, pos=shot_map.place_of(best.aim, power).toPoint())
        if not results:
            zoe.canvas.trial.ended.connect(results.append)
        count = len(results)
        wait_until(lambda count=count: len(results) > count)
    assert results == [True, False]


def test_closing_asks_first_and_an_unfinished_track_can_be_saved(zoe, questions):
    zoe.keys(Key.Key_1)
    questions.answers = ["Cancel", "Save"]
    assert not zoe.user.window.close() and not booklet.own_files()
    zoe.user.press("Back")
    assert zoe.user.is_on("Library") and [len(track.pieces) for _, track in booklet.own_tracks()] == [2]


def test_unsaved_work_survives_a_crash_but_is_not_taken_from_an_open_window(zoe, new_user, home):
    zoe.keys(Key.Key_1, Key.Key_4)
    wait_until(lambda: list(home.glob("track-drafts/*.flicktrack")))
    other = new_user()
    other.window.edit("flick-maze")
    assert other.page.document.track == FRESH
    zoe.filing.work._draft.let_go()  # as the system does when a process dies
    other.window.edit("flick-maze")
    assert (other.page.document.track, other.page.document.is_unsaved) == (zoe.track, True)


def titled_shapes():
    return sorted((track.title, len(track.pieces)) for _, track in booklet.own_tracks())


def surprise(zoe):
    zoe.user.buttons("Surprise me")[0].menu().actions()[0].trigger()
    wait_until(lambda: not zoe.tools.searching.busy)


@pytest.fixture
def hook(zoe):
    """A saved track, open in the editor."""
    zoe.user.window.open_file(path := booklet.keep(track_of("sl", title="Hook")))
    wait(5)
    return path


def test_a_surprise_is_a_new_track_and_undo_goes_back_to_the_saved_one_even_after_playing(
    zoe, hook, questions
):
    before = hook.read_bytes()
    surprise(zoe)
    surprise(zoe)
    played = zoe.track
    for button in ("Play it", "Play", "Leave", "Design a track"):
        zoe.user.press(button)
    assert (hook.read_bytes(), len(booklet.own_files()), zoe.track, questions.asked) == (
        before,
        2,
        played,
        [],
    )
    zoe.user.press("Undo")
    zoe.user.press("Undo")
    assert (zoe.track, zoe.document.path, zoe.document.is_unsaved) == (read_track(hook), hook, False)


def test_a_surprise_asks_before_it_takes_the_place_of_unsaved_work(zoe, questions):
    zoe.keys(Key.Key_1)
    questions.answers = ["Cancel", "Save"]
    surprise(zoe)
    assert len(zoe.kinds) == 2
    surprise(zoe)
    assert (titled_shapes(), zoe.document.path) == ([("", 2)], None)


def test_playing_a_changed_track_asks_once_before_it_replaces_anything(zoe, hook, questions):
    questions.answers = ["Keep both"]
    for _ in range(2):
        zoe.tools.rotate()
        for button in ("Play it", "Design"):
            zoe.user.press(button)
    assert (read_track(hook), zoe.track.title, len(questions.asked)) == (
        track_of("sl", title="Hook"),
        "Hook 2",
        1,
    )
    assert read_track(zoe.document.path) == zoe.track
    questions.answers = ["Cancel"]
    for button in ("Save", "Play it"):
        zoe.tools.rotate()
        zoe.user.press(button)
    assert (len(questions.asked), zoe.document.is_unsaved) == (2, True)


def test_a_damaged_draft_is_set_aside_and_mentioned(zoe, home):
    (home / "track-drafts").mkdir(parents=True)
    (home / "track-drafts" / "cut.flicktrack").write_bytes(encode_track(FRESH)[:-20])
    zoe.user.window.edit("flick-maze")
    assert "cut short" in zoe.user.toast and list(home.glob("track-drafts/*.damaged"))


def test_clearing_the_table_starts_a_new_track(zoe, hook):
    zoe.keys((Key.Key_A, CONTROL), Key.Key_Delete, Key.Key_7, Key.Key_1, (Key.Key_S, CONTROL))
    assert titled_shapes() == [("", 2), ("Hook", 4)]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("Keep both", [("Claw", 3), ("Hook", 4)]), ("Rename", [("Claw", 3)]), ("Cancel", [("Hook", 4)])],
)
def test_saving_under_a_new_title_asks_whether_to_rename_or_keep_both(answer, kept, zoe, hook, questions):
    zoe.keys(Key.Key_Delete)
    zoe.user.type(zoe.bench.title, "Claw")
    questions.answers = [answer]
    zoe.user.press("Save")
    assert titled_shapes() == kept


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("Keep both", [("Hook", 3), ("Hook 2", 2)]), ("Replace it", [("Hook", 2)]), ("Cancel", [("Hook", 3)])],
)
def test_a_track_that_another_window_has_saved_is_not_replaced_unasked(
    answer, kept, zoe, hook, new_user, questions
):
    other = Designer(new_user())
    other.user.window.open_file(hook)
    other.keys(Key.Key_Delete, (Key.Key_S, CONTROL))
    questions.answers = [answer]
    zoe.keys(Key.Key_Delete, Key.Key_Delete, (Key.Key_S, CONTROL))
    assert titled_shapes() == kept
    assert "changed somewhere else" in questions.asked[0]


def test_a_draft_does_not_replace_a_file_that_has_changed_since(zoe, hook, new_user, questions):
    zoe.keys(Key.Key_Delete)
    zoe.filing.work.stop()
    write_track(hook, track_of("sss", title="Hook"))
    tomorrow = new_user()
    tomorrow.press("Design a track")
    questions.answers = ["Keep both"]
    tomorrow.press("Save")
    assert titled_shapes() == [("Hook", 5), ("Hook 2", 3)]


def test_a_draft_of_the_first_release_is_taken_up(new_user, home):
    (home / "track-drafts").mkdir(parents=True)
    draft = shutil.copy(SAMPLES / "track-1-draft.flicktrack", home / "track-drafts")
    user = new_user()
    user.press("Design a track")
    assert (user.page.document.track, "not saved yet" in user.toast) == (read_track(Path(draft)), True)


def test_a_slow_disk_does_not_hold_the_editor(zoe, disk, home):
    disk.stall()
    for _ in range(3):
        zoe.keys(Key.Key_1)
        wait(170)
    disk.go_on()
    wait_until(lambda: [len(read_track(path).pieces) for path in home.glob("*-drafts/*.flicktrack")] == [4])


def test_of_hundreds_of_tracks_only_those_in_sight_are_built_or_measured(zoe, monkeypatch):
    monkeypatch.setattr(measures, "_by_shape", {})
    booklet.own_folder().mkdir(parents=True)
    for number, letters in zip(range(300), product("slr", repeat=7), strict=False):
        track = track_of("".join(letters), title=f"Track {number}")
        (booklet.own_folder() / f"{number:04}.flicktrack").write_bytes(encode_track(track))
    user = zoe.user
    user.press("My tracks")
    user.press("Delete Track 1")
    assert (len(booklet.own_files()), len(user.page.findChildren(TrackCard)) < 50) == (299, True)
    user.page.tracks.scrollToBottom()
    assert user.buttons("Track 299")
    wait_until(lambda: not user.page.measuring.busy, 100)
    assert 4 <= len(measures._by_shape) < 30 and "Measuring…" not in user.words()
    measures._by_shape.clear()
    for button in ("Back", "Back", "Flick Maze", "Pick a track"):
        user.press(button)
    wait_until(lambda: not user.page.reading.busy and not user.page.measuring.busy, 100)
    assert (len(measures._by_shape), "Measuring…" in user.words()) == (4, False)


def test_a_shape_is_measured_once_whatever_it_is_called(zoe, monkeypatch):
    surveyed = []
    monkeypatch.setattr(measures, "_by_shape", {})
    monkeypatch.setattr(measures, "survey", lambda task: surveyed.append(task) or survey(task))
    for title, heading in (("One", 0), ("Turned", 2)):
        booklet.keep(track_of("sl", title=title, heading=heading))
    for button in ("Back", "Flick Maze", "Pick a track", "Back", "Pick a track"):
        zoe.user.press(button)
        wait_until(lambda: "Measuring…" not in zoe.user.words())
    assert len(surveyed) == 1


def test_tab_goes_down_a_long_list_in_order_and_brings_each_card_into_sight(zoe):
    for number in range(24):
        booklet.keep(track_of("s", title=f"Track {number:02}"))
    zoe.user.press("My tracks")
    reached, port = [], zoe.tracks.viewport()
    for _ in range(24 * 5):
        zoe.keys(Key.Key_Tab)
        focus = zoe.user.window.focusWidget()
        assert port.rect().contains(focus.mapTo(port, focus.rect().center()))
        reached.append(focus.accessibleName())
    assert reached[::5] == [f"Track {number:02}" for number in range(24)]
    zoe.tracks.scrollToTop()
    zoe.user.buttons("Delete Track 01")[0].setFocus()
    zoe.keys(Key.Key_Return)
    wait(20)
    assert (zoe.user.window.focusWidget().accessibleName(), zoe.tracks.verticalScrollBar().value()) == (
        "Delete Track 02",
        0,
    )


def test_a_failed_save_says_so_and_keeps_the_work(zoe, home, questions):
    zoe.keys(Key.Key_1)
    home.mkdir(exist_ok=True)
    booklet.own_folder().write_text("in the way")
    questions.answers = ["Save"]
    zoe.user.press("Back")
    assert zoe.user.is_on("Editor") and "Could not save" in zoe.user.toast


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    )


def test_a_dropped_file_opens_and_is_recent_but_a_bad_file_or_code_leaves_the_track_untouched(zoe, tmp_path):
    write_track(good := tmp_path / "good.flicktrack", track := track_of("sl"))
    (bad := tmp_path / "bad.flicktrack").write_text(good.read_text()[:-20])
    drop(zoe.user.window, good)
    assert (zoe.track, zoe.filing.recent) == (track, [good])
    QGuiApplication.clipboard().setText(code_of(FRESH)[:-3])
    for attempt in (lambda: drop(zoe.user.window, bad), lambda: zoe.filing.open(bad), zoe.tools.paste):
        zoe.user.window.toast.hide()
        attempt()
        assert (zoe.track, "cut short" in zoe.user.toast) == (track, True)
    assert main(["edit", str(bad)]) == 1


def test_a_code_goes_from_one_window_to_a_friends(zoe, new_user):
    zoe.open(track_of("sLr", title="Zoë’s"))
    zoe.user.press("Share")
    zoe.user.press("Copy the code")
    friend = new_user()
    friend.press("Design a track")
    friend.press("Share")
    friend.page.sharing.theirs.paste()
    friend.press("Open the code")
    assert friend.page.document.track == zoe.track


def test_a_friends_track_is_asked_about_before_it_goes_and_never_signs_ones_own(zoe, questions):
    zoe.keys(Key.Key_1, Key.Key_8)
    zoe.user.type(zoe.bench.author, "Zoë")
    zoe.filing.save()
    finish_everything()
    zoe.filing.open_code(code_of(track_of("sl", title="Ben’s", author="Ben")))
    zoe.filing.new()
    assert (zoe.track.author, len(questions.asked)) == (
        "Zoë",
        1,
    ) and "“Ben’s” is not saved" in questions.asked[0]
    for button in ("Back", "Design a track"):
        zoe.user.press(button)
    assert zoe.track.author == "Zoë"


def test_a_trial_shows_its_own_lane_close_up_and_then_the_whole_track_again(zoe):
    zoe.open(booklet.shipped_track("galaxy")).view.fit_track()
    whole = zoe.canvas.zoom
    zoe.keys(Key.Key_T)
    assert zoe.canvas.zoom > 1.2 * whole and zoe.view.seen.contains(qt(zoe.track.plan.ring))
    zoe.keys(Key.Key_T)
    assert zoe.view.seen.contains(zoe.canvas.track_place.adjusted(9, 9, -9, -9))


def test_exports_keep_a_title_plain_and_it_never_chooses_their_path(zoe, tmp_path, monkeypatch):
    title, suggested = "../<b>&\x00</text>", []
    zoe.open(replace(booklet.shipped_track("crossroads"), title=title))

    def choose(parent, caption, name, kinds):
        suggested.append(Path(name))
        return str(tmp_path / "out"), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    for suffix in export.EXPORTS:
        zoe.filing.export(suffix)
    assert {(path.parent, path.stem) for path in suggested} == {(Path.home(), "b-text")}
    assert QImage(str(tmp_path / "out.png")).size() == export.PICTURE
    assert "../<b>& </text>, by" in "".join(ElementTree.parse(tmp_path / "out.svg").getroot().itertext())
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == 1


def test_my_tracks_are_renamed_duplicated_deleted_brought_back_and_shown_in_the_picker(zoe):
    path, user = booklet.keep(track_of("sl", title="Hook")), zoe.user
    user.press("My tracks")
    (name,) = user.page.findChildren(QLineEdit)
    name.setFocus()
    user.type(name, "Oops")
    user.key(Key.Key_Escape)
    assert name.text() == "Hook"
    user.type(name, "<i>Claw")
    QTest.keyClick(name, Key.Key_Return)
    user.press("Duplicate <i>Claw")
    user.press("Delete <i>Claw")
    assert [track.title for _, track in booklet.own_tracks()] == ["<i>Claw again"]
    user.press("Bring back")
    assert read_track(path).title == "<i>Claw"
    for button in ("Back", "Back", "Flick Maze", "Pick a track"):
        user.press(button)
    wait_until(lambda: "<i>Claw again" in user.words() and "Wiggle" in user.words())


def test_changing_a_copy_never_touches_the_shipped_track(zoe):
    for button in ("Back", "Flick Maze", "Pick a track", "Change a copy"):
        zoe.user.press(button)
    assert zoe.track.pieces == booklet.shipped_track("first-flick").pieces
    zoe.user.window.open_file(booklet.SHIPPED["wiggle"])
    zoe.user.press("Save")
    assert zoe.document.path.parent == booklet.own_folder()
