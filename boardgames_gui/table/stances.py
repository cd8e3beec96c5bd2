"""Passes each seat's newest stance on to the other machines. It goes round the outbox and the disk."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.stance import Stance
from boardgames_gui.table.clock import Time
from boardgames_gui.table.messages import STANCE_EVERY_MS, Show
from boardgames_gui.table.party import Party
from boardgames_gui.table.throttle import Throttle


class Stances(QObject):
    def __init__(self, owner: QObject, party: Party, time: Time) -> None:
        super().__init__(owner)
        self._party = party
        self._held: dict[Seat, tuple[int | None, Stance]] = {}  # with the member that sent it; a bot has none
        self._told: dict[Seat, Stance] = {}
        self._listeners: dict[int, Callable[[Show], None]] = {}
        self._throttle = Throttle(self, time, STANCE_EVERY_MS, self._tell)

    def listen(self, member: int, send: Callable[[Show], None] | None) -> None:
        """A member is told at once how everyone stands. With None, it has gone."""
        self._listeners.pop(member, None)
        if send:
            self._listeners[member] = send
            for seat, stance in list(self._told.items()):
                self._tell_one(member, Show(seat, stance))

    def hear(self, member: int, show: Show) -> None:
        """One for another's seat gets no answer, since it may only have been overtaken."""
        if show.seat in self._party.seats_of(member):
            self._held[show.seat] = member, show.stance
            self._throttle.ask()

    def follow(self, bots: Mapping[Seat, Stance]) -> None:
        """Take the bots' stances, and put to rest every seat whose player has gone or changed."""
        party = self._party
        self._held = {
            seat: (member, stance)
            for seat, (member, stance) in self._held.items()
            if member is not None and party.is_here(member) and seat in party.seats_of(member)
        } | {seat: (None, stance) for seat, stance in bots.items()}
        if self._newest != self._told:
            self._throttle.ask()

    def clear(self) -> None:
        """The match is left, and every member forgets its stances too."""
        self._held, self._told = {}, {}
        self._throttle.stop()

    @property
    def _newest(self) -> dict[Seat, Stance]:
        return {seat: stance for seat, (_, stance) in self._held.items() if stance}

    def _tell(self) -> None:
        before, now = self._told, self._newest
        self._told = now
        self._listeners = {m: send for m, send in self._listeners.items() if self._party.is_here(m)}
        for seat in before | now:
            if before.get(seat) != now.get(seat):
                for member in list(self._listeners):
                    self._tell_one(member, Show(seat, now.get(seat, ())))

    def _tell_one(self, member: int, show: Show) -> None:
        is_its_own = show.seat in self._party.seats_of(member)
        if (send := self._listeners.get(member)) and not is_its_own:
            send(show)
