"""Decides who sits where at a table whose host has no window, and so cannot be asked."""

from PySide6.QtCore import QObject, Qt

from boardgames_gui.core.rules import Seat
from boardgames_gui.table.table import Table

LOBBY_SEAT_KEPT_MS = 10_000  # for a guest who has dropped, while another waits


class Unattended(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self._away_since: dict[Seat, int] = {}
        self._alarm = table.time.alarm(self, self._decide)
        table.party.attended = False
        table.changed.connect(self._decide, Qt.ConnectionType.QueuedConnection)

    def _decide(self) -> None:
        """One change at a time, since each leads back here."""
        table, party, now = self._table, self._table.party, self._table.time.now()
        away = [] if table.match else [seat for seat in party.missing if seat not in party.free]
        self._away_since = {seat: self._away_since.get(seat, now) for seat in away}
        kept_for = {seat: since + LOBBY_SEAT_KEPT_MS - now for seat, since in self._away_since.items()}
        to_be_had = [*party.for_anyone, *(seat for seat, ms in kept_for.items() if ms <= 0)]

        if secret := [seat for seat in party.free if party.holds_secrets(seat)]:
            with table.seating():
                party.hand_to_bot(secret[0])
        elif party.waiting and to_be_had:
            with table.seating():
                party.seat(party.waiting[0].id, to_be_had[0])
        elif party.waiting and kept_for:
            self._alarm.start(min(kept_for.values()))
