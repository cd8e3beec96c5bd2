"""The disk stands still for as long as each test likes. The window's thread must never wait for it."""

import time as wall

import pytest

from boardgames_gui.core.saves import read_save
from boardgames_gui.games import find_game
from boardgames_gui.games.magikus.keys import CHANCES
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.net.messages import SILENCE_MS
from boardgames_gui.table.messages import Pause
from boardgames_gui.table.unfinished import unfinished_games
from tests.fireflies.rules import Carry
from tests.support.tables import sit_at, table_of
from tests.support.window import wait, wait_until

pytestmark = pytest.mark.usefixtures("with_fireflies")


def actions_on_disk():
    return read_save(unfinished_games()[0], find_game).match.actions


def test_a_host_answers_only_what_is_saved_and_saves_many_moves_at_once(network, disk):
    table = table_of("PO")
    host, ada = network.host(table), sit_at(table)
    ben = network.guest(host)
    table.start()
    wait_until(lambda: ben.views)
    heard = []
    for client in (ada, ben):
        client.progressed.connect(lambda _, client=client: heard.append(client.actions <= actions_on_disk()))
    disk.stall()
    for perch in range(8):
        ada.act(0, PlaceOwl(perch))
    wait(50)
    assert (table.match.actions, ada.is_waiting(0), heard) == (8, True, [])
    disk.go_on()
    wait_until(lambda: ben.actions == 8)
    assert (heard, ada.is_waiting(0), disk.syncs) == ([True] * 16, False, 2)


def test_nobody_is_dropped_and_nothing_is_taken_for_sleep_however_long_the_disk_takes(network, disk):
    disk.stall()
    table = table_of("PO", game="fireflies")
    host, ada = network.host(table), sit_at(table)
    ben = network.guest(host)
    table.start()
    wait_until(lambda: ben.views)
    ben.act(1, Carry(1))
    rooms = []
    ada.status_changed.connect(lambda: rooms.append(ada.status))
    wait(SILENCE_MS + 500)
    disk.go_on()
    wait_until(lambda: not ben.is_waiting(1))
    assert (ben.actions, rooms) == (1, [])


def test_a_window_sets_up_plays_finishes_and_plays_again_while_the_disk_stands_still(user, disk):
    disk.stall()
    for button in ("Magikus", "Play"):
        user.press(button)
    user.click(PlaceOwl(3))
    user.page.sidebar.aids[CHANCES.id].click()
    assert user.client.views[0].owl == 3
    with user.table.seating() as party:
        party.hand_to_bot(0)
    wait_until(lambda: user.client.outcome)
    with user.table.seating() as party:
        party.hand_back(0)
    user.settle()
    user.press("Play again")
    user.click(PlaceOwl(1))
    disk.go_on()
    user.press("Leave")
    assert (len(unfinished_games()), actions_on_disk()) == (1, 1)


def test_a_game_is_resumed_while_the_disk_stands_still(user, disk):
    user.play("PP", game="fireflies").press("Leave")
    disk.stall()
    user.press("Continue")
    user.client.link.send(Pause(False))
    user.client.act(0, Carry(1))
    assert (user.client.status.paused, user.client.actions) == (None, 1)


def test_a_program_that_was_held_up_does_not_blame_the_other_end(network):
    host = network.host(table_of("PO"))
    ben = network.guest(host)
    connection = host._connected[ben.status.you]
    wall.sleep(SILENCE_MS / 1000 + 0.3)
    wait(600)
    assert (ben.connected, host._connected) == (True, {ben.status.you: connection})


def test_a_second_click_is_not_played_on_a_board_that_has_not_been_seen(user, disk, network):
    network.host(user.play("PP").table)
    disk.stall()
    user.click(PlaceOwl(3))
    user.click(PlaceOwl(4))
    disk.go_on()
    wait_until(lambda: user.client.actions)
    assert (user.table.match.actions, user.client.views[0].owl) == (1, 3)
