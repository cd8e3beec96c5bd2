"""The option that lays any track on any table."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.records import Record
from boardgames_gui.games.flick_maze import options
from boardgames_gui.games.flick_maze.cups.shelf import SHIPPED_CUPS
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.ui.play.results import result_words


@pytest.mark.parametrize(("table", "seen"), [(None, "garden"), ("space", "space"), ("parlour", "parlour")])
def test_a_track_lies_on_its_own_table_unless_another_is_chosen(table, seen):
    setup = options.prepare(2, {"track": "snail", "table": table})
    assert setup.content.track.theme == seen
    assert not options.needs(setup)


def test_every_track_of_a_cup_lies_on_the_chosen_table():
    content = options.prepare(2, {"cup": next(iter(SHIPPED_CUPS)), "table": "space"}).content
    assert {content.track.theme, *(stage.track.theme for stage in content.cup.stages)} == {"space"}


def test_a_best_score_from_before_there_were_tables_counts_on_any(ada):
    ada.play("P", track="snail", table="space")
    status, props = ada.user.client.status, ada.user.window.props
    outcome = GAME.rules.outcome(replace(ada.state, phase="over"))
    kept = {name: value for name, value in (status.options | outcome.options).items() if name != "table"}
    props.records.keep([Record(status.chairs[0].title, status.game, "long ago", 0, True, 31, kept)])
    words = result_words(status, outcome, props.records.read(), props.people.now)
    assert str(words).endswith("The best so far is 31.")
    assert ada.scene.backdrop == "flick_maze/room-space"
