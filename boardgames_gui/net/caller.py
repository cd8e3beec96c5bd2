"""One connection to a host, from its first byte to its last, kept within limits."""

import re

from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket
from PySide6.QtWebSockets import QWebSocket
from shiboken6 import isValid

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.net.adapter import ToGuest
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.messages import MAX_GUEST_MESSAGE, Goodbye, Reason, encode
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.clock import RealTime, Time

MAX_HANDSHAKE = 8 * 1024
MAX_UNSENT = 1024 * 1024
MESSAGES = 600, 150  # at once, and each second after that
BYTES = 256 * 1024, 64 * 1024

_AFTER_WELCOME = b"in"  # its echo shows that all that was sent before it has arrived

_real = RealTime()


class Caller(QObject):
    asked_to_upgrade = Signal(object)
    spoke = Signal(object, str)
    gone = Signal(object)
    got_welcome = Signal(object)

    def __init__(self, owner: QObject, socket: QTcpSocket, time: Time) -> None:
        super().__init__(owner)
        self.socket = socket
        self.peer = Address(socket.peerAddress().toString(), socket.peerPort())
        self.came_at = self.heard_at = _real.now()
        self.greeted = False
        self.member: int | None = None
        self.adapter: ToGuest | None = None  # a member's
        self._web: QWebSocket | None = None
        self._upgrading = self._ended = False
        self._messages = Allowance(time, *MESSAGES)
        self._bytes = Allowance(time, *BYTES)
        socket.setReadBufferSize(4 * MAX_GUEST_MESSAGE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self.look)
        socket.disconnected.connect(self.drop)

    def upgrade(self, web: QWebSocket) -> None:
        self._web = web
        web.setParent(self)
        web.setMaxAllowedIncomingFrameSize(MAX_GUEST_MESSAGE)  # or a huge frame would be buffered first
        web.setMaxAllowedIncomingMessageSize(MAX_GUEST_MESSAGE)
        web.textMessageReceived.connect(self._text_came)
        web.binaryMessageReceived.connect(self._binary_came)
        web.pong.connect(self._pong_came)
        web.disconnected.connect(self.drop)

    def send(self, message: Tagged) -> None:
        if self._web and not self._ended:
            self._web.sendTextMessage(encode(message))
            self._web.flush()
            if self._web.bytesToWrite() > MAX_UNSENT:  # it will get a whole view when it comes back
                self.drop()

    def ping(self) -> None:
        """Every WebSocket client answers this by itself, so a quiet guest is not taken for a lost one."""
        if self._web and not self._ended:
            self._web.ping(b"" if self.member is None else _AFTER_WELCOME)

    def dismiss(self, reason: Reason, why: Message, table: str | None = None) -> None:
        self.send(Goodbye(reason, str(why), table, why))
        self._end(politely=True)

    def drop(self) -> None:
        self._end(politely=False)

    def _end(self, politely: bool) -> None:
        if self._ended:
            return
        self._ended = True
        if self._web and politely:
            self._web.close()
        if isValid(self.socket):
            self.socket.abort()
            if not self._web:
                self.socket.deleteLater()
        self.gone.emit(self)
        self.deleteLater()

    def look(self) -> None:
        """See what has arrived, before the WebSocket reads it."""
        if self._ended:
            return
        if self.socket.state() != QAbstractSocket.SocketState.ConnectedState:
            return self.drop()
        if not self._upgrading:
            return self._read_handshake()
        self.heard_at = _real.now()
        # Counting bytes also catches floods of frames that never make a message.
        if not self._bytes.spend(self.socket.bytesAvailable()):
            self.dismiss("flood", Message("Too much was sent at once."))

    def _read_handshake(self) -> None:
        head = bytes(self.socket.peek(MAX_HANDSHAKE).data())
        if not b"GET ".startswith(head[:4]):
            self._refuse("400 Bad Request")
        elif b"\r\n\r\n" not in head:
            if len(head) >= MAX_HANDSHAKE:
                self._refuse("431 Request Header Fields Too Large")
        elif not re.search(rb"(?im)^upgrade:[ \t]*websocket", head):
            self._refuse("426 Upgrade Required")
        elif self._is_foreign(head):
            self._refuse("403 Forbidden")
        else:
            self._upgrading = True
            self.asked_to_upgrade.emit(self)

    def _is_foreign(self, head: bytes) -> bool:
        """No web page may reach a table through a browser. Some libraries name the table itself."""
        own = Address(self.socket.localAddress().toString(), self.socket.localPort())
        allowed = {"", *(f"{scheme}://{own}" for scheme in ("http", "ws"))}
        origins = re.findall(rb"(?im)^(?:sec-websocket-)?origin[ \t]*:(.*)$", head)
        return any(origin.decode("latin-1").strip() not in allowed for origin in origins)

    def _refuse(self, status: str) -> None:
        self.socket.write(f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n".encode())
        self.socket.flush()
        self.drop()

    def _text_came(self, text: str) -> None:
        if self._ended:
            return
        if self._messages.spend():
            self.spoke.emit(self, text)
        else:
            self.dismiss("flood", Message("Too many messages were sent at once."))

    def _pong_came(self, elapsed_ms: int, payload: QByteArray) -> None:
        if payload.data() == _AFTER_WELCOME:
            self.got_welcome.emit(self)

    def _binary_came(self) -> None:
        self.dismiss("bad-message", Message("Messages must be JSON in text frames."))
