"""The tally, and the way to the prize-giving."""

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator


class EveningPage(Page):
    def __init__(self, window: Navigator) -> None:
        super().__init__()
