"""The authority: it holds the party and the match, hears every request, and tells each member its share.

It knows no transport. A member is attached with a function that carries news to it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.errors import BadFile, BadOption, Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import Hosting, Saved
from boardgames_gui.core.schedule import Change, Schedule
from boardgames_gui.core.text import listed
from boardgames_gui.table import messages
from boardgames_gui.table.chat import Chat
from boardgames_gui.table.clock import RealTime, Time
from boardgames_gui.table.keeper import Keeper
from boardgames_gui.table.messages import Act, Answer, News, Reading, Request, Room, Undo
from boardgames_gui.table.party import Member, Party, only_here
from boardgames_gui.table.runner import Runner
from boardgames_gui.table.updates import send_updates

REMEMBERED_ANSWERS = 64
SAVE_AFTER_MS = 30  # at one machine a real-time move is drawn first, since the disk can take a whole frame


class Table(QObject):
    changed = Signal()  # the room
    finished = Signal()

    def __init__(
        self, offer: Offer, chairs: Sequence[Chair], pace: str = "normal", time: Time | None = None
    ) -> None:
        """A table in its lobby. `start` begins the match."""
        super().__init__()
        self.offer = offer
        self.party = Party(chairs)
        self.time = time or RealTime()
        self.keeper = Keeper(self.time)
        self.hosting: Hosting | None = None
        self.match: Match | None = None  # in the lobby too, if it is a saved one
        self._pace = pace
        self._runner: Runner | None = None
        self._paused: str | None = None
        self._chat = Chat(self.party, self.time)
        self._save_due, self._actions_saved = False, 0
        self._save_alarm = self.time.alarm(self, self._save)

    @classmethod
    def resume(cls, saved: Saved, path: Path, pace: str = "normal", time: Time | None = None) -> "Table":
        """A table for a saved game, with its guests' seats waiting for them. It will start paused."""
        table = cls(Offer(saved.match.game, saved.match.setup), (), pace, time)
        hosting = saved.hosting
        table.party = Party(saved.chairs, hosting.passes) if hosting else Party(only_here(saved.chairs))
        table.party.underway = True
        table.keeper = Keeper(table.time, path)
        table.match = saved.match
        table._chat = Chat(table.party, table.time)
        return table

    @property
    def playing(self) -> bool:
        return self._runner is not None

    @property
    def why_not_start(self) -> str | None:
        party = self.party
        if away := [party.chairs[seat].title for seat in party.missing if seat not in party.free]:
            return f"Waiting for {listed(away)} to come back."
        if (lacking := self.offer.players[0] - len(party.chairs) + len(party.free)) > 0:
            return f"Waiting for {'one more player' if lacking == 1 else f'{lacking} more players'}."
        return None

    def start(self) -> None:
        """Leave the lobby. Free seats are taken away. Raises Refused."""
        resumed = self.match is not None
        self.match = self.match or self._deal()
        self._paused = "Ready when you are." if resumed and not self.match.outcome else None
        self.party.underway = True
        schedule = Schedule(self.match, pace_ms(self._pace, self.match.game.real_time), self._match_changed)
        self._runner = Runner(schedule, self.time)
        self._runner.ticked.connect(self._save_if_stale)
        self._runner.woke.connect(self._woke)
        for member in self.party.members.values():
            member.watching = None
        self.refresh()

    def play_again(self, offer: Offer | None = None) -> None:
        """A new match for the same party. It waits in the lobby if anyone is missing."""
        outcome = self.match.outcome if self.match else None
        self._put_away((offer or self.offer).again(outcome.carried if outcome else None))
        if self.why_not_start:
            self.refresh()
        else:
            self.start()

    def change_game(self, offer: Offer) -> None:
        """Go back to the lobby, with the same party and another game."""
        self._put_away(offer)
        self.party.fit(offer.players[1])
        self.refresh()

    def wait_for_guests(self) -> None:
        """Go back to the lobby with this match, and free every person's seat but the first."""
        match = self.match
        assert match
        self._stop()
        self.offer = Offer(match.game, match.setup)
        for seat in self.party.seats_of(HOST)[1:]:
            self.party.vacate(seat)
        self.refresh()

    def close(self) -> None:
        """Stop. An unfinished match stays saved."""
        self._put_away(self.offer)
        for member in self.party.members.values():
            member.send = None

    @contextmanager
    def seating(self) -> Iterator[Party]:
        """Change the party inside this, and everyone is told."""
        try:
            yield self.party
        finally:
            self.refresh()

    def set_first(self, seat: int) -> None:
        self.offer = self.offer.for_players(self.offer.setup.players, seat)
        self.refresh()

    def set_pace(self, pace: str) -> None:
        self._pace = pace
        if self._runner:
            self._runner.set_pace(pace)

    def pause(self, why: str | None) -> None:
        if self._runner and not self._runner.match.outcome and bool(why) != bool(self._paused):
            self._paused = why
            self.refresh()

    def attach(self, member: int, send: Callable[[News], None] | None) -> None:
        """Connect a member, who then gets everything afresh; or with None, note that it has gone."""
        if known := self.party.members.get(member):
            known.send, known.watching = send, None
            self.refresh()

    def saved(self, for_sharing: bool = False) -> Saved:
        """The match as it stands. A copy for sharing has nothing that would let anyone into this table."""
        assert self.match
        if for_sharing or not self.hosting or not self.party.passes:
            return Saved(self.match, only_here(self.party.chairs))
        return Saved(self.match, tuple(self.party.chairs), replace(self.hosting, passes=self.party.passes))

    def refresh(self) -> None:
        """Bring the clock, the bots, the save and every member into line with the party."""
        if runner := self._runner:
            runner.catch_up()
            runner.schedule.seat_bots(self.party.bots)
            runner.run(self._why_stopped() is None)
            self._save()
        for member in list(self.party.members.values()):
            if member.send:
                member.send(self._room_for(member))
        if runner := self._runner:
            send_updates(self.party, runner.match, None, runner.reading())
        self.changed.emit()

    def receive(self, sender: int, request: Request) -> None:
        member = self.party.members.get(sender)
        if not member:
            return None
        if isinstance(request, Act | Undo):
            return self._answer(member, request)
        try:
            self._grant(member, request)
        except Refused as refusal:
            member.tell(messages.Notice(str(refusal)))

    def _answer(self, member: Member, request: Act | Undo) -> None:
        if request.id <= member.last_id:
            return member.tell(
                member.answers.get(request.id) or Answer(request.id, "That move was already answered.")
            )
        if self._runner:
            self._runner.catch_up()
        member.last_id = request.id
        answer = Answer(request.id, "Something went wrong in the host's program.")
        try:
            self._play(member, request)
            answer = Answer(request.id)
        except Refused as refusal:
            answer = Answer(request.id, str(refusal))
        finally:
            member.answers[request.id] = answer
            if len(member.answers) > REMEMBERED_ANSWERS:
                del member.answers[next(iter(member.answers))]
            member.tell(answer)

    def _play(self, member: Member, request: Act | Undo) -> None:
        runner = self._runner
        if not runner:
            raise Refused("The game has not started yet.")
        if request.seat not in self.party.seats_of(member.id):
            raise Refused("That is not your seat.")
        if not runner.running:
            raise Refused("The game is paused.")
        if isinstance(request, Undo):
            return runner.schedule.undo(request.seat)
        try:
            action: Any = msgspec.json.decode(request.action, type=runner.match.game.types.action)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Refused(f"That is not a move in this game: {str(error)[:200]}") from None
        runner.act(request.seat, action)

    def _grant(self, member: Member, request: Request) -> None:
        own = [seat for seat, chair in enumerate(self.party.chairs) if chair.member == member.id]
        match request:
            case messages.Pause(paused):
                if member.id != HOST and not own:
                    raise Refused("Only players can pause the game.")
                by = f"{member.name} paused the game." if self.hosting else "The game is paused."
                self.pause(by if paused else None)
            case messages.HandOver(seat, bot):
                if seat not in own or self.party.chairs[seat].borrowed:
                    raise Refused("That is not your seat.")
                with self.seating() as party:
                    party.hand_to_bot(seat) if bot else party.hand_back(seat)
            case messages.Rename(seat, name):
                if seat not in own or self.playing:
                    raise Refused("You can name only your own seat, and only in the lobby.")
                self.party.rename(seat, name)
                self.refresh()
            case messages.Sit(name):
                self.party.sit(member.id, name)
                self.refresh()
            case messages.Say() | messages.Point():
                news = self._chat.pass_on(member, request, self.match if self.playing else None)
                for listener in list(self.party.members.values()):
                    listener.tell(news)

    def _deal(self) -> Match:
        if reason := self.why_not_start:
            raise Refused(reason)
        seated = [seat for seat, chair in enumerate(self.party.chairs) if not chair.is_open]
        first = seated.index(self.offer.setup.first) if self.offer.setup.first in seated else 0
        try:
            self.offer = self.offer.for_players(len(seated), first)
        except (BadOption, BadFile) as error:
            raise Refused(str(error)) from None
        self.party.fit(len(seated))
        return Match(self.offer.game, self.offer.setup)

    def _stop(self) -> None:
        if runner := self._runner:
            runner.catch_up()
            runner.run(False)
            self._save()
            runner.setParent(self)  # its own alarm may be what led here
            runner.deleteLater()
        self._runner = self._paused = None

    def _put_away(self, offer: Offer) -> None:
        self._stop()
        self.keeper.let_go(finished=False)
        self.offer, self.match = offer, None
        self.party.underway = False

    def _why_stopped(self) -> str | None:
        if self._paused or not self._runner or self._runner.match.outcome:
            return self._paused
        if self.offer.game.real_time and (missing := self.party.missing):
            return f"Waiting for {listed([self.party.chairs[seat].title for seat in missing])}."
        return None

    def _match_changed(self, change: Change) -> None:
        assert self._runner
        runner = self._runner
        if self.hosting or not runner.match.game.real_time:
            self._save()  # before anyone hears of it, so that a crash loses no move that was accepted
        elif not self._save_due and (runner.match.actions != self._actions_saved or runner.match.due is None):
            # What only time has brought waits for the save that a running clock gets each second.
            self._save_due = True
            self._save_alarm.start(SAVE_AFTER_MS)
        if runner.match.outcome:
            self.keeper.conclude(runner.match)
        send_updates(self.party, runner.match, change, runner.reading())
        runner.sleep()
        if runner.match.outcome:
            self.finished.emit()

    def _save(self) -> None:
        self._save_due, self._actions_saved = False, self.match.actions if self.match else 0
        self._save_alarm.stop()
        if self.match and not self.match.outcome:
            self.keeper.keep(self.saved())

    def _save_if_stale(self) -> None:
        if self.match and self.match.due is not None and self.keeper.is_stale:
            self._save()

    def _woke(self) -> None:
        self.pause("The computer was asleep, so the game has waited.")

    def _room_for(self, member: Member) -> Room:
        game, setup = self.offer.game, self.offer.setup
        return Room(
            you=member.id,
            last_id=member.last_id,
            game=game.id,
            options=setup.options,
            notes=tuple(game.words.notes(setup)),
            chairs=tuple(self.party.chairs),
            first=setup.first,
            members=self.party.present,
            match=self._runner.match.id if self._runner else None,
            shared=self.hosting is not None,
            paused=self._why_stopped(),
            missing=self.party.missing,
            clock=self._runner.reading() if self._runner else Reading(),
        )
