"""Every board that there is to choose from, side by side: for a game with no picker of its own."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.compromise import compromise
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.sentences import lines
from boardgames_gui.stage.long_list import LongList, rows_of
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, fill, panel, row
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.option_fields import open_designer
from boardgames_gui.ui.setup.plan import Plan
from boardgames_gui.ui.sketch import SketchView

_ACROSS, _HEIGHT = 4, 226


class StopsPage(Page):
    largest = 1400, 1900

    def __init__(self, window: Navigator, plan: Plan, option: Option) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._plan, self._option = window, plan, option
        self.stops = LongList(tr(option.title))
        self._back = Button(tr("Back"), self.go_back, "common/back")
        heading = row(Line(tr("Which shall we play?"), "title"), STRETCH)
        if (kind := plan.game.kind_of(option)) and kind.page:
            fill(
                heading,
                Button(tr(option.designer), partial(open_designer, window, kind, None), option.picture),
            )
        page = column(heading, self.stops, row(self._back, STRETCH))
        page.setStretch(1, 1)
        self.lay_out(page)
        self.come_back()

    def arrive(self) -> None:
        self._back.setFocus()

    def come_back(self) -> None:
        self.stops.show_rows([])  # a file may have been changed
        self.stops.show_rows(list(rows_of(list(self._plan.stops()), _ACROSS, _HEIGHT, self._card)))

    def go_back(self) -> None:
        self._window.back()

    def _card(self, stop: Value) -> QWidget:
        plan, game, wish = self._plan, self._plan.game, {self._option.name: stop}
        found = compromise(game, [plan.setup.players], plan.given, wish)
        if not found.granted:
            return panel(column(Text(self._tr(lines(*found.reasons)), "quiet"), margin=12))
        sketch, title = (
            SketchView(self._window.props),
            self._option.title_of(found.setup.options[self._option.name]),
        )
        sketch.show_game(game, found.setup.options, game.sketch(found.setup))
        mark = Picture("common/tick" if stop == plan.value_of(self._option) else None, 26)
        face = column(sketch, row(Line(self._tr(title), "strong"), STRETCH, mark), margin=8, spacing=4)
        tile = Tile(self._tr(title), face, partial(self._window.set_up, game.id, wish), "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        return tile
