"""What can be done with a seat: by the host anything, and by a guest only with its own."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QWidget

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.options import BOT_TITLES, SKILLS
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.widgets import without_mnemonics
from boardgames_gui.table.messages import HandOver
from boardgames_gui.table.party import Party
from boardgames_gui.table.table import Table
from boardgames_gui.ui.joined_table import JoinedTable


class SeatChoice(NamedTuple):
    title: Message
    choose: partial[None]
    picture: str | None = None

    @property
    def deed(self) -> object:
        return self.choose.func, self.choose.args


Options = list[SeatChoice]

_SWAP_WITH_A_FREE_SEAT = {
    "blue": Message("Swap with the free blue seat"),
    "orange": Message("Swap with the free orange seat"),
    "green": Message("Swap with the free green seat"),
    "pink": Message("Swap with the free pink seat"),
}


class SeatMenu(QMenu):
    """It lists its choices afresh each time that it opens."""

    def __init__(self, owner: QWidget, tr: Translator, choices: Callable[[], Options]) -> None:
        super().__init__(owner)
        self._tr, self._choices = tr, choices
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        self.clear()
        for choice in self._choices():
            action = self.addAction(without_mnemonics(self._tr(choice.title)))
            action.triggered.connect(partial(self._choose, choice))

    def _choose(self, choice: SeatChoice) -> None:
        # The seats may have changed while the menu was open.
        if any((now.deed, now.title) == (choice.deed, choice.title) for now in self._choices()):
            choice.choose()


def seat_choices(joined: JoinedTable, seat: int) -> Options:
    if not joined.table:
        return _as_a_guest(joined, seat)
    status = joined.client.status
    choices = _in_play(joined, seat) if status.match else _in_the_lobby(joined, joined.table, seat)
    party = joined.table.party
    for player in party.in_line:
        title = Message("Give this seat to {name}", name=player.label)
        choices.append(
            SeatChoice(title, partial(joined.change_seats, Party.seat, player.member, seat, player))
        )
    for spectator in status.spectators:
        if spectator.id != HOST and not party.next_of(spectator.id):
            title = Message("Give this seat to {name}", name=status.name_of(spectator.id))
            choices.append(SeatChoice(title, partial(joined.change_seats, Party.seat, spectator.id, seat)))
    return choices + _removals(joined, [m.id for m in status.members if m.id == status.chairs[seat].member])


def watcher_choices(joined: JoinedTable) -> Options:
    return _removals(joined, [member.id for member in joined.client.status.spectators])


def _as_a_guest(joined: JoinedTable, seat: int) -> Options:
    status = joined.client.status
    chair = status.chairs[seat]
    is_minded = joined.client.may_take_back(chair)
    if not (status.match and (is_minded or chair.holder == status.you)):
        return []
    title = Message("{name} is back", name=chair.label) if is_minded else _let_a_bot_play(chair.label)
    return [SeatChoice(title, partial(joined.client.link.send, HandOver(seat, not is_minded)))]


def _in_play(joined: JoinedTable, seat: int) -> Options:
    chair, do = joined.client.status.chairs[seat], partial(partial, joined.change_seats)
    choices: Options = []
    if chair.member is not None and (chair.bot or chair.borrowed):
        choices.append(
            SeatChoice(Message("Hand the seat back to {name}", name=chair.label), do(Party.hand_back, seat))
        )
    if not chair.bot:
        choices.append(SeatChoice(_let_a_bot_play(chair.label), do(Party.hand_to_bot, seat)))
    if chair.holder != HOST and chair.member != HOST:
        choices.append(
            SeatChoice(
                Message("Someone here plays for {name}", name=chair.label), do(Party.hand_to_host, seat)
            )
        )
    return choices


def _in_the_lobby(joined: JoinedTable, table: Table, seat: int) -> Options:
    status, do = joined.client.status, partial(partial, joined.change_seats)
    chair = status.chairs[seat]
    choices: Options = []
    if not chair.is_open:
        choices.append(SeatChoice(Message("Free this seat for a guest"), do(Party.vacate, seat)))
    if chair.holder != HOST:
        choices.append(SeatChoice(Message("Someone at this computer"), do(Party.seat, HOST, seat)))
    for skill in SKILLS:
        if not chair.bot or chair.skill != skill:
            choices.append(SeatChoice(BOT_TITLES[skill], do(Party.seat_bot, seat, skill)))
    if chair.is_open:
        return choices
    for other, neighbour in enumerate(status.chairs):
        if other != seat:
            taken = Message("Swap with {name}", name=neighbour.label)
            title = _SWAP_WITH_A_FREE_SEAT[neighbour.colour] if neighbour.is_open else taken
            choices.append(SeatChoice(title, do(Party.swap, seat, other)))
    if seat != status.first and not table.match and table.offer.game.takes_turns(status.options):
        choices.append(SeatChoice(Message("{name} starts", name=chair.label), partial(table.set_first, seat)))
    return choices


def _let_a_bot_play(name: Message) -> Message:
    return Message("Let a bot play for {name}", name=name)


def _removals(joined: JoinedTable, members: list[int]) -> Options:
    host, status = joined.host, joined.client.status
    return [
        SeatChoice(
            Message("Take {name} off the table", name=status.name_of(member)), partial(host.remove, member)
        )
        for member in members
        if host and member != HOST
    ]
