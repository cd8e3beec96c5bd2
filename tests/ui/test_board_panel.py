"""The board needs no table: what a spectator was shown is enough to show it again."""

from types import SimpleNamespace

import pytest

from boardgames_gui.games import CATALOGUE
from boardgames_gui.ui.play.board_panel import BoardPanel
from tests.support.tables import sit_at, table_of


@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_a_board_panel_shows_a_recording(game_id, user, time, qtbot):
    table = table_of("BB", time, game=game_id)
    client = sit_at(table)
    table.start()
    while len(client.log.progress) < 25 and not client.outcome:
        time.ring_next()
    recording = SimpleNamespace(
        game=client.game,
        status=client.status,
        views={},
        history={},
        outcome=None,
        connected=True,
        game_ms=int,
    )
    table.close()

    panel, story = BoardPanel(recording, user.window.props), []
    qtbot.addWidget(panel)
    panel.told.connect(lambda lines, afresh: story.extend(lines))
    for progress in client.log.progress:
        panel.presenter.progress(progress)
        panel.scenes[0].hurry()
    panel.grab()
    assert panel.scenes[0].frame.view == client.views[None]
    assert panel.prompt.text and story
    panel.stop()
