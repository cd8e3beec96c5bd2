"""The end card's way to the replay of the match that has just ended."""

from boardgames_gui.stage.widgets import Button
from boardgames_gui.ui.navigator import Navigator


class WatchAgainButton(Button):
    def __init__(self, window: Navigator, match: str) -> None:
        super().__init__(window.translator("Replay"))
