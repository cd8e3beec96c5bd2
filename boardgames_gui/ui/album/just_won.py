"""The stickers that were won in the match that has just ended. It is hidden if there were none."""

from PySide6.QtWidgets import QWidget

from boardgames_gui.ui.navigator import Navigator


class JustWon(QWidget):
    def __init__(self, window: Navigator, match: str) -> None:
        super().__init__()
