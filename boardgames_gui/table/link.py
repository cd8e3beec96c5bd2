"""The line between a table and one of its members. Whoever holds a link cannot tell which kind it is."""

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.sentences import Message
from boardgames_gui.table.messages import Request
from boardgames_gui.table.table import Table


class Link(QObject):
    received = Signal(object)  # News
    dropped = Signal()  # it is trying to get back; when it does, everything is sent afresh
    ended = Signal(Message)  # for good, and why

    knows_people = True  # False at a host of release 1.0, which knows only names
    knows_little_ones = True  # False at an older host, whose rules give them no help
    code = ""  # of the table, if a guest knows it
    was_closed = False  # it has ended only because the host closed the table, which is no trouble

    def open(self) -> None:
        raise NotImplementedError

    def send(self, request: Request) -> None:
        raise NotImplementedError

    def host_ms(self) -> int:
        """What the host's own clock says now."""
        raise NotImplementedError

    def close(self, for_good: bool = False) -> None:
        """Hang up. Unless it is for good, the seats are kept for a return."""
        raise NotImplementedError


class LocalLink(Link):
    """To a table in this process."""

    def __init__(self, table: Table, member: int = HOST) -> None:
        super().__init__()
        self._table = table
        self._member = member

    def open(self) -> None:
        self._table.attach(self._member, self.received.emit)

    def send(self, request: Request) -> None:
        self._table.receive(self._member, request)

    def host_ms(self) -> int:
        return self._table.time.now()

    def close(self, for_good: bool = False) -> None:
        self._table.attach(self._member, None)
