"""All that a phone shows round its board, as values: the prompt, a sign, the menu, votes and chat."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.identity import LITTLE, switching
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message, listed, sentences
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.core.text import shortened
from boardgames_gui.games import CATALOGUE, find_entry
from boardgames_gui.net.phones import Screen
from boardgames_gui.stage import theme
from boardgames_gui.stage.props import Props
from boardgames_gui.table.client import Client
from boardgames_gui.table.messages import (
    HandOver,
    Pause,
    Pointed,
    Recap,
    Request,
    Said,
    Say,
    Sit,
    Stand,
    Vote,
)
from boardgames_gui.ui.at_table.chat import MEANINGS, line_of
from boardgames_gui.ui.phones.board import PhoneBoard
from boardgames_gui.ui.play.results import result_words

NEWS_MS = 4000
LINES_SHOWN = 3  # of chat, since the page never scrolls


class Button(Struct, frozen=True):
    id: str
    label: str
    picture: str
    on: bool | None = None  # for a switch
    faces: tuple[str, ...] = ()
    enabled: bool = True


class Words(Struct, frozen=True):
    picture: str
    text: str


class Sign(Struct, frozen=True):
    """It stands in the board's place, or else over its foot."""

    kind: str
    picture: str
    text: str
    buttons: tuple[Button, ...] = ()
    players: tuple[Words, ...] = ()


class Page(Tagged, frozen=True):
    colour: str  # of the seat
    prompt: Words
    is_mine: bool  # the game waits for this phone
    aside: Words
    is_urgent: bool
    has_board: bool
    switch: Button | None  # to the whole board, and back
    sign: Sign | None
    tools: tuple[Button, ...]
    votes: tuple[Button, ...]
    about_votes: str
    signals: tuple[Button, ...]  # none while the rules allow no talking
    chat: tuple[Words, ...]


