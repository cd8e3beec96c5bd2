"""At another table's door: saying who is here, and knocking or typing its code."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFormLayout

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.people import Person
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line, shortened
from boardgames_gui.games import find_game
from boardgames_gui.net.addresses import parse_address, parse_code
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.messages import Player
from boardgames_gui.net.wallet import ticket_for
from boardgames_gui.stage.fields import Entry, Switch, scrolling
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, set_role
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.table.messages import THE_HOST
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.tiles import PeopleTiles

_DOOR, _SMALL_DOOR = 110, 56
_SHORT = 660  # a page lower than this has no room for the large door


class JoiningPage(Page):
    largest = 820, 760

    def __init__(
        self,
        window: Navigator,
        address: str,
        watch: bool = False,
        table: str | None = None,
        host: Message | None = None,
    ) -> None:
        """`table` is the one at `address`, and `host` is whose it is, if those are known."""
        super().__init__()
        tr = self._tr = window.translator
        self._tables = {address: table}
        host = None if host == THE_HOST else host  # a television has no name
        self._window, self._has_typed = window, False
        self._trying: JoinedTable | None = None
        self._on_refusal: Callable[[Message], object] | None = None
        self._retry = QTimer(self, singleShot=True, interval=500)
        self._retry.timeout.connect(self.knock)
        self.status = Text(tr("Type the address that the host's screen shows."), "heading")
        people, last_name = window.props.people.read().here, one_line(window.settings.now.name)
        self._tapped = [person.id for person in people if person.name.casefold() == last_name.casefold()][:1]
        self.faces = PeopleTiles(window, self._tap)
        self.faces.show_people(self._tapped)
        typed = "" if self._tapped else last_name if people else window.own_name
        typed = "" if typed == tr("Guest") else typed  # which is nobody's name
        self.name = Entry(tr("Your name"), typed, hint=tr("Tap a face, or type a name"))
        self.address = Entry(tr("Address"), address, longest=300, hint="192.168.1.20")
        self.code = Entry(tr("Code"), longest=20, hint=tr("Four letters. With none, you knock."))
        self.watch = Switch(tr("Just watch"), watch)
        self.name.textEdited.connect(self._renamed)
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
        form.setRowVisible(self.address, table is None)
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
                Line(
                    tr("Join {host}’s table", host=shortened(host)) if host else tr("Join a table"), "title"
                ),
                panel(column(scrolling(column(door, self.faces, form, spacing=12)), margin=18)),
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
        self._window.back()

    def step_aside(self) -> None:
        """Nobody is let in as somebody else while they are still choosing their face."""
        self._stop_trying()

    def come_back(self) -> None:
        self._knock_again()

    def leave(self) -> None:
        super().leave()
        self._stop_trying()

    def knock(self) -> None:
        """At once, unless nobody has said yet who is here."""
        if self._players() or self.watch.isChecked():
            self.join()
        elif self.faces.faces:
            self._say(Message("Who is playing here? Tap their faces."))
            next(iter(self.faces.faces.values())).setFocus()
        else:
            self._say(Message("Who is playing here? Make a new person, or type a name and press Join."))
            self.name.setFocus()

    def join(self) -> None:
        try:
            code = parse_code(self.code.text()) if self.code.text().strip() else None
            address = parse_address(self.address.text())
        except BadOption as error:
            return self._say(Message("{problem}.", problem=error.message), trouble=True)
        players = self._players() or [Player(self._tr("Guest"))]
        self._stop_trying()  # which lets go of the ticket
        watch, table = self.watch.isChecked(), self._tables.get(self.address.text())
        tickets = {} if watch else {each: ticket_for(each.name, address, table=table) for each in players}
        first, *others = sorted(players, key=lambda player: tickets.get(player) is None)
        if first.name != self._window.settings.now.name and self._players():
            self._window.settings.change(name=first.name)
        self.try_link(
            GuestLink(
                address,
                first.name,
                find_game,
                code,
                tickets.get(first),
                watch,
                or_knock=True,
                person=first.person,
                others=others,
            )
        )

    def try_link(self, link: GuestLink, on_refusal: Callable[[Message], object] | None = None) -> None:
        """If the table lets it in, the window turns to it."""
        self._stop_trying()
        self._on_refusal = on_refusal
        self._trying = self._window.try_table(link)
        self.listen(self._trying.client.ended, self._turned_away)
        self.listen(link.knocked, self._knocked)
        self._say(Message("Looking for the table…"))
        QTimer.singleShot(0, self._trying, link.open)

    def _players(self) -> list[Player]:
        """Whoever has been tapped, and then whoever has been typed."""
        family = self._window.props.people.read()
        people = [person for id in self._tapped if (person := family.find(id))]
        typed = one_line(self.name.text())
        known = next((person for person in family.here if person.name.casefold() == typed.casefold()), None)
        people += [known] if known and known not in people else []
        players = [Player(person.name, person.identity) for person in people]
        return [*players, *([Player(typed)] if typed and not known else [])][:MAX_SEATS]

    def _tap(self, person: Person) -> None:
        if person.id in self._tapped:
            self._tapped.remove(person.id)
        else:
            self._tapped = [*self._tapped, person.id][-MAX_SEATS:]
            if not self._has_typed:  # that name was only a guess
                self.name.clear()
        self.faces.show_people(self._tapped)
        self._knock_again()

    def _renamed(self) -> None:
        self._has_typed = True
        if self._trying or self._retry.isActive():  # a first knock waits for the whole name
            self._knock_again()

    def _typed(self, text: str) -> None:
        if len("".join(text.split())) == 4 and self.address.text().strip():
            self.join()

    def _knock_again(self) -> None:
        """The host sees the name on the knock, so a new name needs a new one."""
        if self._trying or self._tables.get(self.address.text()):
            self._stop_trying()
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
        self._window.props.narrator.say(text, Cue.NEWS, lambda: self.status.text()[1:] == text[1:])

    def _stop_trying(self) -> None:
        self._retry.stop()
        trying, self._trying = self._trying, None
        if trying and trying is not self._window.joined:
            trying.close(for_good=False)
