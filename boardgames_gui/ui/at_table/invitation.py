"""How to join this table: a QR code for phones, and the address and the code to type."""

from contextlib import suppress
from ipaddress import ip_address

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.net.addresses import Address, page_at
from boardgames_gui.stage.widgets import STRETCH, Button, Picture, Text, column, row, set_role
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.at_table.qr_code import SMALLEST, QrCode
from boardgames_gui.ui.joined_table import JoinedTable

_LOOK_AGAIN_MS = 3000  # the Wi-Fi may come, go or change while it is up


class Invitation(QWidget):
    changed = Signal()  # the address

    def __init__(self, joined: JoinedTable, tr: Translator, is_small: bool = False) -> None:
        """A small one has its words beside the QR code."""
        super().__init__()
        self._joined, self._tr, self._is_small = joined, tr, is_small
        self.qr_code = QrCode(tr("A QR code that brings a phone to this table"))
        self.heading = Text(role="strong", wrap=is_small)
        self.address = Text(role="small" if is_small else "strong", centred=not is_small, wrap=False)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.address.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a click leaves the keys with the board
        self.code = Text(role="notice" if is_small else "title", centred=not is_small, wrap=False)
        self._next = Button(tr("Try another address"), self._show_the_next, "common/again", "picture")
        zoomed(self._next.setIconSize, QSize(26, 26))
        if is_small:
            zoomed(self.qr_code.setFixedSize, SMALLEST, SMALLEST)
            words = column(STRETCH, self.heading, self.address, self.code, STRETCH, spacing=0)
            self.setLayout(row(self.qr_code, words, spacing=8))
            self._next.setParent(self)
        else:
            top = row(STRETCH, Picture("common/phone", 30), self.heading, STRETCH, spacing=4)
            foot = row(STRETCH, self.code, self._next, STRETCH)
            whole = column(top, self.qr_code, self.address, foot, spacing=2)
            whole.setStretch(1, 1)
            self.setLayout(whole)
        self._timer = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._timer.timeout.connect(self.refresh)
        self.is_out_of_reach = False  # of any other machine
        self.refresh()

    @property
    def has_a_choice(self) -> bool:
        return len(self._joined.addresses) > 1

    def refresh(self) -> None:
        joined, tr = self._joined, self._tr
        address, code = joined.address, joined.code
        self._next.setVisible(not self._is_small and self.has_a_choice)
        if (page := page_at(address, code)) == self.qr_code.text:
            return
        self.qr_code.show_text(page)
        self.address.setText(str(address))
        self.code.setText(code)
        self.code.setAccessibleName(tr("The code is {letters}", letters=" ".join(code)))
        self.code.setHidden(not code)
        self.is_out_of_reach = _is_loopback(address)
        self.heading.setText(tr("Not on a network") if self.is_out_of_reach else tr("Scan to join"))
        set_role(self.heading, "warning" if self.is_out_of_reach else "strong")
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _show_the_next(self) -> None:
        self._joined.address_shown += 1
        self.refresh()


def _is_loopback(address: Address) -> bool:
    with suppress(ValueError):
        return ip_address(address.host).is_loopback
    return address.host == "localhost"
