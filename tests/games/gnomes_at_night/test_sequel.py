"""The board that is offered after a match."""

import pytest

from boardgames_gui.core.rules import Outcome
from boardgames_gui.games.gnomes_at_night.game import GAME


@pytest.mark.parametrize(
    ("given", "played", "won", "changes"),
    [
        ({"mirror": False}, "A", True, {"board": "B"}),
        ({}, "A B new-C", True, {"board": "D"}),
        ({"board": "D"}, "D", True, {"board": "new-D"}),
        ({}, "A B B", False, {"board": "B", "sand": 240}),
        ({"sand": 360}, "A", False, {"board": "new-A"}),
        ({"practice": True}, None, True, {"practice": False}),
    ],
)
def test_a_win_leads_to_a_harder_board_and_a_loss_to_a_better_chance(given, played, won, changes):
    options = GAME.set_up(2, given).options
    sequel = GAME.sequel(options, Outcome((), won, options=played and {"board": played}))
    assert GAME.set_up(2, sequel.options).options == options | changes
