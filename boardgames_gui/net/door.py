"""Accepts connections, and sees to it that strangers cost little and never crowd out a guest."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer
from PySide6.QtWebSockets import QWebSocketServer

from boardgames_gui.core.sentences import Message
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.heartbeat import Heartbeat
from boardgames_gui.net.messages import BEAT_MS, SILENCE_MS
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.clock import RealTime, Time

MAX_STRANGERS = 128
FETCHES = 400, 40  # files for one address at once, and each second after that
HELLO_WITHIN_MS = 3000
CROWDED_HELLO_WITHIN_MS = 150  # while others are queuing for a stranger's place

_real = RealTime()


class Door(QObject):
    spoke = Signal(object, str)  # a Caller, and its message
    gone = Signal(object)

    def __init__(self, owner: QObject, time: Time) -> None:
        super().__init__(owner)
        self.callers: list[Caller] = []
        self._time = time
        self._fetching: dict[str, Allowance] = {}  # by address, the last to ask last
        self._tcp = QTcpServer(self)
        self._tcp.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._tcp.setListenBacklogSize(1024)
        self._tcp.newConnection.connect(self._accept)
        # It only shakes hands. Listening with it would leave no way to count or limit silent connections.
        self._web = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        self._web.setMaxPendingConnections(MAX_STRANGERS)
        self._web.newConnection.connect(self._upgraded)
        self._beat = Heartbeat(self, self._check)
        self._queue = QTimer(self, interval=20, singleShot=True)
        self._queue.timeout.connect(self._accept)

    @property
    def port(self) -> int:
        return self._tcp.serverPort()

    @property
    def error(self) -> str:
        return self._tcp.errorString()

    def listen(self, bind: str | None, port: int) -> bool:
        return self._tcp.listen(QHostAddress(bind or "0.0.0.0"), port)

    def close(self) -> None:
        self._tcp.close()
        self._queue.stop()
        for caller in list(self.callers):
            caller.dismiss("closed", Message("The host has closed the table."))

    def _accept(self) -> None:
        while self._tcp.hasPendingConnections():
            if not self._make_room():
                return self._queue.start()
            caller = Caller(self, self._tcp.nextPendingConnection(), self._time, self._may_fetch)
            caller.asked_to_upgrade.connect(self._upgrade)
            caller.spoke.connect(self.spoke)
            caller.gone.connect(self._forget)
            self.callers.append(caller)
            if not self._beat.isActive():
                self._beat.start()
            caller.look()

    def _make_room(self) -> bool:
        strangers = [caller for caller in self.callers if caller.member is None]
        if len(strangers) < MAX_STRANGERS:
            return True
        silent = next((caller for caller in strangers if not caller.greeted), None)
        if not silent or _real.now() - silent.came_at < CROWDED_HELLO_WITHIN_MS:
            return False
        silent.drop()
        return True

    def _may_fetch(self, address: str) -> bool:
        allowance = self._fetching.pop(address, None) or Allowance(self._time, *FETCHES)
        self._fetching[address] = allowance
        if len(self._fetching) > MAX_STRANGERS:
            del self._fetching[next(iter(self._fetching))]
        return allowance.spend()

    def _upgrade(self, caller: Caller) -> None:
        self._web.handleConnection(caller.socket)

    def _upgraded(self) -> None:
        while self._web.hasPendingConnections():
            web = self._web.nextPendingConnection()
            peer = Address(web.peerAddress().toString(), web.peerPort())
            if caller := next((caller for caller in self.callers if caller.peer == peer), None):
                caller.upgrade(web)
            else:
                web.deleteLater()

    def _check(self, now: int) -> None:
        for caller in list(self.callers):
            if not caller.greeted:
                if now - caller.came_at > HELLO_WITHIN_MS and not self._beat.was_held_up:
                    caller.drop()
            elif now - caller.heard_at > SILENCE_MS and not self._beat.was_held_up:
                caller.drop()
            elif now - caller.heard_at > 2 * BEAT_MS:
                caller.ping()

    def _forget(self, caller: Caller) -> None:
        self.callers.remove(caller)
        if not self.callers:
            self._beat.stop()
        self.gone.emit(caller)
