"""One connection to a host, from its first byte to its last, kept within limits."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket
from PySide6.QtWebSockets import QWebSocket
from shiboken6 import isValid

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.net import web
from boardgames_gui.net.adapter import ToGuest
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.messages import MAX_GUEST_MESSAGE, Goodbye, Reason, encode
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.clock import RealTime, Time

MAX_HANDSHAKE = 8 * 1024
MAX_UNSENT = 1024 * 1024
MAX_UNSENT_TO_A_PHONE = 4 * MAX_UNSENT  # one picture for a tablet can be most of a megabyte
MESSAGES = 600, 150  # at once, and each second after that
BYTES = 256 * 1024, 64 * 1024

_AFTER_WELCOME = b"in"  # its echo shows that all that was sent before it has arrived

_real = RealTime()


class Caller(QObject):
    asked_to_upgrade = Signal(object)
    spoke = Signal(object, str)
    gone = Signal(object)
    got_welcome = Signal(object)

    def __init__(
        self, owner: QObject, socket: QTcpSocket, time: Time, may_fetch: Callable[[str], bool]
    ) -> None:
        """`may_fetch` is asked, with the address, before a file is given out."""
        super().__init__(owner)
        self.socket = socket
        self.peer = Address(socket.peerAddress().toString(), socket.peerPort())
        self.came_at = self.heard_at = _real.now()
        self.greeted = False
        self.member: int | None = None
        self.adapter: ToGuest | None = None  # a member's
        self._web: QWebSocket | None = None
        self.is_a_phone = False
        self.round_trip_ms = 0  # the quickest
        self._may_fetch = may_fetch
        self._upgrading = self._is_answered = self._ended = False
        self._messages = Allowance(time, *MESSAGES)
        self._bytes = Allowance(time, *BYTES)
        socket.setReadBufferSize(4 * MAX_GUEST_MESSAGE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self.look)
        socket.disconnected.connect(self.drop)

    def upgrade(self, socket: QWebSocket) -> None:
        self._web = socket
        socket.setParent(self)
        socket.setMaxAllowedIncomingFrameSize(MAX_GUEST_MESSAGE)  # or a huge frame would be buffered first
        socket.setMaxAllowedIncomingMessageSize(MAX_GUEST_MESSAGE)
        socket.textMessageReceived.connect(self._text_came)
        socket.binaryMessageReceived.connect(self._binary_came)
        socket.pong.connect(self._pong_came)
        socket.disconnected.connect(self.drop)

    def send(self, message: Tagged | bytes) -> None:
        if self._web and not self._ended:
            if isinstance(message, bytes):
                self._web.sendBinaryMessage(message)
            else:
                self._web.sendTextMessage(encode(message))
            self._web.flush()
            if self._web.bytesToWrite() > (MAX_UNSENT_TO_A_PHONE if self.is_a_phone else MAX_UNSENT):
                self.drop()  # it will get a whole view when it comes back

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
        if self._ended or self._is_answered:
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
        else:
            own = Address(self.socket.localAddress().toString(), self.socket.localPort())
            self._grant(web.Request(head.partition(b"\r\n\r\n")[0].decode("latin-1"), own))

    def _grant(self, request: web.Request) -> None:
        if request.is_foreign:
            self._refuse("403 Forbidden")
        elif request.wants_a_socket:
            self._upgrading = True
            self.asked_to_upgrade.emit(self)
        elif not self._may_fetch(self.peer.host):
            self._refuse("429 Too Many Requests")
        else:
            self._is_answered = True
            self.socket.readAll()  # closing with anything unread would cut the reply short
            self.socket.write(web.reply_to(request))
            self.socket.disconnectFromHost()

    def _refuse(self, status: str) -> None:
        self.socket.write(web.reply(status))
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
            self.round_trip_ms = min(elapsed_ms, self.round_trip_ms or elapsed_ms)
            self.got_welcome.emit(self)

    def _binary_came(self) -> None:
        self.dismiss("bad-message", Message("Messages must be JSON in text frames."))
