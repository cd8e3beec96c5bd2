"""One phone at a table: a member like any other, whose screen is kept here and mirrored to its page."""

import math
from dataclasses import replace

from PySide6.QtCore import QObject, QSize, QSizeF, Qt, QTimer, Signal

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.speech import Cue
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games import find_game
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.phones import FromPhone, Got, Press, Screen, Spoken, Touch
from boardgames_gui.stage.mirror import Mirror
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.slices import SLICE_S
from boardgames_gui.stage.snapshots import MOST_PIXELS
from boardgames_gui.table.allowance import Allowance
from boardgames_gui.table.client import Client, Progress
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Pointed, Recap, Said, Say, Update
from boardgames_gui.table.table import Table
from boardgames_gui.ui.phones.board import PhoneBoard
from boardgames_gui.ui.phones.line import Line
from boardgames_gui.ui.phones.page import Page, PageWriter, Words
from boardgames_gui.ui.phones.props import PhoneNarrator, PhoneSettings, PhoneSounds, PhoneVoice
from boardgames_gui.ui.phones.rota import PatientLink, Rota

FRAME_MS = 33
HURRY_MS = 120  # after a tap, for which this phone goes before the others
HURRIED_SLICE_S = 0.05
NEWS_MS = 4000
MOST_RATIO = 2  # sharper than this is not seen, and costs twice the time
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
        self._hosts, self._settings = hosts, PhoneSettings(hosts.choices)
        self._voice = PhoneVoice(self, hosts.tr.language, self._send_now)
        narrator = PhoneNarrator(self._settings, self._voice, self._is_heard_anyway)
        sounds = PhoneSounds(self._settings, self._send_now)
        self._props = replace(
            hosts, settings=self._settings, sounds=sounds, narrator=narrator, on_a_phone=True
        )
        self._writer = PageWriter(client, self._props)
        self._line: Line | None = None
        self._asked: Screen | None = None  # and not yet laid out
        self._screen: Screen | None = None
        self._mirror: Mirror | None = None
        self._page: Page | None = None
        self._has_moved = self._is_reworded = False
        self._finished: str | None = None
        self._next_frame_ms = self._hurries_until_ms = 0
        self._screens, self._presses = Allowance(_real, *SCREENS), Allowance(_real, *PRESSES)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._work)
        self._news_timer = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._news_timer.timeout.connect(lambda: self._tell(None))
        for part in (client, client.link, narrator, sounds):
            part.setParent(self)
        client.status_changed.connect(self._follow_the_table)
        client.progressed.connect(self._follow_the_match)
        client.refused.connect(lambda *refusal: self.board and self.board.refuse(*refusal))
        client.stance_changed.connect(lambda seat: self.board and self.board.see_stance(seat))
        client.heard.connect(self._hear_another)
        client.recapped.connect(self._recap)
        client.noticed.connect(self._notice)

    @property
    def is_at_rest(self) -> bool:
        """The page has been sent all that there is."""
        return not (self._link.waiting or self._asked or self._has_moved or self._is_reworded)

    # The connection.

    def arrive(self, caller: Caller) -> None:
        self._hang_up()
        self._line = Line(caller)
        self.client.link.open()

    def hear(self, message: FromPhone) -> None:
        if not self._line:
            return
        is_a_press = isinstance(message, Press) or (isinstance(message, Touch) and message.stage == "down")
        if is_a_press and not self._presses.spend():
            return self._notice(Message("That is a lot at once. Wait a moment."))
        if isinstance(message, Touch | Press):
            self._link.pass_on()
        match message:
            case Screen():
                self._asked = message
            case Got(count):
                self._line.note_got(count)
            case Touch() if self.board and self._screen:
                self.board.scene.lag_ms = min(_MOST_LAG_MS, self._line.caller.round_trip_ms + FRAME_MS // 2)
                self.board.fingers.hear(message, _room_of(self._screen))
            case Press(button):
                self._writer.press(button)
                self._is_reworded = True
            case Spoken(number):
                self._voice.note_spoken(number)
            case Say():
                self.client.link.send(message)
        if isinstance(message, Touch) and message.stage != "move":
            self._next_frame_ms, self._hurries_until_ms = 0, _real.now() + HURRY_MS
        self._wake()

    def go_away(self) -> None:
        self._hang_up()
        self.client.link.dropped.emit()

    def shut(self) -> None:
        self._hang_up()
        self.client.blockSignals(True)
        self._drop_the_board()
        self.deleteLater()

    def _hang_up(self) -> None:
        self._link.pass_on()
        self._line = self._screen = self._asked = self._mirror = self._page = None
        self._timer.stop()
        self._voice.set_found(False)
        if self.board:
            self.board.fingers.lift()

    def _send_now(self, message: Tagged) -> None:
        if self._line and self._screen:
            self._line.caller.send(message)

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

    def _hear_another(self, news: Said | Pointed) -> None:
        if isinstance(news, Said):
            self._writer.chat.append(news)
            self._tell(self._writer.words_of(news))
        elif self.board:
            self.board.show_pointer(news)

    def _recap(self, recap: Recap) -> None:
        self._writer.chat.clear()
        self._writer.chat.extend(recap.lines)

    def _notice(self, words: Message) -> None:
        self._tell(Words("", self._props.tr(words)))

    def _tell(self, news: Words | None) -> None:
        self._writer.news = news
        if news:
            self._news_timer.start()
        self._reword()

    def _is_heard_anyway(self, cue: Cue) -> bool:
        """From the big screen. What happens in a secret view is for this phone to say."""
        frame = self.board.scenes[0].frame if self.board else None
        if cue not in (Cue.PROMPT, Cue.NEWS) or (self._screen and self._screen.whole):
            return False
        if frame and frame.view.header.side is not None:
            return False
        return self._hosts.narrator.is_on or cue is Cue.NEWS

    # The board.

    @property
    def _wants_it_whole(self) -> bool:
        return None in self.client.confirmed or bool(self._screen and self._screen.whole)

    def _set_up_the_board(self) -> None:
        self._drop_the_board()
        if self._screen and self.client.confirmed:
            room = _room_of(self._screen)
            self.board = PhoneBoard(self.client, self._props, room, self._wants_it_whole, self.helps_used)
            self.board.moved.connect(self._note_a_move)
            self.board.reworded.connect(self._reword)
            self._note_a_move()

    def _drop_the_board(self) -> None:
        board, self.board, self._mirror = self.board, None, None
        if board:
            board.stop()
            board.blockSignals(True)
            board.deleteLater()
            self._props.narrator.hush()

    def _lay_out(self, screen: Screen) -> None:
        before, self._screen, self._asked = self._screen, screen, None
        self._settings.change(voice=screen.voice, reduced_motion=screen.still)
        self._voice.set_found(screen.speaks)
        if not self.board or self.board.is_whole != self._wants_it_whole:
            self._set_up_the_board()
        elif not before or _pixels_of(before) != _pixels_of(screen):
            self.board.fill(_room_of(screen))
            self._mirror = None
        self._has_moved = self._is_reworded = True

    # Sending.

    def _note_a_move(self) -> None:
        self._has_moved = True
        self._wake()

    def _reword(self) -> None:
        self._is_reworded = True
        self._wake()

    def _note_news(self) -> None:
        if isinstance(self._link.waiting[-1], Update):
            self._rota.make_way()
        self._wake()

    def _wake(self) -> None:
        if self._link.waiting:
            self._timer.start(self._rest_ms)
        elif self._may_send and not self.is_at_rest:
            self._timer.start(max(self._rest_ms, self._next_frame_ms - _real.now()))

    @property
    def _rest_ms(self) -> int:
        return 0 if self._hurries else self._rota.rest_ms

    @property
    def _hurries(self) -> bool:
        return _real.now() < self._hurries_until_ms

    @property
    def _may_send(self) -> bool:
        return bool(
            self._line and self._line.is_free and self.client.has_status and (self._screen or self._asked)
        )

    def _work(self) -> None:
        if not self._rest_ms:
            with self._rota.working():
                self._do_one_thing()
        self._wake()

    def _do_one_thing(self) -> None:
        if self._link.waiting:
            self._link.pass_on()
            if not self._hurries:
                return
        if not (self._line and self._may_send):
            return
        if self._asked and self._screens.spend():
            self._lay_out(self._asked)
        elif self._screen and (self._is_reworded or self._has_moved):
            self._send_the_page(self._line, self._screen)
            self._send_a_frame(self._line, self._screen)
        else:
            self._next_frame_ms = _real.now() + FRAME_MS

    def _send_the_page(self, line: Line, screen: Screen) -> None:
        is_reworded, self._is_reworded = self._is_reworded, False
        if is_reworded and (page := self._writer.write(self.board, screen)) != self._page:
            self._page = page
            line.send(page)

    def _send_a_frame(self, line: Line, screen: Screen) -> None:
        if not (self.board and (self._has_moved or self._hurries)):  # a scene tells of a change only later
            self._has_moved = False
            return
        size = _pixels_of(screen)
        self._mirror = mirror = self._mirror or Mirror(self.board.scene, size, size.width() / screen.width)
        if (stack := mirror.look(HURRIED_SLICE_S if self._hurries else SLICE_S)) is not None:
            self._has_moved = mirror.is_behind
            if line.show(stack, size):
                self._next_frame_ms = _real.now() + FRAME_MS


def _room_of(screen: Screen) -> QSizeF:
    return QSizeF(screen.width, screen.height)


def _pixels_of(screen: Screen) -> QSize:
    ratio = min(screen.ratio, MOST_RATIO, math.sqrt(MOST_PIXELS / (screen.width * screen.height)))
    return (_room_of(screen) * ratio).toSize()
