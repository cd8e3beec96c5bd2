"""Strips above the board for what needs a decision: a knock, a lost player, a broken connection."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.text import listed, shortened
from boardgames_gui.stage.widgets import Button, Picture, Text, clear, column, fill, panel, row
from boardgames_gui.table.party import Party
from boardgames_gui.ui.at_table.seat_menu import Options, change_seats

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable


class _Alert(NamedTuple):
    picture: str
    words: str
    options: Options
    about: object = None  # what the options act on


class Alerts(QWidget):
    def __init__(self, joined: "JoinedTable") -> None:
        super().__init__()
        self._joined = joined
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        self._shown: object = None

    def refresh(self) -> None:
        alerts = [*self._newcomers(), *self._absences(), *self._knocks()]
        showing = [(alert.words, list(alert.options), alert.about) for alert in alerts]
        if showing != self._shown:  # a button must not be replaced while it is being pressed
            self._shown = showing
            clear(self._layout)
            fill(self._layout, *map(_strip, alerts))
            self.setVisible(bool(alerts))

    def _absences(self) -> Iterator[_Alert]:
        client, table = self._joined.client, self._joined.table
        status = client.status
        if not client.connected:
            yield _Alert("common/network", "The connection to the host is lost. Trying to get back…", {})
            return
        if not status.missing or client.outcome:
            return
        if status.match:
            chairs = [status.chairs[seat] for seat in status.missing]
            who = listed([shortened(chair.title) for chair in chairs])
            words = (
                f"{who} left the table."
                if all(c.is_open for c in chairs)
                else f"Waiting for {who} to come back."
            )
            ways = {"Let a bot play": Party.hand_to_bot, "Play it here": Party.hand_to_host} if table else {}
            options: Options = {
                title: partial(self._hand_over, way, status.missing) for title, way in ways.items()
            }
            yield _Alert(chairs[0].picture, words, options, status.missing)

    def _newcomers(self) -> Iterator[_Alert]:
        """Someone with no ticket may be a player who has come back, but only the host can vouch for that."""
        table = self._joined.table
        if not table or not (waiting := table.party.waiting) or not (seats := table.party.missing):
            return
        member, chairs = waiting[0], [table.party.chairs[seat] for seat in seats]
        change = partial(partial, change_seats, self._joined)
        options: Options = {
            f"{shortened(chair.title, 12)}’s seat"
            if chair.name or not chair.is_open
            else f"The {chair.colour} seat": change(Party.seat, member.id, seat)
            for seat, chair in zip(seats, chairs, strict=True)
        }
        options["Just watch"] = change(Party.let_watch, member.id)
        secrets = " They will see its secrets." if any(map(table.party.holds_secrets, seats)) else ""
        words = f"Which seat does {shortened(member.asked_name)} get?{secrets}"
        yield _Alert("common/person", words, options, (member.id, seats))

    def _hand_over(self, way: Callable[[Party, int], None], seats: Sequence[int]) -> None:
        for seat in seats:
            change_seats(self._joined, way, seat)

    def _knocks(self) -> Iterator[_Alert]:
        host = self._joined.host
        if host and host.knocks:
            knock = host.knocks[0]
            wish = "watch" if knock.hello.watch else "play"
            words = f"{shortened(knock.name)} is knocking, and would like to {wish}."
            answers: Options = {
                "Let in": partial(host.answer, knock, True),
                "Not now": partial(host.answer, knock, False),
            }
            yield _Alert("common/knock", words, answers, knock)


def _strip(alert: _Alert) -> QFrame:
    buttons = [Button(title, choose) for title, choose in alert.options.items()]
    for button in buttons:
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    line = row(Picture(alert.picture, 40), Text(alert.words, "strong"), *buttons, margin=6)
    line.setStretch(1, 1)
    return panel(line, "parchment")
