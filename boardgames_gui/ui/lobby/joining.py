"""At another table's door: knocking, or typing its code."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFormLayout

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.text import one_line
from boardgames_gui.net.addresses import parse_address, parse_code
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.wallet import ticket_for
from boardgames_gui.stage.fields import Entry, Switch
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, set_role
from boardgames_gui.ui.joined_table import JoinedTable

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window


class JoiningPage(Page):
    largest = 720, 660

    def __init__(self, window: "Window", address: str, watch: bool = False, table: str | None = None) -> None:
        """`table` is the one at `address`, if that is known."""
        super().__init__()
        self._tables = {address: table}
        self._window = window
        self._trying: JoinedTable | None = None
        self._on_refusal: Callable[[str], object] | None = None
        self._retry = QTimer(self, singleShot=True, interval=500)
        self._retry.timeout.connect(self.join)
        self.status = Text("Type the address that the host's screen shows.", "heading")
        self.name = Entry("Your name", window.own_name)
        self.address = Entry("Address", address, longest=300, hint="192.168.1.20")
        self.code = Entry("Code", longest=20, hint="Four letters. With none, you knock.")
        self.watch = Switch("Just watch", watch)
        self.name.textEdited.connect(self._knock_again)
        self.watch.clicked.connect(self._knock_again)
        self.code.textEdited.connect(self._typed)
        form = QFormLayout(verticalSpacing=10, labelAlignment=Qt.AlignmentFlag.AlignVCenter)
        for title, field in (("Your name", self.name), ("Address", self.address), ("Code", self.code)):
            form.addRow(title, field)
            field.returnPressed.connect(self.join)
        form.addRow("", self.watch)
        door = row(Picture("common/knock", 150), self.status, spacing=20)
        buttons = row(
            Button("Back", window.library, "common/back"),
            STRETCH,
            Button("Join", self.join, "common/play", "main"),
        )
        self.lay_out(
            column(
                Line("Join a table", "title"),
                panel(column(door, form, margin=22, spacing=18)),
                buttons,
                STRETCH,
            )
        )

    def arrive(self) -> None:
        (self.code if self.address.text() else self.address).setFocus()

    def leave(self) -> None:
        super().leave()
        self._stop_trying()

    def join(self) -> None:
        name = one_line(self.name.text()) or "Guest"
        try:
            code = parse_code(self.code.text()) if self.code.text().strip() else None
            address = parse_address(self.address.text())
        except BadOption as error:
            return self._say(f"{str(error)[0].upper()}{str(error)[1:]}.", trouble=True)
        if name != self._window.own_name:
            self._window.settings.change(name=name)
        self._stop_trying()  # which lets go of the ticket
        watch, table = self.watch.isChecked(), self._tables.get(self.address.text())
        ticket = None if watch else ticket_for(name, address, table=table)
        self.try_link(GuestLink(address, name, code, ticket, watch, or_knock=True))

    def try_link(self, link: GuestLink, on_refusal: Callable[[str], object] | None = None) -> None:
        """If the table lets it in, the window turns to it."""
        self._stop_trying()
        self._on_refusal = on_refusal
        self._trying = JoinedTable(self._window, link)
        self.listen(self._trying.client.ended, self._turned_away)
        self.listen(link.knocked, self._knocked)
        self._say("Looking for the table…")
        QTimer.singleShot(0, self._trying, link.open)

    def _typed(self, text: str) -> None:
        if len("".join(text.split())) == 4 and self.address.text().strip():
            self.join()

    def _knock_again(self) -> None:
        """The host sees the name on the knock, so a new name needs a new one."""
        if self._trying:
            self._retry.start()

    def _knocked(self) -> None:
        self._window.props.sounds.play("knock")
        self._say("Knock, knock! Wait for the host to let you in, or type the table's code.")

    def _turned_away(self, why: str) -> None:
        self._stop_trying()
        if self._on_refusal:
            self._on_refusal(why)
        self._say(why, trouble=True)
        self.code.selectAll()

    def _say(self, text: str, trouble: bool = False) -> None:
        set_role(self.status, "warning" if trouble else "heading")
        self.status.setText(text)

    def _stop_trying(self) -> None:
        self._retry.stop()
        trying, self._trying = self._trying, None
        if trying and trying is not self._window.joined:
            trying.close(for_good=False)
