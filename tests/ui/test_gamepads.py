"""Gamepads on the pages and at the board, through SDL's virtual joystick."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from boardgames_gui.core import presses
from boardgames_gui.core.keys import PadButton
from boardgames_gui.games.magikus.keys import Command
from boardgames_gui.games.mice_and_mystics.rules.moves import Scurry
from boardgames_gui.ui.play import ending
from tests.support.thumbs import play_to_the_end
from tests.support.window import wait, wait_until

A, B, START = PadButton.A, PadButton.B, PadButton.START
WAYS = (PadButton.RIGHT, PadButton.DOWN, PadButton.LEFT, PadButton.UP)


def focused(user):
    return user.window.focusWidget().accessibleName()


def go_to(user, gamepad, name):
    """With the cross alone, by trying each way from everywhere reached so far."""
    tried = {}
    for _ in range(400):
        if focused(user).startswith(name):
            return
        tried[focused(user)] = tried.get(focused(user), -1) + 1
        gamepad.tap(WAYS[tried[focused(user)] % 4])
    raise AssertionError(f"the cross never reaches {name}")


def seated(plug_in, count):
    gamepads = [plug_in() for _ in range(count)]
    for gamepad in gamepads:
        gamepad.tap(A)
    return gamepads


def badges(user):
    return [badge.accessibleName() for badge in user.page.toolbar.gamepads if badge.isVisible()]


def test_a_gamepad_alone_picks_a_game_sets_it_up_plays_it_and_goes_on_to_the_next(user, plug_in, still_time):
    (gamepad,) = seated(plug_in, 1)
    assert user.is_on("Library") and user.toast == "The gamepad is ready. A chooses, and B goes back."
    go_to(user, gamepad, "Magikus")
    gamepad.tap(A)
    go_to(user, gamepad, "Skill of player 2")
    gamepad.tap(A, A)
    go_to(user, gamepad, "The fifth element")
    gamepad.tap(A, START)
    status = user.client.status
    assert (status.options["fifth-element"], status.chairs[1].skill) == (True, "easy")
    play_to_the_end(user, still_time, {0: gamepad})
    wait_until(lambda: focused(user) == "Play again")
    go_to(user, gamepad, "Another game")
    gamepad.tap(A)
    go_to(user, gamepad, "Flick Maze")
    gamepad.tap(A)
    assert user.is_on("Setup")
    gamepad.tap(B)
    assert user.is_on("Library")


def test_a_first_press_only_takes_a_seat_and_the_screen_shows_whose_it_is(user, plug_in):
    user.play("PBP")
    first, second = plug_in(), plug_in()
    assert badges(user) == []
    second.tap(A)
    first.tap(A)
    assert badges(user) == ["Gamepad 1 is Ada’s.", "Gamepad 2 is Cleo’s."]
    assert user.table.match.actions == 0
    first.tap(A, A)
    assert user.page.board.prompt.aside.full_text == "It is not your turn yet, Cleo."
    second.tap(A, A)
    assert user.table.match.actions == 1


def test_badges_show_buttons_to_a_player_with_a_gamepad_and_keys_to_the_others(user, plug_in):
    user.play("PP", game="magic-maze-kids")
    north = next(key.command for key in user.client.game.keys)
    (gamepad,) = seated(plug_in, 1)
    assert [user.scene.key_name(seat, north) for seat in (0, 1)] == ["↑", "W"]
    assert user.page.tools["pause"].key == "Start"
    gamepad.tap(PadButton.STICK)
    assert badges(user) == ["Gamepad 2 is Ben’s."]
    assert [user.scene.key_name(seat, north) for seat in (0, 1)] == ["↑", "↑"]
    gamepad.unplug()
    assert (user.scene.key_name(1, north), user.page.tools["pause"].key, badges(user)) == ("W", "P", [])


def test_one_gamepad_can_be_passed_round_by_people_who_take_turns(user, plug_in, still_time):
    user.play("PP")
    (gamepad,) = seated(plug_in, 1)
    play_to_the_end(user, still_time, {0: gamepad, 1: gamepad})
    assert user.client.outcome and user.scene.key_name(0, Command.ROLL) != "R"


def test_a_fifth_gamepad_or_one_too_many_is_told_that_there_is_no_seat(user, plug_in):
    user.play("PP")
    *_, spare = seated(plug_in, 3)
    spare.tap(A, A)
    assert user.page.board.prompt.aside.full_text.startswith("There is no seat for that gamepad.")
    assert user.table.match.actions == 0


@pytest.mark.parametrize(("game", "pauses"), [("gnomes-at-night", True), ("magikus", False)])
def test_a_gamepad_that_drops_out_pauses_a_timed_game_and_comes_back_to_its_seat(user, plug_in, game, pauses):
    user.play("PP", game=game)
    first, _ = seated(plug_in, 2)
    first.unplug()
    assert bool(user.client.status.paused) == pauses
    assert user.page.board.prompt.aside.full_text.startswith("Ada’s gamepad has dropped out.")
    assert user.page.pausing.sign.words.text().startswith("Ada’s gamepad") == pauses
    seated(plug_in, 1)
    assert badges(user) == ["Gamepad 1 is Ada’s.", "Gamepad 2 is Ben’s."]
    assert "dropped out" not in user.page.pausing.sign.words.text()


def test_the_pause_leads_to_the_rules_the_drawer_and_the_way_out(user, plug_in):
    user.play("PP", game="gnomes-at-night")
    (gamepad,) = seated(plug_in, 1)
    gamepad.tap(START)
    go_to(user, gamepad, "Rules")
    gamepad.tap(A, PadButton.DOWN)
    assert user.page.rules_break.rulebook.pages.verticalScrollBar().value() > 0
    gamepad.tap(B)
    go_to(user, gamepad, "More")
    gamepad.tap(A)
    assert user.page.drawer.is_open
    gamepad.tap(B, START)
    assert not (user.page.drawer.is_open or user.client.status.paused)
    gamepad.tap(START)
    go_to(user, gamepad, "Leave")
    gamepad.tap(A)
    assert user.is_on("Library")


def test_a_stick_moves_the_focus_once_for_a_push_and_again_while_it_is_held(user, plug_in):
    (gamepad,) = seated(plug_in, 1)
    for wobble in (0.1, 0.7, 0.55, 0.65, 0):
        gamepad.push(wobble)
    assert focused(user) == "Magic Maze Kids"
    gamepad.push(-0.1 + 0.9j)
    gamepad.push(0)
    assert focused(user) == "Mice and Mystics"
    gamepad.push(1)
    gamepad.push(-1)
    wait_until(lambda: focused(user) == "Flick Maze")


def test_a_gamepad_does_nothing_while_another_program_is_in_front(user, plug_in, new_user):
    (gamepad,) = seated(plug_in, 1)
    other = new_user()
    wait_until(other.window.isActiveWindow)
    gamepad.tap(A)
    assert user.is_on("Library") and other.is_on("Library")


def test_without_sdl_the_app_runs_as_before(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    monkeypatch.delitem(sys.modules, "boardgames_gui.ui.gamepads.sdl", raising=False)
    user.window.gamepads.start()
    user.window.gamepads.poll()
    user.play("PP").press("Hint")
    wait(10)
    assert user.page.board.prompt.aside.full_text.startswith("Try the owl") and not user.toast


def test_on_the_set_up_page_a_press_takes_a_bots_seat_or_adds_one(user, plug_in):
    user.window.set_up("magikus")
    *_, third = seated(plug_in, 3)
    assert [chair.bot for chair in user.page.seats.chairs] == [False] * 3
    shown = [fields.gamepad.accessibleName() for fields in user.page.seats.rows[:3]]
    assert shown == ["Gamepad 1 is Blue’s.", "Gamepad 2 is Orange’s.", "Gamepad 3 is Green’s."]
    third.tap(START)
    assert badges(user) == shown


def test_only_its_owners_gamepad_lifts_the_curtain(user, plug_in, still_time):
    user.play("PP", secret_spell=True)
    ada, ben = seated(plug_in, 2)
    while not user.page.board.presenter.secrets_apart:
        user.client.act(
            *next((seat, view.legal[0]) for seat, view in user.client.views.items() if view.legal)
        )
        user.settle()
    wait_until(lambda: user.window.focusWidget() is user.page.curtain.button)
    owner, other = (ada, ben) if user.page.board.presenter.curtain == 0 else (ben, ada)
    other.tap(A)
    assert user.page.curtain.isVisible()
    owner.tap(A)
    assert not user.page.curtain.isVisible()


def test_passing_a_gamepad_on_lets_go_of_what_it_held(user, plug_in):
    user.play("PP", game="flick-maze")
    (gamepad,) = seated(plug_in, 1)
    gamepad.hold(PadButton.LEFT)
    assert user.scene.router.is_repeating
    gamepad.tap(PadButton.STICK)
    assert not user.scene.router.is_repeating


def test_b_shuts_a_file_dialog(user, plug_in):
    (gamepad,) = seated(plug_in, 1)

    def press_b():
        wait_until(lambda: isinstance(QApplication.activeWindow(), QFileDialog))
        gamepad.hold(B)

    QTimer.singleShot(0, press_b)
    QFileDialog.getOpenFileName(user.page)
    assert not (QApplication.activeModalWidget() or user.toast.startswith("Something went wrong"))


def test_the_cross_passes_over_what_needs_a_keyboard(user, plug_in):
    (gamepad,) = seated(plug_in, 1)
    with pytest.raises(AssertionError, match="never reaches"):
        go_to(user, gamepad, "Open")
    user.window.set_up("magikus")
    with pytest.raises(AssertionError, match="never reaches"):
        go_to(user, gamepad, "Name of")


def test_a_new_seat_goes_to_the_gamepad_that_asked_for_it_and_no_first_press_starts_the_game(user, plug_in):
    first, second, third = seated(plug_in, 3)
    third.tap(PadButton.X)
    first.tap(A)
    third.tap(A)
    assert [fields.gamepad.is_lit for fields in user.page.seats.rows[:2]] == [False, True]
    second.tap(A)
    first.tap(START)
    second.tap(PadButton.X)
    assert [badge.is_lit for badge in user.page.toolbar.gamepads[:3]] == [False, False, True]
    user.window.library()
    first.tap(A)
    second.tap(A)
    assert user.is_on("Setup")


def test_b_on_the_pause_carries_on(user, plug_in):
    user.play("PP", game="gnomes-at-night")
    (gamepad,) = seated(plug_in, 1)
    gamepad.tap(START, B)
    assert user.is_on("Play") and not user.client.status.paused


def test_tapping_on_through_a_win_does_not_start_the_next_game(user, plug_in, still_time, monkeypatch):
    monkeypatch.setattr(ending, "FINALE_MS", 60_000)
    user.play("PP")
    (gamepad,) = seated(plug_in, 1)
    play_to_the_end(user, still_time, {0: gamepad, 1: gamepad})
    wait_until(user.page.end_card.isVisible)
    gamepad.tap(A, A, A)
    assert user.client.outcome


def test_nobody_takes_anothers_seat_or_move_while_play_goes_on(user, plug_in):
    user.play("PP")
    ada, ben = seated(plug_in, 2)
    ben.tap(PadButton.STICK, A, A)
    assert user.table.match.actions == 0
    ada.tap(A, A)
    user.settle()
    owl = user.scene.frame.view.owl
    ben.tap(PadButton.LB)
    assert user.page.board.prompt.aside.full_text == "Only Ada can take that move back."
    assert user.scene.frame.view.owl == owl
    ada.tap(PadButton.LB)
    user.settle()
    assert user.scene.frame.view.owl != owl
    ben.tap(START, PadButton.STICK)
    assert user.page.board.prompt.aside.full_text == "That gamepad is now Ada’s."


def test_a_latecomer_takes_over_from_a_bot_and_the_others_keep_their_seats(user, plug_in):
    user.play("PBP")
    _, cleo, late = seated(plug_in, 3)
    assert user.page.board.prompt.aside.full_text.startswith("To join in, press Y and play for")
    late.tap(PadButton.Y)
    assert not user.client.status.chairs[1].bot
    for gamepad, seat in ((late, 1), (cleo, 2)):
        gamepad.tap(A)
        assert user.page.board.prompt.aside.full_text.endswith(f"{user.client.status.chairs[seat].title}.")


def test_any_reader_turns_the_page_and_looking_round_begins_beside_the_mouse(user, plug_in):
    user.play("PP", game="mice-and-mystics", seed=21)
    ada, ben = seated(plug_in, 2)
    controller = user.scene.controller

    def has_read_on():
        user.settle()
        if controller.leaf or controller.board.phase == "party":
            ben.tap(A)
        elif controller.board.question:  # dice wait for their own mouse's player
            (ada, ben)[controller.seat].tap(A)
        return user.scene.caught_up and controller.frame.view.actions and not controller.leaf

    wait_until(has_read_on)
    assert user.scene.focus.id in [target.action for target in controller.targets.values()]
    user.client.act(controller.seat, Scurry())  # after which there is no battle to be had
    wait_until(lambda: has_read_on() and controller.board.turn.has_acted)
    assert str(user.scene.focus.about).startswith("1 step.")


def test_b_calls_off_a_gnomes_aim(user, plug_in):
    user.play("PP", game="gnomes-at-night")
    gamepad, other = seated(plug_in, 2)
    other.tap(A)
    gamepad.tap(A, A)
    controller = user.page.board.presenter.scene_of(0).controller
    if controller.cursor is None:  # that pointed at the treasure
        gamepad.tap(A)
    assert controller.cursor is not None
    heard = controller.frame.view.heard
    gamepad.tap(B)
    assert (controller.cursor, controller.frame.view.heard) == (None, heard)


def test_whoever_chose_the_game_has_a_seat_and_mashing_to_join_does_not_start_it(user, plug_in, monkeypatch):
    monkeypatch.setattr(presses, "JOINING_MS", 60_000)
    _, chooser, masher = seated(plug_in, 3)
    chooser.tap(A)
    masher.tap(A, A, START, B)
    assert user.is_on("Setup")
    chooser.tap(START, A, A)
    assert (user.table.match.actions, len(badges(user))) == (1, 2)


def test_a_hint_is_only_for_whoever_asks(user, plug_in):
    user.play("PP", game="flick-maze", mode="turns")
    ada, ben = seated(plug_in, 2)
    ben.tap(PadButton.BACK)
    assert user.page.board.prompt.aside.full_text == "It is not your turn yet, Ben."
    ada.tap(PadButton.BACK)
    wait_until(lambda: user.page.board.prompt.aside.full_text.startswith("Pull back"))


def test_the_cross_goes_on_from_a_new_players_name_to_what_is_beside_it(user, plug_in):
    (gamepad,) = seated(plug_in, 1)
    user.window.set_up("magikus")
    user.press("Add a player")
    wait(20)
    gamepad.tap(PadButton.LEFT)
    assert focused(user) == "Skill of player 2: Normal bot"
