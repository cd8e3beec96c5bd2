"""Strips above the board for what needs a decision: a knock, a lost player, a seat, an offered track."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.chairs import Chair, room_beside
from boardgames_gui.core.sentences import Message, counted, listed, sentences, verbatim
from boardgames_gui.core.settings import little_ones
from boardgames_gui.core.speech import Cue
from boardgames_gui.core.text import one_line, shortened
from boardgames_gui.games import find_game
from boardgames_gui.stage.widgets import Button, Picture, Text, clear, column, fill, panel, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.table.messages import HandOver
from boardgames_gui.table.party import Party
from boardgames_gui.ui.at_table.gifts import accept_gift, decline_gift
from boardgames_gui.ui.at_table.seat_menu import Options, SeatChoice
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.sketch import SketchView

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
    role: str = ""  # of its buttons
    sketch: tuple[str, str] | None = None  # a game, and the sketch of what is offered for it


class Alerts(QWidget):
    changed = Signal()

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        self._window, self._joined, self._tr = window, joined, window.translator
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        self._shown: object = None
        self._said: list[str] = []
        self._passed_over: set[str] = set()  # little ones for whom the host has left the game as it is
        self.room_for = 2  # strips, though what is urgent always shows
        self.advice: Message | None = None  # about phones that do not come

    def refresh(self) -> None:
        alerts = [*self._newcomers(), *self._absences(), *self._knocks()]
        if self._joined.client.connected:
            others = [*self._stand_ins(), *self._gifts(), *self._little_ones(), *self._next_up()]
            others += [_Alert("common/phone", self.advice, [])] if self.advice else []
            alerts += others[: max(0, self.room_for - len(alerts))]
        showing = (
            [alert._replace(options=[]) for alert in alerts],
            [o.title for a in alerts for o in a.options],
        )
        if showing != self._shown:  # a button must not be replaced while it is being pressed
            self._shown = showing
            self._say([self._tr(alert.words) for alert in alerts])
            clear(self._layout)
            fill(self._layout, *map(self._strip, alerts))
            self.setVisible(bool(alerts))
            self.changed.emit()

    def _say(self, lines: list[str]) -> None:
        before, self._said = self._said, lines
        for line in (line for line in lines if line not in before):
            self._window.props.narrator.say(line, Cue.NEWS, partial(self._is_shown, line))

    def _is_shown(self, line: str) -> bool:
        return line in self._said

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
            options = [
                SeatChoice(
                    Message("Let a bot play"), partial(self._hand_over, Party.hand_to_bot, status.missing)
                ),
                SeatChoice(
                    Message("Play it here"), partial(self._hand_over, Party.hand_to_host, status.missing)
                ),
            ]
            options += self._to_someone_waiting(status.missing[0])
            yield _Alert(
                chairs[0].picture, self._who_is_missed(chairs), options if table else [], status.missing
            )

    def _who_is_missed(self, chairs: Sequence[Chair]) -> Message:
        client, status = self._joined.client, self._joined.client.status
        who, count = listed([shortened(chair.label) for chair in chairs]), len(chairs)
        if all(chair.is_open for chair in chairs):
            return counted("{who} left the table.", "{who} left the table.", count, who=who)
        if not all(map(status.is_asleep, status.missing)):
            return Message("Waiting for {who} to come back.", who=who)
        if client.game.takes_turns(status.options) and status.has_a_player_awake:
            return counted(
                "Wake {who}’s phone, or a bot will play for {who} soon.",
                "Wake the phones of {who}, or bots will play for them soon.",
                count,
                who=who,
            )
        return counted("Wake {who}’s phone to go on.", "Wake the phones of {who} to go on.", count, who=who)

    def _to_someone_waiting(self, seat: int) -> Options:
        """Unless the host is being asked about them already."""
        table, give = self._joined.table, partial(partial, self._joined.change_seats, Party.seat)
        return [
            SeatChoice(
                Message("Let {name} play", name=shortened(player.label, 12)),
                give(player.member, seat, player),
                _face_of(player),
            )
            for player in (table.party.in_line[:2] if table and not table.party.waiting else ())
        ]

    def _newcomers(self) -> Iterator[_Alert]:
        """Someone with no ticket may be a player who has come back, but only the host can vouch for that."""
        table = self._joined.table
        if not table or self._joined.client.outcome or not table.party.waiting:
            return
        party, member = table.party, table.party.waiting[0]
        seats = party.unclaimed if party.match else tuple(range(len(party.chairs)))
        # A phone that only sleeps keeps its seat, unless this may be its player in another browser.
        asleep = {s for s in seats if party.match and party.is_expected(party.chairs[s].member)}
        asked = member.asked_name.casefold()
        seats = tuple(s for s in seats if s not in asleep or party.chairs[s].title.casefold() == asked)
        if not seats or not (player := party.next_of(member.id)):
            return
        change, name = partial(partial, self._joined.change_seats), shortened(player.label)
        options = [
            SeatChoice(_seat_name(chair, party), change(Party.seat, member.id, seat), chair.picture)
            for seat, chair in ((seat, party.chairs[seat]) for seat in seats)
        ]
        options.append(SeatChoice(Message("Not this game"), change(Party.let_watch, member.id)))
        words = (
            Message("Which seat does {name} get?", name=name)
            if party.match
            else Message("{name} would like to play. Who sits out?", name=name)
        )
        if any(map(party.holds_secrets, seats)):
            words = sentences(words, Message("They will see its secrets."))
        yield _Alert(_face_of(player), words, options, (member.id, seats), "" if party.match else "picture")

    def _hand_over(self, hand_over: Callable[[Party, int], None], seats: Sequence[int]) -> None:
        for seat in seats:
            self._joined.change_seats(hand_over, seat)

    def _knocks(self) -> Iterator[_Alert]:
        host = self._joined.host
        if host and host.knocks:
            knock = host.knocks[0]
            who, count = listed([shortened(name) for name in knock.names]), len(knock.names)
            if knock.hello.watch:
                words = Message("{name} is knocking, and would like to watch.", name=shortened(knock.name))
            else:
                words = counted(
                    "{who} is knocking, and would like to play.",
                    "{who} are knocking, and would like to play.",
                    count,
                    who=who,
                )
            answers = [
                SeatChoice(Message("Let in"), partial(host.answer, knock, True)),
                SeatChoice(Message("Not now"), partial(host.answer, knock, False)),
            ]
            yield _Alert(knock.picture, words, answers, knock)

    def _stand_ins(self) -> Iterator[_Alert]:
        client = self._joined.client
        for seat, chair in enumerate(() if self._joined.table else client.status.chairs):
            if client.may_take_back(chair) and not client.outcome:
                back = partial(client.link.send, HandOver(seat, False))
                name = shortened(chair.label)
                words = (
                    Message("A bot is playing for {name}.", name=name)
                    if chair.bot
                    else Message("The host is playing for {name}.", name=name)
                )
                options = [SeatChoice(Message("Take my seat back"), back, chair.own_picture)]
                yield _Alert(chair.picture, words, options, seat)

    def _gifts(self) -> Iterator[_Alert]:
        client, table = self._joined.client, self._joined.table
        status = client.status
        if status.match and not client.outcome:
            return
        for given in status.gifts:
            face, title = status.picture_of(given.member), shortened(verbatim(one_line(given.title)), 30)
            name = shortened(status.name_of(given.member))
            words = Message("{name} offers “{title}”.", name=name, title=title)
            if table and (text := table.wishes.gifts.get(given)):
                options = [
                    SeatChoice(
                        Message("Play it"), partial(accept_gift, self._window, table, given), "common/play"
                    ),
                    SeatChoice(Message("Not now"), partial(decline_gift, table, given)),
                ]
                yield _Alert(face, words, options, given, sketch=(given.game, text))
            elif given.member == status.you:
                yield _Alert(face, Message("You have offered “{title}”. The host decides.", title=title), [])
            else:
                yield _Alert(face, sentences(words, Message("The host decides.")), [])

    def _little_ones(self) -> Iterator[_Alert]:
        """Who have come to the lobby since the game was set up. Set-up then opens gentle."""
        joined, status = self._joined, self._joined.client.status
        late = {*little_ones(status.chairs)} - {*joined.little_ones} - self._passed_over
        if not (late and joined.table) or joined.table.match:
            return
        chairs = [chair for chair in status.chairs if chair.person and chair.person.id in late]
        words = counted(
            "{who} is little. Make the game easy?",
            "{who} are little. Make the game easy?",
            len(chairs),
            who=listed([shortened(chair.label) for chair in chairs]),
        )
        options = [
            SeatChoice(Message("Make it easy"), partial(self._window.set_up, status.game), "common/little"),
            SeatChoice(Message("Not now"), partial(self._pass_over, late)),
        ]
        yield _Alert(chairs[0].picture, words, options, late)

    def _pass_over(self, little: set[str]) -> None:
        self._passed_over |= little
        self.refresh()

    def _next_up(self) -> Iterator[_Alert]:
        """Those who wait are told all through the game, and the others at its end."""
        client = self._joined.client
        status = client.status
        watches = not status.seats
        waiting = [p for p in status.bench if client.outcome or (watches and p.member == status.you)]
        if not (status.match and waiting):
            return
        room = room_beside(status.chairs, client.game.players[1])
        who, count = listed([shortened(player.label) for player in waiting]), len(waiting)
        if all(player in status.bench[:room] for player in waiting):
            words = counted(
                "{who} will play in the next game.", "{who} will play in the next game.", count, who=who
            )
        else:
            words = counted(
                "{who} will play as soon as there is room.",
                "{who} will play as soon as there is room.",
                count,
                who=who,
            )
        yield _Alert(_face_of(waiting[0]), words, [])

    def _strip(self, alert: _Alert) -> QFrame:
        buttons = [
            Button(self._tr(title), choose, picture, alert.role if picture else "")
            for title, choose, picture in alert.options
        ]
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        line = row(Picture(alert.picture, 40), Text(self._tr(alert.words), "strong"), *buttons, margin=6)
        line.setStretch(1, 1)
        if alert.sketch:
            sketch = SketchView(self._window.props)
            sketch.show_game(find_game(alert.sketch[0]), {}, alert.sketch[1])
            zoomed(sketch.setFixedSize, 130, 60)
            line.insertWidget(1, sketch)
        return panel(line, "parchment")


def _face_of(player: Chair) -> str:
    return player.picture if player.person else "common/person"


def _seat_name(chair: Chair, party: Party) -> Message:
    if not party.match:
        return Message("{name} sits out", name=chair.label)
    if chair.name or not chair.is_open:
        return Message("{name}’s seat", name=shortened(chair.label, 12))
    return _FREE_SEATS[chair.colour]
