"""Everyone in the family."""

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator


class PeoplePage(Page):
    def __init__(self, window: Navigator) -> None:
        super().__init__()
