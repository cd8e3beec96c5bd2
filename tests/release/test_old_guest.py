"""The programs of release 1.0 and of the last release, taken from git, play with today's."""

import json

import pytest

from boardgames_gui.core.people import Person
from tests.release.releases import FIRST, LAST, command_of
from tests.support import program
from tests.support.window import wait_until

GAMES = [
    ("magikus", "--set=secret-spell=true --set=fifth-element=true"),
    ("magic-maze-kids", "--set=board=tutorial-1"),
    ("flick-maze", "--set=mode=one-goal --set=rounds=1"),
    ("magic-maze-kids", "--set=board=D"),
    ("flick-maze", "--set=mode=turns --set=table=space"),
    ("gnomes-at-night", "--set=board=A"),
]
CHAPTERS = [("mice-and-mystics", f"--set=chapter={number}") for number in range(1, 7)]


def with_each_release(games, quick):
    """Only the `quick` games with 1.0 are played in every run."""
    return [
        pytest.param(release, *game, marks=() if release == FIRST and game in quick else pytest.mark.full)
        for release in (FIRST, LAST)
        for game in games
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


@pytest.mark.parametrize(("release", "game", "options"), with_each_release(GAMES + CHAPTERS, GAMES[:2]))
def test_a_released_guest_finishes_a_game_at_todays_host(release, game, options, folder_of):
    play(game, options, program.COMMAND, command_of(folder_of(release)))


@pytest.mark.parametrize(("release", "game", "options"), with_each_release(GAMES[:1] + CHAPTERS, GAMES[:1]))
def test_todays_guest_finishes_a_game_at_a_released_host(release, game, options, folder_of):
    play(game, options, command_of(folder_of(release)), program.COMMAND)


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
