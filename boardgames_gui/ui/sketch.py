"""The picture of what will be played, in set-up and in the lobby alike."""

from collections.abc import Mapping

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.options import Value
from boardgames_gui.games import find_entry
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import Picture


class SketchView(Picture):
    def __init__(self, props: Props) -> None:
        super().__init__(None)

    def show_game(self, game: AnyGame, options: Mapping[str, Value], sketch: str) -> None:
        """`options` and `sketch` are as a table's status has them, and may come from another machine."""
        self.show_picture(find_entry(game.id).cover)
