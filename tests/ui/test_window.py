import json
import os
import shutil
import signal
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollBar,
)

from boardgames_gui.core import paths
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.settings import SETTINGS, Choices
from boardgames_gui.games import find_game
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.stage import keys, theme
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.unfinished import summary_of, unfinished_folder, unfinished_games
from boardgames_gui.ui.library import saved_games
from boardgames_gui.ui.window import Window
from tests.support import program
from tests.support.tables import offer_of
from tests.support.window import wait, wait_until

CONTROL = Qt.KeyboardModifier.ControlModifier


def kept_settings():
    finish_everything()
    return SETTINGS.read(paths.home() / "settings.json", Choices)


def test_from_the_library_to_the_first_move_is_two_clicks(user):
    user.press("Magikus")
    user.press("Play")
    assert user.page.board.prompt.text == "Blue: Put the owl on a branch"
    assert [chair.bot for chair in user.client.status.chairs] == [False, True]


def test_the_library_loads_no_game_until_one_is_chosen():
    code = (
        "import sys; from PySide6.QtWidgets import QApplication\n"
        "from boardgames_gui.ui.window import Window\n"
        "app = QApplication([]); window = Window(); window.welcome(); window.grab()\n"
        "print([name for name in sys.modules if name.startswith('boardgames_gui.games.')])"
    )
    process = program.start("-c", code, command=[sys.executable], env=dict(os.environ))
    assert process.communicate(timeout=60)[0].strip() == "[]"


def test_the_librarys_first_picture_waits_for_no_network_menus_or_forms():
    code = (
        "import sys; from PySide6.QtWidgets import QApplication\n"
        "from boardgames_gui.ui.window import Window\n"
        "app = QApplication([]); window = Window(); window.welcome(); window.grab()\n"
        "print([name for name in sys.modules if name.endswith(('QtNetwork', '.menus', '.fields'))])"
    )
    process = program.start("-c", code, command=[sys.executable], env=dict(os.environ))
    assert process.communicate(timeout=60)[0].strip() == "[]"


def test_the_set_up_page_seats_people_and_bots_and_is_remembered(user, new_user):
    user.press("Magikus")
    user.press("Add a player")
    rows = user.page.seats.rows
    user.type(rows[0].name, "Ada")
    user.press("Skill of player 2")
    user.press("Change the colour of player 1")
    user.press("Player 3 starts")
    user.press("The fifth element")
    user.press("Play")
    chairs = (Chair("Ada", "orange"), Chair("", "blue", True, "hard", None), Chair("", "green"))
    assert (user.client.status.chairs, user.table.match.state.turn) == (chairs, 2)

    finish_everything()
    tomorrow = new_user()
    tomorrow.press("Magikus")
    tomorrow.press("Play")
    assert (tomorrow.client.status.chairs, tomorrow.client.status.options["fifth-element"]) == (chairs, True)


def test_remembered_house_rules_that_have_gone_say_so(user):
    user.window.set_up("magikus", {"house-rules": "gone.magikus"})
    assert "gone.magikus cannot be used" in user.words()
    assert user.page.carousel.title.full_text == "Standard"
    user.press("Play")
    assert user.is_on("Play")


def test_continue_has_a_game_that_was_killed(user):
    arguments = [
        "play",
        "magikus",
        "--bots",
        2,
        "--players",
        2,
        "--pace",
        "fast",
        "--set",
        "secret-spell=true",
    ]
    with program.start(*arguments, env=dict(os.environ)) as process:
        try:
            wait_until(
                lambda: any(
                    json.loads(p.read_bytes())["actions"] > 2 for p in unfinished_folder().glob("*.bgsave")
                )
            )
        finally:
            process.send_signal(signal.SIGKILL)
    user.window.library()
    user.press("Continue")
    assert (user.table.match.actions > 2, user.page.pausing.sign.isVisible()) == (True, True)
    user.press("Carry on")
    assert wait_until(lambda: user.client.outcome)


def test_a_game_that_is_put_away_can_be_brought_back(user):
    user.play("PP").press("Leave")
    user.press("Put this game away")
    assert user.buttons("Continue") == []
    user.window.toast.remedy.click()
    assert len(wait_until(lambda: user.buttons("Continue"))) == 1
    for button in ("Put this game away", "OK", "1 put away", "Bring back: Ada and Ben", "Continue"):
        user.press(button)
    assert user.is_on("Play")


