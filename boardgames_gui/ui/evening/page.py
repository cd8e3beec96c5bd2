"""Tonight: who has won what, the games that were played, and the way to the prize-giving."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tally import Tally
from boardgames_gui.stage.long_list import LongList, Row, rows_of
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, row
from boardgames_gui.stage.zoom import px
from boardgames_gui.storage.replays import replay_of, where_now
from boardgames_gui.ui.evening import cards
from boardgames_gui.ui.evening.prize_page import hold_prize_giving
from boardgames_gui.ui.evening.prizes import awards
from boardgames_gui.ui.navigator import Navigator

_PERSON_WIDTH, _GAME_WIDTH = 225, 370  # at the least


class EveningPage(Page):
    largest = 1280, 1500

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._tonight = window, window.tonight
        self._tally = self._tonight.tally
        self.list, self.note = LongList(tr("Tonight")), Text(centred=True)
        self._back = Button(tr("Back"), self.go_back, "common/back")
        self._carry_on = Button(tr("Carry on this evening"), self._tonight.carry_on, "common/undo")
        self._prizes = Button(tr("Prize-giving"), self.give_prizes, "evening/cup", "main")
        top = row(Picture("evening/moon", 52), Line(tr("Tonight"), "title"), self.note, spacing=14)
        top.setStretch(2, 1)
        page = column(top, self.list, row(self._back, STRETCH, self._carry_on, self._prizes))
        page.setStretch(1, 1)
        self.lay_out(page)
        self.listen(self._tonight.changed, self._refresh)
        self._refresh()

    def arrive(self) -> None:
        self._back.setFocus()  # a second press of the key that led here must not end the evening

    def come_back(self) -> None:
        self._refresh()

    def fit(self) -> None:
        super().fit()
        self.list.show_rows(list(self._rows(self._tally)))

    def go_back(self) -> None:
        self._window.back()

    def _refresh(self) -> None:
        self._tally = self._tonight.tally
        evening, may_end = self._tally.evening, self._tonight.may_end
        if not evening.results:
            note = Message("Finish a game, and it will show here.")
        elif evening.over:
            note = Message(
                "Whoever has a face keeps their prize in the album. The next game begins a new evening."
            )
        elif may_end:
            note = Message("When you have finished playing, there is a prize for everyone.")
        else:
            note = Message("The host starts the prize-giving, with a prize for everyone.")
        self.note.setText(self._tr(note))
        if self._carry_on.hasFocus() and not evening.over:
            self._back.setFocus()
        self._carry_on.setVisible(evening.over and may_end)
        self._prizes.setVisible(bool(self._tally.standings) and (evening.over or may_end))
        self.fit()

    def _rows(self, tally: Tally) -> Iterator[Row]:
        room = self.width() - self.margins.left() - self.margins.right()
        standings, results = tally.standings, tally.evening.results
        prizes = [award.prize for award in awards(tally)] if tally.evening.over else []
        looks = tally.evening, tuple(each.player for each in standings)  # rows stay until these change

        def person(key: tuple[int, object]) -> QWidget:
            standing, window = standings[key[0]], self._window
            own = window.props.people.now.find(standing.player.person)
            album = partial(window.show_album, own.id) if own else None
            return cards.person_card(standing, prizes[key[0]] if prizes else None, self._tr, album)

        def game(key: tuple[int, object]) -> QWidget:
            path = replay_of(results[key[0]].match)
            watch = (lambda: self._window.show_replay(where_now(path))) if path else None
            return cards.game_card(results[key[0]], tally, self._tr, watch)

        for count, least, height, card in (
            (len(standings), _PERSON_WIDTH, cards.PERSON_HEIGHT, person),
            (len(results), _GAME_WIDTH, cards.GAME_HEIGHT, game),
        ):
            most = max(1, room // px(least))
            across = math.ceil(count / math.ceil(count / most)) if count and card is person else most
            for each in rows_of([(number, looks) for number in range(count)], across, height, card):
                yield each._replace(key=(each.key, across, height))

    def give_prizes(self) -> None:
        if self._tonight.may_end and not self._tonight.evening.over:
            self._tonight.end()
        hold_prize_giving(self._window)
