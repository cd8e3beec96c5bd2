"""The helps that one person has, in every game that has any."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.helps import choosing, chosen
from boardgames_gui.core.identity import Helps, switching
from boardgames_gui.core.sentences import Translator
from boardgames_gui.games import all_games
from boardgames_gui.stage.widgets import Button, Text, column, fill, picture_tile, row
from boardgames_gui.stage.zoom import zoomed


class HelpFields(QWidget):
    def __init__(self, helps: Helps, tr: Translator) -> None:
        super().__init__()
        self.helps, self._tr = helps, tr
        self._choices: dict[tuple[str, str], dict[str, Button]] = {}
        self._titles: dict[tuple[str, str], Text] = {}
        self.setLayout(fields := column(spacing=6))
        for game in all_games():
            for aid in game.aids:
                title = tr("{game}: {help}", game=game.title, help=aid.title)
                tile = picture_tile(aid.picture, title, tr(aid.about), None, tick=True, wrap=True)
                tile.setChecked(aid.id in helps)
                tile.toggled.connect(partial(self._switch, aid.id))
                fill(fields, tile)
            for preference in game.preferences:
                option, key = game.option(preference.option), (game.id, preference.option)
                self._titles[key], self._choices[key] = Text(role="strong"), {}
                for choice in map(str, option.choices):
                    name = tr("{option}: {choice}", option=option.title, choice=option.title_of(choice))
                    choose = partial(self._choose, game, option.name, choice)
                    self._choices[key][choice] = button = Button(
                        name, choose, preference.picture(choice), "picture"
                    )
                    button.setCheckable(True)
                    zoomed(button.setIconSize, QSize(44, 44))
                about = Text(tr(preference.about), "quiet")
                fill(fields, self._titles[key], about, row(*self._choices[key].values(), spacing=6))
                self._show(game, option.name)

    def _switch(self, aid: str, on: bool) -> None:
        self.helps = switching(self.helps, aid, on)

    def _choose(self, game: AnyGame, option: str, choice: str) -> None:
        """A second tap takes the choice back."""
        is_again = chosen(game, option, self.helps) == choice
        self.helps = choosing(game, option, None if is_again else choice, self.helps)
        self._show(game, option)

    def _show(self, game: AnyGame, name: str) -> None:
        option, own = game.option(name), chosen(game, name, self.helps)
        for choice, button in self._choices[game.id, name].items():
            button.setChecked(choice == own)
        self._titles[game.id, name].setText(
            self._tr(
                "{option} in {game}: {own}", option=option.title, game=game.title, own=option.title_of(own)
            )
            if own
            else self._tr("{option} in {game}: as it is set up", option=option.title, game=game.title)
        )
