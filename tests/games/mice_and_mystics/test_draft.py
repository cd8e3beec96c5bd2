from typing import get_type_hints

import pytest

from boardgames_gui.games.mice_and_mystics.rules import changes
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Turn
from boardgames_gui.games.mice_and_mystics.rules.state import State


@pytest.mark.parametrize(
    ("listed", "struct"),
    [
        (changes.StateChanges, State),
        (changes.BoardChanges, Board),
        (changes.FigureChanges, Figure),
        (changes.TurnChanges, Turn),
    ],
)
def test_what_a_draft_may_change_has_the_names_and_types_of_the_real_fields(listed, struct):
    assert get_type_hints(listed).items() <= get_type_hints(struct).items()
