"""Games that are closed give their memory back. It runs in a process of its own, to be measured alone."""

import gc
import os
import sys
from pathlib import Path

import pytest

from tests.support import program


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def open_and_close(games):
    """Yields the memory in use after each."""
    from PySide6.QtWidgets import QApplication

    from boardgames_gui.games import CATALOGUE
    from boardgames_gui.stage import theme
    from boardgames_gui.ui.window import Window
    from tests.support.tables import chairs_of, offer_of
    from tests.support.window import wait

    theme.dress(app := QApplication([]))
    window = Window("fast")
    window.resize(1280, 860)
    window.show()
    for number in range(games):
        window.play(offer_of(CATALOGUE[number % len(CATALOGUE)].id, seed=number), chairs_of("BB"))
        wait(250)
        window.library()
        wait(30)
        yield resident_mb()
    app.shutdown()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.full
def test_fifty_games_leave_memory_within_a_tenth_of_where_it_stood_after_five():
    command = [sys.executable, "-m", "tests.robustness.test_memory"]
    out, errors = program.start(command=command, env=dict(os.environ)).communicate()
    used = list(map(float, out.split()))
    assert len(used) == 50, errors
    assert used[-1] <= 1.1 * used[4]


def test_a_closed_game_leaves_no_page_scene_or_table_behind(user):
    from boardgames_gui.games import CATALOGUE
    from tests.support.window import wait

    def alive():
        gc.collect()
        kinds = {
            "PlayPage",
            "Presenter",
            "Table",
            "Match",
            "Client",
            "JoinedTable",
            "SceneView",
            "Sprite",
            "Player",
        }
        return sorted(name for thing in gc.get_objects() if (name := type(thing).__name__) in kinds)

    before = alive()
    for entry in CATALOGUE:
        user.play("PB", game=entry.id).window.library()
        wait(20)
    assert alive() == before


if __name__ == "__main__":
    print(*open_and_close(50))
