"""One phone at a table: a member like any other, whose screen is kept here and mirrored to its page."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.speech import Cue
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games import find_game
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.phones import FromPhone, Got, Press, Screen, Spoken, Touch
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.slices import SLICE_S
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.client import Client, Progress
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Pointed, Said, Say, Update
from boardgames_gui.table.table import Table
from boardgames_gui.ui.phones.board import PhoneBoard
from boardgames_gui.ui.phones.feed import Feed, room_of
from boardgames_gui.ui.phones.page import PageWriter
from boardgames_gui.ui.phones.props import PhoneNarrator, PhoneSettings, PhoneSounds, PhoneVoice
from boardgames_gui.ui.phones.rota import PatientLink, Rota

FRAME_MS = 33
HURRY_MS = 120  # after a tap, for which this phone goes before the others
HURRIED_SLICE_S = 0.05
SCREENS = 8, 1  # laid out at once, and each second after that; the newest waits its turn
PRESSES = 40, 15  # fingers put down and buttons pressed, likewise
_MOST_LAG_MS = 100

_real = RealTime()


class Phone(QObject):
    finished = Signal()  # a match, for the first time

    def __init__(self, table: Table, member: Member, hosts: Props, rota: Rota) -> None:
        super().__init__()
        self._rota, self._link = rota, PatientLink(table, member.id, self._note_news)
        self.client = client = Client(self._link, find_game)
        self.person = member.person
        self.board: PhoneBoard | None = None
        self.helps_used: set[tuple[int | None, str]] = set()
        self._hosts, settings = hosts, PhoneSettings(hosts.choices)
        self._voice = PhoneVoice(self, hosts.tr.language, self._send_now)
        narrator = PhoneNarrator(settings, self._voice, self._is_heard_anyway)
        sounds = PhoneSounds(settings, self._send_now)
        self._props = replace(hosts, settings=settings, sounds=sounds, narrator=narrator, on_a_phone=True)
        self._writer = PageWriter(client, self._props)
        self._feed: Feed | None = None  # while it is connected
        self._finished: str | None = None
        self._next_frame_ms = self._hurries_until_ms = 0
        self._screens, self._presses = Allowance(_real, *SCREENS), Allowance(_real, *PRESSES)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._work)
        for part in (client, self._link, narrator, sounds, self._writer):
            part.setParent(self)
        self._writer.changed.connect(self._reword)
        client.status_changed.connect(self._follow_the_table)
        client.progressed.connect(self._follow_the_match)
        client.refused.connect(self._refuse)
        client.stance_changed.connect(self._see_stance)
        client.heard.connect(self._see_pointer)

    @property
    def is_at_rest(self) -> bool:
        """The page has been sent all that there is."""
        return not (self._link.waiting or (self._feed and self._feed.has_work))

    @property
    def _screen(self) -> Screen | None:
        return self._feed.screen if self._feed else None

    # The connection.

    def arrive(self, caller: Caller) -> None:
        self._hang_up()
        self._feed = Feed(caller)
        self._link.open()

    def hear(self, message: FromPhone) -> None:
        if not (feed := self._feed):
            return
        is_a_press = isinstance(message, Press) or (isinstance(message, Touch) and message.stage == "down")
        if is_a_press and not self._presses.spend():
            return self._writer.notice(Message("That is a lot at once. Wait a moment."))
        if isinstance(message, Touch | Press):
            self._link.pass_on()
        match message:
            case Screen():
                feed.asked = message
            case Got(count):
                feed.line.note_got(count)
            case Touch(stage=stage) if self.board and feed.screen:
                self.board.scene.lag_ms = min(_MOST_LAG_MS, feed.line.caller.round_trip_ms + FRAME_MS // 2)
                self.board.fingers.hear(message, room_of(feed.screen))
                if stage != "move":
                    self._next_frame_ms, self._hurries_until_ms = 0, _real.now() + HURRY_MS
                if stage == "down" and feed.line.is_free:  # before a quick finger lifts, and asks for more
                    self._work()
            case Press(button):
                self._writer.press(button)
            case Spoken(number):
                self._voice.note_spoken(number)
            case Say():
                self._link.send(message)
        self._wake()

    def go_away(self) -> None:
        self._hang_up()
        self._link.dropped.emit()

    def shut(self) -> None:
        self._hang_up()
        self.client.blockSignals(True)
        self._drop_the_board()
        self.deleteLater()

    def _hang_up(self) -> None:
        self._feed = None
        self._link.pass_on()
        self._timer.stop()
        self._voice.set_found(False)
        if self.board:
            self.board.fingers.lift()

    def _send_now(self, message: Tagged) -> None:
        if self._feed and self._feed.screen:
            self._feed.line.caller.send(message)

    # The table.

    def _follow_the_table(self) -> None:
        if self.board and self.board.match != self.client.status.match:
            self._drop_the_board()
            self.helps_used = set()
        if self.board:
            self.board.follow_the_table()
        self._reword()

    def _follow_the_match(self, progress: Progress) -> None:
        client = self.client
        if self.board and self.board.is_whole == self._wants_it_whole:
            self.board.follow(progress)
        else:
            self._set_up_the_board()
        if client.outcome and self._finished != client.status.match:
            self._finished = client.status.match
            self.finished.emit()
        self._reword()

    def _refuse(self, seat: int, action: object, why: Message) -> None:
        if self.board:
            self.board.refuse(seat, action, why)

    def _see_stance(self, seat: int) -> None:
        if self.board:
            self.board.see_stance(seat)

    def _see_pointer(self, news: Said | Pointed) -> None:
        if self.board and isinstance(news, Pointed):
            self.board.show_pointer(news)

    def _is_heard_anyway(self, cue: Cue) -> bool:
        """From the big screen, which cannot say what happens on one side of a board."""
        frame = self.board.scene.frame if self.board else None
        has_a_side = frame and frame.view.header.side is not None
        if cue not in (Cue.PROMPT, Cue.NEWS) or has_a_side or (self._screen and self._screen.whole):
            return False
        return self._hosts.narrator.is_on or cue is Cue.NEWS

    # The board.

    @property
    def _wants_it_whole(self) -> bool:
        if None in self.client.confirmed:  # it has no seat
            return True
        return self._screen.whole if self._screen else bool(self.board and self.board.is_whole)

    def _set_up_the_board(self) -> None:
        is_whole = self._wants_it_whole
        self._drop_the_board()
        if self._screen and self.client.confirmed:
            self.board = PhoneBoard(
                self.client, self._props, room_of(self._screen), is_whole, self.helps_used
            )
            self.board.moved.connect(self._note_a_move)
            self.board.reworded.connect(self._reword)
            self._note_a_move()

    def _drop_the_board(self) -> None:
        board, self.board = self.board, None
        if self._feed:
            self._feed.let_go_of_the_scene()
        if board:
            board.stop()
            board.blockSignals(True)
            board.deleteLater()
            self._props.narrator.hush()

    def _lay_out(self, feed: Feed, screen: Screen) -> None:
        before, feed.screen, feed.asked = feed.screen, screen, None
        self._props.settings.change(voice=screen.voice, reduced_motion=screen.still)
        self._voice.set_found(screen.speaks)
        if not self.board or self.board.is_whole != self._wants_it_whole:
            self._set_up_the_board()
        elif not before or room_of(before) != room_of(screen):
            self.board.fill(room_of(screen))
        feed.has_moved = feed.is_reworded = True

    # Working a little at a time, between the big screen's frames.

    def _note_a_move(self) -> None:
        if self._feed:
            self._feed.has_moved = True
            self._wake()

    def _reword(self) -> None:
        if self._feed:
            self._feed.is_reworded = True
            self._wake()

    def _note_news(self) -> None:
        if isinstance(self._link.waiting[-1], Update):
            self._rota.make_way()
        self._wake()

    @property
    def _hurries(self) -> bool:
        return _real.now() < self._hurries_until_ms

    @property
    def _rest_ms(self) -> int:
        return 0 if self._hurries else self._rota.rest_ms

    @property
    def _hungry_feed(self) -> Feed | None:
        feed = self._feed
        return feed if feed and feed.has_work and feed.line.is_free and self.client.has_status else None

    def _wake(self) -> None:
        if self._link.waiting:
            self._timer.start(self._rest_ms)
        elif self._hungry_feed:
            self._timer.start(max(self._rest_ms, self._next_frame_ms - _real.now()))

    def _work(self) -> None:
        if not self._rest_ms:
            with self._rota.working():
                had_news = bool(self._link.waiting)
                self._link.pass_on()
                if (feed := self._hungry_feed) and (self._hurries or not had_news):
                    self._send(feed)
        self._wake()

    def _send(self, feed: Feed) -> None:
        if feed.asked and self._screens.spend():
            return self._lay_out(feed, feed.asked)
        feed.send_the_page(lambda screen: self._writer.write(self.board, screen))
        has_sent = False
        if self.board and feed.screen and (feed.has_moved or self._hurries):  # a scene tells of a move late
            has_sent = feed.send_a_frame(self.board.scene, HURRIED_SLICE_S if self._hurries else SLICE_S)
        else:
            feed.has_moved = False
        if has_sent or feed.asked:
            is_idle = self.board and self.board.is_idle
            self._next_frame_ms = _real.now() + FRAME_MS * (2 if is_idle else 1)
