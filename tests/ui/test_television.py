"""The host's screen as phones' television: the QR code, the advice, and the wait for a phone that sleeps."""

import pytest
import zxingcpp
from PySide6.QtGui import QImage

from boardgames_gui.core.people import Person
from boardgames_gui.net import addresses
from boardgames_gui.net.addresses import Address, page_at
from boardgames_gui.net.host import Host
from boardgames_gui.ui.lobby.no_phone import ADVISE_AFTER_MS
from tests.support.sleepers import lock, phone_at, wake
from tests.support.tables import finish
from tests.support.window import wait, wait_until

HOME, VPN = Address("192.168.178.120", 28470), Address("10.8.0.2", 28470)


@pytest.fixture
def on_a_network(monkeypatch):
    """Only for show: the table still listens on loopback."""
    monkeypatch.setattr(Host, "addresses", [HOME, VPN])


def open_for_phones(user, game="magikus", **options):
    user.window.set_up(game, options)
    user.press("Play with phones")
    return user


def scanned(user):
    wait(10)
    image = user.window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(image.constBits())).cast("B", (image.height(), image.bytesPerLine()))
    return [found.text for found in zxingcpp.read_barcodes(pixels, zxingcpp.BarcodeFormat.QRCode)]


def test_the_code_is_read_back_from_the_smallest_lobby_and_the_next_address_from_later_pages(
    new_user, on_a_network
):
    user = open_for_phones(new_user(size=(960, 540)))
    code = user.window.joined.host.code
    assert scanned(user) == [f"http://192.168.178.120:28470/#{code}"]
    assert {str(HOME), code} <= {*user.words().splitlines()}
    user.press("Try another address")
    page = [page_at(VPN, code)]
    assert scanned(user) == page
    user.window.set_up("magikus")
    assert scanned(user) == page
    user.press("To the table")
    phone_at(user.table, "Ada"), phone_at(user.table, "Ben")
    user.press("Start")
    user.window.joined.pause(True)
    assert scanned(user) == page
    user.press("Carry on")
    user.window.resize(1280, 720)
    user.open_the_drawer()
    assert scanned(user) == page


@pytest.mark.parametrize("knows_the_code", [True, False])
def test_a_guests_lobby_shows_the_way_that_it_came(new_user, knows_the_code):
    ada, ben = open_for_phones(new_user()), new_user()
    host = ada.window.joined.host
    ben.window.show_door(str(host.addresses[0]))
    if knows_the_code:
        ben.type(ben.page.code, host.code)
    else:
        ben.press("Join")
        ada.press("Let in")
    wait_until(lambda: ben.is_on("Lobby"))
    assert scanned(ben) == [page_at(host.addresses[0], host.code if knows_the_code else "")]
    assert "The host" not in ben.words()


def test_peoples_seats_come_free_and_chosen_bots_stay_but_do_not_start_alone(user):
    user.window.props.people.keep(Person("ada", "Ada", "blue", "fox"))
    user.window.set_up("magikus")
    user.press("Add a bot")
    user.press("Play with phones")
    assert [chair.bot for chair in user.client.status.chairs if not chair.is_open] == [True, True]
    assert not user.buttons("Start")[0].isEnabled()
    user.press("Ada")
    assert user.client.status.seats and user.buttons("Start")[0].isEnabled()


def test_the_television_holds_no_seat_all_evening(user):
    open_for_phones(user)
    assert all(chair.is_open for chair in user.client.status.chairs)
    _, ben = phone_at(user.table, "Ada"), phone_at(user.table, "Ben")
    lock(ben)
    assert {"Magikus", "On a phone", "Phone is asleep"} <= {*user.words().splitlines()}
    user.press("Start")
    finish(user.table)
    user.press("Play again")
    assert user.is_on("Play") and not user.client.outcome
    finish(user.table)
    user.press("Another game")
    user.press("Gnomes at Night")
    user.press("To the table")
    assert "The host" not in user.words()
    user.press("Start")
    assert {"Waiting for Ben.", "Wake Ben’s phone to go on."} <= {*user.words().splitlines()}
    wake(ben)
    assert user.page.pausing.sign.isHidden() and user.page.alerts.isHidden()
    assert ([chair.name for chair in user.client.status.chairs], user.client.status.seats) == (
        ["Ada", "Ben"],
        (),
    )


def test_in_turns_only_an_awaited_sleeper_raises_a_strip_and_a_pause_can_be_ended(user):
    open_for_phones(user, "flick-maze", mode="turns")
    ada, ben = phone_at(user.table, "Ada"), phone_at(user.table, "Ben")
    user.press("Start")
    lock(ben)
    assert user.page.alerts.isHidden()
    wake(ben)
    lock(ada)
    assert "Wake Ada’s phone, or a bot will play for Ada soon." in user.words()
    assert user.buttons("Let a bot play") and user.page.pausing.sign.isHidden()
    user.window.joined.pause(True)
    user.press("Carry on")
    lock(ben)
    assert "Wake Ada’s phone to go on." in user.words()


def test_the_lobby_says_what_to_try_until_a_phone_comes(still_time, user, on_a_network):
    open_for_phones(user)
    still_time.pass_ms(ADVISE_AFTER_MS - 1)
    assert user.page.alerts.isHidden()
    still_time.pass_ms(1)
    assert all(
        words in user.words() for words in ("same Wi-Fi", "guest network", "firewall", "type the address")
    )
    phone_at(user.table, "Ada")
    assert user.page.alerts.isHidden()


def test_with_no_network_it_says_so_at_once_and_stops_when_there_is_one(user, monkeypatch):
    open_for_phones(user)
    assert "This table is not on a network." in user.words()
    monkeypatch.setattr(Host, "addresses", [HOME])
    user.page.invitation.refresh()
    assert "network." not in user.words() and str(HOME) in user.words()


def test_a_home_address_comes_first():
    found = ["169.254.3.4", "172.17.0.1", "10.8.0.2", "192.168.1.20"]
    assert sorted(found, key=addresses._unlike_a_home) == found[::-1]
