"""The authority: it holds the party and the match, hears every request, and tells each member its share.

It knows no transport. A member is attached with a function that carries news to it.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from time import time as unix_time

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.errors import BadFile, BadOption, Refused
from boardgames_gui.core.evening import Evening, Result
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.little_seats import as_dealt
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import MAX_BENCH, Hosting, Saved
from boardgames_gui.core.schedule import Change, Schedule
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.core.showcase import MAX_SKETCH
from boardgames_gui.table import bench, messages
from boardgames_gui.table.ahead import Ahead
from boardgames_gui.table.allowance import Allowances
from boardgames_gui.table.chat import Chat
from boardgames_gui.table.clock import RealTime, Time
from boardgames_gui.table.keeper import Keeper
from boardgames_gui.table.member import Member, in_brief
from boardgames_gui.table.messages import Act, News, Reading, Request, Show, TableStatus, Undo
from boardgames_gui.table.moves import answer_move
from boardgames_gui.table.outbox import Outbox
from boardgames_gui.table.party import Party
from boardgames_gui.table.patience import Patience
from boardgames_gui.table.requests import grant
from boardgames_gui.table.runner import Runner
from boardgames_gui.table.save_file import SaveFile
from boardgames_gui.table.saved_party import as_saved, restore
from boardgames_gui.table.set_aside import MAX_SET_ASIDE, SetAside
from boardgames_gui.table.stances import Stances
from boardgames_gui.table.updates import send_updates
from boardgames_gui.table.wishes import Wishes

SEAT_CHANGES = 30, 5  # at once, and each second after that; everyone is told of each


class Table(QObject):
    changed = Signal()  # its status
    finished = Signal()

    def __init__(
        self, offer: Offer, chairs: Sequence[Chair], pace: str = "normal", time: Time | None = None
    ) -> None:
        """A table in its lobby. `start` begins the match."""
        super().__init__()
        self.offer = offer
        self.games_offered: dict[str, AnyGame] = {}  # by id; news of an earlier one may still be on its way
        self.party = Party(chairs)
        self.time = time or RealTime()
        self.hosting: Hosting | None = None
        self.is_for_phones = False  # it was opened so, with the host's screen as the television
        self.evening = Evening()  # the host's window brings it along, and keeps it
        self.set_aside: list[SetAside] = []  # the newest first
        self.seat_changes = Allowances(self.time, *SEAT_CHANGES)
        self._pace = pace
        self._runner: Runner | None = None
        self._paused: Message | None = None
        self.chat, self.wishes = Chat(self.party, self.time), Wishes(self.party, self.time)
        self._outbox, self._ahead = Outbox(), Ahead(self, self.time)
        self._stances = Stances(self, self.party, self.time)
        self._patience = Patience(self, self.party, self.time, self.refresh)
        self._keeper = Keeper(self.party, self.saved, self._outbox, self.time)
        self._keeper.setParent(self)
        self.autosaver = self._keeper.autosaver

    @classmethod
    def resume(cls, saved: Saved, path: Path, pace: str = "normal", time: Time | None = None) -> "Table":
        """A table for a saved game, with its guests' seats waiting for them. It will start paused."""
        table = cls(Offer(saved.match.game, saved.match.setup), (), pace, time)
        restore(table.party, saved)
        table.autosaver.change_file(SaveFile(path))
        return table

    @property
    def match(self) -> Match | None:
        """In the lobby too, if it is a saved one."""
        return self.party.match

    @property
    def playing(self) -> bool:
        return self._runner is not None

    @property
    def why_not_start(self) -> Message | None:
        party = self.party
        if away := [
            party.chairs[seat].label for seat in party.missing if seat not in (*party.free, *party.asleep)
        ]:
            return Message("Waiting for {names} to come back.", names=listed(away))
        if old := [m.name for m in party.members.values() if m.send and not self.suits(m.understands)]:
            return Message(
                "This way of playing is too new for {names}. Choose another, or update Boardgames there.",
                names=listed(old),
            )
        if (lacking := self.offer.players[0] - len(party.chairs) + len(party.free)) > 0:
            return counted("Waiting for one more player.", "Waiting for {count} more players.", lacking)
        if self.is_for_phones and all(chair.member is None for chair in party.chairs):  # so only bots
            return Message("Waiting for a phone.")
        return None

    def suits(self, understands: Collection[str]) -> bool:
        """Whether a machine that understands these features can play what is on the table."""
        return all(need in understands for need in self.offer.game.needs(self.offer.setup))

    def start(self) -> None:
        """Leave the lobby. Free seats are taken away. Raises Refused."""
        resumed = self.match is not None
        match = self.party.match = self.match or self._deal()
        self._paused = Message("Ready when you are.") if resumed and not match.outcome else None
        if match.outcome:  # its result could not be kept the last time
            self.autosaver.keep(self.saved())
            self._count(match)
        schedule = Schedule(match, pace_ms(self._pace, match.game.real_time), self._match_changed)
        self._runner = Runner(schedule, self.time)
        self._runner.ticked.connect(self._keeper.save_if_stale)
        self._runner.ticked.connect(self._follow_stances)
        self._runner.woke.connect(self._woke)
        for member in self.party.members.values():
            member.watching = None
        self.wishes.forget_votes()
        self.refresh()

    def play_again(self, offer: Offer | None = None) -> None:
        """A new match for the party and its bench. It waits in the lobby if the host must settle anything."""
        self._put_away(self.offer.again(offer))
        self.party.dismiss_stand_ins()
        if self.party.in_line:
            self._make_room()
        if not self.party.waiting:
            with suppress(Refused):  # someone is missing, or too few are left for these options
                return self.start()
        self.refresh()

    def change_game(self, offer: Offer) -> None:
        """Go back to the lobby, with the same party and another game. An unfinished one is set aside."""
        self._put_away(offer)
        self.party.dismiss_stand_ins()
        self._make_room()
        self.refresh()

    def back_to_lobby(self) -> None:
        self.change_game(self.offer.again())

    def take_up(self, aside: SetAside) -> None:
        """Go on with a game that was set aside. It waits in the lobby if any of its players is missing."""
        self.set_aside.remove(aside)
        self._put_away(Offer(aside.match.game, aside.match.setup), aside.file)
        aside.reseat(self.party)
        if self.why_not_start:
            self.refresh()
        else:
            self.start()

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
        """Stop, and wait for the disk. An unfinished match stays saved."""
        self._put_away(self.offer)
        self._ahead.stop()
        self._keep_aside(0)
        self.autosaver.finish()
        for member in self.party.members.values():
            member.send = None

    def why_unsaved(self) -> Message | None:
        """It waits for the disk. None if closing would lose nothing."""
        return self._keeper.why_unsaved()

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

    def pause(self, why: Message | None) -> None:
        if self._runner and not self._runner.match.outcome and bool(why) != bool(self._paused):
            self._paused = why
            self.refresh()

    def attach(self, member: int, send: Callable[[News], None] | None) -> None:
        """Connect a member, who then gets everything afresh; or with None, note that it has gone."""
        if known := self.party.members.get(member):
            if known.is_asleep and send:
                self._patience.hand_back(known)
            elif known.is_a_phone and known.send and not send:
                self._patience.note_sleep(known)
            known.send, known.watching = self._by_outbox(known, send) if send else None, None
            self._stances.listen(member, None)
            self.refresh()
            self._outbox.post(partial(self._stances.listen, member, send))  # once it knows the game
            if self.chat.lines:
                known.tell(messages.Recap(tuple(self.chat.lines)))

    def saved(self, for_sharing: bool = False) -> Saved:
        """The match as it stands. A copy for sharing has nothing that would let anyone into this table."""
        return as_saved(self.party, None if for_sharing else self.hosting)

    def refresh(self) -> None:
        """Bring the clock, the bots, the save and every member into line with the party."""
        if not self.match:
            bench.fill_free_seats(self.party)
        if not self.match or self.match.outcome:
            self._ahead.start(self.offer, self.match.outcome if self.match else None)
        for aside in reversed(self.set_aside):
            if self.hosting and (saved := aside.follow(self.party, self.hosting)):
                self.autosaver.keep_in(aside.file, saved)
        if runner := self._runner:
            runner.catch_up()
            self._patience.seat_stand_ins(runner)
            runner.schedule.seat_bots(self.party.bots)
            runner.run(self._why_stopped() is None)
            self._patience.watch(runner)
            self._keeper.save()
        self._send_status()
        if runner := self._runner:
            send_updates(self.party, runner.match, None, runner.reading())
        self._follow_stances()
        self.changed.emit()

    def receive(self, sender: int, request: Request) -> None:
        member = self.party.members.get(sender)
        if not member:
            return None
        if isinstance(request, Act | Undo):
            return answer_move(self.party, self._runner, member, request)
        if isinstance(request, Show):
            return self._stances.hear(sender, request) if self.playing else None
        try:
            grant(self, member, request)
        except Refused as refusal:
            member.tell(messages.Notice.of(refusal.message))

    def _by_outbox(self, member: Member, send: Callable[[News], None]) -> Callable[[News], None]:
        def deliver(news: News) -> None:
            if member.send is post:  # one that has gone or come back since gets everything afresh
                send(news)

        def post(news: News) -> None:
            self._outbox.post(partial(deliver, news))

        return post

    def _follow_stances(self) -> None:
        if self._runner:
            self._stances.follow(self._runner.schedule.stances)

    def _make_room(self) -> None:
        self.offer = bench.for_any_number(self.offer, self.party.chairs)
        bench.seat_for_next_game(self.party, self.offer)

    def _deal(self) -> Match:
        if reason := self.why_not_start:
            raise Refused(reason)
        seated = [seat for seat, chair in enumerate(self.party.chairs) if not chair.is_open]
        first = seated.index(self.offer.setup.first) if self.offer.setup.first in seated else 0
        try:
            self.offer = self.offer.for_players(len(seated), first)
        except (BadOption, BadFile) as error:
            raise Refused(error.message) from None
        self.party.fit(len(seated))
        self.offer = self.offer.with_helps_of(self.party.chairs)
        return Match(self.offer.game, self.offer.setup)

    def _stop(self) -> None:
        if runner := self._runner:
            runner.catch_up()
            runner.run(False)
            self._patience.stop()
            self._keeper.save()
            runner.setParent(self)  # its own alarm may be what led here
            runner.deleteLater()
        self._runner = self._paused = None
        self._stances.clear()

    def _put_away(self, offer: Offer, next_file: SaveFile | None = None) -> None:
        self._stop()
        file = self.autosaver.change_file(next_file or SaveFile())
        if self.hosting and self.match and not self.match.outcome:
            self.set_aside.insert(0, SetAside(self.party, file))
            self._keep_aside(MAX_SET_ASIDE)
        else:
            self.autosaver.release(file)
        self.offer = offer
        self.party.end_match()

    def _keep_aside(self, most: int) -> None:
        while len(self.set_aside) > most:
            self.autosaver.release(self.set_aside.pop().file)

    def _why_stopped(self) -> Message | None:
        if self._paused or not self._runner or self._runner.match.outcome:
            return self._paused
        if self.offer.game.real_time and (missing := self.party.missing):
            return Message(
                "Waiting for {names}.", names=listed([self.party.chairs[seat].label for seat in missing])
            )
        return None

    def _match_changed(self, change: Change) -> None:
        assert self._runner
        runner, match = self._runner, self._runner.match
        self._keeper.note_change(is_hosted=self.hosting is not None)
        if match.outcome:
            self._count(match)
            self._send_status()
        send_updates(self.party, match, change, runner.reading())
        runner.sleep()
        if self._patience.watch(runner):
            self._send_status()
        if match.outcome:
            self._outbox.post(self.finished.emit)

    def _count(self, match: Match) -> None:
        assert match.outcome
        result = Result.of(match.id, match.game.id, self.party.chairs, match.outcome)
        self.evening = self.evening.adding(result, int(unix_time()))
        self._ahead.start(self.offer, match.outcome)

    def _woke(self) -> None:
        self.pause(Message("The computer was asleep, so the game has waited."))

    def _send_status(self) -> None:
        for member in list(self.party.members.values()):
            if member.send:
                member.send(self._status_for(member))

    def _status_for(self, member: Member) -> TableStatus:
        seated = sum(not chair.is_open for chair in self.party.chairs)
        offer = self.offer if self.match or seated < 2 else self.offer.as_it_would_be_for(seated)
        game, setup = offer.game, offer.setup
        self.games_offered[game.id] = game
        notes, paused = tuple(game.words.notes(setup)), self._why_stopped()
        chairs = tuple(self.party.chairs)
        return TableStatus(
            you=member.id,
            last_id=member.last_id,
            game=game.id,
            options=setup.options,
            notes=tuple(map(str, notes)),
            note_messages=notes,
            chairs=as_dealt(game, self.match.setup, chairs) if self.match else chairs,
            first=setup.first,
            members=self.party.present,
            match=self._runner.match.id if self._runner else None,
            shared=self.hosting is not None,
            paused=None if paused is None else str(paused),
            paused_message=paused,
            missing=tuple(sorted({*self.party.missing, *self._patience.awaited})),
            clock=self._runner.reading() if self._runner else Reading(),
            sketch=offer.sketch if len(offer.sketch) <= MAX_SKETCH else "",
            evening=self.evening,
            takes_wishes=bool(self.hosting and self.wishes.find_game),
            votes=self.wishes.votes,
            gifts=tuple(self.wishes.gifts),
            bench=tuple(map(in_brief, self.party.in_line[:MAX_BENCH])) if self.party.attended else (),
            needs=game.needs(setup),
            set_aside=tuple(aside.as_seen_by(member) for aside in self.set_aside),
        )
