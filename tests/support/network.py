"""Hosts and guests on loopback, a WebSocket client that can misbehave, and a relay that does."""

import json
import os
import socket
import struct
import time
from collections import deque
from contextlib import suppress

import pytest
from PySide6.QtCore import QTimer

from boardgames_gui.games import find_game
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.host import Host
from boardgames_gui.net.messages import PROTOCOL
from tests.support.tables import client_of
from tests.support.window import wait_until

CODE = "WXYZ"


class Wire:
    """Speaks WebSocket by hand, and keeps every byte that it is sent."""

    def __init__(self, address, shake_hands=True, headers=""):
        self.socket = socket.create_connection(address, timeout=5)
        self.socket.setblocking(False)
        self.received = self._unread = b""
        self.messages, self.payloads = [], []  # the text ones decoded, and all as they came
        self.closed = False
        self.answers_pings = True
        self._in_frames = False
        if shake_hands:
            self.write(
                f"GET / HTTP/1.1\r\nHost: {address}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{headers}"
                "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            wait_until(lambda: self.poll() or self._in_frames or self.closed)

    def write(self, data):
        def sent_it_all():
            nonlocal data
            try:
                data = data[self.socket.send(data) :]
            except BlockingIOError:
                return False
            except OSError:
                self.closed = True
            return self.closed or not data

        data = memoryview(data)
        wait_until(sent_it_all)

    @staticmethod
    def frame(payload, opcode=1, length=None):
        length = len(payload) if length is None else length
        if length < 126:
            size = bytes([0x80 | length])
        else:
            size = struct.pack("!BH", 0xFE, length) if length < 2**16 else struct.pack("!BQ", 0xFF, length)
        return bytes([0x80 | opcode]) + size + bytes(4) + payload

    def send(self, type, **fields):
        self.write(self.frame(json.dumps({"type": type, **fields}).encode()))

    def hello(self, **fields):
        self.send("hello", **{"protocol": PROTOCOL, "name": "Wire", "code": CODE, **fields})
        return self

    def poll(self):
        try:
            while data := self.socket.recv(65536):
                self.received += data
                self._unread += data
            self.closed = True
        except BlockingIOError:
            pass
        except OSError:
            self.closed = True
        if not self._in_frames and self._unread.startswith(b"HTTP/1.1 101") and b"\r\n\r\n" in self._unread:
            self._in_frames, self._unread = True, self._unread.partition(b"\r\n\r\n")[2]
        while self._in_frames and self._read_frame():
            pass

    def _read_frame(self):
        data = self._unread
        if len(data) < 2:
            return False
        start = {126: 4, 127: 10}.get(data[1], 2)
        length = int.from_bytes(data[2:start]) if start > 2 else data[1]
        if len(data) < start + length:
            return False
        payload, self._unread = data[start : start + length], data[start + length :]
        if data[0] & 15 in (1, 2):
            self.payloads.append(payload)
        if data[0] & 15 == 1:
            self.messages.append(json.loads(payload))
        elif data[0] & 15 == 9 and self.answers_pings:
            with suppress(OSError):
                self.socket.send(self.frame(payload, 10))
        return True

    def of_type(self, kind):
        self.poll()
        return [message for message in self.messages if message["type"] == kind]

    def wait_for(self, kind, count=1):
        wait_until(lambda: len(self.of_type(kind)) >= count)
        return self.of_type(kind)[count - 1]

    def wait_closed(self):
        wait_until(lambda: self.poll() or self.closed)


class Relay:
    """Carries TCP to a host. It can delay what it carries, stall, or cut every connection."""

    def __init__(self, target, delay_ms=lambda: 0):
        self.target, self.delay_ms = target, delay_ms
        self.stalled = False
        self._listener = socket.create_server((os.environ["BOARDGAMES_BIND"], 0))
        self._listener.setblocking(False)
        self.address = Address(*self._listener.getsockname())
        self._pipes, self._forgotten = [], []
        self._timer = QTimer(interval=1)
        self._timer.timeout.connect(self._pump)
        self._timer.start()

    def cut(self):
        for source, _, _ in self._pipes:
            source.close()
        self._pipes = []

    def forget(self):
        """Never carry another byte on the present connections, and tell neither end."""
        self._forgotten += [source for source, _, _ in self._pipes]
        self._pipes = []

    def close(self):
        self._timer.stop()
        self.cut()
        for source in self._forgotten:
            source.close()
        self._listener.close()

    def _pump(self):
        with suppress(OSError):
            near = self._listener.accept()[0]
            far = socket.create_connection(self.target, timeout=2)
            for end in (near, far):
                end.setblocking(False)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._pipes += [(near, far, deque()), (far, near, deque())]
        for source, sink, queue in [] if self.stalled else self._pipes:
            with suppress(OSError):
                if not queue or queue[-1][1]:
                    queue.append((time.monotonic() + self.delay_ms() / 1000, source.recv(65536)))
            with suppress(OSError):
                while queue and queue[0][0] <= time.monotonic():
                    data = queue.popleft()[1]
                    sink.sendall(data) if data else sink.shutdown(socket.SHUT_WR)


class Network:
    def __init__(self):
        self._to_close = []

    def host(self, table, **arguments):
        host = Host(table, **({"port": 0, "code": CODE} | arguments))
        self._to_close += [host.close, table.close]
        return host

    def guest(self, where, name="Ben", code=CODE, wait=True, **arguments):
        address = where.addresses[0] if isinstance(where, Host) else where
        client = client_of(GuestLink(address, name, find_game, code, **arguments))
        self._to_close.append(client.link.close)
        if wait:
            wait_until(lambda: client.connected or client.log.ended)
        return client

    def wire(self, host, **arguments):
        wire = Wire(host.addresses[0], **arguments)
        self._to_close.append(wire.socket.close)
        return wire

    def relay(self, host, **arguments):
        relay = Relay(host.addresses[0], **arguments)
        self._to_close.append(relay.close)
        return relay

    def close(self):
        for close in reversed(self._to_close):
            close()


@pytest.fixture
def network(qtbot):
    network = Network()
    yield network
    network.close()