def test_save_as_and_open(user, tmp_path, monkeypatch):
    path = tmp_path / "ours.bgsave"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    user.play("PP").click(PlaceOwl(3))
    user.key(Qt.Key.Key_S, CONTROL)
    written = path.read_bytes()
    user.settle()
    user.click(PlaceOwl(5))
    user.key(Qt.Key.Key_O, CONTROL)
    user.press("Carry on")
    assert user.scene.frame.view.owl == 3
    user.click(PlaceOwl(1))
    assert path.read_bytes() == written


def test_opening_one_file_again_and_again_adds_one_game_to_continue(user):
    for _ in range(3):
        user.window.open_file(program.SAMPLES / "magikus-1.bgsave")
    user.window.library()
    assert len(unfinished_games()) == 1


def test_a_bad_file_says_why_and_disturbs_nothing(user, tmp_path):
    (tmp_path / "cut.bgsave").write_text('{"format": "boardgames-save", "vers')
    table = user.play("PP").table
    user.window.open_file(tmp_path / "cut.bgsave")
    assert "cut short" in user.toast
    assert user.table is table


def test_a_damaged_unfinished_game_is_listed_and_never_overwritten(user):
    unfinished_folder().mkdir(parents=True)
    (unfinished_folder() / "broken.bgsave").write_text("[" * 100_000)
    user.window.library()
    user.press("Continue: Cannot be opened")
    assert "nested" in user.toast
    assert (unfinished_folder() / "broken.bgsave").stat().st_size == 100_000


def test_an_unexpected_error_keeps_the_game_says_so_and_writes_a_log(user, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: user.window.crashed(error))
    user.play("PP").click(PlaceOwl(3))
    user.settle()
    with monkeypatch.context() as patch:
        patch.setattr(type(user.table.offer.game.rules), "apply", lambda *_: 1 / 0)
        user.click(PlaceOwl(4))
    assert user.toast.startswith("Your game is saved. Something went wrong")
    (log,) = (home / "logs").glob("*.log")
    assert "ZeroDivisionError" in log.read_text()
    user.press("Carry on")
    user.click(PlaceOwl(4))
    assert user.table.match.state.owl == 4


def test_settings_hold_at_once_and_are_kept(user):
    user.play("PP").key(Qt.Key.Key_Comma, CONTROL)
    user.page.volume.setValue(20)
    user.pick(user.page.pace, "slow")
    for switch in ("Mute", "Reduced motion", "Full screen"):
        user.press(switch)
    kept = kept_settings()
    assert (kept.volume, kept.pace, kept.muted, kept.reduced_motion) == (20, "slow", True, True)
    assert user.window.isFullScreen()
    user.press("Back")
    assert user.is_on("Play")


def test_a_key_can_be_changed_and_one_that_was_in_use_swaps(user):
    user.press("Settings")
    user.press("Key for: Hint")
    user.key(Qt.Key.Key_P)
    assert [kept_settings().key(key) for key in (keys.HINT, keys.PAUSE)] == ["at P", "at H"]
    user.play("PP").key(Qt.Key.Key_P)
    assert user.page.board.prompt.aside.full_text.startswith("Try the owl")
    assert user.page.tools["hint"].key == "P"


@pytest.mark.parametrize(
    "name",
    ["<h1>Ada</h1><img src=x> &amp;", "W" * 500, "אדה 李小龙 🦉 अदा"],
    ids=["markup", "long", "scripts"],
)
def test_any_name_shows_as_plain_text_and_fits(user, name):
    user.window.play(offer_of(), [Chair(name, "blue"), Chair(name, "pink")])
    wait(10)
    user.click(PlaceOwl(0))
    user.settle()
    shown = f"\u2068{name}\u2069" if "א" in name else name[:40]  # so that it cannot turn its line round
    assert user.page.sidebar.log.sentences == [f"{shown} sends the owl to row 1 from the top."]
    assert user.page.board.prompt.what.text() == "Roll the die"
    for _ in range(2):
        assert user.window.width() == 1024
        for label in user.window.findChildren(QLabel):
            assert label.textFormat() == Qt.TextFormat.PlainText
            assert not label.isVisible() or label.mapTo(user.window, label.rect().topRight()).x() < 1024
        user.window.library()
        wait(10)


