"""The album."""

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator


class AlbumPage(Page):
    def __init__(self, window: Navigator, person: str | None) -> None:
        super().__init__()
