"""Each misbehaving client talks only to a host that the test opened on loopback."""

import json
from random import Random

import pytest
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocketServer

from boardgames_gui.net import door
from boardgames_gui.net.addresses import Address, confinement
from boardgames_gui.net.host import MAX_KNOCKS
from tests.support.network import Wire
from tests.support.tables import sit_at, table_of
from tests.support.window import wait, wait_until


@pytest.fixture
def host(network):
    host = network.host(table_of("POO"))
    yield host
    assert network.guest(host, "With the right code").connected


@pytest.mark.parametrize(
    "rubbish",
    [
        Random(0).randbytes(3000),
        b"GET / HTTP/1.1\r\n\r\n",
        b"GET /" + b"a" * 100_000,
        b"GET /\r\nUpgrade: websocket\r\n\r\n",
    ],
    ids=["bytes", "plain-http", "endless-header", "half-a-handshake"],
)
def test_rubbish_instead_of_a_handshake_is_hung_up_on(network, host, rubbish):
    wire = network.wire(host, shake_hands=False)
    wire.write(rubbish)
    wire.wait_closed()
    assert wire.messages == []


@pytest.mark.parametrize("admitted", [False, True])
@pytest.mark.parametrize(
    "frame",
    [
        Wire.frame(b'{"type": "hello", '),
        Wire.frame(b"[" * 8000),
        Wire.frame(b'{"type": "act", "id": 1, "seat": 1, "action": ' + b"[" * 3000 + b"]" * 3000 + b"}"),
        Wire.frame(b'{"type": "launch"}'),
        Wire.frame(b'{"type": "point", "x": 1e999, "y": 0}'),
        Wire.frame(b"{}", opcode=2),
    ],
    ids=["broken", "nested", "nested-action", "unknown", "infinite", "binary"],
)
def test_a_message_that_cannot_be_read_is_refused_with_the_reason(network, host, frame, admitted):
    wire = network.wire(host)
    if admitted:
        wire.hello().wait_for("room")
    wire.write(frame)
    assert wire.wait_for("goodbye")["reason"] == "bad-message"
    wire.wait_closed()


@pytest.mark.parametrize(
    "frame", [Wire.frame(b"x" * 10, length=40 * 2**20), Wire.frame(b"\xff\xfe")], ids=["40-MB", "not-utf-8"]
)
def test_a_bad_frame_is_refused_from_its_first_bytes(network, host, frame):
    wire = network.wire(host).hello()
    wire.wait_for("room")
    wire.write(frame)
    wait_until(lambda: wire.poll() or wire.closed or wire.send("ping", sent=0), seconds=2)
    assert len(wire.of_type("pong")) == 0


@pytest.mark.parametrize(
    "frame",
    [Wire.frame(b'{"type": "ping", "sent": 0}'), Wire.frame(b"x" * 100, opcode=9)],
    ids=["messages", "pings"],
)
def test_a_flood_is_cut_off(network, host, frame):
    wire = network.wire(host).hello()
    wire.wait_for("room")
    wire.write(frame * 20_000)
    wire.wait_closed()
    assert len(wire.received) < 500_000


def test_connections_that_never_speak_are_bounded_dropped_and_crowd_nobody_out(network, host):
    silent = [network.wire(host, shake_hands=False) for _ in range(2 * door.MAX_STRANGERS)]
    silent.append(network.wire(host))
    assert network.guest(host).connected
    assert len(host._door.callers) <= door.MAX_STRANGERS + 1
    for wire in silent:
        wire.wait_closed()


def test_guessing_is_slowed_and_reported_but_never_locks_out_the_right_code(network, host):
    warned = []
    host.guessing.connect(lambda: warned.append(True))
    guessers = [network.wire(host) for _ in range(90)]
    for wire in guessers:
        wire.hello(code="AAAA")
    guessers[0].wait_for("goodbye")
    assert not all(wire.of_type("goodbye") for wire in guessers)
    assert network.guest(host).connected
    assert ({wire.wait_for("goodbye")["reason"] for wire in guessers}, warned) == ({"code"}, [True])


def test_one_connection_gets_one_guess(network, host):
    wire = network.wire(host).hello(code="AAAA").hello()
    wire.wait_closed()
    assert [message["type"] for message in wire.messages] == ["goodbye"]


def test_knocks_are_bounded_and_a_knocker_can_do_nothing(network, host):
    knockers = [network.wire(host).hello(code=None) for _ in range(MAX_KNOCKS + 3)]
    knockers[-1].wait_for("knocked")
    assert len(host.knocks) == MAX_KNOCKS
    knockers[-1].send("say", text="let me in")
    assert knockers[-1].wait_for("goodbye")["reason"] == "bad-message"


@pytest.mark.parametrize("origin", ["https://example.com", "null", "http://localhost:8000"])
def test_a_foreign_origin_is_refused(network, host, origin):
    assert network.wire(host, headers=f"Origin: {origin}\r\n").received.startswith(b"HTTP/1.1 403")


def test_the_tables_own_origin_is_not_foreign(network, host):
    assert network.wire(host, headers=f"Origin: http://{host.addresses[0]}\r\n").hello().wait_for("welcome")


def edit_view(**fields):
    return lambda news: news["update"]["sights"][0]["view"].update(fields)


@pytest.mark.parametrize(
    ("spoil", "because"),
    [
        (lambda news: news["welcome"].update(table="../../escape"), "cannot be read"),
        (lambda news: news["welcome"].update(protocol=9), "Update the program"),
        (lambda news: news["room"].update(game="../../etc"), "lacks"),
        (lambda news: news["room"].update(missing=[3]), "no sense"),
        (lambda news: news["room"]["chairs"][0].update(colour="../x"), "cannot be read"),
        (lambda news: news.pop("room"), "what game"),
        (lambda news: news["update"].update(sights=json.loads("[" * 99 + "]" * 99)), "nested"),
        (lambda news: news["update"].update(whole=False), "no sense"),
        (edit_view(shelf=["red"]), "no sense"),
        (edit_view(turn=3), "no sense"),
        (edit_view(face="../../x"), "no sense"),
        (
            lambda news: news["update"]["sights"][0]["view"]["players"].extend(
                news["update"]["sights"][0]["view"]["players"]
            ),
            "no sense",
        ),
    ],
)
def test_a_guest_is_as_careful_with_what_a_host_sends(network, home, spoil, because):
    table = table_of("PO")
    _ada = sit_at(table)
    wire = network.wire(network.host(table)).hello()
    wire.wait_for("room")
    table.start()
    wire.wait_for("update")
    news = {message["type"]: message for message in wire.messages}
    spoil(news)

    liar, sockets = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode), []
    liar.listen(QHostAddress(confinement()))
    guest = network.guest(Address(confinement(), liar.serverPort()), wait=False)
    sockets.append(wait_until(liar.nextPendingConnection))
    for message in news.values():
        sockets[0].sendTextMessage(json.dumps(message))
    assert because in wait_until(lambda: guest.log.ended)[0]
    wait(20)
    liar.close()
    assert guest.log.progress == []
    assert [path.name for path in home.parent.iterdir()] == ["home"]
