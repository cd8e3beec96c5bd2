"""Watching one replay. Raises BadFile."""

from pathlib import Path

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator


class ReplayPage(Page):
    def __init__(self, window: Navigator, path: Path) -> None:
        super().__init__()
