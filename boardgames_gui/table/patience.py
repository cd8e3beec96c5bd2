"""How long a game in turns waits for a phone that has locked, and how the phone gets its seat back."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from boardgames_gui.core.rules import Seat
from boardgames_gui.table.clock import Time
from boardgames_gui.table.member import Member
from boardgames_gui.table.party import Party
from boardgames_gui.table.runner import Runner

PATIENCE_MS = 20_000  # of game time, which leaves out pauses


class Patience(QObject):
    def __init__(self, owner: QObject, party: Party, time: Time, ran_out: Callable[[], None]) -> None:
        super().__init__(owner)
        self.awaited: tuple[Seat, ...] = ()  # sleeping phones' seats, without which the game cannot go on
        self._party = party
        self._alarm = time.alarm(self, ran_out)
        self._due: dict[Seat, int] = {}  # the game time at which a bot takes each of those
        self._minded: dict[Seat, int | None] = {}  # and for whom, once that has come
        self._are_playing = False  # those bots
        self._given_up: dict[int, set[Seat]] = {}  # what each phone had left to others before it slept

    def note_sleep(self, phone: Member) -> None:
        party = self._party
        self._given_up[phone.id] = {*party.own_seats(phone.id)} - {*party.seats_of(phone.id)}

    def hand_back(self, phone: Member) -> None:
        """Every seat that was taken over while it slept, whoever decided that."""
        given_up = self._given_up.pop(phone.id, set())
        for seat in self._party.own_seats(phone.id):
            self._minded.pop(seat, None)
            if seat not in given_up:
                self._party.hand_back(seat)

    def seat_stand_ins(self, runner: Runner) -> None:
        """They play only while a person does, so that a family at dinner finds its game as it left it."""
        party, now = self._party, runner.reading().game_ms
        for seat, member in list(self._minded.items()):
            chair = party.chairs[seat]
            if (chair.member, chair.bot, chair.borrowed) != (member, self._are_playing, False):
                del self._minded[seat]  # the host has decided otherwise
        self._are_playing = party.has_a_player_awake
        if self._are_playing:
            overdue = [seat for seat in party.asleep if seat in self._due and self._due[seat] <= now]
            self._minded |= {seat: party.chairs[seat].member for seat in overdue}
        for seat in () if runner.match.outcome else self._minded:
            (party.hand_to_bot if self._are_playing else party.hand_back)(seat)

    def watch(self, runner: Runner) -> bool:
        """Call it after any change to the match, the party or the pause. True if `awaited` has changed."""
        party, match, before = self._party, runner.match, self.awaited
        asleep = party.asleep if party.takes_turns and not match.outcome else ()
        self.awaited = tuple(seat for seat in asleep if seat in match.view(seat).header.waiting_on)
        timed = self.awaited if self.awaited and party.has_a_player_awake else ()
        self._due = {seat: self._due.get(seat, runner.reading().game_ms + PATIENCE_MS) for seat in timed}
        if self._due and runner.running:
            self._alarm.start(max(0, min(self._due.values()) - runner.reading().game_ms))
        else:
            self._alarm.stop()
        return self.awaited != before

    def stop(self) -> None:
        """The match is left, and whoever takes it up again starts with no stand-in for a sleeping phone."""
        for member in self._party.members.values():
            if member.is_asleep:
                self.hand_back(member)
        self.awaited, self._due, self._minded, self._given_up = (), {}, {}, {}
        self._alarm.stop()
