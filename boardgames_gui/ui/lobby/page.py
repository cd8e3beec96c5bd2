"""The lobby: who has come, what will be played, and how others can join."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.options import BOT_TITLES
from boardgames_gui.core.sentences import Message, Translator, listed
from boardgames_gui.core.text import shortened
from boardgames_gui.games import find_entry
from boardgames_gui.stage.fields import Entry, scrolling
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row
from boardgames_gui.stage.zoom import px
from boardgames_gui.table.messages import Rename, Sit, TableStatus
from boardgames_gui.ui.at_table.chat import ChatBox
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.seat_menu import SeatMenu, seat_choices, watcher_choices
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator

_SHORT = 620  # a page lower than this has no room for the cover


class _Seat(QWidget):
    def __init__(self, joined: JoinedTable, seat: int, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._joined, self._seat, number = joined, seat, seat + 1
        self._picture, self._crown = Picture(None, 60), Picture("common/crown", 30)
        self.name, self.about = Line(role="heading"), Line(role="quiet")
        self.entry = Entry(tr("Name of player {number}", number=number))
        self.entry.editingFinished.connect(self._rename)
        self.change = Button(tr("Change"))
        self.change.setAccessibleName(tr("Change seat {number}", number=number))
        self.change.setMenu(SeatMenu(self, tr, partial(seat_choices, joined, seat)))
        line = row(
            self._picture, column(self.name, self.about, self.entry, spacing=0), self._crown, self.change
        )
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_status(self, status: TableStatus) -> None:
        self.setVisible(self._seat < len(status.chairs))
        if self._seat >= len(status.chairs):
            return
        chair, hosting = status.chairs[self._seat], self._joined.table is not None
        own = chair.holder == status.you
        self._picture.show_picture("common/seat-free" if chair.is_open else chair.picture)
        self._crown.setVisible(
            self._seat == status.first
            and not chair.is_open
            and self._joined.client.game.takes_turns(status.options)
        )
        self.name.say(self._tr(chair.label) if chair.name or not chair.is_open else self._tr("Free seat"))
        self.about.say(self._tr(self._about(status, chair)))
        if not self.entry.isModified() and self.entry.text() != chair.name:
            self.entry.setText(chair.name)
            self.entry.setCursorPosition(0)
        self.entry.setPlaceholderText(self._tr(chair.label))
        for widget, shown in (
            (self.entry, own),
            (self.name, not own),
            (self.about, not own),
            (self.change, hosting),
        ):
            widget.setVisible(shown)

    def _about(self, status: TableStatus, chair: Chair) -> Message:
        if chair.bot:
            return BOT_TITLES[chair.skill]
        if chair.is_open:
            return Message("Waiting for a guest")
        if self._seat in status.missing:
            return Message("Lost the connection")
        return Message("The host") if chair.holder == HOST else Message("A guest")

    def _rename(self) -> None:
        if self.entry.isModified() and self._joined.client.connected:
            self.entry.setModified(False)
            self._joined.client.link.send(Rename(self._seat, self.entry.text()))


class LobbyPage(TablePage):
    largest = 1400, 900

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__(window, joined)
        tr = self._tr = window.translator
        self._title, self._cover, self.rules = Line(role="title"), Picture(None), Text()
        self.seats = [_Seat(joined, seat, tr) for seat in range(4)]
        self.watchers = Button(tr("Watching"), picture="common/eye")
        self.watchers.setMenu(SeatMenu(self, tr, partial(watcher_choices, joined)))
        self._watching = Text(role="quiet")
        self._another = Entry(tr("Another player's name"), hint=tr("Name"))
        self._another.returnPressed.connect(self._sit)
        self._sit_row = QWidget()
        self._sit_row.setLayout(row(self._another, Button(tr("Add a player here"), self._sit, "common/add")))
        self.status = Text(role="strong")
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._start = Button(tr("Start"), self._begin, "common/play", "main")
        self.chat = ChatBox(joined, window.props)

        watching = row(self._watching, self.watchers)
        watching.setStretch(0, 1)
        seats = column(*self.seats, self._sit_row, watching, STRETCH, spacing=8)
        self._invitation = panel(column(scrolling(self._invite()), margin=12)) if joined.host else None
        self._left = column(self._cover, panel(column(scrolling(column(self.rules, STRETCH)), margin=14)))
        self._right = column(panel(column(self.chat, margin=12)))
        self._left.setStretch(1, 1)
        self._right.setStretch(0, 1)
        if self._invitation:
            self._right.insertWidget(0, self._invitation)
        middle = row(
            self._left,
            panel(column(Line(tr("Who is here?"), "heading"), scrolling(seats), margin=16)),
            self._right,
            spacing=14,
        )
        for index, share in enumerate((29, 42, 29)):
            middle.setStretch(index, share)
        another_game = Button(tr("Another game"), window.choose_another_game, "common/again")
        leave = Button(tr("Close the table") if joined.table else tr("Leave"), self.go_back, "common/home")
        foot = row(leave, another_game, self.status, self._start)
        foot.setStretch(2, 1)
        page = column(self._title, self.alerts, middle, foot)
        page.setStretch(2, 1)
        self.lay_out(page)
        for hosts_own in (another_game, self._start):
            hosts_own.setVisible(joined.table is not None)
        self.listen(self.client.status_changed, self._show)
        self.listen(self.client.heard, self.chat.hear)
        self._show()

    def arrive(self) -> None:
        (self._start if self._start.isEnabled() and self.joined.table else self.chat.entry).setFocus()

    def fit(self) -> None:
        """On a low page the invitation takes the cover's place, and leaves its own to the chat."""
        super().fit()
        is_short = self.height() < px(_SHORT)
        self._cover.setFixedHeight(int(self.rect().marginsRemoved(self.margins).width() * 0.185))
        self._cover.setHidden(is_short and self._invitation is not None)
        side, other = (self._left, self._right) if is_short else (self._right, self._left)
        if self._invitation and other.indexOf(self._invitation) >= 0:
            other.removeWidget(self._invitation)
            side.insertWidget(0, self._invitation)

    def go_back(self) -> None:
        self.shell.library()

    def _invite(self) -> QBoxLayout:
        host = self.joined.host
        assert host
        code = Text(host.code, "code", centred=True)
        code.setAccessibleName(self._tr("The code is {letters}", letters=" ".join(host.code)))
        addresses = Text("\n".join(map(str, host.addresses[:4])), "strong", centred=True)
        addresses.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return column(
            Text(
                self._tr("Others see this table in their library. They can knock, or type:"),
                "quiet",
                centred=True,
            ),
            code,
            Text(self._tr("If it does not show there, join by address:"), "quiet", centred=True),
            addresses,
            spacing=0,
        )

    def _show(self) -> None:
        status, game, table = self.client.status, self.client.game, self.joined.table
        host_name = shortened(status.name_of(HOST))
        self._title.say(self._tr("{game} at {host}’s table", game=game.title, host=host_name))
        self._cover.show_picture(find_entry(game.id).cover)
        # A long list of challenges that are off would hide the one that is on.
        chosen = [o for o in game.options if len(game.options) < 5 or status.options.get(o.name) or o.default]
        options = [
            Message("{option}: {value}", option=o.title, value=o.title_of(status.options.get(o.name)))
            for o in chosen
        ]
        self.rules.setText("\n".join(dict.fromkeys(map(self._tr, [*options, *status.to_know]))))
        for seat in self.seats:
            seat.show_status(status)
        watchers = [status.name_of(member.id) for member in status.spectators if member.id != HOST]
        self._watching.setText(
            self._tr("Watching: {watchers}", watchers=listed(watchers)) if watchers else ""
        )
        self._watching.setVisible(bool(watchers))
        self.watchers.setVisible(bool(watchers) and table is not None)
        self._sit_row.setVisible(not table and any(chair.is_open for chair in status.chairs))
        self.status.setText(
            self._tr(table.why_not_start)
            if table
            else self._tr("Waiting for {host} to start.", host=host_name)
        )
        self._start.setEnabled(table is not None and not table.why_not_start)
        self.alerts.refresh()

    def _sit(self) -> None:
        self.client.link.send(Sit(self._another.text()))
        self._another.clear()

    def _begin(self) -> None:
        assert self.joined.table
        try:
            self.joined.table.start()
        except Refused as refusal:
            self.shell.complain(refusal.message)
