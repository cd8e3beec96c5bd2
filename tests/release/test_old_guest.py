"""The program of release 1.0, taken from git, plays with today's."""

import json
import sys

import pytest

from tests.support import program

SLOW = pytest.mark.full  # these run on a real clock
GAMES = [
    ("magikus", "--set=secret-spell=true --set=fifth-element=true"),
    ("magic-maze-kids", "--set=board=tutorial-1"),
    pytest.param("flick-maze", "--set=mode=one-goal --set=rounds=1", marks=SLOW),
    pytest.param("magic-maze-kids", "--set=board=D", marks=SLOW),
    pytest.param("flick-maze", "--set=mode=turns", marks=SLOW),
    pytest.param("gnomes-at-night", "--set=board=A", marks=SLOW),
    pytest.param("mice-and-mystics", "--set=chapter=1", marks=SLOW),
]


@pytest.fixture
def released(released_folder):
    """The command that runs it."""
    start = f"import sys; sys.path[0] = {str(released_folder)!r}; import boardgames_gui.cli as old"
    return [
        sys.executable,
        "-c",
        f"{start}; assert old.__file__.startswith(sys.path[0]); sys.exit(old.main())",
    ]


def play(game, options, host_command, guest_command):
    table = ("--headless", "--port=0", "--players=2", "--bots=1", "--pace=instant", "--seed=3")
    with program.start("host", game, *table, *options.split(), command=host_command) as host:
        try:
            told = json.loads(host.stdout.readline())
            join = ("join", f"{told['address']}:{told['port']}", "--code", told["code"], "--bot")
            with program.start(*join, "--pace=instant", command=guest_command) as guest:
                try:
                    (seen, guests_errors), (result, errors) = (
                        guest.communicate(),
                        host.communicate(timeout=60),
                    )
                finally:
                    guest.kill()
        finally:
            host.kill()
    assert (guest.returncode, guests_errors, host.returncode, errors) == (0, "", 0, "")
    assert json.loads(seen) == json.loads(result) | {"seed": None, "finished": True}


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_the_released_guest_finishes_a_game_at_todays_host(game, options, released):
    play(game, options, program.COMMAND, released)


@pytest.mark.parametrize(("game", "options"), [GAMES[0], GAMES[-1]])
def test_todays_guest_finishes_a_game_at_the_released_host(game, options, released):
    play(game, options, released, program.COMMAND)
