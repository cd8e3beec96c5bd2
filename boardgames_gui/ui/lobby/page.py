"""The lobby: who has come, what will be played, and how others can join."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import shortened
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, panel, row
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui import prologue
from boardgames_gui.ui.at_table.chat import ChatBox
from boardgames_gui.ui.at_table.invitation import Invitation
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.votes import Ballot
from boardgames_gui.ui.evening.strip import TallyStrip
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.little_note import LittleNote
from boardgames_gui.ui.lobby.gifts import GiftsPage
from boardgames_gui.ui.lobby.no_phone import NoPhone
from boardgames_gui.ui.lobby.seats import Company
from boardgames_gui.ui.lobby.set_aside import SetAsideList
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.sketch import SketchView

_SHORT = 620  # a page lower than this has room for only a short invitation, and one alert


class LobbyPage(TablePage):
    largest = 1400, 900

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__(window, joined)
        tr = self._tr = window.translator
        self._title, self.sketch, self.rules = Line(role="title"), SketchView(window.props), Text()
        self.company, self._set_aside = Company(window, joined), SetAsideList(window, joined)
        self.seats = self.company.seats
        self.status = Text(role="strong", centred=True)
        self._start = Button(tr("Start"), self._begin, "common/play", "main")
        self.chat, self.ballot = ChatBox(joined, window.props), Ballot(window, joined)

        self.little_note = LittleNote(tr)
        about = scrolling(column(self._set_aside, self.little_note, self.rules, STRETCH))
        left = column(self.sketch, panel(column(about, margin=12)), panel(column(self.chat, margin=10)))
        for index, share in enumerate((3, 2, 4)):
            left.setStretch(index, share)
        company = column(scrolling(column(self.company)), self.status, margin=14, spacing=6)
        company.setStretch(0, 1)
        middle = row(left, panel(company), spacing=14)
        middle.setStretch(0, 26)
        middle.setStretch(1, 44)
        self.invitation = Invitation(joined, tr) if joined.addresses else None
        self._for_computers = Text(tr("Computers see this table in their library."), "quiet", centred=True)
        self._no_phone: NoPhone | None = None
        if self.invitation:
            is_for_phones = joined.table is not None and joined.table.is_for_phones
            inviting = column(self.invitation, self._for_computers, margin=12, spacing=2)
            inviting.setStretch(0, 1)
            middle.addWidget(
                panel(inviting, "card" if is_for_phones else "panel"), 33 if is_for_phones else 28
            )
            if joined.table and is_for_phones:
                self._no_phone = NoPhone(joined.table, self.invitation, self.alerts)
                self.listen(self.invitation.changed, self._no_phone.refresh)
        page = column(row(self._title, STRETCH, TallyStrip(window)), self.alerts, middle, self._foot())
        page.setStretch(2, 1)
        self.lay_out(page)
        self.listen(self.client.status_changed, self._show)
        self.listen(self.alerts.changed, self._fit_sketch)
        self.listen(self.client.heard, self.chat.hear)
        self._show()

    @property
    def greeting(self) -> Message | None:
        if table := self.joined.table:
            if table.is_for_phones and not self.client.status.phones:
                return Message("Point a phone’s camera at the black and white square to join.")
            return table.why_not_start or Message("When everyone is here, press the big yellow button.")
        return Message("You are at the table. Wait here until the game starts.")

    def arrive(self) -> None:
        (self._start if self._start.isEnabled() and self.joined.table else self.chat.entry).setFocus()

    def fit(self) -> None:
        super().fit()
        self.sketch.setMaximumHeight(int(self.rect().marginsRemoved(self.margins).width() * 0.25))
        is_short = self.height() < px(_SHORT)
        if self.invitation:
            self._for_computers.setHidden(is_short)
        self.alerts.room_for = 1 if is_short else 2
        self._fit_sketch()
        self.alerts.refresh()

    def go_back(self) -> None:
        game, to_set_up = self.client.game, self.joined.is_fresh_from_set_up
        self.shell.library()
        if to_set_up and not self.shell.joined:
            self.shell.set_up(game.id)

    def leave(self) -> None:
        super().leave()
        if self._no_phone:
            self._no_phone.stop()
        self.joined.is_fresh_from_set_up &= not self.client.status.match

    def _fit_sketch(self) -> None:
        """On a short page it gives way to an alert, or to a game that can be continued."""
        is_crowded = bool(self.client.status.set_aside) or not self.alerts.isHidden()
        self.sketch.setHidden(is_crowded and self.height() < px(_SHORT))

    def _foot(self) -> QBoxLayout:
        tr = self._tr
        if self.joined.table:
            close = Button(tr("Close the table"), self.go_back, "common/home")
            another_game = Button(tr("Another game"), self.shell.choose_another_game, "evening/another-game")
            return row(close, STRETCH, another_game, self.ballot, STRETCH, self._start, spacing=6)
        self._start.setParent(self)
        self._start.hide()
        leave = Button(tr("Leave"), self.go_back, "common/home")
        if not self.ballot.is_open:
            return row(leave, self.ballot, STRETCH)
        # Only a game with an editor has anything of one's own, and the others need not be loaded.
        games = [find_game(entry.id) for entry in CATALOGUE if entry.editor]
        offers = [
            Button(tr(game.gifts.title), partial(self._show_gifts, game), game.gifts.picture)
            for game in games
            if game.gifts
        ]
        return row(leave, STRETCH, Line(tr("Vote for a game:"), "strong"), self.ballot, STRETCH, *offers)

    def _show(self) -> None:
        status, game, table = self.client.status, self.client.game, self.joined.table
        host_name = shortened(status.name_of(HOST))
        title = Message("{game} at {host}’s table", game=game.title, host=host_name)
        self._title.say(self._tr(title if status.has_a_named_host else game.title))
        self.sketch.show_game(game, status.options, status.sketch, status.chairs)
        # A long list of challenges that are off would hide the one that is on.
        chosen = [o for o in game.options if len(game.options) < 5 or status.options.get(o.name) or o.default]
        options = [
            Message(
                "{option}: {value}", option=o.title, value=o.title_of(status.options.get(o.name, o.default))
            )
            for o in chosen
            if o.matters(status.options)
        ]
        self.rules.setText("\n".join(dict.fromkeys(map(self._tr, [*options, *status.to_know]))))
        self.little_note.show_for(game, status.chairs)
        self.company.show_status(status)
        self._set_aside.show_status(status)
        self._fit_sketch()
        waiting = (
            table.why_not_start if table else _waiting_for(host_name if status.has_a_named_host else None)
        )
        self.status.setText(self._tr(waiting))
        self.status.setVisible(waiting is not None)
        is_afresh = table and not table.match and any(aside.game == game.id for aside in status.set_aside)
        self._start.setAccessibleName(self._tr("Start anew") if is_afresh else self._tr("Start"))
        self._start.setText(f" {self._start.accessibleName()}")
        self._start.setEnabled(waiting is None)
        (self._no_phone or self.alerts).refresh()
        QTimer.singleShot(0, self, self._tell_story)

    def _tell_story(self) -> None:
        """A guest hears it until the game starts. The host, whom all would wait for, is only asked."""
        shell, status, game = self.shell, self.client.status, self.client.game
        own = [status.chairs[seat] for seat in status.seats]
        if shell.page is not self or not (listeners := prologue.newcomers(shell, game, own)):
            return
        tell = partial(prologue.tell, shell, game, listeners, lambda: None)
        if self.joined.table:
            prologue.pass_over(shell, game, listeners)
            shell.offer(Message("This game has a story."), Message("Hear it"), tell)
        else:
            tell()

    def _show_gifts(self, game: AnyGame) -> None:
        self.shell.turn_to(GiftsPage(self.shell, self.joined, game))

    def _begin(self) -> None:
        assert self.joined.table
        try:
            self.joined.table.start()
        except Refused as refusal:
            self.shell.complain(refusal.message)


def _waiting_for(host: Message | None) -> Message:
    return (
        Message("Waiting for {host} to start.", host=host)
        if host
        else Message("Waiting for the game to start.")
    )
