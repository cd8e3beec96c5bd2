"""The track that is offered after a match."""

import pytest

from boardgames_gui.core.rules import Outcome
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.validator import REAL_TIME

USES = [("solo", 1), ("turns", 4), *((mode, players) for mode in REAL_TIME for players in (2, 3, 4))]


def after(players, options):
    return GAME.sequel(options, Outcome((0,), aids=((),) * players))


@pytest.mark.parametrize(("mode", "players"), USES)
@pytest.mark.parametrize("strict", [False, True])
def test_each_next_track_suits_the_same_players_and_mode_until_the_first_comes_round(mode, players, strict):
    first = options = GAME.set_up(players, {"mode": mode, "rounds": 3, "strict": strict}).options
    tracks = []
    while options["track"] not in tracks:
        tracks.append(options["track"])
        options = GAME.set_up(players, after(players, options).options).options
    assert len(tracks) > 1 and options == first


def test_an_uneven_track_follows_only_an_uneven_one():
    options = GAME.set_up(2, {"mode": "one-goal"}).options
    assert after(2, options | {"track": "twin-loops"}).options["track"] == "twin-rockets"
    assert after(2, options | {"track": "big-and-little"}).options["track"] == "hare-and-tortoise"


def test_ones_own_track_leads_on_to_no_other_and_set_up_stays_as_it_was():
    options = GAME.set_up(2, {}).options
    assert after(2, options | {"track": "“Mine”"}) is None and not after(2, options).is_progress
