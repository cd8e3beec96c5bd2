"""Who is in a lobby: the seats, those who wait or watch, and the faces by which this machine's people sit."""

from functools import partial

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import HOST, Chair, borrowed_colours
from boardgames_gui.core.options import BOT_TITLES
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message, Translator, listed
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, row
from boardgames_gui.table.messages import Rename, Sit, Stand, TableStatus
from boardgames_gui.ui.at_table.seat_menu import SeatMenu, seat_choices, watcher_choices
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.tiles import PeopleTiles


class SeatRow(QWidget):
    def __init__(self, joined: JoinedTable, seat: int, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._joined, self._seat, number = joined, seat, seat + 1
        self.picture, self._crown = Picture(None, 52), Picture("common/crown", 30)
        self.name, self.about = Line(role="heading"), Line(role="quiet")
        self.entry = Entry(tr("Name of player {number}", number=number))
        self.entry.editingFinished.connect(self._rename)
        self.change = Button(tr("Change"))
        self.change.setAccessibleName(tr("Change seat {number}", number=number))
        self.change.setMenu(SeatMenu(self, tr, partial(seat_choices, joined, seat)))
        self._stand = Button(
            tr("Give up seat {number}", number=number), self._give_up, "common/remove", "bare"
        )
        words = column(self.name, self.about, self.entry, spacing=0)
        line = row(self.picture, words, self._crown, self.change, self._stand)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_status(self, status: TableStatus) -> None:
        self.setVisible(self._seat < len(status.chairs))
        if self._seat >= len(status.chairs):
            return
        client, hosting = self._joined.client, self._joined.table is not None
        chair = status.chairs[self._seat]
        is_own = chair.holder == status.you
        is_typed = is_own and not chair.person
        self.picture.show_picture("common/seat-free" if chair.is_open else chair.picture)
        self._crown.setVisible(
            self._seat == status.first and not chair.is_open and client.game.takes_turns(status.options)
        )
        self.name.say(self._tr(chair.label) if chair.name or not chair.is_open else self._tr("Free seat"))
        self.about.say(self._tr(self._about(status, chair)))
        if not self.entry.isModified() and self.entry.text() != chair.name:
            self.entry.setText(chair.name)
            self.entry.setCursorPosition(0)
        self.entry.setPlaceholderText(self._tr(chair.label))
        for widget, shown in (
            (self.entry, is_typed),
            (self.name, not is_typed),
            (self.about, not is_typed),
            (self.change, hosting),
            (self._stand, is_own and not hosting and client.link.knows_people),
        ):
            widget.setVisible(shown)

    def _about(self, status: TableStatus, chair: Chair) -> Message:
        if chair.bot:
            return BOT_TITLES[chair.skill]
        if chair.is_open:
            is_for_phones = self._joined.table and self._joined.table.is_for_phones
            return Message("Waiting for a phone") if is_for_phones else Message("Waiting for a guest")
        if chair.holder in status.phones:
            return Message("Phone is asleep") if status.is_asleep(self._seat) else Message("On a phone")
        if self._seat in status.missing:
            return Message("Lost the connection")
        if chair.holder == status.you:
            return Message("At this computer")
        return Message("At the host’s computer") if chair.holder == HOST else Message("A guest")

    def _rename(self) -> None:
        if self.entry.isModified() and self._joined.client.connected:
            self.entry.setModified(False)
            self._joined.client.link.send(Rename(self._seat, self.entry.text()))

    def _give_up(self) -> None:
        if chair := self._joined.client.status.chair(self._seat):
            self._joined.client.link.send(Stand(chair.title))


class Company(QWidget):
    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._joined = joined
        self.seats = [SeatRow(joined, seat, tr) for seat in range(MAX_SEATS)]
        self.watchers = Button(tr("Watching"), picture="common/eye")
        self.watchers.setMenu(SeatMenu(self, tr, partial(watcher_choices, joined)))
        self._waiting, self._watching = Text(role="notice"), Text(role="quiet")
        self._colours = Text(role="quiet")
        # Making a new person turns the page, so the tap must not need this one.
        self.faces = PeopleTiles(window, joined.sit_or_stand)
        self._about_faces = Text(tr("Tap who plays at this computer:"), "quiet")
        self._another = Entry(tr("Another player's name"), hint=tr("Or type a name"))
        self._another.returnPressed.connect(self._sit)
        self._sit_row = QWidget()
        add = Button(tr("Add a player here"), self._sit, "common/add", "picture")
        self._sit_row.setLayout(row(self._another, add))
        watching = row(column(self._waiting, self._watching, spacing=0), self.watchers)
        watching.setStretch(0, 1)
        self.setLayout(
            column(
                *self.seats,
                watching,
                self._about_faces,
                self.faces,
                self._sit_row,
                self._colours,
                STRETCH,
                spacing=5,
            )
        )

    def show_status(self, status: TableStatus) -> None:
        for seat in self.seats:
            seat.show_status(status)
        benched = {player.member for player in status.bench}
        watchers = [status.name_of(m.id) for m in status.spectators if m.id not in {HOST, *benched}]
        waiting = [player.label for player in status.bench]
        self._waiting.setText(
            self._tr("Waiting for a seat: {players}", players=listed(waiting)) if waiting else ""
        )
        self._waiting.setVisible(bool(waiting))
        self._watching.setText(
            self._tr("Watching: {watchers}", watchers=listed(watchers)) if watchers else ""
        )
        self._watching.setVisible(bool(watchers))
        self.watchers.setVisible(bool(watcher_choices(self._joined)))
        knows_people = self._joined.client.link.knows_people
        borrowed = borrowed_colours(status.chairs) if knows_people else []
        self._colours.setText(" ".join(map(self._tr, borrowed)))
        self._colours.setVisible(bool(borrowed))
        self.faces.show_people([player.person.id for player in status.own_players if player.person])
        for widget in (self.faces, self._about_faces):
            widget.setVisible(knows_people)
        self._sit_row.setVisible(status.takes_wishes or any(chair.is_open for chair in status.chairs))

    def _sit(self) -> None:
        self._joined.client.link.send(Sit(self._another.text()))
        self._another.clear()
