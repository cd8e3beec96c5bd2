"""The real program, killed at random moments."""

import os
import shutil
import time
from random import Random

import pytest

from boardgames_gui.core.saves import read_save
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.games.mice_and_mystics import campaign
from tests.support import program
from tests.support.window import wait_until

SAYS_WHEN_IT_ENDS = """
from boardgames_gui.cli import main
from boardgames_gui.core.paths import home
from boardgames_gui.table.save_file import SaveFile
conclude = SaveFile.conclude  # only this may take a save away, so a kill after it does not count
SaveFile.conclude = lambda file, saved: ((home() / "ended").touch(), conclude(file, saved))
main()
"""


def kill(process):
    assert process.poll() is None, process.stderr.read()
    process.kill()
    assert "Traceback" not in process.communicate()[1]


@pytest.mark.parametrize("kills", [1, pytest.param(200 // len(CATALOGUE), marks=pytest.mark.full)])
@pytest.mark.parametrize("game", [entry.id for entry in CATALOGUE])
def test_a_kill_at_any_moment_leaves_a_sound_saved_game(game, kills, home, qapp):
    random, attempt, players = Random(game), 0, find_game(game).players[1]
    folder = home / "unfinished"
    while kills:
        attempt += 1
        assert attempt < 200
        bots = (
            f"--players={players}",
            f"--bots={players}",
            f"--pace={random.choice(['instant', 'fast', 'fast'])}",
        )
        command = [program.COMMAND[0], "-c", SAYS_WHEN_IT_ENDS]
        process = program.start(
            "play", game, *bots, f"--seed={attempt}", command=command, env=dict(os.environ)
        )
        try:
            wait_until(lambda: any(folder.glob("*.bgsave")) or (home / "ended").exists(), 60)
            time.sleep(random.uniform(0, 1.2))
            # Writing takes a sliver of the time, so every other kill waits for it.
            until = time.monotonic() + attempt % 2
            while time.monotonic() < until and not any(name.endswith(".tmp") for name in os.listdir(folder)):
                pass
        finally:
            kill(process)
        if not (home / "ended").exists():
            (path,) = folder.glob("*.bgsave")
            match = read_save(path, find_game).match
            assert (match.game.id, match.actions) == (game, len(match.moves))
            kills -= 1
        shutil.rmtree(home)


KILLED_WHILE_CONCLUDING = """
import os, pathlib, signal, sys
from boardgames_gui.cli import main
step, replace, unlink = sys.argv.pop(1), pathlib.Path.replace, pathlib.Path.unlink
def die_at(now):
    if now == step:
        os.kill(os.getpid(), signal.SIGKILL)
def replacing(path, target):
    if target.suffix == ".micecampaign":
        die_at("before the campaign is written")
    return replace(path, target)
def unlinking(path, missing_ok=False):
    die_at("before the save is deleted")
    unlink(path, missing_ok)
pathlib.Path.replace, pathlib.Path.unlink = replacing, unlinking
main()
"""


@pytest.mark.skipif(os.name == "nt", reason="it needs SIGKILL")
@pytest.mark.parametrize("step", ["before the campaign is written", "before the save is deleted"])
def test_a_chapter_that_is_killed_as_it_ends_counts_exactly_once(step, home, user):
    path = campaign.begin("Ours")
    arguments = (
        "host",
        "mice-and-mystics",
        "--headless",
        "--port=0",
        "--bots=2",
        "--players=2",
        "--pace=instant",
    )
    command = [program.COMMAND[0], "-c", KILLED_WHILE_CONCLUDING, step]
    process = program.start(*arguments, f"--set=campaign={path}", command=command)
    process.communicate(timeout=60)
    assert process.returncode == -9

    (saved,) = home.glob("unfinished/*.bgsave")
    user.window.open_file(saved)
    user.table.pause(None)
    wait_until(lambda: user.client.outcome)
    assert len(campaign.read_campaign(path).attempts) == 1
    assert not saved.exists()
