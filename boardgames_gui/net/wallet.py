"""Keeps tickets, and sees that no two windows use the same one."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.paths import home
from boardgames_gui.core.ticket import TICKET, Ticket
from boardgames_gui.core.writing import delete
from boardgames_gui.net.addresses import Address
from boardgames_gui.storage.locks import HERE, Claim, open_on
from boardgames_gui.storage.worker import Worker

KEPT_FOR_DAYS = 90


def ticket_for(
    name: str, address: Address, code: str | None = None, table: str | None = None
) -> Ticket | None:
    """The seat that this player had before: at `table` if that is known, or else at this address."""
    tickets = [
        ticket
        for ticket in _newest_first()
        if ticket.name == name
        and (ticket.table == table if table else (ticket.host, ticket.port) == address)
        and (code is None or ticket.code == code)
    ]
    # If two of one name played from here and one left, only the host can say who has come back.
    rivals = [ticket for ticket in tickets if ticket.table == tickets[0].table]
    in_doubt = len(rivals) > 1 and any(ticket.left for ticket in rivals)
    return tickets[0] if tickets and not in_doubt else None


def spare_tickets() -> list[Ticket]:
    """The tickets to seats that are being kept, and that no running program is using, newest first."""
    return [ticket for ticket in _newest_first() if not ticket.left]


def _newest_first() -> list[Ticket]:
    return sorted(_unused_tickets(), key=lambda ticket: -ticket.at)


def _unused_tickets() -> Iterator[Ticket]:
    for path in (home() / "tickets").glob("*.json"):
        with suppress(BadFile, CannotSave):
            ticket = TICKET.read(path, Ticket)
            if open_on(path) == HERE:
                continue
            if time.time() - ticket.at > KEPT_FOR_DAYS * 24 * 3600:
                delete(path)
            else:
                yield ticket


class Wallet:
    """Holds one ticket against other windows on this machine.

    If the disk fails, play goes on: only a restart would need to knock again.
    """

    def __init__(self) -> None:
        self.ticket: Ticket | None = None
        self._claim: Claim | None = None  # the worker's
        self._worker = Worker()

    def hold(self, ticket: Ticket | None) -> None:
        """Any ticket that was held before stays on disk."""
        self.ticket = ticket
        self._worker.do(partial(self._claim_only, ticket.path if ticket else None))

    def keep(self, ticket: Ticket) -> None:
        """It takes the place of an older one to the same table, but never of one to another."""
        if self.ticket and self.ticket.table == ticket.table and self.ticket.token != ticket.token:
            self.tear_up()
        self.hold(ticket)
        self._worker.do(partial(TICKET.write, ticket.path, ticket))

    def tear_up(self) -> None:
        self._worker.do(self._delete)
        self.hold(None)

    def close(self) -> None:
        """Let go, and wait for the disk."""
        self.hold(None)
        self._worker.finish()

    def _claim_only(self, path: Path | None) -> None:
        if self._claim and self._claim.path != path:
            self._claim.release()
            self._claim = None
        if path and not self._claim:
            self._claim = Claim(path)

    def _delete(self) -> None:
        if self._claim and not self._claim.taken:
            delete(self._claim.path)
