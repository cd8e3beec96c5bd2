"""Keeps tickets, and sees that no two windows use the same one."""

import time
from collections.abc import Iterator
from contextlib import suppress

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.paths import home
from boardgames_gui.core.ticket import TICKET, Ticket
from boardgames_gui.net.addresses import Address
from boardgames_gui.table.autosave import Claim

KEPT_FOR_DAYS = 90


def ticket_for(address: Address, code: str, name: str) -> Ticket | None:
    """The seat that this player had at this table before the program was stopped."""
    return next(
        (t for t in spare_tickets() if (t.host, t.port, t.code, t.name) == (*address, code, name)), None
    )


def spare_tickets() -> list[Ticket]:
    """The tickets that no running program is using, newest first."""
    return sorted(_spare_tickets(), key=lambda ticket: -ticket.at)


def _spare_tickets() -> Iterator[Ticket]:
    for path in (home() / "tickets").glob("*.json"):
        with suppress(BadFile):
            ticket = TICKET.read(path, Ticket)
            expired = time.time() - ticket.at > KEPT_FOR_DAYS * 24 * 3600
            claim = Claim(path)
            claim.release(delete=expired and not claim.taken)
            if not claim.taken and not expired:
                yield ticket


class Wallet:
    """Holds one ticket against other windows on this machine."""

    def __init__(self, ticket: Ticket | None) -> None:
        self.ticket = ticket
        self._claim = Claim(ticket.path) if ticket else None

    def keep(self, ticket: Ticket) -> None:
        if not self._claim or self._claim.path != ticket.path:
            self.release(tear_up=True)
            self._claim = Claim(ticket.path)
        self.ticket = ticket
        with suppress(CannotSave):  # play goes on; only a restart would need to knock again
            TICKET.write(ticket.path, ticket)

    def release(self, tear_up: bool) -> None:
        if self._claim:
            self._claim.release(delete=tear_up and not self._claim.taken)
            self._claim = None
