"""Double presses, held keys, strayed focus and other keyboards, with events as the system would send them."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from boardgames_gui.core import presses
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.keys import KEYS
from boardgames_gui.games.magikus.rules.moves import PlaceOwl, Roll
from boardgames_gui.stage import keyboard, keys
from tests.support.window import LEFT, wait, wait_until

Key, PLAIN = Qt.Key, Qt.KeyboardModifier.NoModifier
ENTER, ABOVE_S, LEFT_OF_S, ONE, H = 36, 25, 38, 10, 43  # as X11 numbers the keys
FRENCH = {ABOVE_S: "z", LEFT_OF_S: "q", ONE: "&"}
RUSSIAN = {ABOVE_S: "ц", LEFT_OF_S: "ф", H: "\N{CYRILLIC SMALL LETTER ER}"}


class Hand:
    """It has the clock, so that nothing here depends on how busy the machine is."""

    def __init__(self, user):
        self.user, self.ms = user, 10_000

    def rest(self, ms=1000):
        self.ms += ms
        QApplication.processEvents()

    def click(self, where, late_ms=0):
        window = self.user.window
        at = QPointF(where.mapTo(window, where.rect().center()) if hasattr(where, "rect") else where)
        for kind, held in (
            (QEvent.Type.MouseButtonPress, LEFT),
            (QEvent.Type.MouseButtonRelease, Qt.NoButton),
        ):
            self._send(QMouseEvent(kind, at, window.mapToGlobal(at), LEFT, held, PLAIN), late_ms)
        self.rest(150)
        return at

    def click_spot(self, spot_id):
        view = self.user.view
        return self.click(view.viewport().mapTo(self.user.window, self.user.at(spot_id)))

    def key(self, key, code=0, text="", down=None, rest_ms=60):
        for is_down in (True, False) if down is None else (down,):
            kind = QEvent.Type.KeyPress if is_down else QEvent.Type.KeyRelease
            self._send(QKeyEvent(kind, key, PLAIN, code, 0, 0, text))
            self.rest(rest_ms)

    def letter(self, text, code=0):
        self.key(ord(text.upper()), code, text)

    def _send(self, event, late_ms=0):
        event.setTimestamp(self.ms - late_ms)
        QApplication.sendEvent(self.user.window.windowHandle(), event)


@pytest.fixture
def hand(user, monkeypatch, still_time):
    hand = Hand(user)
    monkeypatch.setattr(presses, "now_ms", lambda: hand.ms + 500_000)
    monkeypatch.setattr(keyboard, "_printed", {})
    user.window.library()
    wait_until(lambda: user.window.isActiveWindow() and user.page.nearby)
    hand.rest()
    return hand


def moves(user):
    return user.table.match.actions


@pytest.fixture
def maze(user, hand):
    user.play("PP", game="magic-maze-kids", board="A")
    hand.rest()
    pressed = []
    user.scene.router.press_key = lambda key, fine: pressed.append(key.id.partition(".")[2]) or ()
    return pressed


@pytest.mark.hasty
class TestPressingTwice:
    def test_a_double_click_does_not_go_through_a_cover_to_the_page_behind_it(self, user, hand):
        user.window.set_up("magikus")
        QApplication.processEvents()
        switch = user.page.tiles.tiles["fifth-element", True]
        at = switch.mapTo(user.window, switch.rect().center())
        user.window.library()
        hand.rest()
        user.page.covers[0].click()
        for _ in range(5):
            hand.click(at)
        assert not user.page.tiles.tiles["fifth-element", True].isChecked()
        hand.rest()
        hand.click(at)
        assert user.page.tiles.tiles["fifth-element", True].isChecked()

    def test_a_double_click_on_a_button_that_stays_does_its_thing_once(self, user, hand):
        user.play("PP")
        hand.rest()
        hand.click(hand.click(user.page.tools["pause"]))
        assert user.client.status.paused

    def test_a_click_that_began_before_a_busy_machine_showed_the_button_does_not_press_it(self, user, hand):
        hand.click(QPointF(3, 300))
        user.window.show_settings()
        hand.rest(2000)
        hand.click(user.buttons("Back")[0], late_ms=1900)
        assert user.is_on("Settings")
        hand.rest()
        hand.click(user.buttons("Back")[0])
        assert user.is_on("Library")

    def test_more_clicks_on_the_die_never_roll_for_the_next_player(self, user, hand):
        user.play("PP")
        while moves(user) < 12:
            user.settle()
            hand.rest()
            before, legal = moves(user), user.scene.frame.view.legal
            at = hand.click_spot(Roll() if Roll() in legal else legal[0])
            for _ in range(4):
                user.settle()
                hand.click(at)
            assert moves(user) == before + 1

    def test_a_held_enter_makes_one_move_even_if_its_repeats_come_as_new_presses(self, user, hand):
        user.play("PP").scene.lead_to(user.scene.spot(PlaceOwl(0)))
        hand.rest()
        for _ in range(10):
            hand.key(Key.Key_Return, ENTER, down=True, rest_ms=500)
            user.settle()
            hand.key(Key.Key_Return, ENTER, down=False, rest_ms=0)
        assert moves(user) == 1
        hand.rest()
        hand.key(Key.Key_Return, ENTER)
        assert moves(user) == 2

    def test_enter_twice_does_not_go_from_the_library_into_a_game(self, user, hand):
        for _ in range(3):
            hand.key(Key.Key_Return, ENTER)
        assert user.is_on("Setup")


class TestOtherKeyboards:
    @pytest.mark.parametrize("layout", [FRENCH, RUSSIAN], ids=["french", "russian"])
    def test_the_usual_keys_go_by_place_and_show_what_is_printed_there(self, user, hand, maze, layout):
        for code in (ABOVE_S, LEFT_OF_S):
            hand.letter(layout[code], code)
        assert maze == ["2.north", "2.west"]
        assert user.scene.key_name(1, KEYS[0].command) == layout[ABOVE_S].upper()

    def test_the_number_row_and_the_hint_work_too(self, user, hand):
        event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Ampersand, PLAIN, ONE, 0, 0, "&")
        keyboard.learn_from(event)
        assert (keys.name_of(event), keyboard.printed_on("1")) == ("at 1", "1")
        user.play("PP")
        hand.letter(RUSSIAN[H], H)
        wait_until(lambda: user.page.board.prompt.aside.full_text.startswith("Try the owl"))
        assert user.page.tools["hint"].key == RUSSIAN[H].upper()

    def test_a_key_that_was_chosen_in_release_1_0_still_goes_by_its_letter(self, user, hand, maze):
        user.window.settings.change(keys={"magic-maze-kids.1.do": "Z"})
        hand.letter("z", ABOVE_S)
        assert maze == ["1.do"]


class TestFocus:
    def test_game_keys_reach_the_game_from_the_log_the_menu_bar_and_a_button(self, user, hand, maze):
        for widget in (user.open_the_drawer().log, user.window.menuBar(), user.page.tools["pause"]):
            widget.setFocus()
            hand.key(Key.Key_Return)
        assert (maze, user.client.status.paused) == (["1.do"] * 3, None)

    def test_an_open_menu_pauses_a_timed_game(self, user, maze):
        user.window.menuBar().findChild(QMenu).aboutToShow.emit()
        assert user.client.status.paused

    def test_the_rest_of_a_line_whose_field_has_gone_is_neither_moves_nor_a_pause(self, user, hand):
        user.window.set_up("magikus")
        user.page.seats.rows[0].name.setFocus()
        hand.letter("a")
        user.play("PP")
        for letter in "php":
            hand.letter(letter)
        assert not user.client.status.paused
        hand.rest(2000)
        hand.letter("p")
        assert user.client.status.paused

    @pytest.mark.parametrize(("game", "pauses"), [("magic-maze-kids", True), ("magikus", False)])
    @pytest.mark.parametrize("how", ["minimise", "switch"])
    def test_walking_away_pauses_a_timed_game(self, user, qapp, game, pauses, how):
        user.play("PP", game=game)
        if how == "minimise":
            user.window.showMinimized()
        else:
            qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
        assert bool(user.client.status.paused) == pauses

    def test_escape_shuts_the_drawer_then_pauses_and_then_asks_to_leave(self, user):
        user.play("PP").open_the_drawer()
        user.key(Key.Key_Escape)
        assert not (user.page.drawer.is_open or user.client.status.paused)
        user.key(Key.Key_Escape)
        assert user.client.status.paused
        user.key(Key.Key_Escape)
        assert user.toast == "Leave this game for later?"
        user.window.toast.remedy.click()
        assert user.is_on("Library")

    def test_a_message_stays_behind_with_its_page(self, user):
        user.window.complain(Message("That did not work."))
        wait(20)
        user.window.show_settings()
        assert not user.toast


@pytest.mark.hasty
def test_steady_pressing_gets_through_in_the_end(user, hand):
    user.play("PP")
    for _ in range(12):
        user.settle()
        hand.click_spot(PlaceOwl(0))
    assert moves(user) == 1


def test_keys_that_are_played_after_a_line_was_cut_off_are_not_lost_for_long(user, hand):
    user.window.set_up("magikus")
    user.page.seats.rows[0].name.setFocus()
    hand.letter("a")
    user.play("PP")
    for _ in range(4):
        hand.rest(900)
        hand.letter("p")
    assert user.client.status.paused


def test_a_usual_key_whose_place_was_taken_in_release_1_0_stays_on_its_letter(user, hand, maze):
    user.window.settings.change(keys={"magic-maze-kids.1.do": "Z", "magic-maze-kids.2.stare": "Return"})
    hand.letter("z", ABOVE_S)
    hand.letter("w", 52)
    assert (maze, user.scene.key_name(1, KEYS[0].command)) == (["1.do", "2.north"], "W")


def test_a_key_that_is_chosen_today_goes_by_place_and_release_1_0_can_read_its_letter(user, hand):
    user.window.show_settings()
    user.page.key_buttons[keys.PAUSE].click()
    user.page.key_buttons[keys.PAUSE].setFocus()
    hand.letter("q", LEFT_OF_S)
    assert (user.window.settings.now.keys["pause"], user.window.settings.now.places["pause"]) == ("Q", "A")
    user.play("PP")
    hand.letter(RUSSIAN[LEFT_OF_S], LEFT_OF_S)
    assert user.client.status.paused


@pytest.mark.parametrize(("system", "codes"), [("xcb", (25, 0)), ("windows", (17, 90)), ("cocoa", (0, 13))])
def test_each_system_numbers_the_key_above_s_in_its_own_way(qapp, monkeypatch, system, codes):
    monkeypatch.setattr(keyboard.QGuiApplication, "platformName", lambda: system)
    assert keyboard.place_of(QKeyEvent(QEvent.Type.KeyPress, Key.Key_Z, PLAIN, *codes, 0, "z")) == "W"