def test_every_control_on_every_page_has_an_accessible_name(user):
    def check():
        wait(60)
        for kind in (QAbstractButton, QLineEdit, QComboBox, QAbstractSlider):
            for control in user.page.findChildren(kind):
                if control.isVisible() and not isinstance(control, QScrollBar):
                    assert control.accessibleName() or (kind is QAbstractButton and control.text()), control

    steps = [
        "Settings",
        "Back",
        "Join by address",
        "Back",
        "Magikus",
        "Design",
        "Back",
        "Host on",
        "Close",
        "Play",
    ]
    for step in steps:
        check()
        user.press(step)
    check()


def test_about_says_that_the_games_are_unofficial_and_holds_every_licence(user):
    user.press("About")
    assert "Unofficial adaptations of family board games, with original art and story." in user.words()
    assert "Lesser General Public License, version 3" in user.page.text.toPlainText()
    for file, heading in {
        "LGPL-3.0.txt": "GNU LESSER",
        "GPL-3.0.txt": "GNU GENERAL",
        "OFL.txt": "SIL OPEN FONT",
    }.items():
        user.pick(user.page.choice, file)
        assert heading in user.page.text.toPlainText()
    user.pick(user.page.choice, "MIT.txt")
    assert user.page.text.toPlainText() == (program.ROOT / "LICENSE").read_text("utf-8")
    user.press("Back")
    assert user.is_on("Library")


def test_a_click_that_comes_late_to_a_hidden_button_does_nothing(user):
    user.window.set_up("magikus")
    user.press("Add a player")
    (remove,) = user.buttons("Remove player 3")
    remove.click()
    remove.click()
    assert len(user.page.seats.chairs) == 2


def test_the_arrow_keys_go_across_and_down_the_shelf_and_escape_dismisses_a_message(user):
    wait_until(lambda: user.page.nearby)
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_Down)
    assert user.window.focusWidget().accessibleName() == "Mice and Mystics"
    user.window.complain("Oh dear.")
    user.key(Qt.Key.Key_Escape)
    assert not user.toast


@pytest.mark.parametrize("way_out", ["Leave", "Quit", "Leave a shared table"])
def test_on_a_full_disk_leaving_asks_and_offers_save_as(
    way_out, user, disk, questions, network, tmp_path, monkeypatch
):
    def leave(answer):
        questions.answers = [answer]
        if way_out == "Quit":
            user.window.close()
        else:
            user.press("Leave")
        if way_out == "Leave a shared table":
            assert "stays saved" not in user.toast
            user.window.toast.remedy.click()
        return user.window.joined is None

    def choose_a_stick(*_):
        disk.full = False
        return str(tmp_path / "stick.bgsave"), ""

    disk.full = True
    user.play("PP").click(PlaceOwl(3))
    wait_until(lambda: "has not been saved at all" in user.toast)
    if way_out == "Leave a shared table":
        network.guest(network.host(user.table), watch=True)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    assert not leave("Stay") and not leave("Save as…")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose_a_stick)
    assert leave("Save as…")
    assert read_save(tmp_path / "stick.bgsave", find_game).match.state.owl == 3


@pytest.mark.parametrize(
    ("lock", "shown"),
    [("", "Magikus\njust now"), ("4242\nboardgames\nattic\n", "Open on attic")],
    ids=["empty", "foreign"],
)
def test_no_lock_hides_a_game_or_keeps_it_from_going_on_in_its_own_file(user, lock, shown):
    user.play("PP").press("Leave")
    (path,) = unfinished_games()
    path.with_name(f"{path.name}.lock").write_text(lock)
    user.window.library()
    wait_until(lambda: shown in user.words())
    user.press("Continue")
    if lock:
        user.press("Open it here")
    user.press("Carry on")
    user.click(PlaceOwl(3))
    user.press("Leave")
    assert (list(path.parent.iterdir()), read_save(path, find_game).match.state.owl) == ([path], 3)


def test_a_game_that_another_window_is_playing_is_shown_and_opens_as_a_copy(user, new_user):
    user.play("PP").table.autosaver.finish()
    other = new_user()
    wait_until(lambda: "Open in another window" in other.words())
    for button in ("Continue", "Open it here"):
        other.press(button)
    other.table.autosaver.finish()
    assert len(unfinished_games()) == 2