class PageWriter(QObject):
    """It knows what each button on the last page does. The phone itself sees to those with no deed."""

    changed = Signal()  # what it would write, by other means than the match or the table's status

    def __init__(self, client: Client, props: Props) -> None:
        super().__init__()
        self._client, self._props, self._tr = client, props, props.tr
        self._deeds: dict[str, Callable[[], object]] = {}
        self._board: PhoneBoard | None = None
        self._is_leaving = False
        self._ending_seen: str | None = None  # the match whose result has been put away
        self._chat: deque[Said] = deque(maxlen=LINES_SHOWN)
        self._news: Words | None = None  # a notice or a line of chat, for a moment
        self._news_timer = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._news_timer.timeout.connect(self._tell)
        client.heard.connect(self._hear)
        client.recapped.connect(self._recap)
        client.noticed.connect(self.notice)

    def press(self, button: str) -> None:
        if deed := self._deeds.get(button):
            deed()
            self.changed.emit()

    def notice(self, words: Message) -> None:
        self._tell(Words("", self._tr(words)))

    def write(self, board: PhoneBoard | None, screen: Screen) -> Page:
        client, status, own = self._client, self._client.status, self._own
        self._board, self._deeds = board, {"say-again": self._say_again}
        prompt, pressing = self._prompt(), self._news
        if not pressing and board and (text := board.urgent or board.tip):
            pressing = Words(prompt.picture, text)  # it takes the prompt's place, and so keeps its picture
        is_open = status.takes_wishes and (not status.match or bool(board and board.has_ended))
        awaited = board and board.scene.frame and board.scene.frame.awaited and not client.outcome
        return Page(
            colour=theme.SEAT_COLOURS[own.colour] if own else theme.MUTED,
            prompt=prompt,
            is_mine=bool(awaited and not status.paused),
            aside=pressing or Words("", board.aside if board and not board.has_ended else ""),
            is_urgent=pressing is not None,
            has_board=board is not None,
            switch=self._switch(screen),
            sign=self._sign(),
            tools=tuple(self._tools(screen)),
            votes=tuple(self._votes()) if is_open else (),
            about_votes=self._tr("What shall we play next?"),
            signals=tuple(self._signals()) if client.may("may_talk") else (),
            chat=tuple(map(self._words_of, self._chat)),
        )

    def _hear(self, news: Said | Pointed) -> None:
        if isinstance(news, Said):
            self._chat.append(news)
            self._tell(self._words_of(news))

    def _recap(self, recap: Recap) -> None:
        self._chat = deque(recap.lines, maxlen=LINES_SHOWN)
        self.changed.emit()

    def _tell(self, news: Words | None = None) -> None:
        self._news = news
        if news:
            self._news_timer.start()
        self.changed.emit()

    def _words_of(self, said: Said) -> Words:
        face, text, signal = line_of(said, self._client.status, self._tr)
        return Words(signal or face, text)

    @property
    def _own(self) -> Chair | None:
        return next(iter(self._client.status.own_players), None)

    def _button(
        self,
        id: str,
        label: Message,
        picture: str,
        deed: Request | Callable[[], object] | None = None,
        on: bool | None = None,
        faces: tuple[str, ...] = (),
    ) -> Button:
        if deed:
            self._deeds[id] = deed if callable(deed) else partial(self._client.link.send, deed)
        return Button(id, self._tr(label), picture, on, faces)

    def _prompt(self) -> Words:
        client, status, board = self._client, self._client.status, self._board
        if board and board.has_ended and client.outcome:
            return self._result(client.outcome)
        if board and (prompt := board.prompt):
            if prompt.seat is None or prompt.seat in status.seats:
                return Words(prompt.picture, self._tr(prompt.text))
            other = status.chairs[prompt.seat]  # an order that is for them must not be read as one's own
            words = (
                prompt.text
                if "player" in prompt.text.args
                else Message("It is {name}’s turn.", name=other.label)
            )
            return Words(other.picture, self._tr(words))
        name = shortened(status.name_of(status.you))
        if any(chair.member == status.you for chair in status.chairs):
            words = Message("You are in, {name}! The game starts on the big screen.", name=name)
        elif self._own:
            words = Message("{name}, you play as soon as there is a seat.", name=name)
        else:
            words = Message("{name}, you are watching.", name=name)
        return Words(status.picture_of(status.you), self._tr(words))

    def _result(self, outcome: Outcome) -> Words:
        status, props = self._client.status, self._props
        text = self._tr(result_words(status, outcome, props.records.read(), props.people.now))
        if len(outcome.winners) == 1:
            return Words(status.chairs[outcome.winners[0]].picture, text)
        return Words("common/star" if outcome.winners else find_entry(status.game).emblem, text)

    def _say_again(self) -> None:
        board = self._board
        is_playing = board and not board.has_ended
        self._props.narrator.read(board.narration.what_to_do if board and is_playing else self._prompt().text)

    def _switch(self, screen: Screen) -> Button | None:
        if not (self._board and self._client.status.seats and self._client.game.phone_scene):
            return None
        if screen.whole:
            return self._button("whole", Message("My own screen"), "common/phone", on=True)
        return self._button("whole", Message("The whole board"), "common/television", on=False)

    def _sign(self) -> Sign | None:
        client, status, board, tr = self._client, self._client.status, self._board, self._tr
        if self._is_leaving:
            stay = self._button("stay", Message("Stay"), "common/play", partial(self._ask_to_leave, False))
            leave = self._button("leave", Message("Leave"), "common/home")
            return Sign(
                "over", "common/home", tr("Leave the table? The others go on without you."), (stay, leave)
            )
        if not board:
            seated = (chair for chair in status.chairs if not chair.is_open)
            players = tuple(Words(chair.picture, tr(chair.label)) for chair in seated)
            return Sign(
                "lobby", find_entry(status.game).cover, tr(client.game.title), (*self._sit(),), players
            )
        if client.outcome:
            look = self._button("look", Message("Look at the board"), "common/eye", self._put_the_ending_away)
            is_up = board.is_over and self._ending_seen != status.match and status.takes_wishes
            return Sign("ending", "", "", (look,)) if is_up else None
        if why := status.why_paused:
            may_go_on = status.seats and not (client.game.real_time and status.missing)
            go_on = self._button("go-on", Message("Carry on"), "common/play", Pause(False))
            return Sign("over", "common/pause", tr(why), (go_on,) if may_go_on else ())
        for seat, chair in enumerate(status.chairs):
            if client.may_take_back(chair):
                back = Message("Take my seat back")
                return Sign(
                    "foot", "", "", (self._button("back", back, chair.own_picture, HandOver(seat, False)),)
                )
        return None

    def _tools(self, screen: Screen) -> Iterator[Button]:
        client, status, board, own = self._client, self._client.status, self._board, self._own
        if board and status.seats and not client.outcome:
            yield from self._tools_in_play(board)
        if client.outcome and status.takes_wishes and self._ending_seen == status.match:
            yield self._button("votes", Message("Vote"), "evening/another-game", self._show_the_ending)
        if status.match:
            yield from self._sit()
        elif own:
            yield self._button("stand", Message("Just watch"), "common/watch", Stand(own.title))
        if own and (not status.match or client.outcome):
            yield from self._little(own)
        yield self._button("sound", Message("Sounds"), "common/sound", on=screen.sound)
        if screen.speaks:
            yield self._button("voice", Message("Voice"), "common/parrot", on=screen.voice)
        yield self._button("ask-to-leave", Message("Leave"), "common/home", partial(self._ask_to_leave, True))

    def _tools_in_play(self, board: PhoneBoard) -> Iterator[Button]:
        status, helps = self._client.status, board.helps
        for id, label, deed, is_possible in (
            ("pause", Message("Pause"), Pause(True), True),
            ("hint", Message("Hint"), helps.ask_for_hint, helps.hint_seats),
            ("undo", Message("Undo"), helps.undo, helps.may_undo),
        ):  # each keeps its place while it is greyed, so that none moves under a finger
            enabled = bool(is_possible and not status.paused)
            yield replace(self._button(id, label, f"common/{id}", deed if enabled else None), enabled=enabled)
        for aid in self._client.game.aids:
            is_on = helps.is_on(aid.id)
            yield self._button(
                f"aid {aid.id}", aid.title, aid.picture, partial(helps.switch, aid.id, not is_on), is_on
            )
        yield self._button("bot", Message("Let a bot play"), "common/bot", HandOver(status.seats[0], True))

    def _little(self, own: Chair) -> Iterator[Button]:
        """One of the computer's family is marked there."""
        if own.person and not self._props.people.now.in_chair(own):
            person = replace(own.person, helps=switching(own.helps, LITTLE, not own.is_little))
            id, deed = "big" if own.is_little else "little", Sit(own.name, person)
            yield self._button(id, Message("I am little"), "common/little", deed, own.is_little)

    def _sit(self) -> Iterator[Button]:
        status = self._client.status
        if not self._own and (me := next((each for each in status.members if each.id == status.you), None)):
            yield self._button("sit", Message("I want to play"), "common/play", Sit(me.name, me.person))

    def _votes(self) -> Iterator[Button]:
        status = self._client.status
        for entry in CATALOGUE:
            voters = status.voters(entry.id)
            names = listed([status.name_of(member) for member in voters])
            label = sentences(entry.title, Message("Wanted by {names}.", names=names) if voters else None)
            faces, is_own = tuple(map(status.picture_of, voters)), status.you in voters
            vote = Vote(None if is_own else entry.id)
            yield self._button(f"vote {entry.id}", label, entry.emblem, vote, is_own, faces)

    def _signals(self) -> Iterator[Button]:
        for picture, meaning in MEANINGS.items():
            yield self._button(f"signal {picture}", meaning, f"common/signal-{picture}", Say(picture=picture))

    def _ask_to_leave(self, is_leaving: bool) -> None:
        self._is_leaving = is_leaving

    def _put_the_ending_away(self) -> None:
        self._ending_seen = self._client.status.match

    def _show_the_ending(self) -> None:
        self._ending_seen = None
