"""The page of all the games to continue, and of those that are put away."""

from functools import partial

from boardgames_gui.stage.long_list import LongList, Row, rows_of
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    column,
    panel,
    row,
)
from boardgames_gui.table.unfinished import unfinished_games
from boardgames_gui.ui.library.saved_games import PUT_AWAY, card, put_away_card, put_away_games
from boardgames_gui.ui.navigator import Navigator

_ACROSS, _HEIGHT, _HEADING_HEIGHT = 2, 96, 60


class UnfinishedPage(Page):
    largest = 1100, 1900

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self.games = window, LongList(tr("Games to continue"))
        self._back = Button(tr("Back"), self.go_back, "common/back")
        self.lay_out(
            column(
                Line(tr("Continue"), "title"), panel(column(self.games, margin=14)), row(self._back, STRETCH)
            )
        )
        self.show_saved_games()

    def arrive(self) -> None:
        self._back.setFocus()

    def go_back(self) -> None:
        self._window.library()

    def show_saved_games(self) -> None:
        rows = list(rows_of(unfinished_games(), _ACROSS, _HEIGHT, partial(card, self._window)))
        if put_away := put_away_games():
            rows.append(
                Row(
                    PUT_AWAY,
                    _HEADING_HEIGHT,
                    lambda: Line(self._tr("Put away: click one to bring it back"), "heading"),
                )
            )
            rows += rows_of(put_away, _ACROSS, _HEIGHT, partial(put_away_card, self._window))
        self.games.show_rows(rows)
