import pytest

from boardgames_gui.core import presses
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.game import GAME
from tests.games.gnomes_at_night.test_scene import press

pytestmark = pytest.mark.hasty


@pytest.fixture
def table(user, still_time, monkeypatch):
    """Presses are timed by the same clock as the game."""
    monkeypatch.setattr(presses, "now_ms", still_time.now)
    monkeypatch.setattr(presses.Presses, "_began", lambda own, stamp_ms: still_time.now())
    user.play("PP", game=GAME.id)
    still_time.pass_ms(1000)
    return user.table


def begin(user):
    for side in (0, 1):
        press(user, side, "point")


def test_keys_that_are_still_tapped_as_a_round_ends_choose_nothing_until_the_hands_rest(
    user, table, still_time
):
    begin(user)
    still_time.pass_ms(150_000)
    ended = table.match.actions
    for what in ("point", "not-mine", "north", "mine", "point", "point"):
        still_time.pass_ms(250)
        for side in (0, 1):
            press(user, side, what)
    assert (table.match.state.phase, table.match.actions) == ("ready", ended)
    still_time.pass_ms(400)
    begin(user)
    assert table.match.state.phase == "play"


def test_a_gamepad_that_is_still_tapped_does_not_say_ready(user, table, still_time):
    begin(user)
    still_time.pass_ms(150_000)
    for _ in range(5):
        still_time.pass_ms(200)
        user.scene.press_button(0, PadButton.A)
    assert table.match.state.ready == ()


def test_tapping_ready_again_neither_points_nor_aims_but_walking_starts_at_once(user, table, still_time):
    begin(user)
    for _ in range(3):
        still_time.pass_ms(200)
        begin(user)
    assert {move.action for move in table.match.moves} == {Ready()}
    assert [view.scene().controller.cursor for view in user.page.board.panes.views] == [None, None]
    seat, view = next(
        (seat, view) for seat in (0, 1) if (view := user.client.views[seat]).face.exits[view.at]
    )
    press(user, seat, next(iter(view.face.exits[view.at])))
    assert table.match.state.walks == 1


def test_a_double_tap_changes_the_seats_once_but_goes_through_two_boards(user, table, still_time):
    for what in ("mine", "mine", "not-mine", "not-mine"):
        still_time.pass_ms(150)
        press(user, 0, what)
    assert (table.match.state.picked, table.match.state.sides) == ("C", (1, 0))
