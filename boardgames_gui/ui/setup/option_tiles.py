"""The few choices that a family makes, as a row of pictures."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.speech import in_a_breath
from boardgames_gui.stage.widgets import STRETCH, Picture, Text, Tile, column, fill, row, spoken_as
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.setup.carousel import Wish
from boardgames_gui.ui.setup.plan import Plan

_HEIGHT, _WIDEST = 96, 150


class _OptionTile(Tile):
    def __init__(
        self, tr: Translator, picture: str | None, title: Message, pressed: Callable[[], object]
    ) -> None:
        words = Text(tr(title), "small", centred=True)
        super().__init__(tr(title), column(row(Picture(picture, 56)), words, margin=1, spacing=0), pressed)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        zoomed(self.setMinimumSize, 60, _HEIGHT)
        zoomed(self.setMaximumWidth, _WIDEST)
        self.once_chosen = ""  # for the ear: a finger cannot hover, to hear what a tile does
        self._mark = Picture(None, 22)
        self._mark.setParent(self)
        self._mark.move(px(5), px(5))

    def show_chosen(self, is_chosen: bool, is_a_switch: bool) -> None:
        self.setChecked(is_chosen)
        spoken_as(self, self.once_chosen if is_chosen else "")
        self._mark.show_picture("common/tick" if is_chosen else "common/unticked" if is_a_switch else None)


class OptionTiles(QWidget):
    def __init__(self, tr: Translator, plan: Plan, wish: Wish) -> None:
        super().__init__()
        self._plan, self._wish = plan, wish
        self._options = [option for option in plan.game.options if option.up_front]
        self.tiles: dict[tuple[str, Value], _OptionTile] = {}  # a switch has one, for True
        line = row(STRETCH, spacing=4)
        for option in self._options:
            if self.tiles:
                fill(line, gap := QWidget())
                zoomed(gap.setFixedWidth, 6)
            for value in (True,) if option.is_switch else option.choices:
                title = (
                    option.title
                    if option.is_switch
                    else option.short_titles.get(value, option.title_of(value))
                )
                picture = option.pictures.get(value, option.picture)
                tile = self.tiles[option.name, value] = _OptionTile(
                    tr, picture, title, partial(self._choose, option, value)
                )
                tile.setToolTip(about := tr(option.abouts.get(value, option.about)))
                tile.setAccessibleDescription(about)
                if option.is_switch or value in option.abouts:
                    tile.once_chosen = in_a_breath(tr(title), about)
                line.addWidget(tile, 100)
        fill(line, STRETCH)
        self.setLayout(line)

    def show_plan(self) -> None:
        self.setHidden(not self.tiles)
        for option in self._options:
            for value in option.choices:
                if tile := self.tiles.get((option.name, value)):
                    tile.show_chosen(self._plan.value_of(option) == value, option.is_switch)

    def explanations(self, wish: Mapping[str, Value]) -> list[str]:
        """Of the tiles that a wish has ticked."""
        return [
            tile.once_chosen
            for choice in wish.items()
            if (tile := self.tiles.get(choice)) and tile.isChecked()
        ]

    def _choose(self, option: Option, value: Value) -> None:
        self._wish({option.name: not self._plan.value_of(option) if option.is_switch else value})
