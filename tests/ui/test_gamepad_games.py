"""Every game is played to its end by gamepads alone."""

import pytest

from boardgames_gui.games import CATALOGUE, find_game
from tests.support.probes import PROBES
from tests.support.thumbs import play_to_the_end


def cases():
    """A probe's BY_GAMEPAD lists kinds of seat and options. Only the first is in a quick run."""
    for entry in CATALOGUE:
        usual = [("P" * find_game(entry.id).players[0], {})]
        for number, (kinds, options) in enumerate(getattr(PROBES[entry.id], "BY_GAMEPAD", usual)):
            marks = pytest.mark.full if number else ()
            yield pytest.param(entry.id, kinds, options, id=f"{entry.id}-{number}", marks=marks)


class Gamepad:
    def __init__(self, user, seat):
        self._user, self._seat = user, seat

    def tap(self, button):
        scene = self._user.page.board.presenter.scene_of(self._seat)
        scene.press_button(self._seat, button)
        scene.release_button(self._seat, button)

    def tilt(self, stick):
        self._user.page.board.presenter.scene_of(self._seat).tilt(self._seat, stick)


@pytest.mark.parametrize(("game", "kinds", "options"), list(cases()))
def test_a_game_is_played_to_its_end_by_gamepads(user, still_time, game, kinds, options):
    user.play(kinds, game=game, **{"seed": 2, **options})
    gamepads = {seat: Gamepad(user, seat) for seat, kind in enumerate(kinds) if kind == "P"}
    play_to_the_end(user, still_time, gamepads)
    assert user.client.outcome
