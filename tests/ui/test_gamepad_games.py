"""Every game is played to its end by gamepads alone, through SDL's virtual joystick."""

import pytest

from boardgames_gui.core.keys import PadButton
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


@pytest.mark.parametrize(("game", "kinds", "options"), list(cases()))
def test_a_game_is_played_to_its_end_by_gamepads(user, still_time, plug_in, game, kinds, options):
    user.play(kinds, game=game, **{"seed": 2, **options})
    gamepads = {seat: plug_in() for seat, kind in enumerate(kinds) if kind == "P"}
    for gamepad in gamepads.values():
        gamepad.tap(PadButton.A)
    play_to_the_end(user, still_time, gamepads)
    assert user.client.outcome
