"""What to try when a table has been opened for phones, and none comes."""

from PySide6.QtCore import QObject

from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.table.table import Table
from boardgames_gui.ui.at_table.alerts import Alerts
from boardgames_gui.ui.at_table.invitation import Invitation

ADVISE_AFTER_MS = 20_000

_NO_NETWORK = Message("This table is not on a network. Connect this computer to the phones’ Wi-Fi.")
_WHAT_TO_TRY = sentences(
    Message("No phone yet? Use the same Wi-Fi, not mobile data or a guest network."),
    Message("Let Boardgames through the firewall."),
    Message("Or type the address into its browser."),
)
_ANOTHER_ADDRESS = Message("The round arrow shows another.")


class NoPhone(QObject):
    def __init__(self, table: Table, invitation: Invitation, alerts: Alerts) -> None:
        super().__init__(invitation)
        self._table, self._invitation, self._alerts = table, invitation, alerts
        self._is_overdue = False
        self._alarm = table.time.alarm(self, self._ring)
        self._alarm.start(ADVISE_AFTER_MS)

    @property
    def advice(self) -> Message | None:
        if any(member.is_a_phone for member in self._table.party.members.values()):
            return None
        if self._invitation.is_out_of_reach:
            return _NO_NETWORK
        another = _ANOTHER_ADDRESS if self._invitation.has_a_choice else None
        return sentences(_WHAT_TO_TRY, another) if self._is_overdue else None

    def refresh(self) -> None:
        self._alerts.advice = self.advice
        self._alerts.refresh()

    def stop(self) -> None:
        self._alarm.stop()

    def _ring(self) -> None:
        self._is_overdue = True
        self.refresh()
