"""The program of release 1.0, taken from git, plays with today's."""

import json

import pytest

from boardgames_gui.core.people import Person
from tests.support import program
from tests.support.window import wait_until

SLOW = pytest.mark.full  # these run on a real clock
GAMES = [
    ("magikus", "--set=secret-spell=true --set=fifth-element=true"),
    ("magic-maze-kids", "--set=board=tutorial-1"),
    pytest.param("flick-maze", "--set=mode=one-goal --set=rounds=1", marks=SLOW),
    pytest.param("magic-maze-kids", "--set=board=D", marks=SLOW),
    pytest.param("flick-maze", "--set=mode=turns --set=table=space", marks=SLOW),
    pytest.param("gnomes-at-night", "--set=board=A", marks=SLOW),
    pytest.param("mice-and-mystics", "--set=chapter=1", marks=SLOW),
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


def test_todays_window_brings_its_people_to_the_released_host_and_offers_nothing_new(released, user):
    people = Person("ben", "Ben", "green", "dragon"), Person("cleo", "Cleo", "pink", "unicorn")
    with program.start("host", "magikus", "--headless", "--port=0", "--players=3", command=released) as host:
        try:
            told = json.loads(host.stdout.readline())
            for person in people:
                user.window.props.people.keep(person)
            user.window.show_door(f"{told['address']}:{told['port']}")
            for person in people:
                user.press(person.name)
            user.type(user.page.code, told["code"])
            wait_until(lambda: user.window.joined and len(user.client.status.seats) == 2)
            assert [chair.person for chair in user.client.status.chairs[:2]] == [p.identity for p in people]
            assert not any(map(user.buttons, ("Vote for", "Offer a track", "Give up seat", "Cleo")))
            user.press("Add a player here")
            assert wait_until(lambda: user.is_on("Play") and user.client.views)
        finally:
            host.kill()
