"""A table counts its own games, with or without a window."""

from boardgames_gui.core.simulate import play_out
from boardgames_gui.table.messages import Undo
from boardgames_gui.table.table import Table
from tests.support.tables import guest_at, sit_at, table_of


def test_a_finished_match_counts_once_whatever_follows(time, tmp_path):
    table = table_of("PO", time)
    sit_at(table)
    guest_at(table, "Ben")
    table.start()
    for _ in play_out(table.match, ["normal"] * 2):
        pass
    finished = table.saved()
    table.close()

    for _ in range(2):
        resumed = Table.resume(finished, tmp_path / "game.bgsave", time=time)
        resumed.evening, host = table.evening, sit_at(resumed)
        resumed.start()
        resumed.receive(0, Undo(host.status.last_id + 1, finished.match.outcome.winners[0]))
        assert resumed.match.outcome
        (result,) = host.status.evening.results
        assert [player.name for player in result.players] == ["Ada", "Ben"]
        table = resumed
        table.close()
