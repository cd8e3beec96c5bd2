import os
import socket

import pytest

from boardgames_gui.core.errors import BadOption
from boardgames_gui.net import guest as guest_module
from boardgames_gui.net.addresses import USUAL_PORT, Address, confinement, parse_address, parse_code
from boardgames_gui.net.discovery import MAX_TABLES, Finder
from boardgames_gui.net.host import CannotHost
from boardgames_gui.net.messages import Announcement, encode
from tests.support.tables import sit_at, table_of
from tests.support.window import wait, wait_until


@pytest.fixture
def finder(qapp):
    finder = Finder(None, confinement())
    yield finder
    finder.stop()


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20:5000", ("192.168.1.20", 5000)),
        (" 192. 168.1.20 : 5000 ", ("192.168.1.20", 5000)),
        ("192.168.1.20", ("192.168.1.20", USUAL_PORT)),
        ("ws://attic.local:9/", ("attic.local", 9)),
        ("[::1]:80", ("::1", 80)),
    ],
)
def test_an_address_may_have_spaces_or_no_port(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["", "192.168.1", "300.1.1.1", "a:b", "host:0", "host:70000", "a@b", "a/b"])
def test_what_is_no_address_says_so(typed):
    with pytest.raises(BadOption):
        parse_address(typed)


def test_a_code_is_any_four_letters_in_either_case():
    assert parse_code(" aE io ") == "AEIO"
    for typed in ("abc", "abcde", "ab1d", "äbcd"):
        with pytest.raises(BadOption):
            parse_code(typed)


def test_several_tables_on_one_machine_take_their_own_ports_and_are_all_found(network, finder):
    hosts = [network.host(table_of(kinds), port=None) for kinds in ("PO", "POOB")]
    finder.start()
    wait_until(lambda: len(finder.tables) == 2)
    found = {
        table.address: (table.table.title, table.table.host, table.table.free) for table in finder.tables
    }
    assert found == {
        hosts[0].addresses[0]: ("Magikus", "Ada", 1),
        hosts[1].addresses[0]: ("Magikus", "Ada", 2),
    }
    assert hosts[0].code not in repr(finder.tables)

    hosts[0].close()
    assert wait_until(lambda: len(finder.tables) == 1)


def test_a_port_that_was_asked_for_must_be_free(network):
    taken = network.host(table_of("PO")).addresses[0].port
    with pytest.raises(CannotHost, match=f"port {taken}: .*in use"):
        network.host(table_of("PO"), port=taken)


def test_bad_discovery_replies_are_ignored_and_good_ones_are_bounded(finder):
    with socket.socket(type=socket.SOCK_DGRAM) as liar:
        liar.bind((os.environ["BOARDGAMES_BIND"], USUAL_PORT))
        finder.start()
        asker = liar.recvfrom(99)[1]
        good = [
            encode(Announcement(1, f"{n:08x}", 9, "../x", "T", "<b>", 0, False)).encode() for n in range(50)
        ]
        for reply in (
            b"\xff\x00",
            b"[" * 1000,
            good[0].replace(b"00000000", b"../../etc"),
            good[0] + b" " * 2000 + b"x",
        ):
            liar.sendto(reply, asker)
        wait(50)
        assert [table.table.table for table in finder.tables] in ([], ["00000000"])
        for reply in good:
            liar.sendto(reply, asker)
        wait(100)
    assert len(finder.tables) == MAX_TABLES


def test_the_code_lets_a_guest_in_and_shows_them_the_options(network):
    host = network.host(table_of("PO", fifth_element=True))
    status = network.guest(host, code="wxyz").status
    assert (status.seats, status.chairs[1].title, status.options["fifth-element"]) == ((1,), "Ben", True)


def test_a_wrong_code_and_a_missing_table_each_say_so(network):
    host = network.host(table_of("PO"))
    assert network.guest(host, code="ABCD").log.ended == ["That is not this table's code."]
    host.close()
    assert (
        network.guest(Address(confinement(), host.table.hosting.port))
        .log.ended[0]
        .startswith("There is no table")
    )


def test_a_knock_waits_for_the_hosts_answer(network):
    host = network.host(table_of("PO"))
    welcome, unwelcome = (network.guest(host, name, code=None, wait=False) for name in ("Ben", "Wolf"))
    wait_until(lambda: len(host.knocks) == 2)
    assert not welcome.has_status
    for knock in list(host.knocks):
        host.answer(knock, let_in=str(knock.name) == "Ben")
    wait_until(lambda: welcome.connected and unwelcome.log.ended)
    assert (welcome.status.seats, host.knocks) == ((1,), [])


def test_a_removed_guest_is_told_and_does_not_come_back(network):
    host = network.host(table_of("PO"))
    guest = network.guest(host)
    host.remove(guest.status.you)
    assert wait_until(lambda: guest.log.ended) == ["The host has taken you off the table."]
    wait(600)
    assert host.table.party.free == [1]


@pytest.mark.parametrize(
    ("protocol", "advice"), [(0, "Update the program on this computer"), (2, "host must update")]
)
def test_different_versions_are_told_which_side_must_update(network, monkeypatch, protocol, advice):
    host = network.host(table_of("PO"))
    monkeypatch.setattr(guest_module, "PROTOCOL", protocol)
    assert advice in network.guest(host).log.ended[0]


def test_a_newer_hello_of_any_shape_still_gets_that_advice(network):
    wire = network.wire(network.host(table_of("PO"))).hello(protocol=7, name={"given": "Ben"})
    assert wire.wait_for("goodbye")["reason"] == "version"


def test_every_sentence_travels_as_english_beside_its_message(network):
    host = network.host(table_of("PO"))
    wire = network.wire(host).hello()
    assert set(wire.wait_for("welcome")["understands"]) >= {
        "shapes-2",
        "shapes-3",
        "standing-parts",
        "party",
        "young-rules",
        "flick-rules",
    }
    sit_at(host.table)
    host.table.start()
    wire.send("act", id=1, seat=1, action={"type": "roll"})
    wire.send("pause", paused=True)
    answer, status = (
        wire.wait_for("answer"),
        wait_until(lambda: [s for s in wire.of_type("room") if s["paused"]])[0],
    )
    assert answer["refused"] == answer["message"]["id"] == "It is not your turn yet."
    assert (status["paused"], status["paused_message"]["id"]) == (
        "Wire paused the game.",
        "{name} paused the game.",
    )
