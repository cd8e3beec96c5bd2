"""Finding tables: a library sends a probe to each network's broadcast address, and hosts reply."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QUdpSocket

from boardgames_gui.net.addresses import LOOPBACK, PORTS, Address, interfaces
from boardgames_gui.net.messages import Announcement, BadMessage, Probe, decode, encode
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.clock import RealTime

PROBE_EVERY_MS = 500
FORGET_AFTER_PROBES = 4
MAX_DATAGRAM = 1024
MAX_TABLES = 32
_DATAGRAMS_AT_ONCE = 200  # then the rest of the program gets a turn

_PROBE = msgspec.json.Decoder(Probe)
_ANNOUNCEMENT = msgspec.json.Decoder(Announcement)


class Found(NamedTuple):
    address: Address
    table: Announcement


def _bound(owner: QObject, address: str | None, port: int) -> QUdpSocket | None:
    socket = QUdpSocket(owner)
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    if socket.bind(QHostAddress(address or "0.0.0.0"), port, QAbstractSocket.BindFlag.DontShareAddress):
        return socket
    socket.deleteLater()
    return None


def _incoming(socket: QUdpSocket, decoder: msgspec.json.Decoder[Any]) -> Iterator[tuple[Address, Any]]:
    for _ in range(_DATAGRAMS_AT_ONCE):
        if not socket.hasPendingDatagrams():
            return
        datagram = socket.receiveDatagram(MAX_DATAGRAM)
        with suppress(BadMessage, UnicodeDecodeError):
            message = decode(bytes(datagram.data().data()).decode(), decoder)
            yield Address(datagram.senderAddress().toString(), datagram.senderPort()), message


class Beacon(QObject):
    """Answers probes for one table."""

    def __init__(self, owner: QObject, bind: str | None, announce: Callable[[], Announcement]) -> None:
        super().__init__(owner)
        self._announce = announce
        self._replies = Allowance(RealTime(), burst=200, per_second=100)
        self._sockets: list[QUdpSocket] = []
        # Tables cannot share one port, since a probe sent to a single address reaches only one of them.
        for port in PORTS:
            if own := _bound(self, bind, port):
                self._sockets.append(own)
                # A socket that is bound to one address hears no broadcasts, so it needs a second ear.
                broadcast = interfaces(bind)[0].broadcast if bind else None
                if broadcast and (ear := _bound(self, broadcast, port)):
                    self._sockets.append(ear)
                break
        for socket in self._sockets:
            socket.readyRead.connect(self._answer)

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    def _answer(self) -> None:
        for socket in self._sockets:
            for asker, _ in _incoming(socket, _PROBE):
                if self._replies.spend():
                    reply = encode(self._announce()).encode()
                    self._sockets[0].writeDatagram(reply, QHostAddress(asker.host), asker.port)


class Finder(QObject):
    """Keeps a list of the tables nearby, between `start` and `stop`."""

    changed = Signal()

    def __init__(self, owner: QObject | None, bind: str | None) -> None:
        super().__init__(owner)
        self._bind = bind
        self._socket: QUdpSocket | None = None
        self._tables: dict[str, Found] = {}
        self._heard_at: dict[str, int] = {}
        self._probes = 0
        self._timer = QTimer(self, interval=PROBE_EVERY_MS)
        self._timer.timeout.connect(self._probe)

    @property
    def tables(self) -> list[Found]:
        return list(self._tables.values())

    def start(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
            self._probe()

    def stop(self) -> None:
        self._timer.stop()
        self._tables.clear()
        if self._socket:
            self._socket.close()
            self._socket.deleteLater()
            self._socket = None

    def _probe(self) -> None:
        self._probes += 1
        if not self._socket and (socket := _bound(self, self._bind, 0)):
            self._socket = socket
            socket.readyRead.connect(self._listen)
        if self._socket:
            # 255.255.255.255 would do for one network, but fails where there is no default route.
            targets = [self._bind or LOOPBACK, *(i.broadcast for i in interfaces(self._bind) if i.broadcast)]
            probe = encode(Probe()).encode()
            for target in map(QHostAddress, targets):
                for port in PORTS:
                    self._socket.writeDatagram(probe, target, port)
        silent = [
            table for table in self._tables if self._probes - self._heard_at[table] > FORGET_AFTER_PROBES
        ]
        for table in silent:
            del self._tables[table], self._heard_at[table]
        if silent:
            self.changed.emit()

    def _listen(self) -> None:
        before = dict(self._tables)
        for sender, table in _incoming(self._socket, _ANNOUNCEMENT) if self._socket else ():
            known = self._tables.get(table.table)
            address = Address(sender.host, table.port)
            # A host with several addresses answers from each. Keep to one while it goes on answering.
            if known and known.address != address and self._probes - self._heard_at[table.table] <= 1:
                continue
            if known or len(self._tables) < MAX_TABLES:
                self._tables[table.table] = Found(address, table)
                self._heard_at[table.table] = self._probes
        if self._tables != before:
            self.changed.emit()
