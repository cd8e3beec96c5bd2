"""The end of a match: its result, and what to play next."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.game import Sequel
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.speech import Cue, in_a_breath
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Part,
    Picture,
    column,
    fill,
    named,
    row,
    set_role,
    set_tip,
)
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.table.ahead import FINALE_MS
from boardgames_gui.table.bench import for_any_number
from boardgames_gui.ui.album.just_won import NewStickers, just_won
from boardgames_gui.ui.at_table.again_button import WatchAgainButton
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.at_table.votes import Ballot
from boardgames_gui.ui.evening.strip import TallyStrip
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.results import has_a_bot_beaten_a_little_one, help_note, result_words
from boardgames_gui.ui.setup.option_fields import open_designer

_HEIGHT = 54


class _Way(Button):
    """A way on, which can do without its words where there is no room for them."""

    def __init__(self, title: str, pressed: Callable[[], object], picture: str, is_main: bool) -> None:
        super().__init__(title, pressed, picture, "main" if is_main else "")
        self._words = self.text()
        set_tip(self, title)
        zoomed(self.setIconSize, QSize(34, 34))
        zoomed(self.setFixedHeight, _HEIGHT)

    def show_words(self, shown: bool) -> None:
        self.setText(self._words if shown else "")


class EndCard(QFrame):
    """It stands below the board, so that all of the winner's scene stays in view."""

    announced = Signal()

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        set_role(self, "card")
        self._window, self._joined = window, joined
        self._was_over = joined.client.outcome is not None  # so they have only come back to it
        self.words = Line(role="prompt")
        self._news, self._choices = row(spacing=8), row(spacing=6)
        self._stickers: list[NewStickers] = []
        self._ways: list[_Way] = []  # the likeliest last
        self.setLayout(column(self._news, self._choices, margin=6, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._put_up)
        self._timer.timeout.connect(self._say_the_way_on)
        self.hide()

    @property
    def first_choice(self) -> QWidget | None:
        """For the keys, after the finale. A guest has none, for no stray key must vote or leave."""
        is_ready = self._joined.table and not (self.isHidden() or self._timer.isActive())
        return self._ways[-1] if is_ready else None

    @property
    def saying(self) -> str:
        """The result and the way on, once there is one."""
        return in_a_breath(self.words.full_text, self._way_on) if self._ways else ""

    @property
    def _way_on(self) -> str:
        tr = self._window.translator
        if not self._joined.table:
            return tr("Wait here for the next game.")
        if self._leads_on and (sequel := self._joined.client.sequel):
            return in_a_breath(tr(sequel.title), tr("Press the big yellow button to go on."))
        return tr("Press the big yellow button to play again.")

    @property
    def _leads_on(self) -> bool:
        """A little one who has lost to a bot is not led on to something harder."""
        client = self._joined.client
        if not (client.sequel and client.outcome) or self._another_try:
            return False
        return not has_a_bot_beaten_a_little_one(client.status, client.outcome)

    @property
    def _another_try(self) -> Message | None:
        client = self._joined.client
        return client.game.another_try if client.outcome and client.outcome.won is False else None

    def announce(self, has_just_ended: bool) -> None:
        """Show the result, unless that has been done."""
        window, client = self._window, self._joined.client
        if self._ways or not (client.outcome and (match := client.status.match)):
            return
        result = result_words(
            client.status, client.outcome, window.props.records.read(), window.props.people.now
        )
        self.words.say(window.translator(result))
        self._stickers = just_won(window, client.game, match)
        keepsakes = *self._stickers, WatchAgainButton(window, match), TallyStrip(window)
        fill(self._news, STRETCH, self.words, *self._help_shown(), *keepsakes, STRETCH)
        fill(self._choices, *self._offer_ways())
        has_just_ended = has_just_ended and not self._was_over
        if has_just_ended:
            self._timer.start(FINALE_MS)  # keys are still being tapped, and must not start the next match
            window.props.narrator.say(self.words.full_text, Cue.NEWS, holds=lambda: True)
        if not (has_just_ended and client.game.real_time):  # there, fingers are still tapping too
            self._put_up()

    def play_again(self) -> None:
        assert self._joined.table
        if may_go_on(self._window):
            self._joined.table.play_again()

    def stop(self) -> None:
        self._timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fold)  # not in the middle of being laid out

    def _help_shown(self) -> Iterator[Picture]:
        client = self._joined.client
        if client.outcome and (note := help_note(client.status, client.outcome)):
            picture, title = Picture(note[0], 40), self._window.translator(note[1])
            set_tip(named(picture, title), title)
            yield picture

    def _offer_ways(self) -> list[Part]:
        window, joined = self._window, self._joined
        another_game = partial(self._way, Message("Another game"), picture="evening/another-game")
        if not joined.client.status.shared:
            return [STRETCH, another_game(window.library), *self._ways_in_this_game(), STRETCH]
        party = [self._way(Message("Leave"), window.library, "common/home"), STRETCH, Ballot(window, joined)]
        if joined.table:
            return [*party, another_game(window.choose_another_game), STRETCH, *self._ways_in_this_game()]
        vote = Message("Vote for the next game.") if joined.client.status.takes_wishes else None
        words = sentences(vote, Message("The host picks what comes next."))
        return [*party, Line(window.translator(words), "quiet"), STRETCH]

    def _ways_in_this_game(self) -> Iterator[_Way]:
        sequel = self._joined.client.sequel
        yield self._way(Message("Other players"), self._change_players, "evening/other-players")
        again = self._another_try or Message("Play again")
        ways = [partial(self._way, again, self.play_again, "common/again")]
        if sequel:
            go_on = partial(self._way, sequel.title, partial(self._go_on, sequel), sequel.picture)
            ways = [*ways, go_on] if self._leads_on else [go_on, *ways]
        yield from (way(is_main=way is ways[-1]) for way in ways)

    def _way(
        self, title: Message, pressed: Callable[[], object], picture: str, is_main: bool = False
    ) -> _Way:
        self._ways.append(_Way(self._window.translator(title), pressed, picture, is_main))
        return self._ways[-1]

    def _fold(self) -> None:
        """The least likely ways are the first to lose their words."""
        for way in self._ways:
            way.show_words(True)
        for way in self._ways:
            self._choices.invalidate()
            way.show_words(self._choices.sizeHint().width() <= self.width() - px(20))

    def _go_on(self, sequel: Sequel) -> None:
        table = self._joined.table
        assert table
        game, options = table.offer.game, sequel.options
        if sequel.opens and (kind := game.kind_of(game.option(sequel.opens))):
            return open_designer(self._window, kind, Path(str(options[sequel.opens])))
        if not may_go_on(self._window):
            return
        try:
            table.play_again(Offer.of(game, table.offer.setup.players, options))
        except (BadOption, BadFile) as error:
            self._window.complain(error.message)

    def _change_players(self) -> None:
        table = self._joined.table
        assert table
        if not self._joined.host:
            is_resumed = table.offer.options is None  # and so set-up does not know its options
            options = for_any_number(table.offer, table.party.chairs).options if is_resumed else None
            self._window.set_up(table.offer.game.id, options)
        elif may_go_on(self._window):
            table.back_to_lobby()

    def _say_the_way_on(self) -> None:
        """In place of the name of the button that has just got the focus."""
        line = in_a_breath(*(won.accessibleName() for won in self._stickers), self._way_on)
        self._window.props.narrator.say(line, Cue.POINTED, holds=lambda: True)

    def _put_up(self) -> None:
        self.show()
        self._fold()
        self.announced.emit()
