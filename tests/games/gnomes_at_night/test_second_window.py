"""A window for each side: neither ever covers the other while the sand runs."""

import pytest
from PySide6.QtCore import QPoint

from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.ui.play import desktop, pausing
from tests.support.window import wait_until

APART = "Give each side its own window"


@pytest.fixture
def second(user):
    user.play("PP", game=GAME.id, board="A", seed=2).press(APART)
    for seat in (0, 1):
        user.client.act(seat, Ready())
    user.settle()
    assert not user.client.status.paused
    return user.page.board.panes.side_windows[0]


def test_on_one_monitor_they_open_side_by_side_and_closing_one_puts_the_other_back(user):
    user.play("PP", game=GAME.id)
    smallest = user.window.minimumSize()
    user.press(APART)
    (second,) = user.page.board.panes.side_windows
    assert not second.frameGeometry().intersects(user.window.frameGeometry())
    assert second.size() == user.window.size()
    second.close()
    assert user.window.minimumSize() == smallest and user.window.width() > second.width()


@pytest.mark.parametrize("change", ["move", "resize"])
def test_the_sand_stops_for_as_long_as_one_covers_the_other(user, second, change):
    place, size = second.pos(), user.window.size()
    if change == "move":
        second.move(place - QPoint(100, 0))
    else:
        user.window.resize(size.width() + 100, size.height())
    wait_until(lambda: user.client.status.paused)
    for sign in (second.pause_sign, user.page.pausing.sign):
        assert "One window covers the other" in sign.saying and sign.button.isHidden()
    second.pause.click()
    assert user.client.status.paused
    user.window.joined.pause(False)  # as a guest could
    wait_until(lambda: user.client.status.paused)
    second.move(place)
    user.window.resize(size)
    wait_until(second.pause_sign.button.isVisible)
    second.pause_sign.button.click()
    assert not user.client.status.paused


def test_it_has_its_own_pause(user, second):
    second.pause.click()
    assert user.client.status.paused and second.focusWidget() is second.pause_sign.button
    second.pause_sign.button.click()
    assert not user.client.status.paused and second.pause_sign.isHidden()
    assert second.focusWidget() is user.page.board.panes.views[1]


def test_it_has_its_own_hint_and_says_what_to_do(heard, user, second):
    second.hint.click()
    wait_until(user.page.board.scenes[1].pointers.hand.isVisible)
    second.say_again.click()
    wait_until(lambda: any("Find" in line for line in heard.lines))


def test_it_says_what_to_find_and_why_the_gnomes_fell(user, second):
    assert second.prompt.text == user.page.board.prompt.text != ""
    for seat in (0, 1) * 10:
        view = user.client.views[seat]
        ways = [way for way in view.face.exits[view.at] if not view.last or way != view.last.direction]
        if ways and not isinstance(user.table.match.history[-1].event, moves.Fell):
            pressed_ms = view.last.at_ms if view.last else user.table.match.now_ms
            user.client.act(seat, moves.Walk((ways[0],), view.pulls, pressed_ms))
    assert "both pulled" in second.prompt.aside.full_text


def test_it_stays_where_it_was_put_when_the_seats_change(user):
    user.play("PPP", game=GAME.id).press(APART)
    (second,) = user.page.board.panes.side_windows
    user.client.act(0, moves.ChangeSeats())
    user.settle()
    assert user.page.board.panes.views[1].window() is second


def test_where_windows_cannot_be_placed_one_monitor_is_never_shared_by_two(user, monkeypatch):
    for module in (desktop, pausing):
        monkeypatch.setattr(module, "can_place_windows", lambda: False)
    panes = user.play("PP", game=GAME.id).page.board.panes
    assert not user.buttons(APART)
    panes.apart = True  # as if the second monitor had been there, and was then unplugged
    user.page.board.presenter.remake_scenes()
    wait_until(lambda: "on one monitor" in user.page.pausing.sign.saying)
