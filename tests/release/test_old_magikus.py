"""Peeking and the lucky star need nothing of release 1.0, at either end of the wire."""

import json

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.people import Person
from tests.support import program
from tests.support.people import MIA
from tests.support.window import wait_until


def join(user, told, *people):
    for person in people:
        user.window.props.people.keep(person)
    user.window.show_door(f"{told['address']}:{told['port']}")
    for person in people:
        user.press(person.name)
    user.type(user.page.code, told["code"])
    wait_until(lambda: user.window.joined and len(user.client.status.seats) == len(people), 60)


def play_until(user, is_done):
    def move():
        client = user.client
        for seat in client.status.seats:
            if (legal := client.views[seat].legal) and not (is_done() or client.is_waiting(seat)):
                client.act(seat, legal[-1])
        return is_done()

    wait_until(lambda: user.is_on("Play") and user.client.views, 60)
    wait_until(move, 120)


def test_two_at_one_screen_peek_at_the_released_host(released, user):
    table = ("--headless", "--port=0", "--players=2", "--set=secret-spell=true")
    with program.start("host", "magikus", *table, command=released) as host:
        try:
            people = Person("ben", "Ben", "green", "dragon"), Person("cleo", "Cleo", "pink", "unicorn")
            join(user, json.loads(host.stdout.readline()), *people)
            play_until(user, lambda: not user.client.views[0].is_opening)
            user.settle()
            scrolls = [mat.scroll for mat in user.scene.pieces.mats]
            assert [scroll.marks for scroll in scrolls] == [None, None]
            QTest.keyPress(user.view, Qt.Key.Key_E)
            wait_until(lambda: scrolls[0].marks is not None)
            assert [scroll.marks is not None for scroll in scrolls] == [True, False]
        finally:
            host.kill()


def test_at_the_released_host_a_little_one_is_guided_and_is_not_said_to_have_a_star(released, user):
    table = ("--headless", "--port=0", "--players=2", "--bots=1", "--pace=instant", "--seed=3")
    with program.start("host", "magikus", *table, command=released) as host:
        try:
            join(user, json.loads(host.stdout.readline()), MIA)
            wait_until(lambda: user.is_on("Play") and user.page.guide.lesson)
            assert not user.client.status.chairs[0].is_little
            play_until(user, lambda: user.client.outcome)
            (record,) = wait_until(lambda: user.window.props.records.read().played)
            assert (record.person, record.aids) == (MIA.id, ())
        finally:
            host.kill()


def test_the_released_guest_finishes_a_game_against_a_little_one_with_her_star(released, user):
    with program.start("host", "magikus", "--headless", "--port=0", "--players=2", "--seed=3") as host:
        try:
            told = json.loads(host.stdout.readline())
            join(user, told, Person("mia", "Mia", "green", "dragon", helps=(LITTLE,)))
            client, where = user.client, (f"{told['address']}:{told['port']}", "--code", told["code"])
            with program.start("join", *where, "--bot", "--pace=instant", command=released) as guest:
                try:
                    play_until(user, lambda: client.outcome)
                    assert any(getattr(event, "lucky", False) for event in client.history[0])
                    assert json.loads(guest.communicate(timeout=60)[0])["finished"]
                finally:
                    guest.kill()
        finally:
            host.kill()
