"""A headless host in one process, and its 4 players and 8 spectators in this one."""

import json
import sys
import time

from PySide6.QtCore import QCoreApplication, QEventLoop, QUrl
from PySide6.QtWebSockets import QWebSocket

from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.net.addresses import Address
from tests.benchmarks.report import percentile, report
from tests.support import program
from tests.support.network import CODE, Network
from tests.support.tables import table_of
from tests.support.window import wait, wait_until

ROUNDS = 1000
ECHO = """
from PySide6.QtCore import QCoreApplication
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocketServer
app, server, sockets = QCoreApplication([]), QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode), []
def accept():
    sockets.append(server.nextPendingConnection())
    sockets[-1].textMessageReceived.connect(sockets[-1].sendTextMessage)
server.newConnection.connect(accept)
server.listen(QHostAddress("127.0.0.1"))
print(server.serverPort(), flush=True)
app.exec()
"""


def timed(send, done):
    began = time.perf_counter()
    send()
    while not done():
        assert time.perf_counter() < began + 5
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return (time.perf_counter() - began) * 1000


def figures(times):
    return f"{percentile(times, 0.99):.1f} ms (median {percentile(times, 0.5):.1f})"


def latency(network, address, echo_port):
    guests = [network.guest(address, watch=number >= 4) for number in range(12)]
    socket, echoes, bare, table = QWebSocket(), [], [], []
    socket.textMessageReceived.connect(lambda text: echoes.append(len(text)))
    socket.open(QUrl(f"ws://127.0.0.1:{echo_port}"))
    wait_until(lambda: socket.isValid() and all(guest.views for guest in guests))
    for n in range(1, ROUNDS + 1):
        bare.append(timed(lambda: socket.sendTextMessage("x" * 1200), lambda n=n: len(echoes) == n))
        table.append(
            timed(
                lambda n=n: guests[0].act(0, PlaceOwl(n % 8)), lambda n=n: all(g.actions == n for g in guests)
            )
        )
        for guest in guests:
            guest.log.progress.clear()
        wait(8)
    report("Bare WebSocket echo, 99th percentile", figures(bare))
    report("Action to the last of 12 views, 99th percentile", figures(table), "16 ms")


def reconnecting(network):
    host = network.host(table_of("OB"))
    host._beacon.close()
    relay = network.relay(host)
    guest, noticed, back = network.guest(relay.address), [], []
    host.table.start()
    for number in range(10):
        wait(300 + 53 * number)
        relay.stalled, began = True, time.perf_counter()
        wait_until(lambda: host.table.party.missing)
        noticed.append(time.perf_counter() - began)
        wait(400 + 130 * number)
        relay.cut() if number % 2 else relay.forget()
        guest.log.progress.clear()
        relay.stalled, began = False, time.perf_counter()
        wait_until(lambda: guest.log.progress)
        back.append(time.perf_counter() - began)
    report("Silent guest noticed, slowest of 10", f"{max(noticed):.2f} s", "3 s")
    report("Whole view again once the link is back, slowest of 10", f"{max(back):.2f} s", "2 s")


def measure():
    _app, network = QCoreApplication.instance() or QCoreApplication([]), Network()
    arguments = ["host", "magikus", "--headless", "--players", 4, "--port", 0, "--code", CODE]
    with program.start(*arguments) as host, program.start("-c", ECHO, command=[sys.executable]) as echo:
        try:
            told = json.loads(host.stdout.readline())
            latency(network, Address(told["address"], told["port"]), int(echo.stdout.readline()))
            network.close()
        finally:
            host.kill()
            echo.kill()
    reconnecting(network := Network())
    network.close()
