"""At another table's door: knocking, or typing its code."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFormLayout

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.games import find_game
from boardgames_gui.net.addresses import parse_address, parse_code
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.wallet import ticket_for
from boardgames_gui.stage.fields import Entry, Switch, scrolling
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, set_role
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator

_DOOR, _SMALL_DOOR = 150, 72
_SHORT = 600  # a page lower than this has no room for the large door


class JoiningPage(Page):
    largest = 720, 660

    def __init__(
        self, window: Navigator, address: str, watch: bool = False, table: str | None = None
    ) -> None:
        """`table` is the one at `address`, if that is known."""
        super().__init__()
        tr = self._tr = window.translator
        self._tables = {address: table}
        self._window = window
        self._trying: JoinedTable | None = None
        self._on_refusal: Callable[[Message], object] | None = None
        self._retry = QTimer(self, singleShot=True, interval=500)
        self._retry.timeout.connect(self.join)
        self.status = Text(tr("Type the address that the host's screen shows."), "heading")
        self.name = Entry(tr("Your name"), window.own_name)
        self.address = Entry(tr("Address"), address, longest=300, hint="192.168.1.20")
        self.code = Entry(tr("Code"), longest=20, hint=tr("Four letters. With none, you knock."))
        self.watch = Switch(tr("Just watch"), watch)
        self.name.textEdited.connect(self._knock_again)
        self.watch.clicked.connect(self._knock_again)
        self.code.textEdited.connect(self._typed)
        form = QFormLayout(labelAlignment=Qt.AlignmentFlag.AlignVCenter)
        zoomed(form.setSpacing, 10)
        for title, field in (
            (tr("Your name"), self.name),
            (tr("Address"), self.address),
            (tr("Code"), self.code),
        ):
            form.addRow(Text(title, wrap=False), field)
            field.returnPressed.connect(self.join)
        form.addRow("", self.watch)
        self._door = Picture("common/knock", _DOOR)
        door = row(self._door, self.status, spacing=20)
        buttons = row(
            Button(tr("Back"), self.go_back, "common/back"),
            STRETCH,
            Button(tr("Join"), self.join, "common/play", "main"),
        )
        self.lay_out(
            column(
                STRETCH,
                Line(tr("Join a table"), "title"),
                panel(column(scrolling(column(door, form, spacing=18)), margin=22)),
                buttons,
                STRETCH,
            )
        )

    def arrive(self) -> None:
        (self.code if self.address.text() else self.address).setFocus()

    def fit(self) -> None:
        super().fit()
        side = _SMALL_DOOR if self.height() < px(_SHORT) else _DOOR
        zoomed(self._door.setFixedSize, side, side)

    def go_back(self) -> None:
        self._window.library()

    def leave(self) -> None:
        super().leave()
        self._stop_trying()

    def join(self) -> None:
        name = one_line(self.name.text()) or self._tr("Guest")
        try:
            code = parse_code(self.code.text()) if self.code.text().strip() else None
            address = parse_address(self.address.text())
        except BadOption as error:
            return self._say(Message("{problem}.", problem=error.message), trouble=True)
        if name != self._window.own_name:
            self._window.settings.change(name=name)
        self._stop_trying()  # which lets go of the ticket
        watch, table = self.watch.isChecked(), self._tables.get(self.address.text())
        ticket = None if watch else ticket_for(name, address, table=table)
        self.try_link(GuestLink(address, name, find_game, code, ticket, watch, or_knock=True))

    def try_link(self, link: GuestLink, on_refusal: Callable[[Message], object] | None = None) -> None:
        """If the table lets it in, the window turns to it."""
        self._stop_trying()
        self._on_refusal = on_refusal
        self._trying = self._window.try_table(link)
        self.listen(self._trying.client.ended, self._turned_away)
        self.listen(link.knocked, self._knocked)
        self._say(Message("Looking for the table…"))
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
        self._say(Message("Knock, knock! Wait for the host to let you in, or type the table's code."))

    def _turned_away(self, why: Message) -> None:
        self._stop_trying()
        if self._on_refusal:
            self._on_refusal(why)
        self._say(why, trouble=True)
        self.code.selectAll()

    def _say(self, words: Message, trouble: bool = False) -> None:
        set_role(self.status, "warning" if trouble else "heading")
        text = self._tr(words)
        self.status.setText(text[:1].upper() + text[1:])  # the command line's errors begin small

    def _stop_trying(self) -> None:
        self._retry.stop()
        trying, self._trying = self._trying, None
        if trying and trying is not self._window.joined:
            trying.close(for_good=False)
