"""One member's knowledge of a table: its status, and its own seats' views. Windows and bots both use it."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec.json import Decoder
from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame, FindGame, Sequel, Types
from boardgames_gui.core.match import HISTORY
from boardgames_gui.core.rules import AnyView, Outcome, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stance import Stance
from boardgames_gui.core.text import one_line
from boardgames_gui.core.twins import read_views
from boardgames_gui.table import messages
from boardgames_gui.table.link import Link
from boardgames_gui.table.messages import (
    Act,
    Answer,
    News,
    Reading,
    Show,
    TableStatus,
    Undo,
    Update,
    believed,
)

Viewer = Seat | None


@dataclass(frozen=True)
class Progress:
    """The views after a change, and the events of it. If `whole`, the events are the story so far."""

    views: dict[Viewer, AnyView]
    events: dict[Viewer, list[Any]] = field(default_factory=dict)
    whole: bool = False


@cache  # making one for a union of events takes far longer than using it
def _decoders(types: Types[Any, Any, Any, Any, Any]) -> tuple[Decoder[Any], Decoder[Any]]:
    return Decoder(types.view), Decoder(types.event)


class Client(QObject):
    status_changed = Signal()
    progressed = Signal(object)  # Progress
    refused = Signal(int, object, Message)  # the seat, its action (None for an undo), and why
    heard = Signal(object)  # Said or Pointed
    stance_changed = Signal(int)  # of that seat, which is played elsewhere
    recapped = Signal(object)  # Recap
    noticed = Signal(Message)
    ended = Signal(Message)

    def __init__(self, link: Link, find_game: FindGame) -> None:
        super().__init__()
        self.link = link
        self._find_game = find_game
        self._status: TableStatus | None = None
        self._game: AnyGame | None = None
        self._confirmed: dict[Viewer, AnyView] = {}
        self._unanswered: dict[int, tuple[Seat, Any]] = {}
        self._last_id = 0
        self._clock = Reading()
        self.connected = False
        self.history: dict[Viewer, deque[Any]] = {}
        self.stances: dict[Seat, Stance] = {}  # of the seats that are played elsewhere
        self._shown: dict[Seat, Stance] = {}  # of its own, as last sent
        self.undo_seat: Seat | None = None
        self.outcome: Outcome | None = None
        self.actions = 0
        link.received.connect(self._receive)
        link.dropped.connect(self._dropped)
        link.ended.connect(self.ended)

    @property
    def has_status(self) -> bool:
        return self._status is not None

    @property
    def status(self) -> TableStatus:
        assert self._status, "the table has not spoken yet"
        return self._status

    @property
    def game(self) -> AnyGame:
        assert self._game, "the table has not spoken yet"
        return self._game

    @property
    def confirmed(self) -> dict[Viewer, AnyView]:
        """The host's own views. Each update brings a new dictionary."""
        return self._confirmed

    @property
    def views(self) -> dict[Viewer, AnyView]:
        """The host's views, with this member's own unanswered moves played on top of them."""
        views, predict = self._confirmed, self.game.predict
        for seat, action in self._unanswered.values():
            if predict and action is not None:
                views = {viewer: predict(view, seat, action) for viewer, view in views.items()}
        return views

    @property
    def sequel(self) -> Sequel | None:
        game = self.game
        with suppress(LookupError, ValueError):  # the options of a save that was edited by hand
            return game.sequel(self.status.options, self.outcome) if game.sequel and self.outcome else None
        return None

    def game_ms(self) -> int:
        passed = self.link.host_ms() - self._clock.host_ms if self._clock.running else 0
        return self._clock.game_ms + max(0, passed)

    def may(self, what: Literal["may_talk", "may_point"]) -> bool:
        """Whether the rules let anyone at this machine, just now."""
        seated = bool(self.status.seats)
        headers = [view.header for seat, view in self.views.items() if seat is not None or not seated]
        is_between_games = not self.status.match or self.outcome is not None
        return is_between_games or any(getattr(header, what) for header in headers)

    def may_take_back(self, chair: Chair) -> bool:
        """An older host hands back a seat that it has borrowed only of its own accord."""
        is_minded = chair.bot or (chair.borrowed and self.link.knows_people)
        return is_minded and chair.member == self.status.you

    def is_waiting(self, seat: Seat) -> bool:
        return any(asker == seat for asker, _ in self._unanswered.values())

    def act(self, seat: Seat, action: Any) -> None:
        if sent := self._number(seat, action):
            self.link.send(Act(sent, seat, msgspec.Raw(msgspec.json.encode(action))))
            if sent in self._unanswered and self.game.predict:
                self.progressed.emit(Progress(self.views))

    def undo(self) -> None:
        if (seat := self.undo_seat) is not None and (sent := self._number(seat, None)):
            self.link.send(Undo(sent, seat))

    def show(self, seat: Seat, stance: Stance) -> None:
        if self.connected and stance != self._shown.get(seat, ()):
            self._shown[seat] = stance
            self.link.send(Show(seat, stance))

    def _number(self, seat: Seat, action: Any) -> int | None:
        if not self.connected:
            self.refused.emit(seat, action, Message("Wait a moment. I am looking for the other players."))
            return None
        self._last_id += 1
        self._unanswered[self._last_id] = seat, action
        return self._last_id

    def _receive(self, news: News) -> None:
        match news:
            case TableStatus():
                self._enter(news)
            case _ if not self._status:
                self._give_up(Message("The host did not say what game it plays."))
            case Update():
                self._follow(news)
            case Answer(sent, reason, message):
                if (asked := self._unanswered.pop(sent, None)) and reason is not None:
                    if self.game.predict and self._confirmed:
                        self.progressed.emit(Progress(self.views))
                    self.refused.emit(*asked, believed(reason, message))
            case Show(seat, stance):
                if seat < len(self.status.chairs):
                    self.stances[seat] = stance
                    self.stance_changed.emit(seat)
            case messages.Notice(text, message):
                self.noticed.emit(believed(text, message))
            case messages.Recap():
                self.recapped.emit(news)
            case _:
                self.heard.emit(news)

    def _enter(self, status: TableStatus) -> None:
        try:
            game = self._find_game(status.game)
        except KeyError:
            return self._give_up(
                Message("The host plays a game that this program lacks. Update this program.")
            )
        if any(seat >= len(status.chairs) for seat in status.missing):
            return self._give_up(Message("The host sent seats that make no sense."))
        self._game, help = game, game.little
        if help and help.given and not self.link.knows_little_ones:  # so no chick or record may claim it
            status = msgspec.structs.replace(status, chairs=tuple(c.marked(False) for c in status.chairs))
        if not self._status or (status.match, status.game) != (self._status.match, self._status.game):
            self._confirmed, self.history, self._unanswered = {}, {}, {}
            self.outcome = self.undo_seat = None
            self.stances, self._shown = {}, {}
        self._shown = {seat: stance for seat, stance in self._shown.items() if seat in status.seats}
        self._status, self._clock, self.connected = status, status.clock, True
        self._last_id = max(self._last_id, status.last_id)
        self._put_to_rest(status.seats)
        self.status_changed.emit()

    def _follow(self, update: Update) -> None:
        (view_decoder, event_decoder), seats = _decoders(self.game.types), range(len(self.status.chairs))
        try:
            # Where nothing is secret, the seats of one machine are mostly sent the same view.
            sent = {s.seat: bytes(s.view) for s in update.sights}
            distinct = read_views(sent.values(), view_decoder)
            views = {seat: distinct[view] for seat, view in sent.items()}
            events = {s.seat: [event_decoder.decode(e) for e in s.events] for s in update.sights}
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            cause = one_line(str(error), 120)
            return self._give_up(Message("The host sent a board that makes no sense: {cause}", cause=cause))
        named = [*views, *(seat for view in views.values() for seat in view.header.waiting_on)]
        named += update.outcome.winners if update.outcome else ()
        in_step = update.match == self.status.match and (
            update.whole or views.keys() == self._confirmed.keys()
        )
        if (
            not in_step
            or {*named} - {None, *seats}
            or any(list(view.problems(len(seats))) for view in distinct.values())
        ):
            return self._give_up(Message("The host sent a board that makes no sense."))

        if update.whole:
            self.history = {viewer: deque(maxlen=HISTORY) for viewer in views}
        for viewer, new in events.items():
            self.history[viewer].extend(new)
        self._confirmed, self._clock = views, update.clock
        self._unanswered = {sent: asked for sent, asked in self._unanswered.items() if sent > update.last_id}
        self.undo_seat, self.outcome, self.actions = update.undo, update.outcome, update.actions
        self.progressed.emit(Progress(self.views, events, update.whole))

    def _put_to_rest(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            if self.stances.pop(seat, None):
                self.stance_changed.emit(seat)

    def _dropped(self) -> None:
        # What went unanswered is not sent again: the whole view that follows shows whether it counted.
        self._clock = Reading(self.game_ms())
        self._unanswered, self._shown, self.connected = {}, {}, False
        self._put_to_rest(list(self.stances))
        if self._status:
            self.status_changed.emit()

    def _give_up(self, why: Message) -> None:
        self.connected = False
        self.link.close(for_good=True)
        self.ended.emit(why)
