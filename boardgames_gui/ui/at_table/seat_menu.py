"""What can be done with a seat: by the host anything, and by a guest only with its own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.options import SKILLS
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.widgets import without_mnemonics
from boardgames_gui.table.messages import HandOver
from boardgames_gui.table.party import Party

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable

Options = dict[str, Callable[[], object]]


def change_seats(joined: "JoinedTable", change: Callable[..., object], *arguments: object) -> None:
    """Call a method of the host's Party, and tell everyone."""
    assert joined.table
    try:
        with joined.table.seating() as party:
            change(party, *arguments)
    except Refused as refusal:
        joined.window.tell(str(refusal))


def seat_choices(joined: "JoinedTable", seat: int) -> Options:
    status, table = joined.client.status, joined.table
    chair = status.chairs[seat]
    name = chair.title
    if not table:
        if chair.member != status.you or chair.borrowed or not status.match:
            return {}
        title = f"{name} is back" if chair.bot else f"Let a bot play for {name}"
        return {title: partial(joined.client.link.send, HandOver(seat, not chair.bot))}

    do = partial(partial, change_seats, joined)
    guest = next((m for m in status.members if m.id == chair.member and m.id != HOST), None)
    choices: Options = {}
    if status.match:
        if chair.member is not None and (chair.bot or chair.borrowed):
            choices[f"Hand the seat back to {name}"] = do(Party.hand_back, seat)
        if not chair.bot:
            choices[f"Let a bot play for {name}"] = do(Party.hand_to_bot, seat)
        if chair.holder != HOST and chair.member != HOST:
            choices[f"Someone here plays for {name}"] = do(Party.hand_to_host, seat)
    else:
        if not chair.is_open:
            choices["Free this seat for a guest"] = do(Party.vacate, seat)
        if chair.holder != HOST:
            choices["Someone at this computer"] = do(Party.seat, HOST, seat)
        for skill in SKILLS:
            if not chair.bot or chair.skill != skill:
                choices[f"{skill.title()} bot"] = do(Party.seat_bot, seat, skill)
        for other, neighbour in enumerate(status.chairs):
            if other != seat and not chair.is_open:
                whom = f"the free {neighbour.colour} seat" if neighbour.is_open else neighbour.title
                choices[f"Swap with {whom}"] = do(Party.swap, seat, other)
        if (
            seat != status.first
            and not chair.is_open
            and not table.match
            and table.offer.game.takes_turns(status.options)
        ):
            choices[f"{name} starts"] = partial(table.set_first, seat)
    for spectator in status.spectators:
        if spectator.id != HOST:
            choices[f"Give this seat to {one_line(spectator.name)}"] = do(Party.seat, spectator.id, seat)
    if guest and joined.host:
        choices[f"Take {one_line(guest.name)} off the table"] = partial(joined.host.remove, guest.id)
    return choices


class SeatMenu(QMenu):
    """It lists its choices afresh each time that it opens."""

    def __init__(self, owner: QWidget, choices: Callable[[], Options]) -> None:
        super().__init__(owner)
        self._choices = choices
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        self.clear()
        for title in self._choices():
            self.addAction(without_mnemonics(title)).triggered.connect(partial(self._choose, title))

    def _choose(self, title: str) -> None:
        # The seats may have changed while the menu was open.
        if choice := self._choices().get(title):
            choice()


def watcher_choices(joined: "JoinedTable") -> Options:
    host = joined.host
    watchers = [member for member in joined.client.status.spectators if member.id != HOST]
    return (
        {f"Take {one_line(m.name)} off the table": partial(host.remove, m.id) for m in watchers}
        if host
        else {}
    )
