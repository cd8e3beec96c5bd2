"""Strips above the board for what needs a decision: a knock, a lost player, a broken connection."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message, Translator, counted, listed, sentences, verbatim
from boardgames_gui.core.text import shortened
from boardgames_gui.stage.widgets import Button, Picture, Text, clear, column, fill, panel, row
from boardgames_gui.table.party import Party
from boardgames_gui.ui.at_table.seat_menu import Options, SeatChoice
from boardgames_gui.ui.joined_table import JoinedTable

_FREE_SEATS = {
    "blue": Message("The blue seat"),
    "orange": Message("The orange seat"),
    "green": Message("The green seat"),
    "pink": Message("The pink seat"),
}


class _Alert(NamedTuple):
    picture: str
    words: Message
    options: Options
    about: object = None  # what the options act on


class Alerts(QWidget):
    def __init__(self, joined: JoinedTable, tr: Translator) -> None:
        super().__init__()
        self._joined, self._tr = joined, tr
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        self._shown: object = None

    def refresh(self) -> None:
        alerts = [*self._newcomers(), *self._absences(), *self._knocks()]
        showing = [(alert.words, [option.title for option in alert.options], alert.about) for alert in alerts]
        if showing != self._shown:  # a button must not be replaced while it is being pressed
            self._shown = showing
            clear(self._layout)
            fill(self._layout, *(_strip(alert, self._tr) for alert in alerts))
            self.setVisible(bool(alerts))

    def _absences(self) -> Iterator[_Alert]:
        client, table = self._joined.client, self._joined.table
        status = client.status
        if not client.connected:
            yield _Alert(
                "common/network", Message("The connection to the host is lost. Trying to get back…"), []
            )
            return
        if not status.missing or client.outcome:
            return
        if status.match:
            chairs = [status.chairs[seat] for seat in status.missing]
            who = listed([shortened(chair.label) for chair in chairs])
            words = (
                counted("{who} left the table.", "{who} left the table.", len(chairs), who=who)
                if all(c.is_open for c in chairs)
                else Message("Waiting for {who} to come back.", who=who)
            )
            options = [
                SeatChoice(
                    Message("Let a bot play"), partial(self._hand_over, Party.hand_to_bot, status.missing)
                ),
                SeatChoice(
                    Message("Play it here"), partial(self._hand_over, Party.hand_to_host, status.missing)
                ),
            ]
            yield _Alert(chairs[0].picture, words, options if table else [], status.missing)

    def _newcomers(self) -> Iterator[_Alert]:
        """Someone with no ticket may be a player who has come back, but only the host can vouch for that."""
        table = self._joined.table
        if not table or not (waiting := table.party.waiting) or not (seats := table.party.missing):
            return
        member, chairs = waiting[0], [table.party.chairs[seat] for seat in seats]
        change = partial(partial, self._joined.change_seats)
        options = [
            SeatChoice(_seat_name(chair), change(Party.seat, member.id, seat))
            for seat, chair in zip(seats, chairs, strict=True)
        ]
        options.append(SeatChoice(Message("Just watch"), change(Party.let_watch, member.id)))
        words = Message("Which seat does {name} get?", name=shortened(verbatim(member.asked_name)))
        if any(map(table.party.holds_secrets, seats)):
            words = sentences(words, Message("They will see its secrets."))
        yield _Alert("common/person", words, options, (member.id, seats))

    def _hand_over(self, hand_over: Callable[[Party, int], None], seats: Sequence[int]) -> None:
        for seat in seats:
            self._joined.change_seats(hand_over, seat)

    def _knocks(self) -> Iterator[_Alert]:
        host = self._joined.host
        if host and host.knocks:
            knock = host.knocks[0]
            name = shortened(knock.name)
            if knock.hello.watch:
                words = Message("{name} is knocking, and would like to watch.", name=name)
            else:
                words = Message("{name} is knocking, and would like to play.", name=name)
            answers = [
                SeatChoice(Message("Let in"), partial(host.answer, knock, True)),
                SeatChoice(Message("Not now"), partial(host.answer, knock, False)),
            ]
            yield _Alert("common/knock", words, answers, knock)


def _seat_name(chair: Chair) -> Message:
    if chair.name or not chair.is_open:
        return Message("{name}’s seat", name=shortened(chair.label, 12))
    return _FREE_SEATS[chair.colour]


def _strip(alert: _Alert, tr: Translator) -> QFrame:
    buttons = [Button(tr(title), choose) for title, choose in alert.options]
    for button in buttons:
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    line = row(Picture(alert.picture, 40), Text(tr(alert.words), "strong"), *buttons, margin=6)
    line.setStretch(1, 1)
    return panel(line, "parchment")