def test_of_hundreds_of_unfinished_games_only_those_in_sight_are_read(user, monkeypatch):
    unfinished_folder().mkdir(parents=True)
    for number in range(500):
        shutil.copy(program.SAMPLES / "magikus-1.bgsave", unfinished_folder() / f"{number}.bgsave")
    read = []
    monkeypatch.setattr(saved_games, "summary_of", lambda path: read.append(path) or summary_of(path))
    user.window.library()
    user.press("496 more")
    user.press("Put this game away")
    assert (len(read) < 100, len(unfinished_games())) == (True, 499)
    user.page.games.scrollToBottom()
    assert unfinished_games()[-1] in read
    user.press("Continue")
    assert user.is_on("Play")


def test_a_name_that_is_typed_twice_gets_a_number(user):
    user.press("Magikus")
    user.press("Add a player")
    user.press("Remove player 2")
    for row in user.page.seats.rows[1::-1]:
        user.type(row.name, "Ada")
        row.name.editingFinished.emit()
    assert "one is now Ada 2" in user.words()
    user.press("Play")
    assert [chair.title for chair in user.client.status.chairs] == ["Ada 2", "Ada"]


def test_a_mistake_in_a_file_is_mentioned_when_it_is_opened_or_chosen(user, tmp_path):
    text = (program.SAMPLES / "house-rules-1.magikus").read_text("utf-8")
    (path := tmp_path / "ours.magikus").write_text(text.replace("fifth_", "fifth-"), "utf-8")
    user.window.open_file(path)
    assert user.is_on("Workshop") and 'did you mean "fifth_element"' in user.toast
    user.window.toast.hide()
    user.window.set_up("magikus", {"house-rules": str(path)})
    assert 'did you mean "fifth_element"' in user.words() and user.buttons("Play")[0].isEnabled()


def test_a_key_chosen_in_one_window_is_not_undone_or_given_twice_by_another(user, new_user):
    other = new_user()
    for window in (user, other):
        window.press("Settings")
    for window, key in ((user, "Hint"), (other, "Pause")):
        window.press(f"Key for: {key}")
        window.key(Qt.Key.Key_F)
        finish_everything()
    assert [kept_settings().key(key) for key in (keys.HINT, keys.PAUSE)] == ["at P", "at F"]


@pytest.mark.parametrize(
    ("game", "page"), [("Flick Maze", "Pick a"), ("Gnomes", "Treasures"), ("Magic Maze", "The trail")]
)
def test_every_page_that_reads_the_records_says_when_they_are_set_aside(game, page, user, home):
    user.window.props.people.read()  # or the set-up page would be the first to read them
    home.mkdir(exist_ok=True)
    (home / "records.json").write_text("{")
    user.press(game)
    told_at_set_up = user.toast
    user.press(page)
    assert "kept as records.json.damaged" in told_at_set_up + user.toast


def test_a_passing_message_does_not_take_away_one_that_must_be_read(user):
    user.window.complain("The disk is full.")
    user.window.tell("Someone is knocking.")
    for words in ("Someone is knocking.", "The disk is full."):
        assert user.toast == words
        user.press("OK")
    assert not user.toast


def test_on_a_full_disk_going_on_to_another_game_asks_too(user, disk, questions):
    disk.full, questions.answers = True, ["Stay"]
    match = user.play("PP").table.match
    user.window.joined.share()
    wait_until(lambda: user.table.autosaver.failure)
    for button in ("Another game", "Flick Maze", "To the table"):
        user.press(button)
    assert (user.table.match, len(questions.asked)) == (match, 1)


def test_the_text_size_starts_from_the_desktops_and_everything_grows_with_the_window(new_user, monkeypatch):
    monkeypatch.setattr(theme, "desktop_text_size", lambda: 1.2)
    user = new_user(size=(1280, 720))
    user.window.show_settings()

    def back_button():
        wait(10)
        return user.buttons("Back")[0].fontInfo().pixelSize(), user.buttons("Back")[0].iconSize().width()

    assert back_button() == (20, 31)
    user.pick(user.page.text_size, 100)
    assert (back_button(), kept_settings().text_size) == ((17, 26), 100)
    user.window.resize(3840, 2160)
    assert back_button() == (51, 78)


def test_the_window_opens_inside_the_screen_with_its_frame(qtbot, dressed):
    qtbot.addWidget(window := Window())
    window.welcome()
    window.open()
    wait(10)
    assert (
        window.frameGeometry().size().boundedTo(screen := window.screen().availableSize())
        == window.frameGeometry().size()
    )
    assert window.minimumHeight() < 768 / 1.25 - 100 and window.width() > screen.width() * 0.8
